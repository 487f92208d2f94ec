from replication import Tree, costs, job, sources
from replication.families import even_targets, members, translated
import numpy as np
import pandas as pd

from fdclab import EliteGA, Problem, hit_chance
from fdclab.landscape.scores import rounded_for_ties, spearman

MOST_TARGETS = 256  # of each length, in mirror pairs
CLEAR = 2.576  # standard errors, for a two-sided test at the 1% level


def summary(part: pd.DataFrame) -> pd.Series:
    """How often each way of choosing picks the cheaper coding, where one is clearly cheaper."""
    saved = part.cost_binary - part.cost_gray
    clear = saved.abs() > CLEAR * np.hypot(part.error_binary, part.error_gray)
    picks_gray = {
        "gray": True,
        "r": part.r_gray < part.r_binary,
        "hit_chance": part.hit_chance_gray > part.hit_chance_binary,
    }
    row = {
        "targets": len(part),
        "clear": clear.sum(),
        "spearman": spearman(rounded_for_ties(part.r_binary - part.r_gray), saved),
    }
    for way, picked in picks_gray.items():
        row[f"{way}_right"] = (picked == (saved > 0))[clear].mean()
    return pd.Series(row)


def both_codings(families: Tree, translation: Tree, ga: Tree, seed: int) -> dict[str, pd.DataFrame]:
    """On the even targets, as a mirror image is the same problem in Gray code too."""
    search = EliteGA(**ga)

    def compared(labels: Tree, problem: Problem) -> costs.Rows:
        (row,) = costs.both_codings(labels, problem, search, translation["runs"], seed)
        row["hit_chance_binary"] = hit_chance(problem, search)
        row["hit_chance_gray"] = hit_chance(problem.gray_coded(), search)
        return [row]

    problems = pd.concat(
        translated(families, bits, even_targets(bits, MOST_TARGETS, seed)) for bits in translation["bits"]
    )
    table = costs.table(sources.each(members(problems), compared))
    return {
        "codings": table,
        "summary": table.groupby(["family", "bits"], sort=False).apply(summary).reset_index(),
    }


if __name__ == "__main__":
    job.run(snakemake, both_codings)

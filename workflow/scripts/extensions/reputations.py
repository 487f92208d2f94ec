from replication import Tree, costs, job
import pandas as pd

from fdclab import problem


def every_run(experiments: Tree, ga: Tree, scale: float, seed: int) -> pd.DataFrame:
    tables = []
    for label, entry in experiments.items():
        search, runs = costs.experiment(entry, ga, scale)
        result = search.run(problem(entry["problem"]), runs, (seed, "reputations", label))
        tables.append(
            pd.DataFrame({"label": label, "solved": result.solved, "evaluations": result.evaluations})
        )
    return pd.concat(tables)


if __name__ == "__main__":
    job.run(snakemake, every_run)

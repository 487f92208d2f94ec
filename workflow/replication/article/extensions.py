"""What the article says of our own experiments. A truth value is the check of a statement."""

from functools import partial

from replication.article.results import Facts, Results, as_rows, each, number, percent, span, whole
from replication.claims.evidence import first_row, rows
from replication.claims.verdicts import NEARLY
import pandas as pd

from fdclab.landscape.difficulty import BOUNDARY
from fdclab.landscape.scores import rounded_for_ties, spearman

MEASURES = {
    "length": "length of the bit string",
    "family": "name of the family",
    "r": "r",
    "weighted_r": "weighted r",
    "density": "density of optima",
    "r_and_density": "r and density",
    "weighted_r_and_density": "weighted r and density",
    "hit_chance": "hit chance",
    "without_crossover": "the same without crossover",
    "for_other_ga": "the same for the other GA",
}
LONG = 10  # bits, below which a GA's first generations cover much of the space
VARIED = r"\d+ bits"  # the names of the varied sets of one length


def scores(results: Results, problems: str, measure: str, score: str = "rank correlation") -> pd.DataFrame:
    return rows(results.table("extensions/measures"), set=problems, measure=measure, score=score).set_index(
        "ga"
    )


def with_interval(table: pd.DataFrame, column: str, sign: int = 1) -> Facts:
    ends = sign * table[[f"{column}_low", f"{column}_high"]]
    return {ga: f"{number(sign * table[column][ga])} ({span(ends.loc[ga])})" for ga in table.index}


def scores_of_r(runs: pd.DataFrame, *groups: str) -> pd.Series:
    return runs.groupby(list(groups)).apply(lambda part: spearman(rounded_for_ties(part.r), part.ert))


def prediction(results: Results) -> Facts:
    own = scores(results, "Figure 1", "r")
    length = scores(results, "Figure 1", "length")
    mixed = scores(results, "all", "r")
    runs = rows(results.table("extensions/prediction"), set="Figure 1")
    longer = scores_of_r(runs[runs.bits >= LONG], "ga")
    return {
        "own_problems": whole(own.problems.iloc[0]),
        "problems": whole(mixed.problems.iloc[0]),
        "budget": whole(runs.budget.iloc[0]),
        "bits": span(runs.bits, whole),
        "never": each((runs.solved == 0).groupby(runs.ga).sum(), whole),
        "own": with_interval(own, "value"),
        "own_span": span(own.value),
        "length": each(length.value),
        "length_wins": length.over_r_low["generational"] > 0,
        "mixed": each(mixed.value),
        "loose": (mixed.value.between(0, NEARLY) & own.value.between(0, NEARLY)).all(),
        "longer": each(longer),
        "longer_span": span(longer),
        "longer_is_better": 0.5 < longer["generational"] < NEARLY and (longer > own.value).all(),
    }


def one_size(results: Results) -> Facts:
    measures = results.settings["extensions"]["measures"]
    table = results.table("extensions/measures")
    families = table[table["set"].isin(measures["development"] | measures["unseen"])]
    values = families.pivot_table("value", "set", ["measure", "ga"], sort=False)
    varied = rows(table[table["set"].str.fullmatch(VARIED)], measure="r")
    shown = values[["r", "weighted_r", "hit_chance", "without_crossover", "for_other_ga"]].map(number)
    shown.columns = [f"{MEASURES[name]}: {ga}".replace("generational", "gen.") for name, ga in shown.columns]
    loses = (families.over_hit_chance_high < 0).groupby(families.measure).sum()
    return {
        "families": len(values),
        "cases": values.r.size,
        "table": as_rows(shown.rename_axis("family, bits").reset_index()),
        "varied_problems": whole(varied.problems.iloc[0]),
        "varied": span(varied.value),
        "pbo": span(scores_of_r(results.table("extensions/pbo_runs"), "bits", "ga")),
        "r": span(values.r.stack()),
        "median": {name: number(values[name].median(axis=None)) for name in values.columns.levels[0]},
        "uneven": values.r.min(axis=None) < 0.5 < values.r.median(axis=None) < NEARLY,
        "behind": each(loses, whole),
        "ahead": each((families.over_hit_chance_low > 0).groupby(families.measure).sum(), whole),
        "chance_wins": 2 * loses.r > values.r.size,
        "density_is_no_help": values.r_and_density.median(axis=None) < values.r.median(axis=None),
        "crossover_matters": loses.without_crossover > max(values.r.size / 2, loses.for_other_ga),
    }


def gains(results: Results) -> Facts:
    table = results.table("extensions/measures")
    lines = []
    varied = rows(table[table["set"].str.fullmatch(VARIED)], measure="hit_chance")
    for name in ["PBO", "all, short", *varied["set"].unique()]:
        of = partial(scores, results, name)
        columns = {"density, added to r": with_interval(of("r_and_density"), "over_r")}
        for rival in ("r", "r_and_density", "without_crossover", "for_other_ga"):
            columns[f"hit chance, over {MEASURES[rival]}"] = with_interval(of(rival), "over_hit_chance", -1)
        lines.append(pd.DataFrame(columns).add_prefix(name.replace("all, short", "classic") + ", ", axis=0))
    chance = scores(results, "all, short", "hit_chance")
    return {
        "table": as_rows(pd.concat(lines).rename_axis("set, GA").reset_index()),
        "problems": whole(chance.problems.iloc[0]),
        "uncertain_for_elite": all(
            part.over_r_low["elite"] < 0 < part.over_r_low["generational"]
            for part in (chance, scores(results, "all, short", "r_and_density"))
        ),
        "no_lead_when_varied": (varied.over_r_low < 0).all(),
        "crossover_helps": (
            rows(table, set="all, short", measure="without_crossover").over_hit_chance_high < 0
        ).all(),
        "weighted_is_poor": (
            scores(results, "Figure 1, short", "weighted_r_and_density").over_hit_chance < -0.1
        ).all(),
    }


def pbo(results: Results) -> Facts:
    of = partial(scores, results, "PBO")
    chance = of("hit_chance")
    repaired = of("r_and_density")
    return {
        "problems": whole(chance.problems.iloc[0]),
        "spans": {name: span(of(name).value) for name in ("r", "r_and_density", "hit_chance")},
        "straightforward": sum(
            results.table("extensions/pbo_runs").drop_duplicates(["function", "bits"]).r <= -BOUNDARY
        ),
        "density": each(of("density").value),
        "repairs_most": ((repaired.over_r_low > 0) & (2 * repaired.over_r > chance.over_r)).all(),
        "leads": (chance.over_r_low > 0).all(),
        "operators_add_little": (repaired.over_hit_chance_high > 0).all(),
    }


def families(results: Results) -> Facts:
    table = rows(results.table("extensions/measures"), set="unseen")
    table = table[table.score.str.startswith("R²")]
    cells = table.pivot(index="measure", columns=["score", "ga"], values="value").sort_index(axis=1)
    cells = cells.loc[[name for name in MEASURES if name in cells.index]].map(number, na_action="ignore")
    cells.columns = [f"{score}: {ga} GA" for score, ga in cells.columns]
    left_out = partial(scores, results, "unseen", score="R², family left out")
    return {
        "count": len(results.settings["extensions"]["measures"]["unseen"]),
        "table": as_rows(cells.rename(MEASURES).reset_index()),
        "carries_over": (left_out("hit_chance").over_r_low > 0).all(),
        "weighted_wins": (left_out("weighted_r_and_density").over_hit_chance_low > 0).all(),
    }


def counterexample(results: Results) -> Facts:
    runs = results.table("extensions/counterexample").set_index("operator")
    runs = runs.loc[["one-point", "two-point", "uniform"]]
    return {
        "blind": runs[["r", "weighted"]].abs().max(axis=None) < 0.01,
        "advantage": each(runs.advantage, whole),
        "success": each(runs.success, partial(percent, places=1)),
        "random": percent(runs.random_success.iloc[0], 1),
        "same_order": runs.advantage.is_monotonic_decreasing and runs.success.is_monotonic_decreasing,
        "uniform_is_worse": runs.success["uniform"] < runs.random_success["uniform"],
    }


def codings(results: Results) -> Facts:
    table = results.table("extensions/robustness")
    costs = results.table("extensions/translation").groupby(["family", "bits"])[["cost_binary", "cost_gray"]]
    widths = costs.max() - costs.min()
    return {
        "right": {name: span(table[f"{name}_right"], percent) for name in ("r", "hit_chance", "gray")},
        "gray_beats_r": (table.gray_right > table.r_right).all(),
        "chance_beats_r": (table.hit_chance_right > table.r_right).all(),
        "spearman": span(table.spearman),
        "ranks_savings": (table.spearman > 0.5).all(),
        "narrower": (widths.cost_gray < widths.cost_binary).all(),
    }


def permutations(results: Results) -> Facts:
    reinsert = rows(results.table("extensions/permutations"), distance="reinsert").spearman
    valley = results.table("extensions/valley").iloc[0]
    return {
        "instances": results.settings["extensions"]["measures"]["instances"] // 2,
        "reinsert": span(reinsert),
        "reinsert_works": (reinsert > 0).all(),
        "cities": whole(valley["items"]),
        "valley": number(valley.r),
        "big_valley": valley.r < -BOUNDARY,
    }


def unknown(results: Results) -> Facts:
    table = results.table("extensions/unknown_optima")
    brief = first_row(table, family="searched", known=100)
    longer = first_row(table, family="searched", known=1000)
    few = first_row(table, family="partly_known", known=4)
    return {
        "brief": each(brief[["error", "spearman"]]),
        "longer": number(longer.error),
        "converges": brief.r > brief.true_r and longer.error < brief.error,
        "few": each(few[["r", "true_r"]]),
        "weakens": few.true_r < few.r - 0.1,
    }


def parents(results: Results) -> Facts:
    pairs = results.table("extensions/parent_child")
    high = pairs[pairs.r.abs() > 0.5].parent_child > 0.5
    porcupine = first_row(pairs, label="Porcupine(8)")
    return {
        "large": len(high),
        "high": high.sum(),
        "usually": 0.5 < high.mean() < 1,
        "porcupine": each(porcupine[["r", "parent_child"]]),
        "on_bound": abs(porcupine.parent_child - porcupine.bound) < 1e-6,
        "whitley": each(first_row(pairs, label="Whitley F2")[["r", "parent_child"]]),
    }


def scaling(results: Results) -> Facts:
    pairs = results.table("extensions/scaling")
    ranks = (
        rounded_for_ties(pairs.set_index(["ga", "problem"])).groupby("ga").rank()
    )  # "never" ties as hardest
    with_cost = ranks.groupby("ga").corr().ert_large.unstack()
    return {
        "problems": pairs.problem.nunique(),
        "with_cost": {name: each(column) for name, column in with_cost.items()},
        "poor_guide": (with_cost.r_small < with_cost[["r_large", "ert_small"]].min(axis=1)).all(),
    }


def sizing(results: Results) -> Facts:
    cost = results.table("extensions/sizing").groupby(["chosen_by", "family"]).ert.mean()
    saved = {way: 1 - cost[way] / cost["fixed"] for way in ("r", "trial")}
    return {
        "saved": {way: span(shares, partial(percent, places=1)) for way, shares in saved.items()},
        "little": pd.concat(saved).max() < 0.03,
    }

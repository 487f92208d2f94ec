"""Jones & Forrest's measurements of r (their section 4)."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fdclab.experiments import instances as random_instances
from fdclab.experiments.frequencies import frequencies
from fdclab.genomes import ones, whole_space
from fdclab.landscape.correlation import correlation, exact_r, fdc
from fdclab.landscape.distribution import distribution, sampled
from fdclab.optima import distances_on_grid
from fdclab.problems.base import Problem
from fdclab.problems.catalogue import parse, problem
from fdclab.problems.paths import path_position
from fdclab.progress import progress
from fdclab.sources.spec import with_setting
from fdclab.streams import Seed


class Protocol(NamedTuple):
    """Use the whole space if it has at most `whole_space` points, and otherwise `samples` points."""

    whole_space: int
    samples: int

    def points(self, landscape: Problem) -> int:
        return landscape.size if landscape.size <= self.whole_space else self.samples

    def r(self, landscape: Problem, repeats: int, seed: Seed) -> list[float]:
        """One value from a whole space, or `repeats` from independent samples."""
        if landscape.size <= max(self):
            return [exact_r(landscape)]
        drawn = sampled(landscape, repeats * self.samples, seed)
        pieces = zip(drawn.fitness.reshape(repeats, -1), drawn.distance.reshape(repeats, -1), strict=True)
        return [correlation(fitness, distance, landscape.minimize) for fitness, distance in pieces]


def table1(rows: list[dict[str, str]]) -> pd.DataFrame:
    return pd.DataFrame(rows)[["abbreviation", "problem", "summary", "definition", "source"]]


def repeated_fdc(
    group: str,
    problems: dict[str, dict[str, Any]],
    protocol: dict[str, int],
    seed: int,
    instances: dict[str, np.ndarray] | None = None,
) -> pd.DataFrame:
    """A row for each repeat of the protocol. A random problem has `mean_of` new instances in each."""
    tables, rule = [], Protocol(**protocol)
    for label, entry in progress(problems.items(), "problems"):
        name = parse(entry["problem"])[0]
        if random := name in random_instances.RANDOM:
            assert instances
            each, optima = [], []
            for index, landscape in enumerate(random_instances.build(instances, label, name)):
                each += rule.r(landscape, 1, (seed, "fdc", label, index))
                optima.append(landscape.optima)
            r, exact = np.reshape(each, (-1, entry["mean_of"])).mean(axis=1).tolist(), np.nan
        else:
            landscape = problem(entry["problem"])
            r, exact, optima = (
                rule.r(landscape, entry["repeats"], (seed, "fdc", label)),
                exact_r(landscape),
                [landscape.optima],
            )
        columns = {
            "group": group,
            "label": label,
            "problem": entry["problem"],
            "loci": landscape.bits,
            "log2_optima": np.log2(np.array(optima, float).min()),
            "varies": random or landscape.size > max(rule),
            "exact": exact,
        }
        tables.append(pd.DataFrame(columns | {"repeat": range(len(r)), "r": r}))
    return pd.concat(tables)


def scatter(panels: dict[str, dict[str, str]], protocol: dict[str, int], seed: int) -> pd.DataFrame:
    """Figure 2's points. A minimised function is negated, as in the paper."""
    tables = []
    for panel, entry in panels.items():
        landscape = problem(entry["problem"])
        table = frequencies(
            fdc(landscape, samples=Protocol(**protocol).points(landscape), seed=(seed, "scatter", panel))
        )
        fitness = 0 - table.fitness if landscape.minimize else table.fitness
        tables.append(table.assign(panel=panel, label=entry["label"], fitness=fitness))
    return pd.concat(tables)


def copies(problems: list[str], most: int, protocol: dict[str, int], seed: int) -> pd.DataFrame:
    """`exact` is by enumeration: the shortcut for sums of blocks assumes what is being tested."""
    rows = []
    for spec in problems:
        for count in range(1, most + 1):
            landscape = problem(with_setting(spec, "copies", count))
            (r,) = Protocol(**protocol).r(landscape, 1, (seed, "copies", spec, count))
            exact = exact_r(replace(landscape, structure=None))
            rows.append({"problem": spec, "copies": count, "bits": landscape.bits, "r": r, "exact": exact})
    return pd.DataFrame(rows)


def variance(spec: str, computations: int, repeats: int, protocol: dict[str, int], seed: int) -> pd.DataFrame:
    landscape, rule = problem(spec), Protocol(**protocol)
    r = pd.DataFrame(rule.r(landscape, computations, (seed, "variance", repeat)) for repeat in range(repeats))
    columns = {
        "mean": r.mean(axis=1),
        "variance": r.var(axis=1),
        "variance_of_mean": r.var(axis=1) / computations,
    }
    return pd.DataFrame({"repeat": range(repeats)} | columns | {"exact": exact_r(landscape)})


def _parts(landscape: Problem, parts: dict[str, np.ndarray]) -> pd.DataFrame:
    whole = distribution(landscape, landscape.size)
    return pd.DataFrame(
        {
            "part": part,
            "points": marked.sum(),
            "r": correlation(whole.fitness[marked], whole.distance[marked], whole.minimize),
        }
        for part, marked in (parts | {"all": np.ones(landscape.size, bool)}).items()
    )


def long_path(bits: int) -> pd.DataFrame:
    landscape = problem(f"long-path:bits={bits}")
    on_path = np.concatenate([path_position(genomes) >= 0 for genomes in whole_space(landscape.alphabet)])
    return _parts(landscape, {"on the path": on_path, "off the path": ~on_path})


def opposite_halves(spec: str) -> pd.DataFrame:
    """Of the splits by parity and by one bit, that whose halves differ most in r: the two strokes of an X."""
    landscape = problem(spec)
    space = np.concatenate(list(whole_space(landscape.alphabet)))
    splits = {"the number of ones": ones(space), **{f"bit {i + 1}": bit for i, bit in enumerate(space.T)}}
    tables = [
        _parts(landscape, {f"{name} is odd": v % 2 == 1, f"{name} is even": v % 2 == 0})
        for name, v in splits.items()
    ]
    return max(tables, key=lambda table: np.nan_to_num(abs(table.r[0] - table.r[1])))


def top_points(spec: str, share: float) -> pd.DataFrame:
    """r measured to the best `share` of the points, and not only to the optimum."""
    landscape = problem(spec)
    cost = landscape.table if landscape.minimize else -landscape.table
    top = cost <= np.sort(cost)[max(1, round(share * len(cost))) - 1]
    r = correlation(cost, distances_on_grid(top, landscape.alphabet), minimize=True)
    return pd.DataFrame(
        [{"problem": spec, "share": share, "goals": top.sum(), "r": r, "r_to_optimum": exact_r(landscape)}]
    )


def cliffs(spec: str) -> pd.DataFrame:
    """How far the best point at each distance falls short of the optimum, as a share of the fitness range."""
    landscape = problem(spec)
    whole = distribution(landscape, landscape.size)
    shortfall = pd.Series(abs(whole.fitness - landscape.goal) / np.ptp(whole.fitness), name="shortfall")
    return shortfall.groupby(pd.Series(whole.distance, name="distance")).min().reset_index()

"""Koljonen's GA experiments (his sections 4 to 7)."""

from typing import Any

import pandas as pd

from fdclab.experiments.costs import fixed_sizes, population_sweep, tuned_sizes
from fdclab.experiments.families import instances, some_targets
from fdclab.ga.elite import EliteGA
from fdclab.ga.meta import MetaGA


def every_target(
    bits: int, ga: dict[str, Any], runs: int, repetitions: int, repeats: int, seed: int
) -> pd.DataFrame:
    return fixed_sizes(instances(bits, range(2**bits)), EliteGA(**ga), runs, seed, repetitions, repeats)


def sweep(
    bits: int, targets: list[int], ga: dict[str, Any], sizes: list[int], runs: int, repeats: int, seed: int
) -> pd.DataFrame:
    return population_sweep(instances(bits, targets, ["SRD"]), EliteGA(**ga), sizes, runs, seed, repeats)


def meta_shard(
    bits: int,
    targets: int | None,
    meta: dict[str, Any],
    ga: dict[str, Any],
    repetitions: int,
    repeats: int,
    seed: int,
    shard: int,
    shards: int,
) -> pd.DataFrame:
    # Neighbouring targets cost about the same, so dealing them out balances the shards.
    share = list(instances(bits, some_targets(bits, targets, seed)))[shard::shards]
    return tuned_sizes(share, MetaGA(**meta), EliteGA(**ga), repetitions, seed, repeats)

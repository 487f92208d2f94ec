"""Koljonen's families as lists of instances."""

from collections.abc import Iterator, Sequence
from typing import Any

from fdclab.problems.base import Problem
from fdclab.problems.translated import mr, srd
from fdclab.streams import generator

# The columns that name a problem in a table, which also name its random streams, and the problem.
Instance = tuple[dict[str, Any], Problem]

FAMILIES = {"SRD": srd, "MR": mr}


def some_targets(bits: int, count: int | None, seed: int) -> list[int]:
    """Every target, or `count` at random, each with its mirror image."""
    half = generator(seed, "targets", bits).permutation(2 ** (bits - 1))[: count and count // 2].tolist()
    return sorted(half + [2**bits - 1 - target for target in half])


def instances(
    bits: int, targets: Sequence[int], families: Sequence[str] = tuple(FAMILIES)
) -> Iterator[Instance]:
    for family in families:
        for target in targets:
            yield {"family": family, "bits": bits, "target": target}, FAMILIES[family](bits, target)

"""Families of problems: one shape with its optimum moved, or many random instances."""

from collections.abc import Iterable, Iterator

import pandas as pd

from fdclab.problems.catalogue import parse, with_setting
from fdclab.streams import generator, key
from replication.sources import Labels, Written


def some_targets(bits: int, count: int | None, seed: int) -> list[int]:
    """Every target, or `count` at random, each with its mirror image."""
    half = generator(seed, "targets", bits).permutation(2 ** (bits - 1))[: count and count // 2].tolist()
    return sorted(half + [2**bits - 1 - target for target in half])


def for_meta(problems: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    """The rows at the meta-GA's targets, which its control must share."""
    return problems[problems.target.isin(some_targets(int(problems.bits[0]), count, seed))]


def translated(families: dict[str, str], bits: int, targets: Iterable[int]) -> pd.DataFrame:
    return pd.DataFrame(
        (family, bits, target, with_setting(with_setting(spec, "bits", bits), "target", target))
        for family, spec in families.items()
        for target in targets
    ).set_axis(["family", "bits", "target", "problem"], axis=1)


def members(problems: pd.DataFrame) -> list[tuple[Labels, Written]]:
    """Each row's `problem`, labelled by its other columns."""
    return [
        ({k: v for k, v in row.items() if k != "problem"}, row["problem"])
        for row in problems.to_dict("records")
    ]


def _varied(specs: list[str], family: str, count: int, seed: int) -> Iterator[tuple[int, int, bool, str]]:
    parameters = parse(specs[0])[1]
    if "target" in parameters:
        for target in some_targets(parameters["bits"], count, seed):
            twin = min(target, 2 ** parameters["bits"] - 1 - target)
            yield target, twin, True, with_setting(specs[0], "target", target)
    else:
        for index in range(count):
            yield (
                index,
                index,
                False,
                with_setting(specs[index % len(specs)], "seed", key(seed, family, index)[0]),
            )


def varied(families: dict[str, list[str]], count: int, seed: int) -> pd.DataFrame:
    """`count` targets or random instances of each family. A target and its mirror image share a `twin`."""
    rows = [
        (family, *row) for family, specs in families.items() for row in _varied(specs, family, count, seed)
    ]
    return pd.DataFrame(rows, columns=["family", "member", "twin", "translated", "problem"])

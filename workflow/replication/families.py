"""Families of problems: one shape with its optimum moved, or many random instances.

Targets t and 2^bits - 1 - t are mirror images: every bit is flipped, which a GA cannot notice. One of the two
is even, so the experiments that are ours run the even targets only.
"""

from collections.abc import Iterable

from replication.sources import Labels, Written
import pandas as pd

from fdclab.problems.catalogue import parse, with_setting
from fdclab.streams import generator, key

Members = list[tuple[Labels, Written]]


def some_targets(bits: int, count: int, seed: int) -> list[int]:
    """`count` targets at random, each with its mirror image."""
    half = generator(seed, "targets", bits).permutation(2 ** (bits - 1))[: count // 2].tolist()
    return sorted(half + [2**bits - 1 - target for target in half])


def even_targets(bits: int, count: int, seed: int) -> list[int]:
    """One of each of those pairs."""
    return [target for target in some_targets(bits, count, seed) if target % 2 == 0]


def for_meta(problems: pd.DataFrame, count: int, seed: int) -> pd.DataFrame:
    """The rows at the meta-GA's targets, which its control must share."""
    return problems[problems.target.isin(some_targets(int(problems.bits[0]), count, seed))]


def translated(families: dict[str, str], bits: int, targets: Iterable[int]) -> pd.DataFrame:
    rows = [
        (family, bits, target, with_setting(with_setting(spec, "bits", bits), "target", target))
        for family, spec in families.items()
        for target in targets
    ]
    return pd.DataFrame(rows, columns=["family", "bits", "target", "problem"])


def members(problems: pd.DataFrame) -> Members:
    """Each row's `problem`, labelled by its other columns."""
    labels = problems.drop(columns="problem").to_dict("records")
    return list(zip(labels, problems.problem, strict=True))


def varied(families: dict[str, list[str]], count: int, seed: int) -> Members:
    """Of each family, `count` random instances, or the even ones of `count` targets."""
    found: Members = []
    for family, specs in families.items():
        _, parameters = parse(specs[0])
        if "target" in parameters:
            setting = "target"
            values = {target: target for target in even_targets(parameters["bits"], count, seed)}
        else:
            setting = "seed"
            values = {index: key(seed, family, index)[0] for index in range(count)}
        for member, value in values.items():
            spec = with_setting(specs[member % len(specs)], setting, value)
            found.append(({"family": family, "member": member}, spec))
    return found

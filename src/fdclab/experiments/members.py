"""The members of a family of built-in problems: its targets, or its random instances."""

from collections.abc import Iterator

from fdclab.experiments.families import Instance, some_targets
from fdclab.problems.catalogue import parse, problem
from fdclab.sources.spec import with_setting
from fdclab.streams import key


def members(families: dict[str, list[str]], count: int, seed: int) -> Iterator[Instance]:
    """A target and its mirror image are one problem, and get the same `twin` number."""
    for family, specs in families.items():
        parameters = parse(specs[0])[1]
        if "target" in parameters:
            top = 2 ** parameters["bits"] - 1
            for target in some_targets(parameters["bits"], count, seed):
                labels = {
                    "family": family,
                    "member": target,
                    "twin": min(target, top - target),
                    "translated": True,
                }
                yield labels, problem(with_setting(specs[0], "target", target))
        else:
            for index in range(count):
                spec = with_setting(specs[index % len(specs)], "seed", key(seed, family, index)[0])
                yield {"family": family, "member": index, "twin": index, "translated": False}, problem(spec)

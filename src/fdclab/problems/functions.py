"""Calling a user's fitness function safely."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from fdclab.errors import FunctionError, InputError, require
from fdclab.genomes import Genomes


def text(genome: np.ndarray) -> str:
    return "".join(map(str, genome))


def parse_bit_strings(genotypes: Sequence[str | Sequence[int]], bits: int) -> Genomes:
    require(
        not isinstance(genotypes, str) and all(isinstance(g, str) or np.ndim(g) for g in genotypes),
        "optima must be a list of genotypes, such as ['0110']",
    )
    strings = [g if isinstance(g, str) else text(np.asarray(g, int)) for g in genotypes]
    for string in strings:
        require(
            len(string) == bits and set(string) <= {"0", "1"},
            f"optimum {string!r} must be {bits} zeros and ones",
        )
    return np.array([list(map(int, string)) for string in strings], np.uint8)


def require_repeatable(problem_name: str, first: np.ndarray, second: np.ndarray) -> None:
    require(
        np.allclose(first, second, rtol=1e-9, atol=0),
        f"{problem_name} gave two values for one genotype, so it has no fixed optimum; "
        "remove its noise, or seed that by the genotype",
    )


def batched(function: Callable[..., Any], vectorized: bool, name: str) -> Callable[[Genomes], np.ndarray]:
    """`function` as a fitness over a batch, with every result checked."""

    def evaluate(genomes: Genomes) -> np.ndarray:
        # Wide, signed and a copy: the function's arithmetic cannot wrap, nor its edits reach the GA.
        rows = genomes.astype(np.int64, order="C")
        try:
            results = function(rows) if vectorized else list(map(function, rows))
        except (Exception, SystemExit) as error:
            raise FunctionError(f"{name} raised {type(error).__name__}: {error}") from error
        try:
            fitness = np.array(results).astype(float, casting="same_kind").reshape(len(rows))
        except (TypeError, ValueError):
            got = (
                results
                if vectorized
                else next((r for r in results if not isinstance(r, int | float)), results[0])
            )
            raise InputError(
                f"{name} must return one number for each genotype, not {got!r:.60}".replace("\n", "")
            ) from None
        if not np.isfinite(fitness).all():
            at = np.argmax(~np.isfinite(fitness))
            raise InputError(f"{name} returned {fitness[at]} for {text(genomes[at])}; fitness must be finite")
        return fitness

    def in_pieces(genomes: Genomes) -> np.ndarray:
        step = max(1, 2**20 // genomes.shape[1])
        return np.concatenate(
            [evaluate(genomes[start : start + step]) for start in range(0, len(genomes), step)]
        )

    return in_pieces

"""A user's function as an objective. It may be slow, noisy or wrong, so every result is checked."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from numbers import Integral, Real
from typing import Any, Self

import numpy as np

from fdclab.core.climbs import UNLIMITED
from fdclab.core.objectives import Objective
from fdclab.core.optima import EXACT, tied
from fdclab.errors import FunctionError, InputError, require
from fdclab.spaces.base import Space
from fdclab.spaces.genomes import Genomes
from fdclab.streams import generator


def as_floats(numbers: Any) -> np.ndarray:
    """A new array, unless that would change a whole number or merge two different values."""
    given = np.asarray(numbers)
    if given.dtype.kind not in "biuf":
        for value in given.flat:
            require(isinstance(value, Real | Decimal), f"fitness must be a number, not {value!r:.60}")
    try:
        floats = given.astype(float)
    except OverflowError:
        raise InputError("a fitness is too large for a float, which is exact only up to 2^53") from None
    if given.dtype.kind == "O" or given.itemsize > 8:
        require(
            len(set(given.flat)) == len(set(floats.flat)),
            "two fitness values differ by less than a float's one part in 2^53; rescale them",
        )
    if (given.dtype.kind != "f" or given is not numbers) and max(floats.max(), -floats.min()) >= EXACT:
        exact = np.asarray(numbers, object)[abs(floats) >= EXACT]
        for value in exact:
            if isinstance(value, Integral) and int(value) != int(float(value)):
                raise InputError(f"fitness {value} is past 2^53, where floats skip whole numbers; rescale it")
    return floats


@dataclass(frozen=True, eq=False)
class Function(Objective):
    """Called only when it must be, and from one thread."""

    MAX_LISTED = 2**20
    MAX_THREADS = 1

    @classmethod
    def of(
        cls, function: Callable[..., Any], space: Space, minimize: bool, vectorized: bool, name: str
    ) -> Self:
        def evaluate(genomes: Genomes) -> np.ndarray:
            # Wide, signed and a copy: the function's arithmetic cannot wrap, nor its edits reach a search.
            rows = genomes.astype(np.int64, order="C")
            try:
                results = function(rows) if vectorized else list(map(function, rows))
            except (Exception, SystemExit) as error:
                raise FunctionError(f"{name} raised {type(error).__name__}: {error}") from error
            try:
                fitness = as_floats(results).reshape(len(rows))
            except ValueError as error:
                cause = error if isinstance(error, InputError) else "it returned another shape"
                raise InputError(f"{name} must return one number for each genotype: {cause}") from None
            if not np.isfinite(fitness).all():
                at = np.argmax(~np.isfinite(fitness))
                genotype = space.notation.text(genomes[at])
                raise InputError(f"{name} returned {fitness[at]} for {genotype}; fitness must be finite")
            return fitness

        step = max(1, (2**20 if vectorized else 2**16) // space.loci)
        return cls(
            lambda g: np.concatenate([evaluate(g[i : i + step]) for i in range(0, len(g), step)]), minimize
        )

    def worth_listing(self, space: Space, evaluations: int = UNLIMITED) -> bool:
        return False

    def effort(self, space: Space) -> int:
        return 200_000

    def affords(self, space: Space, seconds: float) -> int:
        """Evaluate ever more points twice, for a tenth of that time. That also shows up noise."""
        rng, start, count = generator(0, "trial"), time.monotonic(), 1
        while True:
            genomes, before = space.sample(count, rng), time.monotonic()
            self._require_same(genomes, self.fitness(genomes))
            if count >= 512 or time.monotonic() - start > seconds / 10:
                return int(2 * count * seconds / max(time.monotonic() - before, 1e-6))
            count *= 2

    def require_repeatable(self, space: Space, genomes: Genomes, fitness: np.ndarray) -> None:
        # Noise that is rare shows in the best points, since it is what made them best.
        self._require_same(genomes[:16], fitness[:16])

    def _require_same(self, genomes: Genomes, fitness: np.ndarray) -> None:
        require(
            tied(self.fitness(genomes), fitness).all(),
            "the function gave two values for one genotype, so it is noisy and has no fixed optimum; "
            "remove its noise, or seed that by the genotype",
        )

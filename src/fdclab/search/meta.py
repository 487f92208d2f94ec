"""Koljonen's meta-GA (his section 7): an elite GA whose genomes are another's population sizes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any, Self

import numpy as np
from pydantic import Field, model_validator

from .._kernels import tables
from .._kernels.batch import ending_for
from .._kernels.exchange import assign, breed
from .._kernels.state import start
from ..core.problem import Problem, require_problem
from ..errors import require, require_integer
from ..progress import in_threads, thread_count
from ..settings import Probability, Settings, Whole
from ..streams import Seed, key, stream_name
from .base import MAX_RUNS, require_within_limits
from .elite import EliteGA
from .ga import halting, table_for

MAX_REPETITIONS = 10**4


@dataclass(frozen=True)
class History:
    """The result of `MetaGA.run`: the best individual of every generation.

    Each array is indexed [repetition, generation], and generation 0 is the first population.

    Attributes
    ----------
    elite, offspring : numpy.ndarray
        The two sizes that the individual gives the inner GA.
    fitness : numpy.ndarray
        The mean evaluations of the inner GA's runs at those sizes. Lower is better.

    Examples
    --------
    >>> history = fdclab.MetaGA(runs=10).run(fdclab.problem("srd:target=63"), repetitions=2)
    >>> history.fitness.shape
    (2, 17)
    """

    elite: np.ndarray
    offspring: np.ndarray
    fitness: np.ndarray


def _side_by_side(blocks: Any, rows: int, repetitions: int) -> np.ndarray:
    """[row, repetition] from a batch's [block, row, lane]."""
    return np.concatenate(blocks, axis=1)[:rows, :repetitions]


def _mean_evaluations(
    problem: Problem, inner: EliteGA, runs: int, threads: int, sizes: np.ndarray, streams: list[str]
) -> np.ndarray:
    """Trials are small, so on a table each thread makes its share of them in one call of a kernel."""
    elite, offspring = sizes[sizes.sum(axis=1).argmax()]
    largest = inner.but(elite=elite, offspring=offspring).kernel_settings(problem.loci)
    # Only `Search.run` checks a given optimum against what the runs find.
    given = problem.optima and problem.optima.certainty == "given"
    table = None if given else table_for(largest, problem, runs, problem.goal())
    if not table:
        means = []
        for (elite, offspring), name in zip(sizes, streams, strict=True):
            ga = inner.but(elite=elite, offspring=offspring)
            means.append(ga.run(problem, runs, (name,), threads=threads).evaluations.mean())
        return np.array(means)

    totals = np.zeros(len(sizes), np.int64)
    share_size = ceil(len(sizes) / threads)

    def run(begin: int) -> None:
        share = slice(begin, begin + share_size)
        batch = table.batch(largest, runs)
        ending = ending_for(inner.budget, table.success_threshold, runs)
        trials = tables.trials_for_kernel(sizes[share], streams[share])
        tables.run(largest, batch, table.ranks, ending, halt, trials, (0, runs), totals[share])

    with halting() as halt:
        in_threads(run, range(0, len(sizes), share_size), threads, "trials")
    return totals / runs


class MetaGA(Settings):
    """Koljonen's meta-GA, which searches for the sizes that suit an elite GA on a problem.

    It is itself an `EliteGA`. Its genome is two binary fields, which choose among `elite_sizes` and
    `offspring_sizes` for the inner GA. Its fitness is the inner GA's mean evaluations, which it minimises.

    Parameters
    ----------
    elite, offspring : int, default 32 and 4
        The meta-GA's own sizes.
    mutation : float, default 0.02
        Its chance of flipping each bit of a child.
    budget : int, default 100
        How many individuals it makes, the first population included.
    runs : int, default 100
        The inner GA's runs in each evaluation of an individual.
    field_bits : int, default 6
        The bits in each field, from 1 to 10. Six give elites of 2 to 65, and 1 to 64 offspring.
    afresh : bool, default True
        Evaluate the elite again in every generation, outside the budget, so that an individual whose
        runs went well by chance does not stay on top.

    Examples
    --------
    >>> meta = fdclab.MetaGA(runs=10, field_bits=7)
    >>> meta.elite_sizes, meta.offspring_sizes
    (range(2, 130), range(1, 129))
    >>> history = meta.run(fdclab.problem("srd:target=63"))
    >>> int(history.elite[0, -1]) in meta.elite_sizes
    True
    """

    elite: Whole = 32
    offspring: Whole = 4
    mutation: Probability = 0.02
    budget: Whole = 100
    runs: Whole = Field(default=100, ge=1, le=MAX_RUNS)
    field_bits: Whole = Field(default=6, ge=1, le=10)
    afresh: bool = True

    @model_validator(mode="after")
    def _within_limits(self) -> Self:
        self._outer()
        require(self.budget >= self.elite + self.offspring, "budget must cover the first population")
        return self

    @property
    def elite_sizes(self) -> range:
        """The inner GA's elite, for each value of a genome's first field."""
        return range(2, 2 + 2**self.field_bits)

    @property
    def offspring_sizes(self) -> range:
        """The inner GA's offspring, for each value of a genome's second field."""
        return range(1, 1 + 2**self.field_bits)

    def _outer(self) -> EliteGA:
        return EliteGA(elite=self.elite, offspring=self.offspring, mutation=self.mutation, budget=self.budget)

    def run(
        self,
        problem: Problem,
        inner: EliteGA | None = None,
        repetitions: int = 3,
        seed: Seed = 1,
        threads: int | None = None,
    ) -> History:
        """Run the meta-GA several times, independently.

        Parameters
        ----------
        problem : Problem
            What the inner GA searches.
        inner : EliteGA, optional
            The inner GA's settings other than its sizes. By default they are those of `EliteGA()`.
        repetitions : int
            How many times to run the meta-GA.
        seed : int
            It fixes every run, inner and outer.
        threads : int, optional
            How many cores to use: by default OMP_NUM_THREADS if that is set, and otherwise all. The
            results are the same for any number.

        Returns
        -------
        History

        Examples
        --------
        >>> inner = fdclab.EliteGA(budget=200)
        >>> history = fdclab.MetaGA(runs=10).run(fdclab.problem("mr:target=63"), inner)
        >>> bool(history.fitness.max() <= 200)
        True
        """
        require_problem(problem)
        require_integer("repetitions", repetitions, 1, MAX_REPETITIONS)
        inner = inner or EliteGA()
        require(isinstance(inner, EliteGA), f"the inner GA must be an EliteGA, not {inner!r:.60}")
        require_within_limits(self.runs, inner.budget)
        fitness = partial(_mean_evaluations, problem.as_problem(), inner, self.runs, thread_count(threads))
        generations = list(self._generations(fitness, int(repetitions), seed))
        return History(*(np.transpose(column) for column in zip(*generations, strict=True)))

    def _generations(self, fitness: Callable[..., np.ndarray], repetitions: int, seed: Seed) -> Iterator[Any]:
        """The two sizes and the fitness of the best individual, for each repetition."""
        ga = self._outer().kernel_settings(2 * self.field_bits)
        batch = start(ga, key(seed, "meta"), range(repetitions))
        spent = 0
        while spent < self.budget:
            first, stop = breed(ga, batch, repetitions, spent, self.afresh)
            genomes = _side_by_side(batch.genes[:, 0], stop, repetitions).astype(int)  # each fits in one word
            high, low = np.divmod(genomes, 2**self.field_bits)
            sizes = np.dstack([self.elite_sizes.start + high, self.offspring_sizes.start + low])
            first_unscored = 0 if self.afresh else first
            # Each evaluation has a stream of its own, so the same sizes never get the same runs twice.
            stems = [stream_name(seed, repetition, spent, "") for repetition in range(repetitions)]
            streams = [f"{stem}{row}" for row in range(first_unscored, stop) for stem in stems]
            scores = fitness(sizes[first_unscored:].reshape(-1, 2), streams)
            assign(batch.cost, first_unscored, scores.reshape(-1, repetitions))
            cost = _side_by_side(batch.cost, stop, repetitions)
            best = cost.argmin(axis=0), np.arange(repetitions)
            yield *sizes[best].T, cost[best]
            spent += stop - first

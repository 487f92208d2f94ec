"""The genomes that an experiment measured, out of many more that it might have."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy import ndarray
from pandas.util import hash_array

from ..errors import require
from ..spaces import hamming
from ..spaces.base import Space
from ..spaces.genomes import Genomes

ENOUGH_ROWS = 1000  # to find the wild type of a scan


@dataclass(frozen=True, eq=False)
class Observed(Space):
    rows: Genomes  # distinct; bytes for symbols, and floats for numeric variables
    coverage: float = 0

    @property
    def DTYPE(self) -> np.dtype:  # type: ignore[override]
        return self.rows.dtype

    @property
    def loci(self) -> int:
        return self.rows.shape[1]

    @property
    def size(self) -> int:
        return len(self.rows)

    @cached_property
    def single_mutants(self) -> bool:
        return (
            self.loci > 3
            and self.distance == "hamming"
            and self._nearest(self.rows, self._commonest[None]).max() <= 1
        )

    def sample(self, count: int, rng: np.random.Generator) -> Genomes:
        return self.rows[rng.integers(0, self.size, count)]

    def chunks(self) -> Iterator[Genomes]:
        yield self.rows

    def _nearest(self, genomes: Genomes, targets: Genomes) -> ndarray:
        return hamming.nearest(genomes, targets)

    def _integers(self, symbols: ndarray) -> ndarray:
        return symbols if self.rows.dtype == np.uint8 else hash_array(symbols + 0.0)

    def _hashes(self, genomes: Genomes) -> ndarray:
        return super()._hashes(self._integers(genomes))

    @cached_property
    def _commonest(self) -> ndarray:
        tallies = map(np.unique_counts, self.rows[:ENOUGH_ROWS].T)
        return np.array([symbols[counts.argmax()] for symbols, counts in tallies])

    def _pairs(self, locus: int, hashes: ndarray) -> Iterator[ndarray]:
        """Rows that differ only at this locus hash alike once both are given its commonest symbol."""
        usual = self._integers(self._commonest[[locus]]).astype(np.uint64)
        changes = usual - self._integers(self.rows[:, locus])
        rows = np.flatnonzero(changes)
        reverted = hashes[rows] + changes[rows] * self._weights[locus]
        rows = rows[reverted.argsort()]
        reverted.sort()
        found = self._find(reverted)
        yield np.stack([rows, found])[:, found >= 0]
        for gap in range(1, len(rows)):
            alike = reverted[gap:] == reverted[:-gap]
            if not alike.any():
                return
            require(
                gap * alike.sum() < 10**8, "too many rows differ in only one column to list them for a climb"
            )
            yield np.stack([rows[gap:], rows[:-gap]])[:, alike]

    @cached_property
    def _graph(self) -> Any:
        """A sparse matrix of which rows are neighbours."""
        from scipy.sparse import coo_array

        hashes = self._hashes(self.rows)
        pairs = np.hstack([found for locus in range(self.loci) for found in self._pairs(locus, hashes)])
        graph = coo_array((np.ones(pairs.shape[1], bool), tuple(pairs)), (self.size, self.size)).tocsr()
        return graph + graph.T

    @cached_property
    def moves(self) -> int:
        return int(np.diff(self._graph.indptr).max())

    def degrees(self, genomes: Genomes) -> ndarray:
        starts = self._graph.indptr
        rows = self.index(genomes)
        return starts[rows + 1] - starts[rows]

    def moved(self, genomes: Genomes, moves: ndarray) -> Genomes:
        return self.rows[self._graph.indices[self._graph.indptr[self.index(genomes)] + moves]]

"""Which points are optimal, and the Hamming distance to the nearest of them."""

import math
from functools import reduce

import numpy as np

from fdclab.errors import require
from fdclab.genomes import CHUNK, Alphabet, Genomes, hamming

ROUNDING = 1e-11
MAX_GRID = 2**27
MAX_COMPARISONS = 10**13
FAR = 200  # more than any distance on a grid, with room to add one


def rounding(fitness: float) -> float:
    """The most that rounding error is taken to have moved a fitness."""
    return ROUNDING * max(1.0, abs(fitness))


def optimal(fitness: np.ndarray, minimize: bool) -> np.ndarray:
    """Mark the best points.

    Values within rounding error of the best count as tied with it, provided that every other value is a
    million times further off. Finely graded values thus stay apart, however close they are.
    """
    best = float(fitness.min() if minimize else fitness.max())
    bound = np.float64(best + rounding(best) if minimize else best - rounding(best))
    near = fitness <= bound if minimize else fitness >= bound
    chunks = [slice(start, start + CHUNK) for start in range(0, len(fitness), CHUNK)]
    widest = max(np.abs(fitness[c][near[c]] - best).max(initial=0) for c in chunks)
    if widest == 0:
        return near
    gap = min(np.abs(fitness[c][~near[c]] - best).min(initial=np.inf) for c in chunks)
    return near if 1e6 * widest < gap < np.inf else fitness == best


def _sweep(distance: np.ndarray, alphabet: Alphabet) -> None:
    """Spread distances along each locus in turn, for an array whose first axis counts through `alphabet`."""
    for locus, symbols in enumerate(alphabet):
        view = distance.reshape(math.prod(alphabet[:locus]), symbols, -1)
        through_nearest = reduce(np.minimum, view.swapaxes(0, 1)) + np.uint8(1)
        np.minimum(view, through_nearest[:, None], out=view)


def distances_on_grid(is_optimum: np.ndarray, alphabet: Alphabet) -> np.ndarray:
    """The distance of every genome of a space, in counting order, however many optima there are."""
    split = next(i for i in range(len(alphabet) + 1) if math.prod(alphabet[i:]) <= 512)
    rows = is_optimum.reshape(math.prod(alphabet[:split]), -1)
    distance = np.full(rows.shape, FAR, np.uint8)
    # The last loci vary too quickly for a fast pass. Sweep them transposed, in the rows that need it.
    occupied = np.flatnonzero(rows.any(axis=1))
    for start in range(0, len(occupied), 512):
        some = occupied[start : start + 512]
        columns = np.ascontiguousarray((~rows[some]).T).view(np.uint8) * np.uint8(FAR)
        _sweep(columns, alphabet[split:])
        distance[some] = columns.T
    _sweep(distance, alphabet[:split])
    return distance.ravel()


def nearest(genomes: Genomes, optima: Genomes) -> np.ndarray:
    """Each genome's distance to the nearest of the listed optima."""
    if len(optima) <= 16 or genomes.size * len(optima) < 2**24:
        return reduce(np.minimum, (hamming(genomes, optimum) for optimum in optima))

    alphabet = tuple(int(top) + 1 for top in np.maximum(genomes.max(axis=0), optima.max(axis=0)))
    comparisons = genomes.size * len(optima)
    if math.prod(alphabet) <= min(MAX_GRID, comparisons // 200):
        varying = [locus for locus, symbols in enumerate(alphabet) if symbols > 1]
        shape = tuple(alphabet[locus] for locus in varying)
        marks = np.zeros(math.prod(shape), bool)
        marks[np.ravel_multi_index(tuple(optima.T[varying]), shape)] = True
        return distances_on_grid(marks, shape)[np.ravel_multi_index(tuple(genomes.T[varying]), shape)].astype(
            np.int64
        )

    require(
        comparisons <= MAX_COMPARISONS,
        f"{len(genomes):,} points of {len(alphabet):,} loci and {len(optima):,} optima need more than "
        f"{MAX_COMPARISONS:.0e} comparisons; take fewer samples",
    )
    from fdclab.kernels.hamming import most_matches
    from fdclab.progress import progress

    padding = -len(alphabet) % 4  # extra loci, which match everywhere
    loci = len(alphabet) + padding
    ordered = np.ascontiguousarray(np.pad(optima[np.lexsort(optima.T[::-1])], ((0, 0), (0, padding))))
    most = np.zeros(len(genomes), np.min_scalar_type(loci))
    for start in progress(range(0, len(genomes), 1024), "distances"):
        tile = np.ascontiguousarray(np.pad(genomes[start : start + 1024].T, ((0, padding), (0, 0))))
        most_matches(tile, ordered, most[start : start + 1024])
    return loci - most.astype(np.int64)

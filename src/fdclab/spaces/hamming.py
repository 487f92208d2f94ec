"""Hamming distance to the nearest of many strings. `nearest` takes the quickest of three methods.

With few optima, each is compared with every genome. If the space is small, distances are spread over a grid
that has a cell for every possible string. Otherwise the optima share their comparisons, in `_by_patterns`.
"""

import math
from functools import reduce

import numpy as np

from ..errors import require
from ..progress import progress
from .genomes import Alphabet, Genomes

FAR = 200  # more than any distance on a grid, with room in a byte to add one
BLOCK = 512  # rows and columns of a grid that are transposed together, within the cache
MAX_PATTERNS = 400  # strings that are possible on one stretch of loci
MAX_COMPARISONS = 10**13  # of one locus of a genome with one of an optimum

# Where each method is the quickest.
FEW_OPTIMA = 32  # up to this many are compared one by one
FEW_COMPARISONS = 2**24  # and so are any number, in work that is smaller than this
COMPARISONS_PER_CELL = 200  # a cell of a grid costs about as much as this many
MAX_GRID = 2**27  # cells, of a byte each


def tail_start(alphabet: Alphabet, most: int) -> int:
    """Where the longest run of last loci begins that has at most `most` possible strings."""
    return next(locus for locus in range(len(alphabet) + 1) if math.prod(alphabet[locus:]) <= most)


def _sweep(distance: np.ndarray, alphabet: Alphabet) -> None:
    """Spread distances along each locus in turn, for an array whose first axis counts through `alphabet`."""
    for locus, symbols in enumerate(alphabet):
        view = distance.reshape(math.prod(alphabet[:locus]), symbols, -1)
        through_nearest = reduce(np.minimum, view.swapaxes(0, 1)) + 1
        np.minimum(view, through_nearest[:, None], out=view)


def distances_on_grid(is_optimum: np.ndarray, alphabet: Alphabet) -> np.ndarray:
    """The distance of every genome of a space, in counting order, however many optima there are."""
    split = tail_start(alphabet, BLOCK)
    rows = is_optimum.reshape(math.prod(alphabet[:split]), -1)
    distance = np.full(rows.shape, FAR, np.uint8)
    # The last loci vary too quickly for a fast pass. Sweep them transposed, in the rows that need it.
    occupied = np.flatnonzero(rows.any(axis=1))
    for start in range(0, len(occupied), BLOCK):
        some = occupied[start : start + BLOCK]
        columns = np.ascontiguousarray((~rows[some]).T).view(np.uint8) * FAR
        _sweep(columns, alphabet[split:])
        distance[some] = columns.T
    _sweep(distance, alphabet[:split])
    return distance.ravel()


def _by_patterns(genomes: Genomes, optima: Genomes, symbols: int) -> np.ndarray:
    """Cut the loci into stretches so short that the optima have only a few hundred patterns on each.

    A genome is compared once with each pattern. Its distance to an optimum is then a sum over the stretches.
    """
    from .._kernels.hamming import GROUP, least_distance
    from .._kernels.lanes import LANES

    count, loci = genomes.shape
    width = int(math.log(MAX_PATTERNS + 1, symbols))  # loci in a stretch; the 1 allows for rounding
    # The kernel takes the loci in groups. Each is padded to whole stretches, with slots that always match.
    groups = math.ceil(loci / GROUP)
    slots = math.ceil(GROUP / width) * width
    group, slot = np.divmod(np.arange(loci), GROUP)
    places = group * slots + slot  # of the loci, once they are padded
    padded = np.zeros((len(optima), groups * slots), np.uint8)
    padded[:, places] = optima

    # A code stands for one pattern on one stretch.
    stretches = padded.reshape(len(optima), -1, width)
    codes = stretches @ symbols ** np.arange(width) + MAX_PATTERNS * np.arange(stretches.shape[1])
    distinct, first, which = np.unique(codes, return_index=True, return_inverse=True)
    patterns = stretches.reshape(-1, width)[first]
    starts = distinct // MAX_PATTERNS * width  # each pattern's first slot
    patterns_of_optima = which.astype(np.uint32).reshape(len(optima), groups, -1)

    dtype = np.min_scalar_type(2 * loci)
    size = 2 * 8 * LANES // dtype.itemsize  # genomes compared at once: two vectors of 8-byte words
    tile = np.zeros((groups * slots, size), np.uint8)
    least = np.full(count + size, loci, dtype)
    for start in progress(range(0, count, size), "distances"):
        some = genomes[start : start + size]
        tile[places, : len(some)] = some.T
        least_distance(tile, patterns, starts, patterns_of_optima, least[start : start + size])
    return least[:count].astype(np.int64)


def nearest(genomes: Genomes, optima: Genomes) -> np.ndarray:
    """Each genome's distance to the nearest of the listed optima."""
    comparisons = genomes.size * len(optima)
    if len(optima) <= FEW_OPTIMA or comparisons < FEW_COMPARISONS:
        small = np.min_scalar_type(genomes.shape[1])  # which is several times as fast to sum
        distances = ((genomes != optimum).view(np.uint8).sum(axis=1, dtype=small) for optimum in optima)
        return reduce(np.minimum, distances).astype(np.int64)

    alphabet = tuple(int(top) + 1 for top in np.maximum(genomes.max(axis=0), optima.max(axis=0)))
    if math.prod(alphabet) <= min(MAX_GRID, comparisons // COMPARISONS_PER_CELL):
        # Constant loci are left out, because NumPy allows an array only 64 axes.
        varying = [locus for locus, symbols in enumerate(alphabet) if symbols > 1]
        shape = tuple(alphabet[locus] for locus in varying)
        marks = np.zeros(math.prod(shape), bool)
        marks[np.ravel_multi_index(tuple(optima.T[varying]), shape)] = True
        places = np.ravel_multi_index(tuple(genomes.T[varying]), shape)
        return distances_on_grid(marks, shape)[places].astype(np.int64)

    require(
        comparisons <= MAX_COMPARISONS,
        f"{len(genomes):,} points of {len(alphabet):,} loci and {len(optima):,} optima need more than "
        f"{MAX_COMPARISONS:.0e} comparisons; take fewer samples",
    )
    return _by_patterns(genomes, optima, max(alphabet))

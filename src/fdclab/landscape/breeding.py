"""The chance that one child of two independent parents lands on a marked point.

`parents[x]` is the chance of drawing genotype x. Axis i of `parents.reshape(2, 2, ...)` is locus i.
`marked` holds the numbers of the genotypes that count as a hit. Each of the `CROSSOVERS` gives that chance.
"""

from functools import lru_cache, reduce
from itertools import combinations

import numpy as np

from ..errors import require

Matrix = tuple[float, float, float, float]  # 2 × 2, row by row

# Transforms of one locus, each followed by its way back.
TO_WALSH = (1, 1, 0.5, -0.5)  # halved, because a locus comes from each parent half of the time
FROM_WALSH = (0.5, 0.5, 0.5, -0.5)
SUM_SUBSETS = (1, 0, 1, 1)
UNDO_SUMS = (1, 0, -1, 1)

LOCI_AT_ONCE = 4  # whose joint matrix is large enough for BLAS to be quick
OPTIMA_PER_BIT = 4  # with more, it is quicker to find every genotype's chance than each optimum's
MAX_BITS = 22  # at which every genotype's chance still fits in a gigabyte


@lru_cache(maxsize=256)
def _joint(*matrices: Matrix) -> np.ndarray:
    """The one matrix that acts on several loci at once, transposed to multiply from the right."""
    return reduce(np.kron, np.reshape(matrices, (-1, 2, 2))).T.astype(float)


def _along_each_locus(values: np.ndarray, matrices: list[Matrix]) -> np.ndarray:
    """Apply a matrix for each locus. Each step moves its loci to the end, so they finish in order."""
    for start in range(0, len(matrices), LOCI_AT_ONCE):
        joint = _joint(*matrices[start : start + LOCI_AT_ONCE])
        values = values.reshape(len(joint), -1).T @ joint
    return values.ravel()


def mutated(parents: np.ndarray, rate: float) -> np.ndarray:
    """Each genotype's chance after mutation, which treats loci apart and so may come before crossover."""
    return _along_each_locus(parents, [(1 - rate, rate, rate, 1 - rate)] * _bits(parents))


def _bits(parents: np.ndarray) -> int:
    return len(parents).bit_length() - 1


def _swapping(parents: np.ndarray, marked: np.ndarray, start: int, stop: int) -> float:
    """The chance of a hit if the loci from `start` to `stop` come from one parent, the rest from another."""
    shape = 2**start, 2 ** (stop - start), len(parents) >> stop
    before, inside, after = np.unravel_index(marked, shape)
    grid = parents.reshape(shape)
    # For each marked point, the chances that a parent matches it on the `rest`, and on the `stretch`.
    if len(marked) * shape[1] < len(parents):  # sum only the rows that are needed
        rest = grid[before, :, after].sum(axis=1)
    else:
        rest = grid.sum(axis=1)[before, after]
    stretch = parents.reshape(shape[0], -1).sum(axis=0).reshape(shape[1:]).sum(axis=1)[inside]
    return float(rest @ stretch)


def one_point(parents: np.ndarray, marked: np.ndarray) -> float:
    cuts = range(1, _bits(parents)) or [0]  # a single locus has no place for a cut
    return float(np.mean([_swapping(parents, marked, 0, cut) for cut in cuts]))


def two_point(parents: np.ndarray, marked: np.ndarray) -> float:
    """The two cuts are independent, and swap nothing if they are at one place."""
    bits = _bits(parents)
    swaps = sum(_swapping(parents, marked, *cuts) for cuts in combinations(range(bits), 2))
    return float(2 * swaps + bits * parents[marked].sum()) / bits**2


def uniform(parents: np.ndarray, marked: np.ndarray) -> float:
    bits = _bits(parents)
    few = OPTIMA_PER_BIT * bits
    if len(marked) > few:
        require(
            bits <= MAX_BITS,
            f"with more than {few} optima, uniform crossover's hit chance is limited to {MAX_BITS} bits",
        )
        return float(_uniform_children(parents)[marked].sum())
    total = 0.0
    for point in marked:
        # right[m] is the chance that a parent matches the point at every locus in the mask m.
        right = _along_each_locus(parents, [(1, 1, 1 - bit, bit) for bit in map(int, f"{point:0{bits}b}")])
        # Reversing the array complements the masks, which gives the other parent's loci.
        total += right @ right[::-1] / len(parents)
    return total


def _uniform_children(parents: np.ndarray) -> np.ndarray:
    """Every genotype's chance at once. In the Walsh basis, uniform crossover is a subset convolution."""
    bits = _bits(parents)
    order = np.bitwise_count(np.arange(len(parents)))  # of each Walsh coefficient
    walsh = _along_each_locus(parents, [TO_WALSH] * bits)
    children = np.zeros_like(parents)
    sums = [_along_each_locus(walsh * (order == k), [SUM_SUBSETS] * bits) for k in range(bits + 1)]
    for k in range(bits + 1):
        products = reduce(np.add, (sums[j] * sums[k - j] for j in range(k + 1)))
        children += _along_each_locus(products, [UNDO_SUMS] * bits) * (order == k)
    return np.maximum(0, _along_each_locus(children, [FROM_WALSH] * bits))


CROSSOVERS = {"uniform": uniform, "one-point": one_point, "two-point": two_point}

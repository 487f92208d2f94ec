"""Royal roads: blocks that count when complete, and a bonus for aligned groups of complete blocks."""

from collections.abc import Callable
from typing import Any, Literal

import numpy as np

from ..core.moments import Moments, binomial_shares
from ..core.objectives import Objective
from ..core.problem import Problem, exact_moments
from ..errors import require, require_integer
from ..spaces.genomes import Genomes, ones
from ..spaces.strings import MAX_BITS, Strings
from .builders import built_in, of_unitation, with_known_optima, with_structured_optima

MAX_BLOCK = 255  # a block's ones are counted in a byte
MAX_EXACT_BLOCKS = 16  # whose patterns of complete blocks fit in one chunk


def _complete_groups(complete: np.ndarray) -> list[np.ndarray]:
    """How many blocks, aligned pairs, aligned fours and so on are complete, from a [block, genome] array."""
    counts = [complete.sum(axis=0, dtype=np.int16)]
    while len(complete) > 1:
        complete = complete[0::2] & complete[1::2]
        counts.append(complete.sum(axis=0, dtype=np.int16))
    return counts


def _road(
    blocks: int, gap: int, part: np.ndarray, bonus: Callable[[list[np.ndarray]], np.ndarray], unit: int = 1
) -> Problem:
    """Each block adds `part[its ones]`, and is followed by `gap` ignored bits.

    `bonus` turns the counts of `_complete_groups` into the rest of the fitness. Both are whole numbers, so
    that sums are exact, and the total is then divided by `unit`. A complete block's part must be zero.
    """
    block = len(part) - 1

    def block_ones(genomes: Genomes) -> np.ndarray:
        return genomes.T.reshape(blocks, block + gap, -1)[:, :block].sum(axis=1, dtype=np.uint8)

    def fitness(genomes: Genomes) -> np.ndarray:
        counts = block_ones(genomes)
        parts = part.take(counts).sum(axis=0, dtype=np.int32) if part.any() else 0
        return (parts + bonus(_complete_groups(counts == block))) / unit

    def moments() -> Moments:
        """Given which blocks are complete, the bonus is fixed and the blocks are independent."""
        (patterns,) = Strings.of_bits(blocks).chunks()  # every choice of complete blocks
        groups = _complete_groups(patterns.T == 1)
        incomplete = blocks - groups[0]
        chance = 0.5**block  # that a block is complete
        weights = chance ** groups[0] * (1 - chance) ** incomplete
        one_incomplete = Moments.of(part[:-1] / unit, block - np.arange(block), binomial_shares(block)[:-1])
        between = Moments.of(
            bonus(groups) / unit + incomplete * one_incomplete.mean[0],
            incomplete * one_incomplete.mean[1],
            weights,
        )
        return Moments(between.mean, between.covariance + blocks * (1 - chance) * one_incomplete.covariance)

    return with_structured_optima(
        Objective(fitness),
        np.ones((1, blocks * (block + gap)), np.uint8),
        2 ** (blocks * gap),  # an optimum may have any bits in its gaps
        lambda genomes: blocks * block - block_ones(genomes).sum(axis=0, dtype=np.int64),
        moments if blocks <= MAX_EXACT_BLOCKS else None,
    )


@built_in
def royal_road(bits: int = 64, block: int = 8, function: Literal[1, 2] = 1) -> Problem:
    """Mitchell, Forrest & Holland's royal roads R1 and R2.

    R1 adds b for each block of b ones. R2 also adds 2b for each complete aligned pair, 4b for each four,
    and so on short of the whole string. Optimum: all ones.
    Source: Mitchell, Forrest & Holland (1992). Read in a secondary source; confirmed by the printed r.
    """
    require_integer("block", block, 1, MAX_BLOCK)
    require_integer("bits", bits, block, MAX_BITS)
    require(bits % block == 0, f"bits must be a multiple of block ({block}), not {bits}")
    blocks = bits // block
    if function == 1:
        one_block: Any = exact_moments(of_unitation([0] * block + [block]))
        return with_known_optima(
            lambda genomes: float(block) * ones(genomes.reshape(-1, blocks, block).min(axis=2)),
            np.ones((1, bits), np.uint8),
            moments=lambda: Moments.of_sum([one_block] * blocks),
        )
    require(blocks >= 4 and blocks.bit_count() == 1, f"R2 needs 4, 8, 16, ... blocks, not {blocks}")

    def bonus(groups: list[np.ndarray]) -> np.ndarray:
        return np.add.reduce(
            [(block << level) * count for level, count in enumerate(groups[:-1])], dtype=np.int32
        )

    return _road(blocks, 0, np.zeros(block + 1, np.int16), bonus)


@built_in
def holland_royal_road(levels: int = 4, block: int = 8, gap: int = 7) -> Problem:
    """Holland's royal road, 240 bits by default.

    2^levels blocks, each followed by ignored bits. A block with c ones adds 0.02c up to c = 4, −0.02(c − 4)
    above that, and 0 when complete. At each level, q > 0 complete aligned groups add 1 + 0.3(q − 1).
    Optima: every block complete, with any gap bits.
    Source: Holland (1993); Jones (1995a). Read in a secondary source; confirmed by the printed r.
    """
    require_integer("levels", levels, 0, 8)
    require_integer("block", block, 1, min(MAX_BLOCK, MAX_BITS >> levels))
    require_integer("gap", gap, 0, (MAX_BITS >> levels) - block)
    c = np.arange(block)
    hundredths = np.append(np.where(c <= 4, 2 * c, -2 * (c - 4)), 0).astype(np.int16)

    def bonus(groups: list[np.ndarray]) -> np.ndarray:
        return np.add.reduce([np.where(q > 0, 100 + 30 * (q - 1), 0) for q in groups], dtype=np.int32)

    return _road(2**levels, gap, hundredths, bonus, unit=100)

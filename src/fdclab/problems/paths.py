"""Rugged landscapes, paths and needles, all maximised. A string has n bits, of which u are ones."""

import numpy as np

from .._kernels import splitmix64
from ..core.moments import Moments
from ..core.problem import Problem
from ..errors import require, require_integer
from ..spaces.genomes import Genomes, from_integers, integers, ones
from ..spaces.strings import MAX_BITS
from ..streams import key
from .builders import built_in, of_unitation, with_known_optima

MAX_LISTED_PATH = 44  # bits, at which the long path has six million points


@built_in
def horn_goldberg(bits: int = 33) -> Problem:
    """Horn & Goldberg's maximally multimodal function.

    f = u + 2(u mod 2), for odd n. Optimum: all ones.
    Source: Horn & Goldberg (1995). Read in the primary source; confirmed by the printed r.
    """
    require_integer("bits", bits, 1, MAX_BITS)
    require(bits % 2, f"bits must be odd, not {bits}")
    u = np.arange(bits + 1)
    return of_unitation(u + 2 * (u % 2))


def path_position(genomes: Genomes) -> np.ndarray:
    """Each string's place on the long path, counting from 0, or -1 if it is off the path."""
    position = genomes[:, -1].astype(np.int64)
    is_on = np.ones(len(genomes), bool)
    length = 2  # of the path on the loci that have been read, from the last backwards
    for locus in range(genomes.shape[1] - 3, -1, -2):
        # The next two loci are 00 on the way out, 01 on the bridge from its end, and 11 on the way back.
        first = genomes[:, locus] == 1
        second = genomes[:, locus + 1] == 1
        is_on &= (first == second) | (second & (position == length - 1))
        position = np.where(second, 2 * length - 1 + first - position, position)
        length = 2 * length + 1
    if genomes.shape[1] % 2 == 0:  # the path then has a spare 0 in front
        is_on &= genomes[:, 0] == 0
    return np.where(is_on, position, -1)


def _long_path_moments(bits: int, optimum: int) -> Moments:
    """Take the whole space as off the path, then exchange the path's points for their true values."""
    path = np.array([0, 1])
    for width in range(1, bits - 1, 2):
        path = np.concatenate([path, [(0b01 << width) | path[-1]], (0b11 << width) | path[::-1]])
    distance = np.bitwise_count(path ^ optimum)
    loci = from_integers([optimum], bits)[0]
    # Off the path, fitness counts the zeros: a sum over loci, as distance is.
    slope = Moments.of_sum(Moments.of(np.array([1, 0]), np.array([bit, 1 - bit])) for bit in loci)
    as_slope = Moments.of(bits - np.bitwise_count(path), distance)
    as_path = Moments.of(bits + np.arange(len(path)), distance)
    return Moments.mixture([(2.0**bits, slope), (-len(path), as_slope), (len(path), as_path)])


@built_in
def long_path(bits: int = 40) -> Problem:
    """Horn, Goldberg & Deb's long path (Root2path).

    P(1) = 0, 1. P(n+2) is 00·P(n), then 01 before P(n)'s last string, then 11·P(n) reversed; an even n puts
    0 before P(n−1). f = n + i at the path's point i, and n − u off it. Optimum: the path's end.
    Source: Horn, Goldberg & Deb (1994). Read in the authors' summary, but for the values on the path, which
    are recalled, and were chosen to match the printed r.
    """
    require_integer("bits", bits, 3, 100)  # so that a float holds each place on the path exactly
    odd_bits = bits if bits % 2 else bits - 1
    optimum = 0b11 << (odd_bits - 2)

    def fitness(genomes: Genomes) -> np.ndarray:
        position = path_position(genomes)
        return np.where(position >= 0, bits + position, bits - ones(genomes)).astype(float)

    return with_known_optima(
        fitness,
        np.array([list(map(int, f"{optimum:0{bits}b}"))], np.uint8),
        moments=(lambda: _long_path_moments(bits, optimum)) if bits <= MAX_LISTED_PATH else None,
    )


@built_in
def needle(bits: int = 32, noise: float = 0.01, seed: int = 0) -> Problem:
    """A needle in a haystack.

    f = 1 at all ones, the optimum. Every other string has its own fixed value, uniform on (0, noise).
    Source: Jones & Forrest, section 4.1.4. The length and the size of the noise are reconstructed.
    """
    require_integer("bits", bits, 1, MAX_BITS)
    require(0 <= noise < 1, f"noise must be at least 0 and below 1, not {noise}")
    if noise == 0:
        return of_unitation([0] * bits + [1])

    def fitness(genomes: Genomes) -> np.ndarray:
        # A hash of the genome, 32 bits at a time, stands in for a table of random values.
        state = np.full(len(genomes), key(seed, "needle")[0]).view(np.uint64)
        for start in range(0, bits, 32):
            steps = integers(genomes[:, start : start + 32]).view(np.uint64)
            state = splitmix64.output(state + steps * splitmix64.GOLDEN)
        return np.where(ones(genomes) == bits, 1, noise * (state / 2**64))

    return with_known_optima(fitness, np.ones((1, bits), np.uint8))

"""Strings with a few symbols at each locus, of which bit strings are the usual case."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import numpy as np

from ..errors import require, require_integer
from . import hamming
from .base import Space
from .genomes import CHUNK, Alphabet, Genomes, integers

MAX_BITS = 4096  # in a genome
_indices = lru_cache(maxsize=4)(np.indices)  # which many problems of one length share


@dataclass(frozen=True)
class Digits:
    """The notation that writes each symbol as its number, with commas if any number may have two digits."""

    alphabet: Alphabet

    def text(self, genome: np.ndarray) -> str:
        return ("," if max(self.alphabet) > 10 else "").join(map(str, genome))

    def parse(self, genotype: str) -> np.ndarray:
        digits = genotype.split(",") if "," in genotype else genotype.strip()
        kind = "zeros and ones" if max(self.alphabet) == 2 else "symbols, each numbered from 0"
        fault = f"genotype {genotype!r} must be {len(self.alphabet)} {kind}"
        require(len(digits) == len(self.alphabet), fault)
        for digit, symbols in zip(digits, self.alphabet, strict=True):
            require(digit.strip().isdecimal() and int(digit) < symbols, fault)
        return np.array(list(map(int, digits)), np.uint8)


@dataclass(frozen=True, eq=False)
class Strings(Space):
    """Every string over an alphabet, in counting order. A move changes the symbol at one locus."""

    alphabet: Alphabet
    field: int | None = None  # bits in each number that a genome encodes, if it encodes several

    @classmethod
    def of(cls, alphabet: Alphabet, field: int | None = None) -> Self:
        return cls(alphabet, field, notation=Digits(alphabet))

    @classmethod
    def of_bits(cls, bits: int, field: int | None = None) -> Self:
        require_integer("bits", bits, 1, MAX_BITS)
        return cls.of((2,) * bits, field)

    @property
    def loci(self) -> int:
        return len(self.alphabet)

    @cached_property
    def size(self) -> int:
        return math.prod(self.alphabet)

    @cached_property
    def moves(self) -> int:
        return sum(self.alphabet) - self.loci

    @cached_property
    def is_bit_strings(self) -> bool:
        return set(self.alphabet) == {2}

    def holds(self, genomes: Genomes) -> np.ndarray:
        return np.less(genomes, self.alphabet).all(axis=1)

    def sample(self, count: int, rng: np.random.Generator) -> Genomes:
        if self.is_bit_strings:
            random_bytes = np.frombuffer(rng.bytes(self.loci * math.ceil(count / 8)), np.uint8)
            return np.unpackbits(random_bytes.reshape(self.loci, -1), axis=1, count=count).T
        return np.stack([rng.integers(0, symbols, count, np.uint8) for symbols in self.alphabet]).T

    def chunks(self) -> Iterator[Genomes]:
        """In counting order. A chunk has one value of the first loci, and every value of the last."""
        split = hamming.tail_start(self.alphabet, CHUNK)
        tails = _indices(self.alphabet[split:], np.uint8).reshape(self.loci - split, -1)
        for head in np.ndindex(self.alphabet[:split]):
            heads = np.broadcast_to(np.array(head, np.uint8)[:, None], (split, tails.shape[1]))
            yield np.concatenate([heads, tails]).T

    def at(self, places: np.ndarray) -> Genomes:
        return np.array(np.unravel_index(places, self.alphabet), np.uint8).T

    def index(self, genomes: Genomes) -> np.ndarray:
        if self.is_bit_strings:
            return integers(genomes)
        return np.ravel_multi_index(tuple(genomes.T), self.alphabet)

    @cached_property
    def _changes(self) -> np.ndarray:
        """Each move's locus, what it adds there, and the number of symbols at which that wraps round."""
        return np.array([(i, step, top) for i, top in enumerate(self.alphabet) for step in range(1, top)]).T

    def moved(self, genomes: Genomes, moves: np.ndarray) -> Genomes:
        genomes = genomes.copy(order="C")
        symbols = genomes.reshape(-1)
        firsts = np.arange(0, genomes.size, self.loci)  # where each genome begins in `symbols`
        if self.is_bit_strings:
            symbols[firsts + moves] ^= 1
        else:
            locus, step, top = self._changes.take(moves, axis=1)
            symbols[firsts + locus] = (symbols[firsts + locus] + step) % top
        return genomes

    def _nearest(self, genomes: Genomes, targets: Genomes) -> np.ndarray:
        return hamming.nearest(genomes, targets)

    def nearest_marked(self, marks: np.ndarray) -> np.ndarray:
        if self.distance != "hamming":
            return super().nearest_marked(marks)
        return hamming.distances_on_grid(marks, self.alphabet)

"""Storing the numbers in a genome in Gray code, while the objective still reads plain binary."""

from dataclasses import dataclass, replace

import numpy as np

from .. import Problem
from ..errors import error_context, require
from ..spaces.base import Notation
from ..spaces.genomes import Genomes
from ..spaces.strings import Strings


def to_gray(genomes: Genomes, width: int) -> Genomes:
    """From plain binary, for each number of `width` bits."""
    fields = genomes.reshape(len(genomes), -1, width).copy()
    fields[..., 1:] ^= fields[..., :-1]
    return fields.reshape(genomes.shape)


def from_gray(genomes: Genomes, width: int) -> Genomes:
    fields = genomes.T.reshape(-1, width, len(genomes)).copy()
    for bit in range(1, width):  # ten times as fast as accumulating along that axis
        fields[:, bit] ^= fields[:, bit - 1]
    return fields.reshape(genomes.T.shape).T


@dataclass(frozen=True)
class Decoded:
    """A Gray-coded genome, written as the binary one that it stands for."""

    binary: Notation
    width: int

    def text(self, genome: np.ndarray) -> str:
        return self.binary.text(from_gray(genome[None], self.width)[0])

    def parse(self, genotype: str) -> np.ndarray:
        return to_gray(self.binary.parse(genotype)[None], self.width)[0]


def gray_coded(problem: Problem, width: int | None) -> Problem:
    """See `Problem.gray_coded`."""
    bits = problem.loci
    width = width or getattr(problem.space, "field", None) or bits
    space = Strings((2,) * bits, width, notation=Decoded(problem.space.notation, width))
    binary = problem.objective
    optima = problem.optima
    with error_context(problem.name):
        require(problem.space.is_bit_strings, "Gray code needs every bit string of one length")
        require(bits % width == 0, f"{bits} bits do not divide into fields of {width}")
        optima = optima and optima.recast(space, to_gray(optima.all(), width))
    values = binary.values
    if values is not None:
        values = np.concatenate([values[space.index(from_gray(chunk, width))] for chunk in space.chunks()])
    objective = replace(binary, fitness=lambda gray: binary.fitness(from_gray(gray, width)), values=values)
    return replace(
        problem, name=f"{problem.name} in Gray code", space=space, objective=objective, optima=optima
    )

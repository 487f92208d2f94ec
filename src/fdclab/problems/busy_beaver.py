"""The busy beaver problem.

A machine is a list of entries, one for each state and symbol read. An entry is 4 × the next state, plus 2 for
a move to the right, plus the symbol to write.
"""

from itertools import permutations, product
from typing import Literal

import numpy as np

from ..core.problem import Problem
from ..errors import require
from ..spaces.genomes import Genomes
from .builders import built_in, with_known_optima

# For each number of states: the most steps that a halting machine takes, the most ones that one leaves, and
# the machines that leave so many. Their entries are for A0, A1, B0 and so on. "1RB" writes 1, moves right and
# goes to state B, and state H halts.
CHAMPIONS = {
    2: (6, 4, ["1RB 1LB 1LA 1RH"]),
    3: (
        21,
        6,
        [
            "1RB 1LC 1LA 1RB 1LB 1RH",
            "1RB 1RC 1LC 1RH 1RA 0LB",
            "1RB 1RA 1LC 1RH 1RA 1LB",
            "1RB 1RH 0RC 1RB 1LC 1LA",
            "1RB 1LC 1RC 1RH 1LA 0LB",
        ],
    ),
    4: (107, 13, ["1RB 1LB 1LA 0LC 1RH 1LD 1RD 0RA", "1RB 0RC 1LA 1RA 1RH 1RD 1LD 0LB"]),
}


def optimal_machines(states: int) -> set[tuple[int, ...]]:
    """The champions with their states renamed, their moves mirrored, and the halting move either way."""
    machines = set()
    for champion, order, mirror, last_move in product(
        CHAMPIONS[states][2], permutations(range(1, states)), (0, 1), (0, 1)
    ):
        renamed = dict(zip("ABCD", (0, *order), strict=False)) | {"H": states}
        entries = [0] * (2 * states)
        for index, (write, move, following) in enumerate(map(tuple, champion.split())):
            right = last_move if following == "H" else (move == "R") ^ mirror
            state, read = divmod(index, 2)
            entries[2 * renamed["ABCD"[state]] + read] = 4 * renamed[following] + 2 * right + int(write)
        machines.add(tuple(entries))
    return machines


@built_in
def busy_beaver(
    states: Literal[2, 3, 4] = 2,
    encoding: Literal["symbols", "triples", "bits"] = "symbols",
    non_halter: float = -1,
) -> Problem:
    """The busy beaver problem: the most ones that a halting Turing machine leaves on a blank tape.

    Each entry is a next state, a move and a symbol to write: three loci, or one (triples), or bits with the
    next state taken mod states + 1. f is the number of ones if the machine halts, and otherwise a fixed
    score, −1 by default. Optima: 4, 40 and 48 machines for 2, 3 and 4 states.
    Source: Rado (1962); Jones & Rawlins (1993). The encoding and the score of a non-halter are
    reconstructed; step limits and best scores were read in Pascal Michel's survey.
    """
    steps, most_ones, _ = CHAMPIONS[states]
    require(non_halter < most_ones, f"non_halter must be below {most_ones}, not {non_halter}")
    # The symbols at each of an entry's loci.
    layout = {
        "symbols": (states + 1, 2, 2),
        "triples": (4 * states + 4,),
        "bits": (2,) * (states.bit_length() + 2),
    }[encoding]
    # Every way to spell an entry, and the entry that each spelling means.
    codes = np.array(list(np.ndindex(layout)), np.uint8)
    meaning = (np.arange(len(codes)) % (4 * states + 4)).astype(np.uint8)

    def fitness(genomes: Genomes) -> np.ndarray:
        from .._kernels.turing import LANES, ones_written

        code = np.zeros((2 * states, len(genomes)), np.uint8)
        for place, symbols in enumerate(layout):
            code = code * symbols + genomes.T[place :: len(layout)]
        entries = np.pad(meaning.take(code), ((0, 0), (0, -len(genomes) % LANES)))
        ones = ones_written(entries, steps)[: len(genomes)]
        return np.where(ones < 0, float(non_halter), ones)

    optima = []
    for machine in sorted(optimal_machines(states)):
        spellings = product(*(codes[meaning == entry] for entry in machine))
        optima += [np.concatenate(entries) for entries in spellings]
    return with_known_optima(fitness, np.array(optima), alphabet=layout * (2 * states))

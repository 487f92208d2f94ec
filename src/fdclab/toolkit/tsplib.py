"""Symmetric travelling salesman problems and their tours, in TSPLIB's format (Reinelt, 1991)."""

import re
from array import array
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy import ndarray

from ..core.problem import Problem, with_listed_optima
from ..errors import InputError, error_context, require
from .optima import with_given_optima
from .permutations import Items, TourLength, Tours
from .unpacking import unpacked

CITIES = re.compile(r"[\d,\s]+")
KEYWORD = re.compile(r"\s*([A-Za-z_]+)\s*(?::\s*(\S*).*)?\s*")
END_OF_TOUR = -1
MAX_ROUNDING = 0.15  # of the distance between nearest cities


@dataclass
class Entry:
    """A keyword's line and value, and the numbers that follow it."""

    line: int = 0
    value: str = ""
    numbers: array = field(default_factory=lambda: array("d"))


def _entries(path: Path, kind: str) -> dict[str, Entry]:
    entries = defaultdict[str, Entry](Entry)
    keyword = ""
    for number, line in enumerate(unpacked(path).decode("utf-8-sig", "replace").splitlines(), 1):
        named = KEYWORD.fullmatch(line)
        if named:
            keyword = named[1].upper()
            entry = entries[keyword] = Entry(number, (named[2] or "").upper())
            # Checked now, so that a file that cannot be used is not read to its end.
            if keyword == "TYPE":
                _chosen(entries, keyword, [kind])
            if keyword == "DIMENSION" and entry.value.isdecimal():
                Tours.of(int(entry.value))
            continue
        words = line.split()
        require(
            keyword != "NODE_COORD_SECTION" or len(words) % 3 == 0,
            f"line {number}: a city needs its number and two coordinates",
        )
        try:
            # Python would also read "nan" and "inf" as numbers.
            require("n" not in line.lower(), "")
            entries[keyword].numbers.extend(map(float, words))
        except ValueError:
            raise InputError(
                f"line {number}: expected a keyword or numbers, not {line.strip()!r:.50}"
            ) from None
    return entries


def _chosen(entries: dict[str, Entry], keyword: str, choices: Collection[str]) -> str:
    entry = entries[keyword]
    require(entry.line, f"there is no {keyword}")
    require(
        entry.value in choices,
        f"line {entry.line}: {keyword} is {entry.value}; those read here are {', '.join(choices)}",
    )
    return entry.value


def _section(entries: dict[str, Entry], name: str, count: int) -> ndarray:
    numbers = entries[name].numbers
    require(numbers, f"there is no {name}")
    require(
        len(numbers) == count,
        f"line {entries[name].line}: {name} has {len(numbers):,} numbers, and DIMENSION needs {count:,}",
    )
    return np.asarray(numbers)


def _euclidean(x: ndarray, y: ndarray, divisor: int = 1) -> ndarray:
    return np.sqrt(((x - x[:, None]) ** 2 + (y - y[:, None]) ** 2) / divisor)


def _geographic(x: ndarray, y: ndarray) -> ndarray:
    """In kilometres, from degrees and minutes, with TSPLIB's own values of pi and the Earth's radius."""
    latitude, longitude = (3.141592 * (np.trunc(v) + 5 * (v - np.trunc(v)) / 3) / 180 for v in (x, y))
    q1 = np.cos(longitude - longitude[:, None])
    q2 = np.cos(latitude - latitude[:, None])
    q3 = np.cos(latitude + latitude[:, None])
    return 6378.388 * np.arccos((((1 + q1) * q2 - (1 - q1) * q3) / 2).clip(-1, 1))


# Each type of weight is a distance, and a way to make it whole.
FROM_COORDINATES: dict[str, Any] = {
    "EUC_2D": (_euclidean, lambda distance: np.floor(distance + 0.5)),
    "CEIL_2D": (_euclidean, np.ceil),
    "ATT": (lambda x, y: _euclidean(x, y, 10), np.ceil),
    "GEO": (_geographic, lambda distance: np.floor(distance + 1)),
}
# Which cells of the matrix a format lists, from their row and column.
CELLS: dict[str, Any] = {
    "FULL_MATRIX": lambda row, column: row + column >= 0,
    "UPPER_ROW": np.less,
    "UPPER_DIAG_ROW": np.less_equal,
    "LOWER_ROW": np.greater,
    "LOWER_DIAG_ROW": np.greater_equal,
}


def _explicit(entries: dict[str, Entry], count: int) -> ndarray:
    listed = CELLS[_chosen(entries, "EDGE_WEIGHT_FORMAT", CELLS)](*np.indices((count, count), sparse=True))
    weights = np.zeros((count, count))
    weights[listed] = _section(entries, "EDGE_WEIGHT_SECTION", int(listed.sum()))
    weights = np.where(listed, weights, weights.T)
    wrong = (weights != weights.round()) | np.tril(weights != weights.T)
    if wrong.any():
        i, j = np.argwhere(wrong)[0] + 1
        raise InputError(
            f"the weight between cities {i} and {j} differs by direction or is not whole; "
            "an instance must be symmetric, with whole weights"
        )
    return weights


def _from_coordinates(entries: dict[str, Entry], count: int, kind: str) -> tuple[ndarray, ndarray]:
    """The cities' numbers, and the weights."""
    cities, x, y = _section(entries, "NODE_COORD_SECTION", 3 * count).reshape(count, 3).T
    for city, times in zip(*np.unique_counts(cities), strict=True):
        require(times == 1 and city.is_integer(), f"city {city:g} comes twice, or is not a whole number")
    measure, made_whole = FROM_COORDINATES[kind]
    distances = measure(x, y)
    nearest = distances.min(axis=1, where=distances > 0, initial=distances.max())
    require(
        abs(made_whole(nearest) - nearest).sum() <= MAX_ROUNDING * nearest.sum(),
        f"TSPLIB rounds each {kind} weight to a whole number, which distorts cities that are only "
        f"{nearest.mean():.2g} apart; multiply the coordinates by 1000 or more, or give explicit weights",
    )
    return cities, made_whole(distances)


class Cities(Items):
    """A tour as the instance's own city numbers, or as the name of a `.tour` file."""

    def parse(self, genotype: str) -> ndarray:
        if CITIES.fullmatch(genotype):
            return super().parse(genotype)
        with error_context(genotype):
            cities = _entries(Path(genotype), "TOUR")["TOUR_SECTION"].numbers
            require(cities, "there is no TOUR_SECTION")
            return super().parse(",".join(f"{city:.15g}" for city in cities if city != END_OF_TOUR))


def read_tsplib(path: str | Path, optima: Sequence[str | Path] = ()) -> Problem:
    """Read a symmetric travelling salesman problem.

    Parameters
    ----------
    path : str or Path
        A `.tsp` file, gzipped or not.
    optima : list of str or Path
        Tours that you vouch for, as `.tour` files or as the file's own city numbers with commas.

    Returns
    -------
    Problem
        Its fitness is a tour's length, which is minimised.

    Examples
    --------
    >>> fdclab.read_tsplib("tests/tsplib/gr17.tsp").loci
    17
    """
    require(not isinstance(optima, str | Path), "give a list of optima, such as ['best.tour']")
    with error_context(path):
        entries = _entries(Path(path), "TSP")
        require(entries["DIMENSION"].value.isdecimal(), "DIMENSION must give the number of cities")
        fixed = entries["FIXED_EDGES_SECTION"].line
        require(not fixed, f"line {fixed}: fixed edges are not supported")
        count = int(entries["DIMENSION"].value)
        kind = _chosen(entries, "EDGE_WEIGHT_TYPE", [*FROM_COORDINATES, "EXPLICIT"])
        if kind == "EXPLICIT":
            cities = np.arange(1, count + 1)
            weights = _explicit(entries, count)
        else:
            cities, weights = _from_coordinates(entries, count, kind)
        np.fill_diagonal(weights, 0)
        require(abs(weights).max() < 2**31, "weights must be finite and below 2^31")
    space = replace(Tours.of(count), notation=Cities(list(map(int, cities))))
    problem = with_listed_optima(Problem(str(path), space, TourLength.between(weights)))
    return with_given_optima(problem, list(map(str, optima)))

"""From genotypes as text to genomes."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from fdclab.errors import InputError, require
from fdclab.spaces.genomes import Genomes

MAX_LOCI = 10_000
Locus = tuple[np.ndarray, list[str]]  # each row's place in a list of symbols


def _require_even(sequences: pd.Series) -> int:
    lengths = sequences.str.len()
    usual = int(lengths.mode().max())
    if (lengths != usual).any():
        row = (lengths != usual).idxmax()
        as_numbers = sequences.iloc[:1000].str.fullmatch(r"0|[1-9][\d.]*([eE]\+?\d+)?").all()
        fix = (
            "a spreadsheet may have dropped leading zeros, so save the column as text"
            if as_numbers
            else "all must be as long"
        )
        raise InputError(
            f"row {row}: genotype {sequences[row][:40]!r} has {lengths[row]} symbols "
            f"and most have {usual}; {fix}"
        )
    require(usual <= MAX_LOCI, f"genotypes may have up to {MAX_LOCI:,} symbols, not {usual:,}")
    return usual


def _of_sequences(sequences: pd.Series) -> Iterator[Locus]:
    joined, length = "".join(sequences.tolist()), _require_even(sequences)
    head = sequences.iloc[:1000]
    require(
        not head.str.fullmatch(r"([A-Za-z]\d+[A-Za-z*]\W?)+").all(),
        "genotypes such as A12G name mutations; give whole sequences",
    )
    in_words = (
        head.str.fullmatch(r"([A-Z][a-z]{2}\W?){2,}").all()
        or head.str.contains(r"\w\w[\s,;:|/]|[\s,;:|/]\w\w").all()
    )
    require(not in_words, "a sequence has one character for each locus; give longer symbols a column each")
    encoding, kind = ("ascii", np.uint8) if joined.isascii() else ("utf-32-le", np.uint32)
    for characters in np.frombuffer(joined.encode(encoding), kind).reshape(-1, length).T:
        places, symbols = pd.factorize(characters)
        yield places, list(map(chr, symbols))


def _of_columns(columns: pd.DataFrame) -> Iterator[Locus]:
    for name in columns:
        places, symbols = pd.factorize(columns[name])
        # A spreadsheet may write the symbol 1 as 1.0 in some rows.
        yield places, pd.Series(list(symbols)).str.replace(r"^(\d+)[.,]0+$", r"\1", regex=True).tolist()


def _case_is_a_symbol(cells: pd.DataFrame, symbols: list[list[str]]) -> bool:
    """True of alleles written as a and A. Otherwise case is only a matter of typing."""
    by_case = [len(s) == 2 and s[0].upper() == s[1].upper() for s in symbols if len(s) > 1]
    if any(by_case) and not all(by_case):
        rows = cells.iloc[:2000].astype(object).agg("".join, axis=1)
        mixed = ~(rows.str.isupper() | rows.str.islower() | rows.str.istitle())
        require(
            not mixed.any(),
            f"row {mixed.idxmax()}: cannot tell whether letter case tells symbols apart; use one case",
        )
    return all(by_case)


def _require_no_footer(cells: pd.DataFrame, genomes: Genomes, alphabets: list[list[str]]) -> None:
    """A closing row of sums can be as long as a genotype, but is mostly symbols that no other row has."""
    body = genomes[:-3]
    known = {
        alphabet[place]
        for alphabet, locus in zip(alphabets, body.T, strict=True)
        for place in pd.unique(locus)
    }
    if body.size >= 20 * len(known) > 0:
        for row, genome in zip(cells.index[-3:], genomes[-3:], strict=True):
            strange = np.mean(
                [alphabet[place] not in known for alphabet, place in zip(alphabets, genome, strict=True)]
            )
            require(
                strange <= 0.5,
                f"row {row} does not look like the other genotypes; delete it if it is a summary",
            )


def encode(cells: pd.DataFrame) -> tuple[Genomes, list[list[str]]]:
    """One column of sequences, or a column for each locus. Each locus's symbols come back sorted."""
    blank = cells.isin([""] if cells.shape[1] == 1 else ["", "NA", "N/A", "NaN", "nan"]).any(axis=1)
    require(
        not blank.any(),
        f"row {blank.idxmax()} has a fitness but its genotype is missing; fill it in or delete the row",
    )
    loci: list[Locus] = []
    for places, symbols in (
        _of_sequences(cells.iloc[:, 0].astype(object)) if cells.shape[1] == 1 else _of_columns(cells)
    ):
        require(
            len(symbols) <= 255,
            f"locus {len(loci) + 1} has {len(symbols):,} symbols, and at most 255 are allowed",
        )
        loci.append((places.astype(np.uint8), symbols))
    keep_case = _case_is_a_symbol(cells, [symbols for _, symbols in loci])
    genomes, alphabets = np.empty((len(cells), len(loci)), np.uint8, order="F"), []
    for locus, (places, symbols) in enumerate(loci):
        alphabet, merged = np.unique(
            symbols if keep_case else [s.upper() for s in symbols], return_inverse=True
        )
        genomes[:, locus] = merged.astype(np.uint8)[places]
        alphabets.append(alphabet.tolist())
    _require_no_footer(cells, genomes, alphabets)
    return genomes, alphabets


def encode_one(genotype: str, alphabets: list[list[str]]) -> list[int]:
    """Symbols run together, or separated by commas."""
    symbols = [symbol.strip() for symbol in genotype.split(",")] if "," in genotype else list(genotype)
    require(len(symbols) == len(alphabets), f"optimum {genotype!r} must have {len(alphabets)} symbols")
    places = []
    for locus, (symbol, alphabet) in enumerate(zip(symbols, alphabets, strict=True)):
        symbol = symbol if symbol in alphabet else symbol.upper()
        require(symbol in alphabet, f"optimum {genotype!r}: no row has {symbol!r} at locus {locus + 1}")
        places.append(alphabet.index(symbol))
    return places

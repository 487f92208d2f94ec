import itertools

import numpy as np
import pandas as pd
import pytest
from helpers import brute_distance

import fdclab
from fdclab import fdc, read_table

BITS = [f"{i:04b}" for i in range(16)]
VALUES = [0.5, 1.25, 0.75, 2.5, 1.5, 12.0, 3.0, 4.75, -0.25, 2.0, 1.0, 3.5, 2.25, 6.5, 0.0, 5.0]
ROWS = list(zip(BITS, VALUES, strict=True))


def brute_r(sequences, values):
    symbols, values = np.array([list(s) for s in sequences]), np.array(values)
    return pytest.approx(np.corrcoef(values, brute_distance(symbols, symbols[values == values.max()]))[0, 1])


def lines(header, row, end="\n"):
    return end.join([header, *(row(g, f) for g, f in ROWS), ""])


def comma(value):
    return str(value).replace(".", ",")


CLEAN = lines("genotype,fitness", lambda g, f: f"{g},{f}")
SAVED = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "spaces": CLEAN.replace(",", "  "),
    "byte order mark and CRLF": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "semicolons and decimal commas": lines("Genotype;Fitness", lambda g, f: f"{g};{comma(f)}"),
    "quoted decimal commas": lines("genotype,fitness", lambda g, f: f'"{g}","{comma(f)}"'),
    "thousands": lines("genotype,fitness", lambda g, f: f'{g},"{1000 * f:,.2f}"'),
    "empty rows": "\n,\n" + CLEAN.replace("\n0100", "\n\n,\n0100") + ",\n\n",
    "title": "Screen 4, plate 2\nexported today\n\n" + CLEAN,
    "title and other names": "Screen 4\n" + lines("mutant,growth", lambda g, f: f"{g},{f}"),
    "R's row numbers": lines("genotype\treads\tfitness", lambda g, f: f"{int(g, 2) + 1}\t{g}\t{int(g)}\t{f}"),
    "totals": CLEAN + "Mean,2.9\nTotal,46.25\n",
    "no header": CLEAN.partition("\n")[2],
    "fitness first, padded": lines(" FITNESS (a.u.) , Seq ", lambda g, f: f" {f} , {g} "),
    "index and extra columns": lines(",sequence,fitness,error", lambda g, f: f"{int(g, 2)},{g},{f},0.{g}"),
    "a column for each locus": lines("pos1,pos2,pos3,pos4,y", lambda g, f: f"{','.join(g)},{f}"),
    "named loci": lines(
        "rbs,topA,spoT,glmUS,w", lambda g, f: f"{','.join(['wt', 'mut'][int(b)] for b in g)},{f}"
    ),
    "DNA in both cases": lines(
        "seq,fitness", lambda g, f: f"{g.translate({48: 'a', 49: 'g'} if f > 2 else {48: 'A', 49: 'G'})},{f}"
    ),
    "alleles by case": lines(
        "seq,fitness",
        lambda g, f: f"{''.join(c.upper() if b == '1' else c for c, b in zip('abcd', g, strict=True))},{f}",
    ),
    "replicates": CLEAN.replace("0011,2.5", "0011,2\n0011,3\n0011,NA\n0011,"),
}


@pytest.fixture
def saved(tmp_path):
    def save(text, name="table.csv", encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return save


@pytest.mark.parametrize("text", SAVED.values(), ids=SAVED)
def test_a_file_as_people_save_it_gives_the_clean_result(saved, text):
    result = fdc(read_table(saved(text)))
    assert (result.r, result.points, result.exact) == (brute_r(BITS, VALUES), 16, True)


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_other_encodings(saved, encoding):
    assert fdc(read_table(saved(CLEAN.replace("fitness", "activité (µM)"), encoding=encoding))).r == brute_r(
        BITS, VALUES
    )


def test_a_workbook_with_a_title_and_a_choice_of_sheets(tmp_path):
    table = pd.DataFrame(ROWS, columns=["genotype", "fitness"])
    with pd.ExcelWriter(path := tmp_path / "book.xlsx") as book:
        table.to_excel(book, sheet_name="first", index=False, startrow=2, startcol=1)
        book.sheets["first"]["A1"] = "A title"
        table.assign(fitness=-table.fitness).to_excel(book, sheet_name="second", index=False)
    with pytest.raises(fdclab.InputError, match="first, second"):
        read_table(path)
    assert fdc(read_table(path, sheet="first")).r == brute_r(BITS, VALUES)
    assert fdc(read_table(path, sheet="second", minimize=True)).r == brute_r(BITS, VALUES)


def test_a_sparse_protein_table_with_tied_optima_and_the_sequence_nan(saved):
    rng = np.random.default_rng(1)
    sequences = [
        "NAN",
        *(
            s
            for s in map("".join, itertools.product("ACDELN", repeat=3))
            if s != "NAN" and rng.random() < 0.5
        ),
    ]
    values = [9, *rng.integers(0, 10, len(sequences) - 1)]
    table = read_table(
        saved(
            "sequences,fitness\nWWW,\n"
            + "".join(f"{s},{v}\n" for s, v in zip(sequences, values, strict=True))
        )
    )
    result = fdc(table)
    assert (result.r, result.points, result.optima, table.left_out) == (
        brute_r(sequences, values),
        len(values),
        values.count(9),
        1,
    )
    assert result.distribution.to_best_seen
    assert not result.exact
    with pytest.raises(fdclab.InputError, match="two symbols at each locus"):
        table.as_problem()


def test_a_complete_table_in_any_order_becomes_a_problem(saved):
    header, *rows = CLEAN.splitlines()
    assert read_table(saved("\n".join([header, *rows[::-1]]))).as_problem().table.tolist() == VALUES
    with pytest.raises(fdclab.InputError, match=r"15 of 2\^4"):
        read_table(saved("\n".join([header, *rows[1:]]))).as_problem()


def test_a_given_optimum_is_checked_and_may_lie_outside_the_rows(saved):
    with pytest.raises(fdclab.InputError, match="another point has 12"):
        read_table(saved(CLEAN), optima=["1111"])
    table = read_table(saved(CLEAN.replace("0101,12.0\n", "")), optima=["0101"])
    assert fdc(table).distribution.distance.min() == 1
    assert "could not be checked" in table.notes()[-1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (lines("reads\tfitness", lambda g, f: f"{g}\t{int(g)}\t{f}"), "row 2 has more cells"),
        (CLEAN + "Best,12\n", "row 18 does not look like"),
        ("mutant,fitness\nA12G,1\nK15R,2\nA12T,3\n", "name mutations"),
        ("genotype,fitness\n10 15,1\n10 25,2\n15 15,3\n", "a column each"),
        ("\n \n", "empty"),
        (CLEAN.replace("0011", "00\0"), "cannot be read"),
        ("genotype,fitness\n", "no rows"),
        (CLEAN.replace("0011,", "011,"), "row 5: genotype '011' has 3 symbols"),
        (lines("genotype,fitness", lambda g, f: f"{int(g)},{f}"), "leading zeros"),
        (CLEAN.replace("2.5", "high"), "row 5: fitness 'high'"),
        (CLEAN.replace("0.5\n", "high\n", 1), "row 2: fitness 'high'"),
        (CLEAN.replace("2.5", "inf"), "row 5: fitness 'inf'"),
        (CLEAN.replace("0011,", ","), "row 5 has a fitness but its genotype is missing"),
        (lines("genotype,fitness", lambda g, f: f"{g},1"), "every genotype has the fitness 1"),
        (lines("genotype,fitness", lambda g, f: f"{g},{comma(f)}"), "row 2 has more cells"),
        (lines("genotype;fitness", lambda g, f: f"{g};{200 * abs(f):,.0f}"), "decimal or a thousands mark"),
        (lines("genotype,day,night", lambda g, f: f"{g},{f},{2 * f}"), "any of 'day', 'night'"),
        (
            lines("a,b,batch,fitness", lambda g, f: f"{g[0]},{g[1]},{int(g[2:], 2) + 1},{f}"),
            "name them with --genotype",
        ),
    ],
)
def test_bad_or_ambiguous_input_names_the_file_and_the_cause(saved, text, message):
    with pytest.raises(fdclab.InputError, match=f"table.csv: .*{message}"):
        read_table(saved(text))

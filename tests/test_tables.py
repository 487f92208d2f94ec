import gzip
import itertools
import json
import re
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from helpers import brute_distance

import fdclab
from fdclab import fdc, read_table
from fdclab.spaces.hamming import nearest
from fdclab.toolkit import unpacking
from fdclab.toolkit.cli import commands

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


def loci(genotype, symbols="01"):
    return ",".join(symbols[int(bit)] for bit in genotype)


def dna(genotype):
    return genotype.translate({48: "C", 49: "G"})


def label(genotype):
    """Two letters that tell the rows apart and have nothing to do with the genotype."""
    return "".join("PQRS"[digit] for digit in divmod((7 * int(genotype, 2) + 3) % 16, 4))


def parity(genotype):
    return genotype.count("1") % 2


RIGHT = brute_r(BITS, VALUES)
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
    "replicates beside a named genotype": lines(
        "genotype,rep,fitness", lambda g, f: f"{g},1,{f - 1}\n{g},2,{f + 1}"
    ),
    "spreadsheet errors": CLEAN + "0011,#DIV/0!\n0011,#N/A\n",
    "files joined end to end": CLEAN + CLEAN,
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "notes with quotes and line breaks": lines("seq,notes,fitness", lambda g, f: f'{g},"a ""b"",\nc",{f}'),
    "inches in a note": lines("seq,notes,fitness", lambda g, f: f'{g},5" dish,{f}'),
    "some genes numbered": lines("lacZ,rpoB1,rpoB2,ompF,fitness", lambda g, f: f"{loci(g)},{f}"),
    "two numbered families": lines("a1,a2,b1,b2,fitness", lambda g, f: f"{loci(g)},{f}"),
    "numbered loci and a batch": lines("p1,p2,p3,p4,batch,w", lambda g, f: f"{loci(g)},{parity(g)},{f}"),
    "loci of minus one and one": lines("a,b,c,d,y", lambda g, f: f"{loci(g, ['-1', '1'])},{f}"),
    "a header that is a comment": lines("# b0,b1,b2,b3,energy", lambda g, f: f"{loci(g)},{f}"),
    "comments above the header": "# run 7, seed 2\n# by hand\n"
    + lines("#a,b,c,d,y", lambda g, f: f"{loci(g)},{f}"),
    "numpy.savetxt": lines("# a b c d y", lambda g, f: " ".join(f"{float(x):.18e}" for x in [*g, f])),
    "no header, fitness first": lines(
        "", lambda g, f: f"{int(4 * f)},{g.replace('0', 'C').replace('1', 'G')}"
    ),
    "no header, a column for each locus": lines("", lambda g, f: f"{loci(g)},{int(4 * f)}"),
    "no header, and a trailing comma": lines("", lambda g, f: f"{g},{f},"),
    "a number as the fitness's name": lines("seq,37", lambda g, f: f"{g},{f}"),
    "fitness beside its deviation": lines("seq,fitness (sd),fitness", lambda g, f: f"{g},0.{g},{f}"),
    "symbols outside ASCII": lines(
        "seq,fitness", lambda g, f: f"{g.replace('0', '□').replace('1', '▲')},{f}"
    ),
    "Greek symbols": lines("a,b,c,d,fitness", lambda g, f: f"{loci(g, 'αβ')},{f}"),
    "typographic minus signs": lines("genotype,fitness", lambda g, f: f"{g},−{20 - f}"),
    "tiny values in full": lines("genotype,fitness", lambda g, f: f"{g},{f * 1e-20:.24f}"),
    "bars": CLEAN.replace(",", "|"),
    "spaces and decimal commas": lines("seq  fitness", lambda g, f: f"  {g}   {comma(f)} "),
    "spaces and a missing value": lines("seq fitness sd", lambda g, f: f"{g} {f} {'NA' if f > 3 else 0.1}"),
    "Excel's separator line": "sep=;\n" + lines("seq;fitness", lambda g, f: f"{g};{comma(f)}"),
    "points as thousands marks": lines("seq;fitness", lambda g, f: f"{g};{f + 20:.3f},5"),
    "full-width digits": CLEAN.replace("2.5", "２．５"),
    "a preamble longer than the table": "".join(f"setting{n},{n}\n" for n in range(30)) + CLEAN,
    "R's row names as words": lines("seq\tfitness", lambda g, f: f"line{label(g)}\t{g}\t{f}"),
    "whole numbers beside a few others": lines(
        "seq,fitness,step", lambda g, f: f"{g},{int(4 * f)},{int(g, 2) % 5}"
    ),
    "many rows with no fitness first": lines("seq,fitness" + "\nCCCC,NA" * 300, lambda g, f: f"{dna(g)},{f}"),
    "one percentage": CLEAN.replace("2.5", "250%"),
    "percentages": lines("genotype,fitness", lambda g, f: f"{g},{100 * f}%"),
    "percentages with commas": lines("genotype;fitness", lambda g, f: f"{g};{comma(10 * f)} %"),
    "a preamble as wide as the table": "Run,7\nGenotype,K-12\nFitness,OD\nTemp,37\nPlate,2\nSeed,1\n" + CLEAN,
    "a preamble and other names": "Run,7\nOperator,AB\n\n"
    + lines("dna,growth", lambda g, f: f"{dna(g)},{f}"),
    "a wider preamble": "Reader,Mk 2,firmware,3.1,\n\n" + CLEAN,
    **{
        f"units as {units}": lines(f"dna,growth\n{units}", lambda g, f: f"{dna(g)},{f}")
        for units in (",1/h", "-,%", "(bases),(a.u.)", "[-],[per h]", ",OD600")
    },
    "units under known names": lines(
        "genotype,fitness,sd\nbits,per hour,per hour", lambda g, f: f"{g},{f},1"
    ),
    "R's row names, sorted": lines("seq\tfitness", lambda g, f: f"{(7 * int(g, 2)) % 16 + 1}\t{g}\t{f}"),
    "R's row names, quoted": lines('"seq" "fitness"', lambda g, f: f'"s{int(g, 2)}" "{dna(g)}" {f}'),
    "R's row names as the genotype": lines('"fitness"', lambda g, f: f'"{dna(g)}" {f}'),
    "R's numbered columns": lines("V1,V2,V3,V4,V5", lambda g, f: f"{loci(g)},{f}"),
    "spreadsheet errors in other languages": CLEAN + "0011,#NV\n0011,#WERT!\n0011,#¡DIV/0!\n",
    "a total and a footnote": CLEAN + "\nTotal,46.25\n\nMeasured twice\n",
    "a genotype with no fitness between replicates": CLEAN + "0011,\n" + CLEAN.partition("\n")[2],
    "an id and a deviation": lines(
        "id,dna,growth,sd", lambda g, f: f"{99 - 3 * int(g, 2)},{dna(g)},{f},0.{g}"
    ),
    "labels beside named loci": lines("clone,a,b,c,d,y", lambda g, f: f"c{int(g, 2)},{loci(g)},{f}"),
    "replicates with their own ids and errors": lines(
        "tube,seq,fitness,noise", lambda g, f: f"a{g},{g},{f - 1},0.{g}\nb{g},{g},{f + 1},1.{g}"
    ),
    "replicates of numbered loci": lines(
        "x1,x2,x3,x4,Replicate,w", lambda g, f: f"{loci(g)},A,{f - 1}\n{loci(g)},B,{f + 1}"
    ),
    "whole numbers beside counts": lines(
        "seq,fitness,cells", lambda g, f: f"{g},{int(4 * f)},{5 * int(g, 2)}"
    ),
    "whole numbers beside evaluations": lines(
        "seq,fitness,evaluations", lambda g, f: f"{g},{int(4 * f)},{500 + int(g, 2)}"
    ),
    "whole numbers after a replicate number": lines(
        "seq,rep,fitness", lambda g, f: f"{g},1,{int(40 * f) + 1}\n{g},2,{int(40 * f) + 3}"
    ),
    "a pandas Series": pd.Series(VALUES, BITS).to_csv(),
    "a mean on top": CLEAN.replace("\n", "\nMean,2.9\n", 1),
    "samples named like substitutions": lines(
        "sample,x1,x2,x3,x4,fitness", lambda g, f: f"S{int(g, 2) + 1}A,{loci(g)},{f}"
    ),
    "trailing cells left out": lines(
        "seq,fitness,notes", lambda g, f: f"{g},{f}" + (",odd" if f > 5 else "")
    ),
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
    assert (result.r, result.points, result.exact) == (RIGHT, 16, True)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_other_encodings(saved, encoding):
    assert fdc(read_table(saved(CLEAN.replace("fitness", "activité (µM)"), encoding=encoding))).r == brute_r(
        BITS, VALUES
    )


@pytest.mark.parametrize("symbols", ["✓✗", "↑↓", "♀♂", "🔴🔵", "甲乙"])
def test_utf8_is_never_taken_for_a_code_page(saved, symbols):
    table = read_table(saved(lines("seq,fitness", lambda g, f: f"{loci(g, symbols).replace(',', '')},{f}")))
    assert fdc(table).genotypes == [symbols * 2]


def test_a_workbook_with_a_title_and_a_choice_of_sheets(tmp_path):
    table = pd.DataFrame(ROWS, columns=["genotype", "fitness"])
    with pd.ExcelWriter(path := tmp_path / "book.xlsx") as book:
        table.to_excel(book, sheet_name="first", index=False, startrow=2, startcol=1)
        book.sheets["first"]["A1"] = "A title"
        table.assign(fitness=-table.fitness).to_excel(book, sheet_name="second", index=False)
    with pytest.raises(fdclab.InputError, match="first, second"):
        read_table(path)
    assert fdc(read_table(path, sheet="first")).r == RIGHT
    assert fdc(read_table(path, sheet="second", minimize=True)).r == RIGHT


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
    assert (result.r, result.points, result.optima) == (
        brute_r(sequences, values),
        len(values),
        values.count(9),
    )
    assert table.counts == {"left_out": 1, "repeated": 0}
    assert result.to_best_seen
    assert not result.exact
    assert not table.space.is_bit_strings


def test_a_complete_table_in_any_order_becomes_a_problem(saved):
    header, *rows = CLEAN.splitlines()
    assert read_table(saved("\n".join([header, *rows[::-1]]))).table.tolist() == VALUES
    assert not read_table(saved("\n".join([header, *rows[1:]]))).space.is_bit_strings


def test_a_given_optimum_is_checked_and_may_lie_outside_the_rows(saved):
    with pytest.raises(fdclab.InputError, match="another point has 12"):
        read_table(saved(CLEAN), optima=["1111"])
    table = read_table(saved(CLEAN.replace("0101,12.0\n", "")), optima=["0101"])
    assert fdc(table).distribution.distance.min() == 1
    assert "could not be checked" in table.notes[-1]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (lines("reads\tfitness", lambda g, f: f"{g}\t{int(g)}\t{f}"), "row 2: .* more cells"),
        (CLEAN + "Best,12\n", "row 18: .* does not look like"),
        (CLEAN.replace("0011,", '"0011,'), "inside string"),
        (
            lines("genotype\tfitness", lambda g, f: f"{g}\t{200 * abs(f):,.0f}".replace(",", ".")),
            "thousands mark",
        ),
        (lines("clone,fitness", lambda g, f: f"c{int(g, 2):02},{f}"), "among 'clone'"),
        ("genotype,score\nK10AL11G,1\nK10AV25W,2\nL11GV25W,4\n", "row 2: .* A10G:K12R"),
        (CLEAN.replace("2.5", "1e-400"), "row 5: .* too small"),
        (lines("genotype,fitness", lambda g, f: f"{g},{2**60 + int(4 * f)}"), r"past 2\^53"),
        ("genome,length\n0-1-2-3,9\n0-2-1-3,7\n0-1-3-2,8\n0-3-1-2,5\n", "row 2: .* a tour"),
        ("sequence,cost\nABCDA,9\nACBDA,7\nABDCA,8\nADBCA,5\n", "row 2: .* a tour"),
        (lines("steps,fitness", lambda g, f: f"{g.count('1')},{f}"), "among 'steps'"),
        (CLEAN.replace("fitness", "growth") + CLEAN, "another table stands above the header in row 18"),
        (CLEAN + "NNNN,20\n", "row 18: .*'NNNN' does not look like"),
        ("seq,fitness\n00,1\n01,2\n10,3\n11,4\nWT,9\n", "row 6: .*'WT' does not look like"),
        (
            lines("p1,p2,p3,p4,fitness\nRef,Ref,Ref,Ref,20", lambda g, f: f"{loci(g, 'AT')},{f}"),
            "row 2: p1 'Ref'",
        ),
        (
            lines("solver,rate,fitness", lambda g, f: f"{['SGD', 'RMS'][parity(g)]},0.{g},{f}"),
            "among 'solver'",
        ),
        ("genotype,fitness\n01,1\n01,2\n", "two different genotypes"),
        (lines("3-mer,3-mer,signal", lambda g, f: f"{dna(g)},{dna(g)[::-1]},{f}"), "among '3-mer', '3-mer'"),
        (lines("hamming,cost", lambda g, f: f"{g.count('1')},{f}"), "fdclab.correlate"),
        (lines("genotype,alive,sd", lambda g, f: f"{g},{parity(g)},0.{g}"), "which of .*'sd' is the fitness"),
        (lines("genotype,growth,lane", lambda g, f: f"{g},,{parity(g)}"), "'lane' is the fitness"),
        (lines("seq,alive,reads", lambda g, f: f"{g},{parity(g)},{int(8 * f)}"), "'reads' is the fitness"),
        (lines("seq,medium_SD,fitness", lambda g, f: f"{g},0,{f}\n{g},1,{-f}"), "differ in 'medium_SD'"),
        (lines("seq,on_SD,fitness", lambda g, f: f"{g},no,{f}\n{g},yes,{-f}"), "differ in 'on_SD'"),
        (lines("0,1,2,3,4", lambda g, f: f"{loci(g)},{f}"), "could be a header or a genotype"),
        ("genotype,fitness\n10 15,1\n10 25,2\n15 15,3\n", "a column each"),
        ("0,1,2\n0.5,1.5,2.5\n0.25,1.75,3.5\n", "could be a header or a genotype"),
        *(
            (
                lines(f"seq,{name},control", lambda g, f: f"{g},{f + 0.01:.2f},{-f}"),
                f"{name}.* is the fitness",
            )
            for name in ("treatment", "run1", "day2")
        ),
        ("variant,score\nnone,1\nK3R,2\nG9A,0.5\nK3R:G9A,4\n", "row 2: .* WT for the wild type"),
        ("genotype,score\n,1\nHK10A,2\nHV25W,4\nHL11G,3\n", "row 3: .* A10G:K12R"),
        ("\n \n", "empty"),
        (CLEAN.replace("0011", "00\0"), "cannot be read"),
        ("genotype,fitness\n", "no rows"),
        (CLEAN.replace("0011,", "011,"), "row 5: genotype '011' does not have 4 symbols"),
        (lines("genotype,fitness", lambda g, f: f"{int(g)},{f}"), "leading zeros"),
        (CLEAN.replace("2.5", "high"), "row 5: fitness 'high'"),
        (CLEAN.replace("0.5\n", "high\n", 1), "row 2: fitness 'high'"),
        (lines("high,AAAA", lambda g, f: f"{f},{dna(g)}"), "row 1: column 1 'high'"),
        ("seq,fitness\naBc,1\nABc,2\naBd,3\nAbd,4\n", "letter case"),
        (CLEAN.replace("2.5", "inf"), "row 5: fitness 'inf'"),
        (CLEAN.replace("0011,", ","), "row 5: genotype '' does not have 4 symbols"),
        (lines("genotype,fitness", lambda g, f: f"{g},1"), "every genotype has the fitness 1"),
        (lines("genotype,fitness", lambda g, f: f"{g},{comma(f)}"), "row 2: .* more cells"),
        (lines("genotype;fitness", lambda g, f: f"{g};{200 * abs(f):,.0f}"), "decimal or a thousands mark"),
        (lines("genotype,dawn,night", lambda g, f: f"{g},{f},{2 * f}"), "'dawn', 'night' is the fitness"),
        (
            lines("a,b,batch,fitness", lambda g, f: f"{g[0]},{g[1]},{int(g[2:], 2) + 1},{f}"),
            "--genotype COLUMN",
        ),
        (lines("seq,fitness,remark", lambda g, f: f"{g},{comma(f + 0.01)}"), "decimal comma may have split"),
        (lines("seq,fitness,sd", lambda g, f: f"{g},{comma(f'{f:.3f}')}"), "decimal comma may have split"),
        (lines("seq,fitness,reads", lambda g, f: f"{g},{comma(abs(f) / 8)}"), "decimal comma may have split"),
        (lines("seq,growth,cells", lambda g, f: f"{g},{comma(round(abs(f) / 13, 3))}"), "decimal comma may"),
        (lines("growth\tsd", lambda g, f: f"{dna(g)}\t{f}\t0.1"), "more cells .* name each column"),
        *(
            (f"seq,fitness\nVDGV,1\nFWAA,3\nLYGC,2\nKMHS,5\n{word},4\n", f"row 6: .*'{word}' does not look")
            for word in ("Sham", "MOCK", "NEG1", "1234")
        ),
        (lines("id,seq,fitness", lambda g, f: f"{int(g, 2)},{g},{comma(f)}"), "more cells"),
        (lines("x1\tx2\tfitness", lambda g, f: f"{f}\t{int(g, 2)}\t{-f}\t0.1"), "more cells"),
        (lines("seq mean growth sd", lambda g, f: f"{g} {f} 0.{g}"), "row 2: .* fewer cells"),
        (lines("seq fitness sd", lambda g, f: f"{g} {'' if f == 2.5 else f} 9.5"), "row 5: .* fewer cells"),
        (CLEAN.replace("0100", "Void,20\n" * 3 + "0100"), "row 6: .*'Void' does not look like"),
        (lines("seq,fitness\nCTRL,20", lambda g, f: f"{dna(g)},{f}"), "row 2: .*'CTRL' does not look like"),
        ("seq,fitness\nVDGV,1\nFWAA,3\nLYGC,2\nCtrl,4\n", "row 5: .*'Ctrl' does not look like"),
        (lines("p1,p2,p3,p4,fitness\nCtrl,,,,20", lambda g, f: f"{loci(g)},{f}"), "row 2: p1 'Ctrl'"),
        (
            lines("p1,p2,p3,p4,fitness\nA,,A,A,2", lambda g, f: f"{loci(g, 'AT')},{f}"),
            "row 2: p2 '' is missing",
        ),
        (
            lines("genotype,fitness", lambda g, f: f"{10 + int(g[:2], 2)}{'ACDE'[int(g[2:], 2)]},{f}"),
            "neither",
        ),
        (lines("seq,fitness", lambda g, f: f"AMP_{dna(g)},{f}\nCTX_{dna(g)},{-f}"), "neither"),
        (lines("seq,seq,fitness", lambda g, f: f"{dna(g)},{dna(g)[::-1]},{f}"), "among 'seq', 'seq';"),
        (lines("seq,genotype,fitness", lambda g, f: f"{dna(g)},{g},{f}"), "among 'seq', 'genotype';"),
        ("seq,fitness\nAAC,1\nACG,2\nGTA,3\nTTC,4\nAVG,2.5\n", "row 6: .*'AVG' does not look like"),
        (
            lines("x,obj1,obj2", lambda g, f: f"0.{g}1,{f},{f * f}"),
            "'obj2' is the fitness",
        ),
        (lines("dna,OD1,OD2,hours", lambda g, f: f"{dna(g)},{f},{f * f},0.{g}1"), "is the fitness"),
        (lines("seq,seed number,height", lambda g, f: f"{g},{int(4 * f)},{f}"), "is the fitness"),
        (
            lines("sample,seq,fitness", lambda g, f: f"TET_{g},{g},{f}\nKAN_{g},{g},{-f}"),
            "differ in 'sample'",
        ),
        (CLEAN + lines("fitness,genotype", lambda g, f: f"{f},{g}"), "row 18: fitness 'genotype'"),
        (lines("seq,titre,age", lambda g, f: f"{g},{f} mg,{7 * int(g, 2)}"), "'age' is the fitness"),
        (lines("x1,x2,fitness", lambda g, f: f"{f},0.{g},{f * f}") + ",,400\n", "row 18: .* no genotype"),
        (lines("seq,run,fitness", lambda g, f: f"{g},light,{f}\n{g},dark,{-f}"), "differ in 'run'"),
        (lines("id,seq,fitness", lambda g, f: f"30C-{g},{g},{f}\n42C-{g},{g},{-f}"), "differ in 'id'"),
        ("chain,mutant,score\na,A2G,1\na,K3R,2\nb,D9E,4\nb,S5T,3\n", "more than one protein"),
        ("seq,fitness\nVDGV,1\nFWAA,3\nLYGC,2\nKMHS,5\nctrl,9\n", "row 6: .*'ctrl' does not look"),
        ("seq,fitness\nA-C,1\nACG,2\nGTA,3\nTTC,4\n---,9\n", "row 6: .*'---' does not look like"),
        ("c three clauses\np cnf 3 3\n1 -3 0\n2 3 0\n-1 2 0\n", "DIMACS"),
        ("3\n\n0 1 2\n1 0 1\n2 1 0\n\n0 5 2\n5 0 3\n2 3 0\n", "QAPLIB"),
    ],
)
def test_bad_or_ambiguous_input_names_the_file_and_the_cause(saved, text, message):
    with pytest.raises(fdclab.InputError, match=f"table.csv: .*{message}"):
        fdc(read_table(saved(text)))


def test_a_fitness_may_have_only_two_values(saved):
    path = saved(lines("genotype,alive,sd", lambda g, f: f"{g},{int(f > 3)},0.{g}"))
    assert fdc(read_table(path, fitness="alive")).r == brute_r(BITS, [int(value > 3) for value in VALUES])


FOUR = ["a", "b", "c", "d"]
IN_DOUBT = {
    "a label": ("tag,a,b,c,d,fitness", lambda g, f: f"{label(g)},{loci(g)},{f}", FOUR),
    "a label beside a sequence": ("clone,dna,fitness", lambda g, f: f"{label(g)},{g},{f}", ["dna"]),
    **{
        f"strains that look like a scan, beside {names}": (
            f"strain,{names},fitness",
            lambda g, f, spelt=spelt: f"S{int(g, 2) + 1}A,{spelt(g)},{f}",
            names.split(","),
        )
        for names, spelt in {"x1,x2,x3,x4": loci, "a,b,c,d": loci, "dna": dna}.items()
    },
    "a flag": ("a,b,c,d,alive,fitness", lambda g, f: f"{loci(g)},{parity(g)},{f}", FOUR),
    "a replicate": ("a,b,c,d,rep,fitness", lambda g, f: f"{loci(g)},1,{f}\n{loci(g)},2,{f}", FOUR),
    "an unlike column": (
        "a,b,c,d,sex,fitness",
        lambda g, f: f"{loci(g, 'AT')},F,{f}\n{loci(g, 'AT')},M,{f}",
        FOUR,
    ),
    "a condition": (
        "dna,light,fitness",
        lambda g, f: "\n".join(f"{g.translate({48: 'C', 49: 'G'})},{light},{f}" for light in ("on", "off")),
        ["dna"],
    ),
    "a locus named like a batch": ("a,b,c,run,fitness", lambda g, f: f"{loci(g)},{f}", [*"abc", "run"]),
    "a locus with no name": (
        "a,,c,d,x,fitness",
        lambda g, f: f"{loci(g)},{parity(g)},{f}",
        ["a", "column 2", *"cd"],
    ),
    "numbered loci and their sum": (
        "x1,x2,x3,x4,ones,fitness",
        lambda g, f: f"{loci(g)},{g.count('1')},{f}",
        ["x1", "x2", "x3", "x4"],
    ),
    "a locus in words": (
        "x1,x2,x3,plasmid,fitness",
        lambda g, f: f"{loci(g[:3])},{['no', 'yes'][int(g[3])]},{f}",
        ["x1", "x2", "x3", "plasmid"],
    ),
}


@pytest.mark.parametrize(("header", "row", "genotype"), IN_DOUBT.values(), ids=IN_DOUBT)
def test_a_genotype_in_doubt_is_named_and_an_option_settles_it(saved, header, row, genotype):
    path = saved(lines(header, row))
    with pytest.raises(fdclab.InputError, match="--genotype") as error:
        read_table(path)
    assert all(repr(column) in str(error.value) for column in genotype)
    assert fdc(read_table(path, genotype=genotype, average=True)).r == RIGHT


@pytest.mark.parametrize("other", ["fitness_err", "fitness (rank)", "reads"])
def test_a_fitness_in_doubt_is_asked_about_without_a_guess(saved, other):
    path = saved(lines(f"genotype,growth rate,{other}", lambda g, f: f"{g},{f},0.{g}"))
    with pytest.raises(fdclab.InputError, match=re.escape(other) + ".*--fitness COLUMN$"):
        read_table(path)
    assert fdc(read_table(path, fitness="growth rate")).r == RIGHT


def test_a_distance_is_no_locus_once_the_fitness_is_named(saved):
    with pytest.raises(fdclab.InputError, match=r"fdclab\.correlate$"):
        read_table(saved(lines("distance,cost", lambda g, f: f"{g.count('1')},{f}")), fitness="cost")


OTHER = lines("genotype,fitness", lambda g, f: f"{g},{f * f - 5 * parity(g)}")
MEAN = brute_r(BITS, [f + f * f - 5 * parity(g) for g, f in ROWS])


def two_conditions(name, first, second, header="genotype", spelt=str):
    return lines(
        f"{header},{name},fitness",
        lambda g, f: f"{spelt(g)},{first},{f}\n{spelt(g)},{second},{f * f - 5 * parity(g)}",
    )


CONDITIONS = {
    "a drug": (two_conditions("drug", "TET", "KAN"), "drug", "TET"),
    "a temperature": (two_conditions("T", 30, 37), "T", 30),
    "a dose": (two_conditions("dose", "0.50", 2), "dose", "0.5"),
    "a blank for no additive": (two_conditions("additive", "", "salt"), "additive", ""),
    "an id that rows share": (two_conditions("sample_id", "s1", "s2"), "sample_id", "s1"),
    "numbered loci": (two_conditions("batch", 1, 2, "p1,p2,p3,p4", loci), "batch", 1),
    "titles": (f"Glucose\n{CLEAN}\nAcetate\n{OTHER}", "table", 1),
    "titles of two lines": (f"LB\nday 1\n{CLEAN}M9\nday 1\n{OTHER}", "table", 1),
    "titles under one header": (
        CLEAN.replace("\n", "\nLB,\n", 1) + OTHER.replace("genotype,fitness", "M9,"),
        "table",
        1,
    ),
    "titles that could be genotypes": (f"1010\n{CLEAN}1100\n{OTHER}", "table", 1),
    "titles and units": (f"LB\n{CLEAN}M9\n{OTHER}".replace("fitness", "fitness\n,1/h"), "table", 1),
}


@pytest.mark.parametrize(("text", "column", "value"), CONDITIONS.values(), ids=CONDITIONS)
def test_conditions_are_chosen_or_averaged_only_when_asked(saved, text, column, value):
    path = saved(text)
    with pytest.raises(fdclab.InputError, match=f"differ in '{column}'.*--where COLUMN=VALUE.*--average"):
        read_table(path)
    assert fdc(read_table(path, where={column: value})).r == RIGHT
    assert fdc(read_table(path, average=True)).r == MEAN
    with pytest.raises(fdclab.InputError, match="no row has 'other'"):
        read_table(path, where={column: "other"})


@pytest.mark.parametrize("values", [("TET", "KAN"), (30, 37), ("F", "M")])
def test_a_condition_is_no_locus_although_every_combination_is_there(saved, values):
    path = saved(two_conditions("kind", *values, "a,b,c,d", loci))
    with pytest.raises(fdclab.InputError, match="'kind'"):
        read_table(path)
    assert fdc(read_table(path, where={"kind": values[0]})).r == RIGHT


def test_whole_numbers_before_digits_are_read_once_the_decimal_mark_is_declared(saved):
    path = saved(lines("seq,fitness,lot", lambda g, f: f"{g},{int(4 * f)},{500 + int(g, 2)}"))
    with pytest.raises(fdclab.InputError, match="give --decimal"):
        read_table(path)
    assert fdc(read_table(path, decimal=".")).r == RIGHT


@pytest.mark.parametrize(
    ("cell", "value"), [("0.50", "0.50"), ("1.0", "1.0"), ("1e-06", "1e-6"), ("2", "2.0"), ("0.10", 0.1)]
)
def test_a_condition_is_found_however_its_number_is_written(saved, cell, value):
    path = saved(lines("genotype,dose,fitness", lambda g, f: f"{g},{cell},{f}\n{g},0.25,{-f}"))
    assert fdc(read_table(path, where={"dose": value})).r == RIGHT


def test_a_number_is_found_in_both_its_spellings_beside_a_word(saved):
    path = saved("seq,dose,fitness\nAA,0.50,1\nAC,0.50,2\nCA,0.5,3\nCC,0.5,5\nGG,none,4\n")
    assert read_table(path, where={"dose": "0.5"}).table.tolist() == [1, 2, 3, 5]


@pytest.mark.parametrize("given", [5, None, pd.DataFrame(), pd.DataFrame({"seq": "", "fitness": [1, 2, 3]})])
def test_what_is_no_table_is_refused(given):
    with pytest.raises(fdclab.InputError, match=r"a DataFrame that is not empty|row 0: seq ''"):
        read_table(given)


def test_long_strings_of_digits_are_different_conditions_although_a_float_would_merge_them(saved):
    host = "1" * 20
    path = saved(lines("genotype,host,fitness", lambda g, f: f"{g},{host}0,{f}\n{g},{host}1,{-f}"))
    assert fdc(read_table(path, where={"host": f"{host}0"})).r == RIGHT


def test_a_wildcard_takes_neither_the_fitness_nor_the_row_numbers(saved):
    path = saved(lines(",a,b,c,d,fitness", lambda g, f: f"{int(g, 2)},{loci(g)},{f}"))
    assert fdc(read_table(path, genotype="*")).r == RIGHT
    assert fdc(read_table(pd.read_csv(path), genotype="*")).r == RIGHT


@pytest.mark.parametrize(("thousands", "decimal"), [".,", ",."])
def test_a_variable_whose_scale_is_in_doubt_is_asked_about(saved, thousands, decimal):
    rows = [(1, 5, 1), (2, 900, 2), (3, 40, 7), (5, 300, 4)]
    path = saved("x1;x2;fitness\n" + "".join(f"{a}{thousands}000;{b};{f}\n" for a, b, f in rows))
    with pytest.raises(fdclab.InputError, match="--decimal"):
        read_table(path)
    r = fdc(read_table(path, decimal=decimal), distance="manhattan").r
    assert r == pytest.approx(np.corrcoef([1, 2, 7, 4], [2035, 1860, 0, 2260])[0, 1])


def test_a_mean_does_not_depend_on_the_order_of_the_rows():
    rng = np.random.default_rng(6)
    frame = pd.DataFrame({"seq": BITS * 9, "fitness": rng.normal(size=144)})
    assert np.array_equal(read_table(frame).table, read_table(frame.sample(frac=1, random_state=rng)).table)


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ("0011,high", "fitness 'high'"),
        ("0011,2,5", "line 802|row 802"),
        ("Void,2.5", "'Void'"),
        ("0011,1e-400", "small"),
    ],
)
def test_a_fault_far_down_a_file_is_found(saved, last, message):
    with pytest.raises(fdclab.InputError, match=message):
        read_table(saved(CLEAN + CLEAN.partition("\n")[2] * 49 + last))


def test_the_command_reads_a_gzipped_table_and_counts_its_rows(tmp_path):
    (path := tmp_path / "table.csv.gz").write_bytes(gzip.compress(SAVED["replicates"].encode()))
    found = json.loads(commands.fdc(source=str(path), json=True))
    assert (found["r"], found["left_out"], found["repeated"]) == (RIGHT, 2, 1)


def test_a_workbooks_numbers_have_no_thousands_mark(tmp_path):
    values = [1.125, 2, 3.375, 1.5 + 1 / 8]
    pd.DataFrame({"seq": ["AA", "AC", "CA", "CC"], "fitness": values}).to_excel(tmp_path / "book.xlsx")
    assert read_table(tmp_path / "book.xlsx").table.tolist() == values


def test_a_file_that_pandas_reads_in_parts_gives_the_same(saved):
    rng = np.random.default_rng(8)
    frame = pd.DataFrame(rng.normal(size=(120_000, 4))).add_prefix("x").assign(fitness=rng.random(120_000))
    path = saved(f"A title\n{frame.to_csv(index=False)}\nTotal,,,,9\n")
    results = [fdc(read_table(source), distance="euclidean") for source in (path, frame)]
    assert (results[0].r, results[0].points) == (pytest.approx(results[1].r), len(frame))


def test_a_hidden_sheet_and_an_error_cell_are_left_out(tmp_path):
    table = pd.DataFrame([*ROWS, ("0011", "#DIV/0!")], columns=["genotype", "fitness"])
    with pd.ExcelWriter(path := tmp_path / "book.xlsx") as book:
        table.to_excel(book, sheet_name="data", index=False)
        table[:4].to_excel(book, sheet_name="lookup", index=False)
        book.sheets["lookup"].sheet_state = "hidden"
    problem = read_table(path)
    assert (fdc(problem).r, problem.counts["left_out"]) == (RIGHT, 1)


FRAME = pd.DataFrame(ROWS, columns=["variant", "growth"])
WIDE = pd.DataFrame([list(map(int, genotype)) for genotype in BITS]).assign(growth=VALUES)
FRAMES = {
    "plain": FRAME,
    "sorted": FRAME.sort_values("growth"),
    "indexed by genotype": FRAME.set_index("variant"),
    "with an unnamed index of genotypes": pd.DataFrame({"growth": VALUES}, BITS),
    "with objects in other columns": FRAME.assign(options=[{"a": [1]}] * 16, date=pd.Timestamp(0)),
    "joined": pd.concat([FRAME, FRAME]),
    "categorical and nullable": FRAME.astype({"variant": "category", "growth": "Float64"}).reindex(range(18)),
    "columns named by numbers": WIDE,
    "float loci": WIDE.astype(float),
    "Boolean loci": WIDE.astype(dict.fromkeys(range(4), bool)),
    "indexed by loci": WIDE.set_index([0, 1, 2, 3]),
}


@pytest.mark.parametrize("frame", FRAMES.values(), ids=FRAMES)
def test_a_data_frame_reads_as_a_file_does(frame):
    assert fdc(read_table(frame)).r == RIGHT


def test_a_data_frames_bad_row_is_named_by_its_position():
    with pytest.raises(fdclab.InputError, match="DataFrame: row 3: growth 'inf'"):
        read_table(FRAME.replace(2.5, np.inf))


def random_table(rng):
    """A whole or partial landscape in one of the usual layouts, and its r."""
    alphabet = ["01", "ACGT", "012"][rng.integers(3)]
    every = list(itertools.product(alphabet, repeat=rng.integers(4, 6)))
    genotypes = rng.permutation(every)[: rng.integers(16, 200)]
    sequences, values = list(map("".join, genotypes)), rng.normal(size=len(genotypes)).round(1)
    frame = pd.DataFrame(genotypes).add_prefix("pos") if rng.integers(2) else pd.DataFrame({"seq": sequences})
    return frame.assign(fitness=values), brute_r(sequences, values)


def renamed(frame, rng):
    """Numbered columns keep their numbers, which are what declares them."""
    words = {old: "".join(rng.choice(list("jkqvxz"), 6)) for old in ("pos", "seq", "fitness")}
    return frame.rename(columns=lambda name: re.sub(r"\D+", lambda old: words[old[0]], name))


CHANGES = {
    "columns renamed": renamed,
    "columns reordered": lambda frame, rng: frame[rng.permutation(frame.columns)],
    "rows shuffled": lambda frame, rng: frame.sample(frac=1, random_state=rng),
    "fitness scaled down": lambda frame, rng: frame.assign(fitness=frame.fitness * 1e-20),
    "fitness scaled up": lambda frame, rng: frame.assign(fitness=frame.fitness * 1e20),
}
IRRELEVANT = {
    "flag": lambda rng, rows: rng.integers(0, 2, rows),
    "count": lambda rng, rows: rng.integers(0, 1000, rows),
    "measurement": lambda rng, rows: rng.random(rows),
    "letter": lambda rng, rows: rng.choice(list("ACGT"), rows),
    "word": lambda rng, rows: rng.choice(["red", "green"], rows),
    "label": lambda rng, rows: list(map("".join, rng.choice(list("KLMNOP"), (rows, 3)))),
}


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_r_does_not_depend_on_how_a_table_is_laid_out(saved, change):
    for rng in map(np.random.default_rng, range(20)):
        frame, right = random_table(rng)
        assert fdc(read_table(saved(change(frame, rng).to_csv(index=False))), distance="hamming").r == right


@pytest.mark.parametrize("cells", IRRELEVANT.values(), ids=IRRELEVANT)
def test_an_irrelevant_column_changes_nothing_or_is_asked_about(saved, cells):
    for rng in map(np.random.default_rng, range(20)):
        frame, right = random_table(rng)
        frame.insert(rng.integers(frame.shape[1] + 1), "extra", cells(rng, len(frame)))
        try:
            assert fdc(read_table(saved(frame.to_csv(index=False))), distance="hamming").r == right
        except fdclab.InputError as error:
            assert "'extra'" in str(error) and "--genotype" in str(error)


def wide(columns, rows):
    rng = np.random.default_rng(2)
    sequences, values = list(map("".join, rng.choice(list("01"), (rows, columns)))), rng.random(rows)
    header = ",".join([*(f"x{at}" for at in range(columns)), "fitness"])
    body = (f"{','.join(sequence)},{value}" for sequence, value in zip(sequences, values, strict=True))
    return "\n".join([header, *body]), brute_r(sequences, values)


def test_ten_thousand_locus_columns_are_read(saved):
    text, right = wide(10_000, 12)
    assert fdc(read_table(saved(text))).r == right


@pytest.mark.parametrize("columns", [10_101, 20_000])
def test_more_loci_are_refused(saved, columns):
    with pytest.raises(fdclab.InputError, match="up to 10,100 columns"):
        read_table(saved(wide(columns, 12)[0]))
    with pytest.raises(fdclab.InputError, match="up to 10,000 loci"):
        read_table(saved(f"seq,fitness\n{'A' * columns},1\n{'C' * columns},2\n"))


def test_a_file_that_unpacks_past_the_limit_is_never_held_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_BYTES", 2**25)
    (path := tmp_path / "table.gz").write_bytes(gzip.compress((b"A" * 1020 + b",1\n") * 2**16, 1))
    tracemalloc.start()
    with pytest.raises(fdclab.InputError, match="once unpacked"):
        read_table(path)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2**24


@pytest.mark.parametrize(("symbols", "length"), [(4, 30), (20, 140), (2, 14)])
def test_distances_to_many_tied_optima(symbols, length):
    genomes = np.random.default_rng(3).integers(0, symbols, (3000, length), np.uint8)
    assert np.array_equal(nearest(genomes, genomes[:420]), brute_distance(genomes, genomes[:420]))


def test_the_neighbours_in_a_partial_table_are_the_rows_at_distance_one():
    rng = np.random.default_rng(4)
    sequences = list(map("".join, rng.choice(list("ACGT"), (150, 4))))
    space = read_table(pd.DataFrame({"seq": sequences, "fitness": rng.random(150)})).space
    for row, degree in zip(space.rows, space.degrees(space.rows), strict=True):
        found = space.moved(np.tile(row, (degree, 1)), np.arange(degree))
        assert sorted(found.tolist()) == space.rows[brute_distance(space.rows, [row]) == 1].tolist()

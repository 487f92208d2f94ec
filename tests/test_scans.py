import itertools

import numpy as np
import pandas as pd
import pytest
from helpers import brute_distance

import fdclab
from fdclab import fdc, read_table

WILD = "MSKGEELFTGVVPI"
SITES = {3: "RD", 10: "A*", 12: "LK", 14: "T"}
NAMES = "Met Ser Lys Gly Glu Leu Phe Thr Val Pro Ile Arg Asp Ala Ter".split()  # noqa: SIM905
LONG = dict(zip("MSKGELFTVPIRDA*", NAMES, strict=True))
MUTANTS = [
    [(WILD[at - 1], at, new) for at, new in zip(SITES, choice, strict=True) if new]
    for choice in itertools.product(*(["", *news] for news in SITES.values()))
]
SCORES = np.random.default_rng(5).normal(size=len(MUTANTS)).round(3)


def sequence(mutant):
    changes = {at: new for _, at, new in mutant}
    return "".join(changes.get(at, wild) for at, wild in enumerate(WILD, 1))


def brute_r(mutants, scores):
    letters = np.array([list(sequence(mutant)) for mutant in mutants])
    return pytest.approx(np.corrcoef(scores, brute_distance(letters, letters[scores == scores.max()]))[0, 1])


def short(mutant, between=":", wild_type="WT"):
    return between.join(f"{wild}{at}{new}" for wild, at, new in mutant) or wild_type


def hgvs(mutant, wild_type="p.="):
    changes = ";".join(f"{LONG[wild]}{at}{LONG[new]}" for wild, at, new in mutant)
    return f"p.[{changes}]" if len(mutant) > 1 else f"p.{changes}" if mutant else wild_type


def laboratory(*style):
    variants = [short(mutant, *style) for mutant in MUTANTS]
    return pd.DataFrame({"variant": variants, "n_changes": list(map(len, MUTANTS)), "score": SCORES})


def mavedb(wild_type="p.=", prefix=""):
    columns = {
        "accession": [f"urn:mavedb:00000001-a-1#{row}" for row in range(len(MUTANTS))],
        "hgvs_nt": "NA",
        "hgvs_pro": [prefix + hgvs(mutant, wild_type) for mutant in MUTANTS],
    }
    return pd.DataFrame(columns).assign(score=SCORES, se=SCORES[::-1] ** 2)


def proteingym():
    columns = {"mutant": list(map(short, MUTANTS)), "mutated_sequence": list(map(sequence, MUTANTS))}
    return pd.DataFrame(columns).assign(DMS_score=SCORES, DMS_score_bin=(SCORES > 0).astype(int))


RIGHT = brute_r(MUTANTS, SCORES)
STYLES = {
    **{f"joined by {between!r}": laboratory(between) for between in (",", ":", ";", " ", ", ", "/", "+")},
    **{f"wild type as {name!r}": laboratory(":", name) for name in ("wt", "wild type", "", "K3K")},
    **{f"MaveDB with {name}": mavedb(name) for name in ("p.=", "p.(=)", "p.Lys3=", "_wt", "_sy")},
    "MaveDB with a reference": mavedb(prefix="NP_000001.1:"),
    "ProteinGym": proteingym(),
    "MaveDB with a namespace": mavedb().rename(columns={"score": "scores.score", "se": "scores.count"}),
    "lower case": laboratory().assign(variant=lambda frame: frame.variant.str.lower()),
    "joined by '-'": laboratory("-"),
    "joined by '_'": laboratory("_"),
}


@pytest.fixture
def saved(tmp_path):
    def save(frame, sep=","):
        frame.to_csv(path := tmp_path / "scan.csv", index=False, sep=sep)
        return path

    return save


@pytest.mark.parametrize("frame", STYLES.values(), ids=STYLES)
def test_each_style_gives_the_r_of_the_whole_sequences(saved, frame):
    assert fdc(read_table(frame)).r == RIGHT
    for sep in ",\t;":
        result = fdc(read_table(saved(frame, sep)))
        assert (result.r, result.points, result.exact) == (RIGHT, len(MUTANTS), True)


def test_changes_of_one_length_are_not_read_letter_by_letter(saved):
    rows = [row for row, mutant in enumerate(MUTANTS) if len(mutant) == 2 and mutant[0][1] > 9]
    assert fdc(read_table(saved(mavedb().loc[rows]))).r == brute_r([MUTANTS[r] for r in rows], SCORES[rows])


def test_indels_are_left_out_and_counted(saved):
    indels = [
        "p.Lys3del",
        "p.Lys3_Gly4insAla",
        "p.Gly10fs",
        "p.Val12GlyfsTer5",
        "p.[Lys3Arg;Ile14dup]",
        "K3-",
    ]
    problem = read_table(saved(pd.concat([mavedb(), pd.DataFrame({"hgvs_pro": indels, "score": 9.0})])))
    assert (fdc(problem).r, problem.counts["left_out"]) == (RIGHT, 6)
    assert "frame shifts: 6" in problem.notes[1]


def test_single_mutants_get_no_class(saved):
    result = fdc(read_table(saved(laboratory().query("n_changes < 2"))))
    assert result.difficulty is None
    assert result.problem.space.single_mutants


def test_the_best_is_written_as_mutations_and_can_be_given_in_either_notation(saved):
    best, path = MUTANTS[SCORES.argmax()], saved(mavedb())
    assert fdc(read_table(path)).genotypes[0] == short(best)
    for written in (short(best[::-1], ","), hgvs(best)):
        assert fdc(read_table(path, optima=[written])).r == RIGHT
    assert fdc(read_table(path), reference="WT").r == pytest.approx(
        np.corrcoef(SCORES, list(map(len, MUTANTS)))[0, 1]
    )
    with pytest.raises(fdclab.InputError, match="position 5"):
        read_table(path, optima=["E5A"])


@pytest.mark.parametrize("frame", [laboratory(), proteingym()], ids=["laboratory", "ProteinGym"])
@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("A14T", "has A as the wild type at position 14, but row 3 has I"),
        ("K3R:K3D", "changes position 3 twice"),
        ("K3R:oops", "is not a list of substitutions"),
        ("", "is missing"),
    ],
)
def test_a_bad_row_gets_a_short_error_with_its_line(saved, frame, cell, message):
    frame = frame.copy()
    frame.iloc[-1, 0] = cell
    with pytest.raises(
        fdclab.InputError, match=f"row {len(frame) + 1}: {frame.columns[0]} '{cell}' {message}"
    ) as error:
        read_table(saved(frame))
    assert len(str(error.value).partition("scan.csv")[2]) < 120


def test_a_column_called_sequence_beside_the_mutations_is_asked_about(saved):
    path = saved(proteingym().rename(columns={"mutated_sequence": "sequence"}))
    with pytest.raises(fdclab.InputError, match="'mutant', 'sequence'"):
        read_table(path)
    for column in ("mutant", "sequence"):
        assert fdc(read_table(path, genotype=column, fitness="DMS_score")).r == RIGHT


def test_a_scan_too_large_to_spell_out_is_refused():
    frame = pd.DataFrame({"mutant": [f"A{row % 9000}G" for row in range(120_000)], "score": 0.5})
    with pytest.raises(fdclab.InputError, match="rows × loci"):
        read_table(frame)


@pytest.mark.parametrize("seed", range(12))
def test_r_of_part_of_a_scan_does_not_depend_on_its_layout(saved, seed):
    rng = np.random.default_rng(seed)
    rows = rng.permutation(len(MUTANTS))[:30]
    frame = [laboratory(), mavedb(), proteingym()][seed % 3].loc[rows]
    variant, score = (
        next(name for name in frame if word in name) for word in (["var", "pro", "mutant"][seed % 3], "score")
    )
    for changed in (
        frame[rng.permutation(frame.columns)],
        frame[[variant, score]].set_axis(["what", "outcome"], axis=1),
        frame.assign(extra=rng.integers(0, 3, len(frame)), noise=rng.random(len(frame))),
        frame.assign(**{score: frame[score] * 1e-20}),
        frame.assign(**{score: frame[score] * 1e20}),
    ):
        assert fdc(read_table(saved(changed))).r == brute_r([MUTANTS[row] for row in rows], SCORES[rows])


def test_the_scans_of_two_proteins_are_not_averaged_but_replicates_are():
    frame = pd.DataFrame({"mutant": ["WT", "A10D", "K12R", "A10D:K12R"] * 2, "score": np.arange(8.0)})
    assert fdc(read_table(frame.assign(DMS_score_bin=frame.score > 3))).best == 5
    halves = ["a"] * 4 + ["b"] * 4
    assert fdc(read_table(frame.assign(replicate=halves, gene="gfp"))).best == 5
    with pytest.raises(fdclab.InputError, match=r"'gene' .* names more than one protein"):
        read_table(frame.assign(gene=halves))


def scored(variants):
    return pd.DataFrame({"hgvs_pro": variants, "score": np.arange(len(variants)) ** 2 % 7})


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("p.Lys3_Gly4delinsArgAla", "K3R:G4A"),
        ("p.K3_G4delinsRA", "K3R:G4A"),
        ("p.[Ser2Thr;Lys3_Gly4delinsArgTer]", "S2T:K3R:G4*"),
        ("p.Ser2_Gly4delinsThrArgAla", "S2T:K3R:G4A"),
        ("p.Gly4_Glu6delinsAlaAspAsp", "G4A:E5D:E6D"),
        ("p.Ser2_Gly4delinsAla", None),
        ("p.Lys3_Gly4delinsArgAlaAla", None),
        ("NA", None),
        ("", None),
    ],
)
def test_a_replacement_of_equal_length_is_substitutions_and_other_rows_are_left_out(written, meant):
    rest = ["p.=", "p.Ser2Thr", "p.Lys3Arg", "p.Gly4Ala", "p.[Ser2Thr;Gly4Ala]"]
    table = read_table(scored([*rest, written]))
    assert fdc(table).r == fdc(read_table(scored([*rest, meant] if meant else rest))).r
    assert table.counts["left_out"] == (meant is None)


def test_nucleotide_changes_are_read_unless_the_protein_changes_are_there():
    changes = ["c.=", "c.4A>G", "c.5C>T", "c.[4A>G;5C>T]", "c.[4A>G;9G>A]"]
    frame = scored(["WT", "A4G", "C5T", "A4G:C5T", "A4G:G9A"])
    assert fdc(read_table(frame.assign(hgvs_pro=None, hgvs_nt=changes))).r == fdc(read_table(frame)).r
    assert "from 'hgvs_pro'" in read_table(frame.assign(hgvs_nt=changes)).notes[0]
    for outside in ("c.-4A>G", "c.*4A>G", "c.9+4A>G"):
        with pytest.raises(fdclab.InputError, match="row 5"):
            read_table(scored([*changes, outside]))


@pytest.mark.parametrize(("frame", "column"), [(mavedb(), "hgvs_pro"), (laboratory(), "variant")])
def test_two_targets_are_told_apart_by_their_prefixes(frame, column):
    heavy = frame.assign(**{column: "heavy:" + frame[column]})
    light = frame.assign(**{column: "light:" + frame[column]}, score=SCORES[::-1])
    both = pd.concat([heavy, light])
    with pytest.raises(fdclab.InputError, match=r"'heavy', 'light'.*--where"):
        read_table(both)
    assert fdc(read_table(both, where={"prefix": "heavy"})).r == RIGHT


def test_another_notation_is_refused_with_the_one_to_use():
    apart = pd.DataFrame({"site": [3, 3, 4, 5], "wt": list("KKGE"), "new": list("RDAA"), "score": SCORES[:4]})
    with pytest.raises(fdclab.InputError, match="A108D"):
        read_table(apart, fitness="score")
    with pytest.raises(fdclab.InputError, match=r"'SK3R' is neither .* A10G:K12R"):
        read_table(scored(["SK3R", "SG4A", "SE5A", "SK3D"]), genotype="hgvs_pro")

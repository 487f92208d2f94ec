"""The article and the manual say what the results say."""

import re

from replication import read_figures
from replication.article import gallery
from replication.tables import read, write
import pytest
from helpers import ROOT, script


def page_of(results):
    facts = script("paper/facts")["facts"](str(results))
    return script("paper/typeset")["typeset"](facts, str(results))["html"].decode()


def test_the_manual_shows_the_reference():
    facts = read(ROOT / "tests/reference/paper.json")
    for path, text in gallery.pages(facts).items():
        assert path.read_text() == text, "build the target update_reference"
    claims = read(ROOT / "tests/reference/claims.csv")
    assert [(row["id"], row["verdict"]) for row in facts["ledger"]] == list(
        zip(claims.id, claims.verdict, strict=True)
    )
    manual = (ROOT / "docs/results.md").read_text()
    assert [name for name in claims.id if manual.count(f"| {name} |") != 1] == []


def test_the_manual_holds_the_figures_that_it_shows():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    shown = {name for page in pages for name in re.findall(r"figures/([\w-]+\.png)", page.read_text())}
    assert shown == {path.name for path in ROOT.glob("docs/figures/*")}
    assert shown >= {f"{name.replace('/', '-')}.png" for name in read_figures()}


def test_the_article_has_the_fifteen_items_in_order_and_every_claim(quick_build):
    page = (quick_build / "results/quick/paper.html").read_text().replace("\xa0", " ")
    captions = re.findall(r"<figcaption>((?:Table|Figure) [JK]\d+):", page)
    assert captions == ["Table J1", "Figure J1", "Figure J2", *(f"Figure K{n}" for n in range(1, 13))]
    assert [
        name for name in read(quick_build / "results/quick/claims.csv").id if f">{name}<" not in page
    ] == []


def test_the_article_marks_a_sentence_that_the_results_do_not_support(built):
    results = built / "results/quick"
    marked = "<s>Moving the optimum changes the cost"
    assert marked not in (results / "paper.html").read_text()
    write(read(results / "claims.csv").assign(verdict="not reproduced"), results / "claims.csv")
    page = page_of(results)
    assert marked in page
    assert "[¬Re]" in page


def test_what_a_config_leaves_out_is_not_measured_but_a_missing_column_is_an_error(built):
    path = built / "results/quick/jones/figure1.csv"
    table = read(path)
    write(table[table.label != "Long path (40)"], path)
    assert re.search(r"a sample gives <mark[^>]*>\(not measured\)", page_of(built / "results/quick"))
    write(table.rename(columns={"exact": "exct"}), path)
    with pytest.raises(KeyError, match="exact"):
        page_of(built / "results/quick")


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize(
    "page",
    [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), ROOT / "config/README.md"],
    ids=lambda page: page.name,
)
def test_the_manuals_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"

"""The papers' figures and the notebook."""

import json

from replication import drawing, read_yaml
import numpy as np
import pandas as pd
import pytest
from helpers import ROOT, script


@pytest.mark.parametrize("reverse", [False, True])
def test_a_fit_is_drawn_as_its_polynomial_between_few_points(reverse):
    known = np.array([0.9, -1, 0, 0.2, 2])
    table = pd.DataFrame({"x": known, "min": 0, "median": known, "max": 1, "fit": known**3 - known})
    _, (axis,) = drawing.panels(1, 1, 1)
    drawing.ranges(axis, table.assign(degree=3, r2=0.5, reverse=reverse, printed=0.4), "x", color="C0")
    given, fitted = axis.lines[-1].get_data()[:: -1 if reverse else 1]
    assert np.diff(given).max() < 0.05
    assert fitted == pytest.approx(given**3 - given, abs=1e-9)
    assert axis.get_title("right").endswith("R² = 0.50, printed 0.40")


def test_each_scatter_plot_has_the_r_of_the_papers_caption():
    panels = read_yaml(ROOT / "config/config.yaml")["jones"]["figure2"]
    points = script("jones/distributions")["distributions"](panels, {"whole_space": 4096, "samples": 4000}, 1)
    _, table = script("jones/figure2")["figure2"](points.reset_index(drop=True))
    shown = table.drop_duplicates("panel")
    assert list(shown.printed) == [0.3, 0.3, 0.3, 0.27, 0.51, 0.51, 0.51, -0.12, -0.86, -0.57, 0.98, -0.02]
    assert "".join(shown.panel[shown.sampled]) == "cdij"


def test_table_1_is_plain_text_and_repeats_no_definition():
    table = script("jones/table1")["table1"](read_yaml(ROOT / "config/config.yaml")["jones"]["table1"])
    assert table.definition.is_unique
    assert not table.definition.str.contains("[`^]").any()
    assert "Gray" in table.set_index("abbreviation").definition["GFk(j)"]


@pytest.mark.slow
def test_every_cell_of_the_notebook_but_the_first_shows_something(quick_build):
    cells = json.loads((quick_build / "results/quick/paper.ipynb").read_bytes())["cells"]
    _, *shown = [cell["outputs"] for cell in cells if cell["cell_type"] == "code"]
    assert shown
    assert all(shown)

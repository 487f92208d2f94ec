"""The public names. Their examples run as doctests."""

import inspect
import sys
from importlib.metadata import version

import numpy as np
import pytest
from helpers import run

import fdclab

METHODS = ["from_function", "from_table", "evaluate", "gray_coded", "tabulated", "as_problem"]
PUBLIC = {name: getattr(fdclab, name) for name in fdclab.__all__}
PUBLIC |= {name: getattr(fdclab.Problem, name) for name in METHODS}
PUBLIC |= {"run": fdclab.EliteGA.run}


@pytest.mark.parametrize("name", PUBLIC)
def test_each_has_an_example_and_describes_its_parameters(name):
    public = PUBLIC[name]
    manual = inspect.getdoc(public)
    assert "Examples\n--------\n>>>" in manual
    if inspect.isfunction(public):
        assert "Returns\n-------" in manual
        described = " ".join(line for line in manual.splitlines() if not line.startswith(" "))
        assert [key for key in inspect.signature(public).parameters if key not in f"self {described}"] == []


@pytest.mark.parametrize("kind", [fdclab.EliteGA, fdclab.GenerationalGA, fdclab.MetaGA, fdclab.HillClimber])
def test_a_signature_shows_the_settings_in_the_order_that_they_are_taken(kind):
    settings = kind()
    defaults = {name: parameter.default for name, parameter in inspect.signature(kind).parameters.items()}
    assert defaults == dict(settings)
    assert kind(*defaults.values()) == settings


def test_the_version_is_the_packages():
    assert fdclab.__version__ == version("fdclab")


def test_the_papers_need_nothing_from_the_toolkit():
    program = """
import sys
import fdclab
from fdclab.problems.catalogue import describe
for spec in ("dejong:function=3,bits=15,coding=gray", "nk", "srd"):
    problem = fdclab.problem(spec)
    fdclab.fdc(problem, samples=100).summary()
fdclab.EliteGA().run(problem, 16)
fdclab.plot, fdclab.MetaGA, fdclab.GenerationalGA, describe(["nk"])
print([name for name in sys.modules if name.startswith("fdclab.toolkit")])
"""
    assert run([sys.executable, "-c", program]).stdout == "[]\n"


@pytest.mark.parametrize("seed", [None, 1.0, np.random.default_rng(1)])
def test_a_seed_that_is_not_a_whole_number_is_refused(seed):
    with pytest.raises(fdclab.InputError, match="seed must be a whole number"):
        fdclab.fdc(fdclab.problem("needle"), seed=seed)


def test_a_result_cannot_be_used_to_change_its_problem():
    pairs = fdclab.fdc(fdclab.problem("srd:target=100")).distribution
    for values in (pairs.fitness, pairs.distance):
        with pytest.raises(ValueError, match="read-only"):
            values.sort()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fdclab.Problem.from_table([1, [2, 3]]), "one number for each"),
        (lambda: fdclab.Problem.from_table([]), "one value for each of 2, 4, 8"),
        (lambda: fdclab.correlate([1, [2, 3]], [1, 2]), "one number for each"),
        (lambda: fdclab.EliteGA(*range(2, 10)), "at most 7 settings"),
        (lambda: fdclab.EliteGA().run(fdclab.problem("srd"), target="low"), "a finite number, not 'low'"),
    ],
)
def test_a_malformed_argument_is_named(call, message):
    with pytest.raises(fdclab.InputError, match=message):
        call()

import inspect
import math
import re
from typing import Literal, get_origin

import numpy as np
import pytest
from helpers import ROOT, brute_distance, every_genome
from scipy.optimize import LinearConstraint, milp

import fdclab
from fdclab.landscape.correlation import exact_r
from fdclab.problems import tanese
from fdclab.problems.catalogue import describe, every_built_in
from fdclab.problems.paths import path_position
from fdclab.spaces import genomes
from fdclab.streams import generator
from fdclab.toolkit.optima import with_given_optima

SMALL = """
onemax:bits=7 twomax:bits=9 trap:bits=10 porcupine:bits=8 plateau:bits=12 mix:bits=10 deb-goldberg:copies=2
deb-goldberg:kind=easy goldberg-korb-deb:copies=3 whitley:copies=2 whitley:function=3 liepins-vose:bits=9
liepins-vose-transformed liepins-vose-transformed:matrix=A liepins-vose-transformed:matrix=C
liepins-vose-transformed:matrix=A,bits=7 liepins-vose-transformed:matrix=C,bits=7 grefenstette-easy
grefenstette-hard:bits=10 horn-goldberg:bits=9 long-path:bits=3 long-path:bits=11 long-path:bits=12
ridge:bits=9 needle:bits=10 needle:bits=8,noise=0 dejong:function=1,bits=12
dejong:function=1,bits=12,coding=gray dejong:function=1,bits=9,decoding=closed dejong:bits=8 dejong:bits=16
dejong:bits=16,coding=gray dejong:bits=18 dejong:bits=18,decoding=closed dejong:function=3,bits=15
dejong:function=3,bits=15,coding=gray dejong:function=5,bits=12 dejong:function=5,bits=18,coding=gray
royal-road:bits=12,block=3 royal-road:bits=16,block=2,function=2 holland-royal-road:levels=1,block=6,gap=1
holland-royal-road:levels=2,block=3,gap=0 nk:bits=10,k=3 nk:bits=9,k=3,neighbours=adjacent
tanese:bits=16,terms=8,order=4 tanese:bits=12,terms=12,order=4 tanese:bits=14,terms=5,order=3,weights=equal
busy-beaver busy-beaver:encoding=triples busy-beaver:encoding=bits srd:target=127 srd:target=77,coding=gray
mr:target=248 translated:shape=linear,target=9 translated:shape=logarithmic,target=9
translated:shape=sawtooth,target=99 translated:shape=griewank,target=200 translated:shape=ackley,target=31
altenberg:bits=9 maxsat spin-glass knapsack partition peaks
""".split()  # noqa: SIM905

# From separate implementations of the definitions, to four places.
EXACT = {
    "deb-goldberg": 0.3020,
    "deb-goldberg:kind=easy": -0.2325,
    "goldberg-korb-deb": 0.3246,
    "whitley:function=2": 0.5152,
    "whitley:function=3": 0.3664,
    "liepins-vose:bits=10": 0.9764,
    "liepins-vose-transformed:matrix=A": -0.0222,
    "liepins-vose-transformed:matrix=B": -0.0204,
    "liepins-vose-transformed:matrix=C": -0.0206,
    "grefenstette-easy": -0.3367,
    "grefenstette-hard:bits=12": -0.0530,
    "twomax:bits=20": -0.5717,
    "porcupine:bits=16": -0.9363,
    "trap:bits=10": 0.7104,
    "plateau:bits=20": -0.4016,
    "mix:bits=20": -0.4342,
    "long-path:bits=12": -0.1914,
    "long-path:bits=40": -0.0029,
    "dejong:function=1,bits=30,coding=gray": -0.1778,
    "dejong:function=2,bits=16": -0.1854,
    "dejong:function=2,bits=24,coding=gray": -0.2658,
    "dejong:function=3,bits=50": -0.6561,
    "dejong:function=3,bits=50,coding=gray": -0.3342,
    "dejong:function=4,bits=120": 0.0588,
    "dejong:function=4,bits=240,coding=gray": -0.0528,
    "dejong:function=5,bits=20,coding=gray": -0.2838,
    "royal-road:bits=32,block=4,function=2": -0.49356,
    "holland-royal-road": 0.2574,
}


def test_every_built_in_is_checked_by_brute_force_and_documented():
    assert {spec.partition(":")[0] for spec in SMALL} == {entry["name"] for entry in describe()} - {
        "tsp",
        "ordering",
        "assignment",
    }
    manual = (ROOT / "docs/problems.md").read_text()
    assert [entry["name"] for entry in describe() if f"`{entry['name']}`" not in manual] == []


def test_every_built_in_has_a_manual_and_parameters_that_can_be_written():
    for name, build in every_built_in().items():
        assert re.fullmatch(r".+\n\n.+\sSource: .+", inspect.getdoc(build), re.DOTALL), name
        for parameter in inspect.signature(build).parameters.values():
            assert parameter.annotation in (int, float) or get_origin(parameter.annotation) is Literal, name


@pytest.mark.parametrize("spec", SMALL)
def test_optima_distances_and_r_match_brute_force(spec):
    problem = fdclab.problem(spec)
    space = every_genome(problem.space.alphabet)
    fitness = problem.objective.fitness(space) * (-1 if problem.minimize else 1)
    optima = space[fitness == fitness.max()]
    distance = brute_distance(space, optima)
    assert problem.optima.count == len(optima)
    assert not brute_distance(problem.optima.genomes, optima).any()
    assert abs(problem.optima.fitness) == abs(fitness.max())
    assert (problem.optima.distance(space) == distance).all()
    assert exact_r(problem) == pytest.approx(np.corrcoef(fitness, distance)[0, 1], abs=1e-9)
    assert bool(with_given_optima(problem, optima[:1]).notes) == (len(optima) > 1)


@pytest.mark.parametrize(("spec", "r"), EXACT.items())
def test_exact_r_matches_reference_values(spec, r):
    assert exact_r(fdclab.problem(spec)) == pytest.approx(r, abs=1e-4)


@pytest.mark.parametrize(
    ("spec", "r"),
    [
        ("onemax:bits=1000", -1),
        ("horn-goldberg:bits=333", -math.sqrt(333 / 337)),
        ("royal-road:bits=640,block=8", -math.sqrt(8 / 255)),
        ("needle:bits=30,noise=0", -math.sqrt(30 / (2**30 - 1))),
    ],
)
def test_exact_r_matches_closed_forms(spec, r):
    assert exact_r(fdclab.problem(spec)) == pytest.approx(r, rel=1e-9)


@pytest.mark.parametrize(
    ("family", "values"), [("srd", [0.606, 0.314, 0.256, 0.015]), ("mr", [0.530, 0.290, 0.170, 0.015])]
)
def test_koljonens_r_is_symmetric_in_the_target(family, values):
    for target, raw in zip((0, 63, 95, 127), values, strict=True):
        r, mirrored = (fdclab.fdc(fdclab.problem(f"{family}:target={t}")).r for t in (target, 255 - target))
        assert r == pytest.approx(-raw, abs=5e-4)
        assert mirrored == pytest.approx(r, abs=1e-12)


def test_hollands_royal_road_on_worked_examples():
    regions = (
        [[0] * 15] * 16,
        [[1] * 4 + [0] * 11] * 16,
        [[1] * 8 + [0] * 7] * 2 + [[0] * 15] * 14,
        [[1] * 15] * 16,
    )
    strings = np.array(regions, np.uint8).reshape(4, 240)
    assert fdclab.problem("holland-royal-road").objective.fitness(strings).tolist() == [0, 1.28, 2.3, 12.8]


def test_the_long_path_is_a_path_without_shortcuts():
    space = every_genome((2,) * 11)
    position = path_position(space)
    path = space[position >= 0][np.argsort(position[position >= 0])]
    apart = (path[:, None] != path).sum(axis=2)
    assert len(path) == 95
    assert ((apart == 1) == (abs(np.subtract.outer(range(95), range(95))) == 1)).all()


@pytest.mark.parametrize(("width", "k"), [(10, 262), (17, 33558)])
def test_the_deepest_foxhole_is_found_without_enumeration(width, k):
    problem = fdclab.problem(f"dejong:function=5,bits={2 * width}")
    around = np.arange(k - 200, k + 200)
    points = genomes.from_integers((around[:, None] << width | around).ravel(), 2 * width)
    assert (problem.optima.distance(points) == 0).tolist() == (
        problem.objective.fitness(points) == problem.objective.fitness(points).min()
    ).tolist()
    assert problem.optima.distance(genomes.from_integers([k << width | k], 2 * width)) == 0


@pytest.mark.parametrize(
    ("function", "variables", "width", "optimal"), [(3, 5, 10, range(12)), (4, 30, 4, [8])]
)
def test_separable_de_jong_functions_one_variable_at_a_time(function, variables, width, optimal):
    problem = fdclab.problem(f"dejong:function={function},bits={variables * width}")
    values, best = every_genome((2,) * width), genomes.from_integers(optimal, width)
    assert problem.optima.count == len(best) ** variables
    for variable in range(variables):
        points = np.tile(best[0], (len(values), variables))
        points[:, variable * width : (variable + 1) * width] = values
        assert np.flatnonzero(problem.objective.fitness(points) <= problem.optima.fitness).tolist() == list(
            optimal
        )
        assert (problem.optima.distance(points) == brute_distance(values, best)).all()


def test_the_three_state_busy_beavers_are_all_the_optima():
    problem = fdclab.problem("busy-beaver:states=3,encoding=triples")
    optima = np.flatnonzero(problem.table == problem.table.max())
    assert (len(optima), problem.table.max()) == (problem.optima.count, problem.optima.fitness) == (40, 6)
    assert not problem.optima.distance(
        np.transpose(np.unravel_index(optima, problem.space.alphabet)).astype(np.uint8)
    ).any()


@pytest.mark.parametrize(("states", "steps"), [(2, 6), (3, 21), (4, 107)])
def test_busy_beavers_score_as_on_an_endless_tape(states, steps):
    def score(entries):
        tape = {}
        head = state = 0
        for _ in range(steps):
            state, rest = divmod(entries[2 * state + tape.get(head, 0)], 4)
            tape[head] = rest % 2
            head += 1 if rest >= 2 else -1
            if state == states:
                return sum(tape.values())
        return -1

    machines = np.random.default_rng(states).integers(0, 4 * states + 4, (3001, 2 * states))
    problem = fdclab.problem(f"busy-beaver:states={states},encoding=triples")
    assert problem.evaluate(machines).tolist() == list(map(score, machines.tolist()))


def test_the_four_state_busy_beavers_write_thirteen_ones():
    from fdclab.problems.busy_beaver import optimal_machines

    machines = np.array(list(optimal_machines(4)), np.uint8)
    assert (
        fdclab.problem("busy-beaver:states=4,encoding=triples").objective.fitness(machines).tolist()
        == [13] * 48
    )


def test_distance_on_the_128_bit_tanese_function_matches_an_integer_programme():
    rng = np.random.default_rng(5)
    instance = tanese.draw(rng, 128, 32, 8, "uniform")
    matrix = np.zeros((32, 128), int)
    np.put_along_axis(matrix, instance["loci"], 1, axis=1)
    points = rng.integers(0, 2, (4, 128), np.uint8)
    for point, distance in zip(points, tanese.build(**instance).optima.distance(points), strict=True):
        failed = matrix @ (point ^ instance["optimum"]) % 2
        parity = LinearConstraint(np.hstack([matrix, -2 * np.eye(32)]), failed, failed)
        assert distance == round(
            milp(
                [1] * 128 + [0] * 32, constraints=parity, integrality=1, bounds=(0, [1] * 128 + [4] * 32)
            ).fun
        )


def test_adjacent_nk_neighbours_surround_the_locus():
    from fdclab.problems.nk import draw

    offsets = (
        draw(np.random.default_rng(0), 20, 3, "adjacent")["loci"] - np.arange(20)[:, None] + 10
    ) % 20 - 10
    assert {tuple(row) for row in offsets} == {(0, -1, 1, 2), (0, -2, -1, 1)}


@pytest.mark.parametrize("spec", ["srd:target=77", "dejong:function=2,bits=12", "dejong:function=1,bits=9"])
def test_gray_coding_a_table_agrees_with_the_built_in_coding(spec):
    assert (fdclab.problem(spec).gray_coded().table == fdclab.problem(f"{spec},coding=gray").table).all()


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        ("onemaks", "did you mean 'onemax'"),
        ("srd:taget=1", "did you mean 'target'"),
        ("srd:target=256", "target must be a whole number from 0 to 255"),
        ("srd:bits=eight", "bits must be a whole number"),
        (5, "name a problem as text"),
        ("tsp:cities=3", "from 4 to 5,000"),
        ("srd:8", "expected key=value"),
        ("horn-goldberg:bits=32", "must be odd"),
        ("dejong:coding=grey", "did you mean 'gray'"),
        ("onemax:bits=1000000000", "from 1 to 4,096"),
        ("tanese:bits=200,terms=64", "terms must be at most 32"),
    ],
)
def test_bad_specs_name_the_cause(spec, message):
    with pytest.raises(fdclab.InputError, match=message):
        fdclab.problem(spec)


def test_altenbergs_counterexample_hides_all_that_it_knows_from_r():
    landscape = fdclab.problem("altenberg:bits=10")
    assert landscape.table[[0, 0b0000011111, 0b0101010101, 1023]].tolist() == [1, 0.8, 0, 0]
    assert abs(exact_r(landscape)) < 0.05


def test_random_instances_have_the_symmetries_of_their_definitions():
    assert fdclab.problem("maxsat").table.mean() == 50 * 7 / 8
    assert fdclab.problem("spin-glass").table.mean() == 0
    assert (fdclab.problem("knapsack").table >= 0).sum() in range(512, 520)  # a set or its complement fits
    orders = np.array([np.random.default_rng(seed).permutation(6) for seed in range(20)])
    cost = fdclab.problem("ordering:items=6").objective.fitness
    assert np.ptp(cost(orders) + cost(orders[:, ::-1])) == 0 < np.ptp(cost(orders))


def test_an_assignment_costs_each_length_times_its_flow():
    lengths, flows = generator(0, "assignment").integers(0, 100, (2, 5, 5))
    order = np.array([3, 0, 4, 1, 2])
    expected = sum(lengths[i, j] * flows[order[i], order[j]] for i in range(5) for j in range(5))
    assert fdclab.problem("assignment:items=5").objective.fitness(order[None]).item() == expected

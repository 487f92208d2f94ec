import gzip
import itertools
import math

import numpy as np
import pytest
from helpers import ROOT

import fdclab
from fdclab import HillClimber, InputError, Problem, fdc, read_tsplib
from fdclab.core.objectives import Objective
from fdclab.toolkit.climber import climb
from fdclab.toolkit.permutations import Permutations, TourLength, Tours

TSPLIB = ROOT / "tests/tsplib"
EIL51_TOUR = (
    "1 22 8 26 31 28 3 36 35 20 2 29 21 16 50 34 30 9 49 10 39 33 45 15 44 42 40 19 41 13 25 14 24 43 7 23 "
    "48 6 27 51 46 12 47 18 4 17 37 5 38 11 32"
)


def swaps(order):
    for i, j in itertools.combinations(range(len(order)), 2):
        yield (*order[:i], order[j], *order[i + 1 : j], order[i], *order[j + 1 :])


def reversals(order):
    for i, j in itertools.combinations(range(len(order)), 2):
        yield (*order[:i], *order[i : j + 1][::-1], *order[j + 1 :])


def reinsertions(order):
    for i, j in itertools.permutations(range(len(order)), 2):
        rest = (*order[:i], *order[i + 1 :])
        yield (*rest[:j], order[i], *rest[j:])


MOVES = {"swap": swaps, "reverse": reversals, "reinsert": reinsertions}


def edges(tour):
    return frozenset(frozenset(pair) for pair in zip(tour, np.roll(tour, 1), strict=True))


def spellings(tour):
    return [way[i:] + way[:i] for way in (tour, tour[::-1]) for i in range(len(tour))]


def breadth_first(starts, neighbours):
    steps, queue = dict.fromkeys(starts, 0), list(starts)
    for order in queue:
        for other in neighbours(order):
            if other not in steps:
                steps[other] = steps[order] + 1
                queue.append(other)
    return np.array(list(steps), np.int16), np.array(list(steps.values()))


TARGET = (3, 0, 5, 1, 4, 2)


def distances(kind, name, orders):
    return kind.of(6).measured_by(name).nearest(orders, np.array([TARGET], np.int16))


@pytest.mark.parametrize(("kind", "starts"), [(Permutations, [TARGET]), (Tours, spellings(TARGET))])
def test_reinsert_distance_is_the_fewest_reinsertions(kind, starts):
    orders, steps = breadth_first(starts, reinsertions)
    assert len(orders) == 720
    assert (distances(kind, "reinsert", orders) == steps).all()


def test_position_distance_is_the_fewest_swaps_plus_the_cycles_that_they_undo():
    orders, steps = breadth_first([TARGET], swaps)

    def cycles(order):
        follows = dict(zip(order, TARGET, strict=True))
        orbits = {
            frozenset(itertools.accumulate(range(6), lambda x, _: follows[x], initial=i)) for i in order
        }
        return sum(len(orbit) > 1 for orbit in orbits)

    assert (distances(Permutations, "position", orders) == steps + [cycles(o) for o in orders]).all()


@pytest.mark.parametrize("kind", [Permutations, Tours])
def test_adjacency_distance_counts_edges_and_bounds_the_fewest_2_opt_moves(kind):
    orders, steps = breadth_first(spellings(TARGET), reversals)
    found = distances(kind, "adjacency", orders)
    assert found.tolist() == [len(edges(order) - edges(TARGET)) for order in orders]
    assert ((found == 2) == (steps == 1)).all()
    assert ((steps <= found) & (found <= 2 * steps)).all()


def neighbours(space):
    return space.moved(np.tile(np.array(TARGET, np.int16), (space.moves, 1)), np.arange(space.moves))


@pytest.mark.parametrize("move", MOVES)
def test_a_permutation_has_each_neighbour_once(move):
    found = neighbours(Permutations.of(6).moved_by(move))
    assert sorted(map(tuple, found)) == sorted(set(MOVES[move](TARGET)))


def test_a_tour_has_each_2_opt_neighbour_once():
    found = list(map(edges, neighbours(Tours.of(6))))
    assert len(found) == len(set(found))
    assert set(found) == set(map(edges, reversals(TARGET))) - {edges(TARGET)}


@pytest.mark.parametrize(("cities", "side"), [(4, 9), (5, 3), (12, 4), (30, 6), (60, 1000)])
@pytest.mark.parametrize("limit", ["none", "budget", "goal"])
def test_the_compiled_2_opt_climb_equals_the_generic_one(cities, side, limit):
    """Small weights tie often, and need not obey the triangle inequality."""
    rng, space = np.random.default_rng(cities), Tours.of(cities)
    weights = np.triu(rng.integers(0, side, (cities, cities)), 1)
    compiled = TourLength.between(weights + weights.T)
    starts, luck = space.sample(20, rng), rng.integers(0, 2**64, 20, np.uint64)
    limits = {
        "none": {},
        "budget": {"budget": rng.integers(1, 6 * space.moves, 20)},
        "goal": {"goal": 0.7 * compiled.cost(starts).mean()},
    }[limit]
    generic = climb(Problem("", space, Objective(compiled.fitness, minimize=True)), starts, luck, **limits)
    for ours, theirs in zip(
        climb(Problem("", space, compiled), starts, luck, **limits), generic, strict=True
    ):
        assert (ours == theirs).all()


def test_searches_return_each_tour_in_one_spelling():
    problem = fdclab.problem("tsp:cities=8")
    runs = HillClimber().run(problem, 50)
    assert (runs.genotypes[runs.solved] == problem.optima.genomes[0]).all() and runs.solved.any()
    ends = HillClimber().local_optima(problem, 50).genomes
    assert (ends[:, 0] == 0).all() and (ends[:, 1] < ends[:, -1]).all()


def test_a_small_tsp_is_listed_and_its_r_is_exact():
    problem = fdclab.problem("tsp:cities=7,seed=3")
    tours = [(0, *rest) for rest in itertools.permutations(range(1, 7))]
    lengths = [sum(problem.objective.weights[tuple(edge)] for edge in edges(tour)) for tour in tours]
    distance = [len(edges(tour) - edges(tours[np.argmin(lengths)])) for tour in tours]
    result = fdc(problem)
    assert (result.points, result.exact, result.best) == (360, True, min(lengths))
    assert result.r == pytest.approx(-np.corrcoef(lengths, distance)[0, 1])


def displacement(order):
    return abs(order - np.arange(len(order))).sum()


def test_a_function_of_a_permutation_by_the_default_distance_and_by_ones_own():
    problem = Problem.from_function(displacement, permutation=6, minimize=True)
    orders = np.array(list(itertools.permutations(range(6))))
    expected = -np.corrcoef(list(map(displacement, orders)), (orders != np.arange(6)).sum(axis=1))[0, 1]
    assert (fdc(problem).r, fdc(problem).genotypes) == (pytest.approx(expected), ["0,1,2,3,4,5"])
    assert fdc(problem, distance=lambda a, b: abs(a - b).sum()).r == pytest.approx(-1)
    with pytest.raises(InputError, match="not negative"):
        fdc(problem, distance=lambda a, b: -1)


@pytest.mark.parametrize("distance", Permutations.DISTANCES)
def test_the_search_finds_a_hidden_order_whatever_the_distance(distance):
    hidden = np.random.default_rng(0).permutation(20)
    problem = Problem.from_function(
        lambda rows: (rows == hidden).sum(axis=1), permutation=20, vectorized=True
    )
    result = fdc(problem, distance=distance)
    assert (result.genotypes, result.difficulty) == ([",".join(map(str, hidden))], None)


def test_a_tour_function_measured_by_adjacency_has_the_big_valley_of_the_built_in():
    built_in = fdclab.problem("tsp:cities=14")
    own = Problem.from_function(built_in.objective.fitness, permutation=14, minimize=True, vectorized=True)
    ours, theirs = (
        fdc(p, distance="adjacency", points="local-optima", samples=2000) for p in (own, built_in)
    )
    assert ours.best == theirs.best
    assert ours.distribution.fitness.mean() == pytest.approx(theirs.distribution.fitness.mean(), rel=0.003)


@pytest.mark.parametrize(
    ("genotype", "cause"), [("0,1,1,3", "repeats '1'"), ("0,1,2", "lacks 3"), ("1,2,3,4", "has '4'")]
)
def test_a_bad_permutation_names_the_item(genotype, cause):
    with pytest.raises(InputError, match=cause):
        Problem.from_function(displacement, permutation=4, optima=[genotype])


@pytest.mark.parametrize(("name", "length"), [("eil51", 426), ("ulysses16", 6859), ("gr17", 2085)])
def test_the_search_finds_the_published_optimal_length(name, length):
    result = fdc(read_tsplib(TSPLIB / f"{name}.tsp"), samples=10)
    assert (result.best, result.to_best_seen, result.difficulty) == (length, True, None)


def test_r_on_eil51_matches_a_direct_computation_and_is_stronger_among_local_optima():
    problem = read_tsplib(TSPLIB / "eil51.tsp", optima=[EIL51_TOUR])
    best = np.array(EIL51_TOUR.split(), int) - 1
    joined = np.zeros((51, 51), bool)
    joined[best, np.roll(best, 1)] = joined[np.roll(best, 1), best] = True
    tours = np.random.default_rng(0).random((50_000, 51)).argsort(axis=1)
    steps = tours, np.roll(tours, 1, axis=1)
    expected = np.corrcoef(problem.objective.weights[steps].sum(axis=1), joined[steps].sum(axis=1))[0, 1]
    random, climbed = fdc(problem, samples=50_000), fdc(problem, points="local-optima")
    assert (random.best, random.r) == (426, pytest.approx(expected, abs=0.015))
    assert climbed.r < random.r - 0.1
    assert (random.difficulty, climbed.difficulty) == ("straightforward", None)


def instance(kind="EUC_2D", cities="1 0 0\n2 1.5 2\n3 30 10\n4 3 4"):
    return (
        f"NAME: mine\nTYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: {kind}\nNODE_COORD_SECTION\n{cities}\nEOF\n"
    )


def explicit(form, weights):
    header = f"TYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: {form}\n"
    return f"{header}EDGE_WEIGHT_SECTION\n{weights}\n"


@pytest.fixture
def read(tmp_path):
    def written(text, tour=None):
        (tmp_path / "mine.tsp").write_text(text)
        (tmp_path / "mine.tour").write_text(tour or "")
        return read_tsplib(tmp_path / "mine.tsp", [tmp_path / "mine.tour"] if tour else [])

    return written


@pytest.mark.parametrize(
    ("kind", "from_first"), [("EUC_2D", [0, 3, 32, 5]), ("CEIL_2D", [0, 3, 32, 5]), ("ATT", [0, 1, 10, 2])]
)
def test_weights_at_the_edges_of_rounding(read, kind, from_first):
    """The distances are 2.5, the square root of 1000, and 5."""
    assert read(instance(kind)).objective.weights[0].tolist() == from_first


@pytest.mark.parametrize(("kind", "weight"), [("EUC_2D", 100), ("CEIL_2D", 101), ("ATT", 32)])
def test_only_euc_2d_rounds_down(read, kind, weight):
    assert read(instance(kind, "1 0 0\n2 100 1\n3 50 50\n4 0 50")).objective.weights[0, 1] == weight


def test_geographic_minutes_may_pass_sixty(read):
    weights = read(instance("GEO", "1 0 0\n2 0 0.90\n3 0 1.30\n4 0 -1.30")).objective.weights
    assert weights[0, 1:].tolist() == [math.floor(6378.388 * math.radians(1.5) + 1)] * 3


@pytest.mark.parametrize(
    ("form", "weights"),
    [
        ("FULL_MATRIX", "0 1 2 3\n1 0 4 5\n2 4 0 6\n3 5 6 0"),
        ("UPPER_ROW", "1 2\n3 4 5 6"),
        ("UPPER_DIAG_ROW", "0 1 2 3 0 4 5 0 6 0"),
        ("LOWER_ROW", "1\n2 4\n3 5 6"),
        ("LOWER_DIAG_ROW", "0 1 0 2\n4 0 3 5 6 0\nDISPLAY_DATA_SECTION\n1 0 0\n2 0 1\n3 1 1\n4 1 0"),
    ],
)
def test_every_explicit_format_gives_the_same_matrix(read, form, weights):
    expected = [[0, 1, 2, 3], [1, 0, 4, 5], [2, 4, 0, 6], [3, 5, 6, 0]]
    assert read(explicit(form, weights)).objective.weights.tolist() == expected


def test_real_files_vary(tmp_path):
    text = instance(cities=" 7 0 0\n 5 1e1 0\n\n 9 10 10\n 8 0 10").replace("TYPE: TSP", "TYPE : TSP (by me)")
    (tmp_path / "a.tsp.gz").write_bytes(gzip.compress(text.replace("EOF", "").replace("\n", "\r\n").encode()))
    (tmp_path / "a.tour.gz").write_bytes(gzip.compress(b"TYPE : TOUR\nTOUR_SECTION\n9 5\n7 8 -1\n-1\n"))
    result = fdc(read_tsplib(tmp_path / "a.tsp.gz", [tmp_path / "a.tour.gz"]))
    assert (result.best, result.genotypes) == (40, ["7,5,9,8"])


@pytest.mark.parametrize(
    ("text", "tour", "message"),
    [
        (instance().replace("TYPE: TSP", "TYPE: ATSP"), None, "line 2: TYPE is ATSP"),
        (instance("EUC_3D"), None, "line 4: EDGE_WEIGHT_TYPE is EUC_3D"),
        (instance().replace("3 30 10", "2 30 10"), None, "city 2 comes twice"),
        (instance().replace("1.5 2", "1.5"), None, "line 7: a city needs its number and two coordinates"),
        (instance().replace("1.5 2", "nan 2"), None, "line 7: expected a keyword or numbers"),
        (instance().replace("4 3 4\n", ""), None, "line 5: NODE_COORD_SECTION has 9 numbers"),
        (instance().replace("DIMENSION: 4", "DIMENSION: 85900"), None, "from 4 to 5,000"),
        (explicit("FULL_MATRIX", "0 1 2 3\n1 0 4 5\n2 9 0 6\n3 5 6 0"), None, "cities 3 and 2 differs"),
        (explicit("UPPER_ROW", "1 2 3\n4.5 5 6"), None, "cities 2 and 3 .* is not whole"),
        (instance(cities="1 .1 .2\n2 .9 .3\n3 .5 .8\n4 .2 .7"), None, "rounds each EUC_2D weight"),
        (instance("GEO", "1 0 0\n2 0 0.001\n3 0.002 0\n4 0.003 0.003"), None, "rounds each GEO weight"),
        (explicit("FULL_MATRIX", "not read").replace(": 4", ": 5001"), None, "from 4 to 5,000"),
        (instance(), "TOUR_SECTION\n1\n2\n2\n4\n-1", r"mine.tour: .* repeats '2'"),
        (instance(), "TOUR_SECTION\n0\n1\n2\n3\n-1", "each of 1 to 4 .* has '0'"),
        (instance(), "TOUR_SECTION\n1\n2\n4\n-1", "it lacks 3"),
        (instance(cities="1 0 0\n2 9 0\n3 9 9\n4 0 9"), "TOUR_SECTION\n1 3 2 4", r"has 36 \(1,2,3,4\)"),
    ],
)
def test_bad_files_name_the_line_or_the_city(read, text, tour, message):
    with pytest.raises(InputError, match=message):
        read(text, tour)


def test_a_damaged_archive_is_refused(tmp_path):
    packed = gzip.compress(instance().encode())
    for content in (packed[:-20], packed[:10] + b"\xff" * 30):
        (tmp_path / "a.tsp.gz").write_bytes(content)
        with pytest.raises(InputError, match="cannot be read"):
            read_tsplib(tmp_path / "a.tsp.gz")

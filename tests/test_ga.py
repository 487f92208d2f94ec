import os
import signal
import subprocess
import sys
import threading
from collections import Counter
from dataclasses import replace

import baselines
import numpy as np
import pytest
from helpers import interruptible, run
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import fdclab
from fdclab import EliteGA, GenerationalGA, MetaGA, Problem
from fdclab.toolkit.functions import Function
from fdclab.toolkit.performance import random_search

rates = st.sampled_from([0, 0.01, 0.2])
operators = st.sampled_from(["uniform", "one-point", "two-point"])
gas = st.builds(
    EliteGA,
    st.integers(2, 40),
    st.integers(1, 40),
    rates,
    st.integers(1, 300),
    st.sampled_from(["older", "newer"]),
    st.booleans(),
    operators,
) | st.builds(
    GenerationalGA,
    st.integers(2, 30),
    st.integers(0, 10),
    rates,
    rates,
    st.just(0.75),
    st.sampled_from(["replacement", "shuffle"]),
    st.booleans(),
    operators,
)
seeds = st.integers(0, 10**6)


def table(seed):
    rng = np.random.default_rng(seed)
    return rng.integers(0, rng.choice([30, 10**6]), 2 ** rng.integers(4, 13)).astype(float)


def as_function(problem):
    return replace(problem, objective=Function(problem.objective.fitness, problem.minimize, tally=Counter()))


def assert_same(a, b, count=None):
    assert all(
        (getattr(a, name)[:count] == getattr(b, name)[:count]).all()
        for name in ("evaluations", "solved", "best")
    )


def assert_mean(values, expected, rounding=0.0):
    assert abs(values.mean() - expected) <= 4 * stats.sem(values) + rounding


@pytest.mark.parametrize(
    ("target", "mutation", "cost", "solved"),
    [
        (0, 0.01, 116.2, 0.9966),
        (63, 0.01, 261.7, 0.805),
        (127, 0.01, 296.2, 0.757),
        (127, 0.125, 250.4, 0.845),
    ],
)
def test_the_elite_ga_matches_reference_values_on_a_target_and_its_mirror(target, mutation, cost, solved):
    for t in (target, 255 - target):
        runs = EliteGA(mutation=mutation).run(fdclab.problem(f"srd:target={t}"), 100_000, seed=t)
        assert_mean(runs.evaluations, cost, 0.5)
        assert_mean(runs.solved, solved, 0.001)


@pytest.mark.parametrize(
    ("spec", "settings", "success"),
    [
        ("dejong:bits=8", {}, 0.642),
        ("dejong:bits=12,coding=gray", {}, 0.229),
        ("dejong:bits=8,coding=gray", {"win_probability": 1}, 0.491),
        ("dejong:function=3,bits=15", {}, 0.8565),
        ("dejong:function=3,bits=15", {"elitism": True}, 0.911),
    ],
)
def test_the_generational_ga_matches_reference_values(spec, settings, success):
    """The references are themselves from 10,000 runs or more."""
    assert_mean(GenerationalGA(**settings).run(fdclab.problem(spec), 10_000).solved, success, 0.005)


@pytest.mark.parametrize(
    ("algorithm", "baseline", "settings"),
    [
        (EliteGA, baselines.elite_ga, {"elite": 5, "offspring": 3, "mutation": 0.08, "budget": 333}),
        (EliteGA, baselines.elite_ga, {"elite": 70, "offspring": 100, "mutation": 0.001}),
        (
            GenerationalGA,
            baselines.generational_ga,
            {"population": 20, "crossover": 0.3, "mutation": 0.02, "win_probability": 0.9},
        ),
    ],
)
def test_costs_are_distributed_as_in_the_numpy_baseline(algorithm, baseline, settings):
    problem = fdclab.problem("mr:bits=10,target=300")
    theirs, _ = baseline(baselines.ranks(problem.table), 20_000, np.random.default_rng(0), **settings)
    assert stats.ks_2samp(algorithm(**settings).run(problem, 20_000).evaluations, theirs).pvalue > 1e-3


@pytest.mark.parametrize(
    "ga", [EliteGA(mutation=0.5, budget=250), GenerationalGA(mutation=0.5, generations=4)]
)
def test_at_mutation_one_half_a_ga_is_random_search(ga):
    problem = fdclab.problem("srd:target=7")
    runs, (success, cost) = ga.run(problem, 50_000), random_search(problem, ga.budget)
    assert success == pytest.approx(1 - (255 / 256) ** 250)
    assert_mean(runs.solved, success)
    assert_mean(runs.evaluations, cost)


@given(gas, seeds)
def test_a_run_depends_on_neither_the_batch_nor_how_fitness_is_evaluated(ga, seed):
    problem = Problem.from_table(table(seed))
    assert_same(ga.run(problem, 2100, seed), ga.run(problem, 37, seed), 37)
    assert_same(ga.run(problem, 70, seed), ga.run(as_function(problem), 70, seed))


@pytest.mark.parametrize(
    "sizes",
    [(2, 254), (20, 12), (33, 7), (32, 33), (64, 6), (65, 63), (97, 65), (128, 128), (255, 1), (129, 128)],
)
def test_large_populations_of_one_byte_genomes_run_as_on_a_function(sizes):
    ga, problem = EliteGA(*sizes), fdclab.problem("srd:target=127")
    assert_same(ga.run(problem, 50), ga.run(as_function(problem), 50))


@pytest.mark.parametrize("bits", [1, 5, 6, 7, 8, 9, 12, 13, 16])
@pytest.mark.parametrize(
    "ga",
    [
        EliteGA(255, 1, budget=300),
        EliteGA(127, 129, ties="newer"),
        EliteGA(126, 130, distinct=True),
        GenerationalGA(generations=3),
    ],
)
def test_ranks_that_just_fill_their_bits_run_as_on_a_function(ga, bits):
    """Every genome has a rank of its own. With 256 rows, 12 bits of genome just fit in a sort key too."""
    problem = Problem.from_table(np.random.default_rng(bits).permutation(2**bits))
    for target in (None, 0, 2**bits):  # the optimum, and then what every genome reaches, and what none does
        assert_same(ga.run(problem, 20, target=target), ga.run(as_function(problem), 20, target=target))


@pytest.mark.parametrize("ga", [EliteGA(), GenerationalGA()])
def test_a_table_of_genomes_too_long_for_half_a_word_runs_as_their_function_does(ga):
    problem = fdclab.problem("srd:bits=17,target=99999")
    few, many = 40, 1000
    assert not problem.objective.worth_listing(problem.space, few * ga.budget)
    assert problem.objective.worth_listing(problem.space, many * ga.budget)
    called, looked_up = (ga.run(problem, runs, target=3) for runs in (few, many))
    assert called.solved.any()
    assert called.evaluations.tolist() == looked_up.evaluations[:few].tolist()
    assert called.best.tolist() == looked_up.best[:few].tolist()


@pytest.mark.parametrize("ga", [EliteGA(), GenerationalGA()])
@pytest.mark.parametrize(("spec", "runs"), [("srd:target=127", 9001), ("onemax:bits=70", 1501)])
def test_threads_change_nothing_and_each_run_gives_its_best_genotype(ga, spec, runs):
    problem = fdclab.problem(spec)
    one, three = (ga.run(problem, runs, threads=threads) for threads in (1, 3))
    assert_same(one, three)
    assert (one.genotypes == three.genotypes).all()
    assert (problem.objective.fitness(one.genotypes.astype(np.uint8)) == one.best).all()


@pytest.mark.parametrize("allowed", [1, 2])
def test_a_run_keeps_to_the_threads_of_its_job(monkeypatch, allowed):
    problem, callers = fdclab.problem("onemax:bits=40"), set()

    def fitness(genomes):
        callers.add(threading.current_thread())
        return problem.objective.fitness(genomes)

    monkeypatch.setenv("OMP_NUM_THREADS", str(allowed))
    EliteGA().run(replace(problem, objective=replace(problem.objective, fitness=fitness)), 3000)
    assert len(callers) <= allowed
    assert (threading.main_thread() in callers) == (allowed == 1)


ENDLESS = """
import fdclab, threading
ga, problem = fdclab.EliteGA(mutation=0, budget=10**9), fdclab.problem("{spec}")
ga.but(budget=100).run(problem), fdclab.MetaGA(runs=1).run(fdclab.problem("srd"))  # compile first
threading.Timer(0.2, print, ["running"], dict(flush=True)).start()
{call}
"""


@pytest.mark.parametrize(
    ("spec", "call"),
    [
        ("mr:bits=12", "ga.run(problem, threads=1)"),
        ("mr:bits=12", "ga.run(problem, threads=2)"),
        ("royal-road", "ga.run(problem, threads=2)"),
        ("srd:target=127", "fdclab.MetaGA().run(problem, ga, threads=2)"),
    ],
)
def test_ctrl_c_stops_every_thread(spec, call):
    """Without mutation, most of these runs would spend their whole budget."""
    command = [sys.executable, "-c", ENDLESS.format(spec=spec, call=call)]
    with interruptible(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout.readline() == "running\n"
            process.send_signal(signal.SIGINT)
            assert "KeyboardInterrupt" in process.communicate(timeout=20)[1]
        finally:
            process.kill()


@given(gas, seeds)
def test_only_the_order_of_fitness_values_matters(ga, seed):
    values = table(seed)
    plain, bent = (
        ga.run(Problem.from_table(values), 40, seed),
        ga.run(Problem.from_table(-np.sqrt(values), minimize=True), 40, seed),
    )
    assert_same(replace(plain, best=-np.sqrt(plain.best)), bent)


@given(gas, seeds)
def test_an_outside_counter_agrees_with_the_reported_evaluations(ga, seed):
    values, seen = table(seed)[:256], []
    bits = len(values).bit_length() - 1

    def counted(x):
        seen.append(values[x @ 2 ** np.arange(bits)[::-1]])
        return seen[-1]

    problem = Problem.from_function(counted, bits)
    problem = replace(problem.settled, objective=problem.objective)  # with its optimum, but not its table
    seen.clear()
    result = ga.run(problem, 1, seed)
    assert len(seen) <= ga.budget
    assert result.best[0] == max(seen)
    assert result.solved[0] == (values.max() in seen)
    assert result.evaluations[0] == (seen.index(values.max()) + 1 if result.solved[0] else len(seen))
    assert result.solved[0] or len(seen) == ga.budget


@pytest.mark.parametrize(
    "ga", [EliteGA(budget=20_000), GenerationalGA(100, 200, mutation=0.005, win_probability=1)]
)
def test_both_gas_solve_a_genome_of_several_words(ga):
    runs = ga.run(fdclab.problem("onemax:bits=70"), 20)
    assert runs.solved.all()
    assert (runs.best == 700).all()


def test_noise_neither_fakes_a_success_nor_depends_on_the_batch():
    problem = fdclab.problem("onemax:bits=40")
    problem = replace(problem, objective=replace(problem.objective, noise=1000.0))
    assert not GenerationalGA(generations=2).run(problem, 30).solved.any()
    assert_same(EliteGA().run(problem, 40), EliteGA().run(problem, 3), 3)


def test_seeds_and_names_give_different_streams():
    problem = fdclab.problem("srd")
    assert (
        len(
            {
                tuple(EliteGA().run(problem, 20, seed).evaluations)
                for seed in (1, 2, (1, "a"), (1, "b"), (1, 2), 12)
            }
        )
        == 6
    )


def test_the_meta_ga_finds_cheap_sizes_and_only_fresh_evaluations_can_get_worse():
    problem = fdclab.problem("srd:target=127")
    afresh, once = MetaGA().run(problem), MetaGA(afresh=False).run(problem)
    assert afresh.fitness.shape == (3, 17)
    assert (np.diff(once.fitness) <= 0).all()
    assert (np.diff(afresh.fitness) > 0).any()
    for elite, offspring in zip(afresh.elite[:, -1], afresh.offspring[:, -1], strict=True):
        assert (
            EliteGA(elite, offspring).run(problem, 5000).evaluations.mean()
            < EliteGA().run(problem, 5000).evaluations.mean()
        )
    assert (MetaGA().run(problem, repetitions=1).fitness == afresh.fitness[:1]).all()


@pytest.mark.parametrize("spec", ["srd:target=63", "mr:bits=10,target=300"])
@pytest.mark.parametrize(
    "inner", [EliteGA(), EliteGA(budget=90, ties="newer", distinct=True, operator="one-point")]
)
def test_the_meta_ga_scores_sizes_as_separate_runs_would(spec, inner):
    problem, meta = fdclab.problem(spec), MetaGA(elite=4, offspring=3, budget=16, runs=20)
    history = meta.run(problem, inner, 2, seed=5, threads=1)
    for other in meta.run(problem, inner, 2, 5, threads=3), meta.run(as_function(problem), inner, 2, 5):
        assert all((getattr(other, name) == values).all() for name, values in vars(history).items())
    best = inner.but(elite=history.elite[1, 0], offspring=history.offspring[1, 0])
    assert history.fitness[1, 0] in [
        best.run(problem, 20, (5, 1, 0, row)).evaluations.mean() for row in range(7)
    ]


def test_the_meta_ga_scores_sizes_on_both_sides_of_what_a_byte_can_number():
    problem, meta = (
        fdclab.problem("mr:target=63"),
        MetaGA(2, 1, mutation=0.3, budget=20, runs=5, field_bits=8),
    )
    history, separate = (meta.run(each, repetitions=1) for each in (problem, as_function(problem)))
    assert all((getattr(separate, name) == values).all() for name, values in vars(history).items())
    assert (meta.elite_sizes, meta.offspring_sizes) == (range(2, 258), range(1, 257))


@pytest.mark.parametrize(
    "build",
    [
        lambda: EliteGA(elite=1),
        lambda: EliteGA(offspring=0),
        lambda: EliteGA(mutation=float("nan")),
        lambda: EliteGA(budget=8.5),
        lambda: GenerationalGA(population=10**6),
        lambda: GenerationalGA(crossover=1.5),
        lambda: EliteGA().run(fdclab.problem("srd"), runs=10**12),
        lambda: EliteGA().run(fdclab.problem("busy-beaver")),
        lambda: MetaGA().run(fdclab.problem("srd"), inner=GenerationalGA()),
    ],
)
def test_impossible_settings_are_refused(build):
    with pytest.raises(fdclab.InputError):
        build()


EVERY_KERNEL = """
import hashlib, fdclab
for spec in ("srd:target=63", "nk:bits=12", "royal-road:bits=48,block=2"):
    for ga in (fdclab.EliteGA(), fdclab.GenerationalGA(drawing="shuffle"), fdclab.GenerationalGA()):
        runs = ga.run(fdclab.problem(spec), 300)
        print(hashlib.sha1(runs.evaluations.tobytes() + runs.best.tobytes()).hexdigest())
"""


@pytest.mark.slow
def test_results_do_not_depend_on_the_processor(tmp_path):
    generic = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CACHE_DIR": str(tmp_path)}
    assert (
        run([sys.executable, "-c", EVERY_KERNEL], env=generic).stdout
        == run([sys.executable, "-c", EVERY_KERNEL]).stdout
    )

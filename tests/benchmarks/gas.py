"""Time the GAs beside other ways of doing the same work, and print a Markdown table.

    ./run python tests/benchmarks/gas.py [--avx2] [--short] [SECTION ...]

Sides take turns, and each is credited with its best round. `threads` measures wall time and needs two idle
cores; the others measure CPU time on one. `deap` runs only if named, and needs `./run --group benchmark`.
"""

import argparse
import itertools
import os
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial

import baselines
import numpy as np

import fdclab
from fdclab import EliteGA, GenerationalGA, MetaGA, Problem

SRD = fdclab.problem("srd:bits=8,target=63")
F2 = fdclab.problem("dejong:bits=16")
ROUNDS = 5
AVX2_ONLY = {
    "NUMBA_CPU_NAME": "haswell",
    "NUMBA_CPU_FEATURES": "+avx2",
    "NPY_DISABLE_CPU_FEATURES": "X86_V4 AVX512_ICL AVX512_SPR",
}


def show(label, ours, peer, theirs, clock=time.process_time):
    """Each side returns the evaluations that it made. A first, untimed round of ours pays for compilation."""
    ours()
    best = [0.0, 0.0]
    for _, (index, side) in itertools.product(range(ROUNDS), enumerate((ours, theirs))):
        start = clock()
        work = side()
        best[index] = max(best[index], work / (clock() - start) / 1e6)
    ratio = best[0] / best[1]
    print(f"| {label} | {best[0]:,.1f} | {peer} | {best[1]:,.1f} | {ratio:.3g} |", flush=True)
    return ratio


def evaluations(ga, problem, runs, threads=1):
    return lambda: ga.run(problem, runs, threads=threads).evaluations.sum()


def in_numpy(ga, problem, runs):
    baseline = baselines.elite_ga if isinstance(ga, EliteGA) else baselines.generational_ga
    rank = baselines.ranks(problem.objective.sign * problem.table)
    settings = ga.model_dump(exclude_defaults=True)
    return lambda: baseline(rank, runs, np.random.default_rng(1), **settings)[0].sum()


def against_numpy(label, ga, problem, runs):
    return show(label, evaluations(ga, problem, runs), "NumPy", in_numpy(ga, problem, runs))


def papers():
    against_numpy("elite GA (32, 16), 8-bit SRD", EliteGA(), SRD, 100_000)
    against_numpy("generational GA, F2(16)", GenerationalGA(), F2, 20_000)


def other_settings():
    """Each one's label, GA, problem and runs."""
    reals = {
        f"{bits}-bit reals": Problem.from_table(np.random.default_rng(bits).random(2**bits))
        for bits in (8, 16)
    }
    problems = {
        "8-bit SRD": SRD,
        "12-bit MR": fdclab.problem("mr:bits=12,target=999"),
        "16-bit reals": reals["16-bit reals"],
    }
    for name, sizes in itertools.product(
        problems, [(2, 1), (2, 128), (7, 5), (61, 50), (128, 1), (128, 128)]
    ):
        runs = 1000 if sizes == (128, 1) else 10_000
        yield f"elite GA {sizes}, {name}", EliteGA(*sizes), problems[name], runs
    for name, rate in itertools.product(reals, (0.0005, 0.05, 0.5)):
        runs = 500 if rate == 0.5 else 4000
        yield f"elite GA, mutation {rate}, {name}", EliteGA(mutation=rate), reals[name], runs
        yield f"generational GA, mutation {rate}, {name}", GenerationalGA(mutation=rate), reals[name], runs
    for name, size in itertools.product(reals, (2, 10, 128, 500)):
        yield f"generational GA of {size}, {name}", GenerationalGA(size), reals[name], 400_000 // size


def random_settings(count=40):
    """As `other_settings`, but drawn. Sizes and mutation rates are uniform in their logarithms."""
    rng = np.random.default_rng(4)
    for _ in range(count):
        bits = int(rng.integers(6, 17))
        family = rng.choice(["SRD", "MR", "reals"])
        if family == "reals":
            problem = Problem.from_table(rng.random(2**bits))
        else:
            problem = fdclab.problem(f"{family.lower()}:bits={bits},target={rng.integers(2**bits)}")
        mutation = round(0.001 * 200 ** rng.random(), 3)
        where = f"mutation {mutation}, {bits}-bit {family}"
        if rng.random() < 0.5:
            sizes = 1 + round(128 ** rng.random()), round(128 ** rng.random())
            yield f"elite GA {sizes}, {where}", EliteGA(*sizes, mutation), problem, 4000
        else:
            size = 2 * round(250 ** rng.random())  # the baseline needs an even population
            ga = GenerationalGA(size, mutation=mutation)
            yield f"generational GA of {size}, {where}", ga, problem, 200_000 // size


def untuned():
    summarise(other_settings())


def drawn():
    summarise(random_settings())


def summarise(settings):
    ratios = list(itertools.starmap(against_numpy, settings))
    summary = f"{min(ratios):.3g} to {max(ratios):.3g}; median {statistics.median(ratios):.3g}"
    print(f"| those {len(ratios)} settings | | NumPy | | {summary} |")


def meta_evaluations(problem, threads=1):
    """The meta-GA as the workflow runs it, and every 100th of its inner GAs. Its history counts neither."""
    meta = MetaGA(field_bits=7)
    inner = []
    totals = []

    def one_by_one(sizes, streams):
        for pair, stream in zip(sizes, streams, strict=True):
            inner.append(EliteGA(*pair))
            totals.append(inner[-1].run(problem, meta.runs, (stream,)).evaluations.sum())
        return np.array(totals[-len(sizes) :]) / meta.runs

    def work():
        meta.run(problem, threads=threads)
        return sum(totals)

    list(meta._generations(one_by_one, 3, 1))
    return work, inner[::100]


def at_each(side, gas, problem):
    batches = [side(ga, problem, 4000) for ga in gas]
    return lambda: sum(batch() for batch in batches)


def meta():
    for name in ("SRD", "MR"):
        problem = fdclab.problem(f"{name.lower()}:bits=8,target=63")
        whole, gas = meta_evaluations(problem)
        batches = at_each(evaluations, gas, problem)
        show(f"elite GA at the meta-GA's sizes, {name}", batches, "NumPy", at_each(in_numpy, gas, problem))
        show(f"meta-GA, {name}", whole, "large batches at its sizes", batches)


def cheap(x):
    return x[0] + 2 * x[31] - x[63]


def functions():
    rows = np.random.default_rng(0).integers(0, 2, (1000, 64))
    for name, function in {"three terms": cheap, "sum(x)": sum}.items():
        problem = Problem.from_function(function, bits=64).settled
        for kind, ga in {"elite": EliteGA(), "generational": GenerationalGA()}.items():
            for runs in (1, 100):
                show(
                    f"{kind} GA, {name} in Python, {runs} at once",
                    evaluations(ga, problem, runs),
                    "the function alone",
                    lambda function=function: sum(len(list(map(function, rows))) for _ in range(50)),
                )


def threads():
    for label, work in {
        "elite GA, 8-bit SRD": partial(evaluations, EliteGA(), SRD, 10**6),
        "generational GA, F2(16)": partial(evaluations, GenerationalGA(), F2, 200_000),
        "generational GA, Royal Road": partial(
            evaluations, GenerationalGA(), fdclab.problem("royal-road"), 10_000
        ),
        "meta-GA, 8-bit SRD": lambda threads: meta_evaluations(SRD, threads)[0],
    }.items():
        show(f"{label}, two threads", work(2), "one thread", work(1), clock=time.perf_counter)


def deap():
    import peers

    for name, problem, fitness in (
        ("One Max", fdclab.problem("onemax:bits=64"), peers.onemax),
        ("Royal Road", fdclab.problem("royal-road"), peers.royal_road),
        ("Holland's Royal Road", fdclab.problem("holland-royal-road"), peers.holland),
        ("a cheap Python function", Problem.from_function(cheap, bits=64).settled, cheap),
    ):
        theirs = partial(peers.deap_generational, fitness, problem.space.loci, 10)
        show(f"generational GA, {name}", evaluations(GenerationalGA(), problem, 500), "DEAP", theirs)


if __name__ == "__main__":
    sections = {
        section.__name__: section for section in (papers, untuned, drawn, meta, functions, threads, deap)
    }
    parser = argparse.ArgumentParser(
        description=__doc__, allow_abbrev=False, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("section", nargs="*", help=", ".join(sections))
    parser.add_argument("--avx2", action="store_true", help="keep both sides from using AVX-512")
    parser.add_argument("--short", action="store_true", help="two rounds of each, and not five")
    options = parser.parse_args()
    if options.avx2:
        # NumPy and numba read these as they are imported.
        with tempfile.TemporaryDirectory() as cache:
            command = [sys.executable, *(word for word in sys.argv if word != "--avx2")]
            sys.exit(subprocess.call(command, env=os.environ | AVX2_ONLY | {"NUMBA_CACHE_DIR": cache}))
    if options.short:
        ROUNDS = 2
    chosen = options.section or list(sections)[:-1]
    unknown = set(chosen) - set(sections)
    if unknown:
        parser.error(f"no such section: {', '.join(unknown)}")
    print("| work | million evaluations a second | against | its rate | ratio |\n|---|--:|---|--:|--:|")
    for name in chosen:
        sections[name]()

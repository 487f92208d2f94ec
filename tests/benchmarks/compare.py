"""Time fdclab beside its peers, in CPU seconds on one core, through the public API.

    ./run --group benchmark python tests/benchmarks/compare.py [SECTION ...]

Sides take turns, and each is credited with its best round. `tables` needs GNU time.
The slow `workflow` runs only if named.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import itertools
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from functools import partial

import baselines
import numpy as np

import fdclab
from fdclab import EliteGA, GenerationalGA, Problem

SRD = fdclab.problem("srd:bits=8,target=63")


def rates(*sides, rounds=3, clock=time.process_time):
    """Work done per second by each side. A first, untimed round pays for imports and compilation."""
    best = [0.0] * len(sides)
    for turn, (index, side) in itertools.product(range(rounds + 1), enumerate(sides)):
        start = clock()
        work = side()
        best[index] = max(best[index], work / (clock() - start) if turn else 0)
    return best


def show(label, ours, theirs, peer, rounds=3):
    a, b = rates(ours, theirs, rounds=rounds)
    print(f"{label:<58}{a / 1e6:9.3g} M/s {a / b:8.3g}x {peer} ({b / 1e6:.3g} M/s)", flush=True)


def evaluations(ga, problem, runs, batches=1):
    return lambda: sum(int(ga.run(problem, runs, seed).evaluations.sum()) for seed in range(batches))


def against_numpy(label, ga, problem, runs):
    is_elite = isinstance(ga, EliteGA)
    names = (
        ("elite", "offspring", "budget")
        if is_elite
        else ("population", "generations", "crossover", "win_probability")
    )
    baseline = partial(
        baselines.elite_ga if is_elite else baselines.generational_ga,
        **{n: getattr(ga, n) for n in (*names, "mutation")},
    )
    rank = baselines.ranks(problem.table if problem.minimize else -problem.table)
    show(
        label,
        evaluations(ga, problem, runs),
        lambda: baseline(rank, runs, np.random.default_rng(1))[0].sum(),
        "NumPy",
    )


def papers():
    against_numpy("elite GA (32, 16), 8-bit SRD", EliteGA(), SRD, 100_000)
    against_numpy("generational GA, F2(16)", GenerationalGA(), fdclab.problem("dejong:bits=16"), 20_000)


def untuned():
    real = {bits: Problem.from_table(np.random.default_rng(bits).random(2**bits)) for bits in (8, 12, 16)}
    problems = {
        "8-bit SRD": SRD,
        "12-bit MR": fdclab.problem("mr:bits=12,target=999"),
        "16-bit reals": real[16],
    }
    for (name, problem), sizes in itertools.product(
        problems.items(), [(2, 1), (2, 128), (7, 5), (128, 1), (128, 128)]
    ):
        against_numpy(
            f"elite GA {sizes}, {name}", EliteGA(*sizes), problem, 2000 if sizes == (128, 1) else 10_000
        )
    for bits, mutation in itertools.product(real, (0.0005, 0.05, 0.5)):
        against_numpy(
            f"elite GA, mutation {mutation}, {bits}-bit reals", EliteGA(mutation=mutation), real[bits], 4000
        )
        against_numpy(
            f"generational GA, mutation {mutation}, {bits}-bit reals",
            GenerationalGA(mutation=mutation),
            real[bits],
            4000,
        )
    for size, bits in itertools.product((2, 10, 128, 500), (8, 16)):
        against_numpy(
            f"generational GA of {size}, {bits}-bit reals", GenerationalGA(size), real[bits], 400_000 // size
        )


def batches():
    for target, sizes in itertools.product((0, 63), [(32, 16), (50, 40)]):
        ga, problem = EliteGA(*sizes), fdclab.problem(f"srd:target={target}")
        show(
            f"batches of 100, {sizes}, SRD {target}",
            evaluations(ga, problem, 100, 2000),
            evaluations(ga, problem, 200_000),
            "one batch",
        )


def deap():
    import peers

    ga = GenerationalGA()
    for spec, fitness in {
        "onemax:bits=64": peers.onemax,
        "royal-road": peers.royal_road,
        "holland-royal-road": peers.holland,
    }.items():
        problem = fdclab.problem(spec)
        show(
            f"generational GA, {spec}",
            evaluations(ga, problem, 2000),
            partial(peers.deap_generational, fitness, problem.bits, 10),
            "DEAP",
        )

    def cheap(x):
        return x[0] + 2 * x[31] - x[63]

    problem, rows = Problem.from_function(cheap, bits=64), np.ones((100_000, 64), int)
    for runs in (1, 100):
        show(
            f"plain function, {runs} runs at once",
            evaluations(ga, problem, runs, 100 // runs),
            partial(peers.deap_generational, cheap, 64, 20),
            "DEAP",
        )
    show(
        "plain function, 100 runs at once",
        evaluations(ga, problem, 100),
        lambda: len(list(map(cheap, rows))),
        "the function alone",
    )


def landscape(bits, optima):
    values = np.random.default_rng(bits).random(2**bits)
    values[np.random.default_rng(optima).choice(2**bits, optima, replace=False)] = 2
    return values, lambda: fdclab.fdc(Problem.from_table(values)).points


def exact_fdc():
    for bits, optima in itertools.product((20, 24), (1, 1000)):
        values, ours = landscape(bits, optima)
        tracemalloc.start()
        ours()
        extra = tracemalloc.get_traced_memory()[1] / len(values)
        tracemalloc.stop()
        show(
            f"exact FDC, {bits} bits, {optima} optima ({extra:.1f} bytes a point)",
            ours,
            lambda v=values: (baselines.fdc(v), len(v))[1],
            "NumPy",
        )


def graphfla():
    import peers

    values, ours = landscape(14, 1)
    show("exact FDC, 14 bits", ours, partial(peers.graphfla_fdc, values), "GraphFLA", rounds=1)


def child_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def process(*command, **options):
    return lambda: bool(subprocess.run(command, check=True, capture_output=True, **options))


def commands():
    for arguments in (
        "--help",
        "fdc srd:bits=8,target=127",
        "fdc holland-royal-road",
        "ga srd:bits=8,target=127",
    ):
        ours, pandas = rates(
            process("fdclab", *arguments.split()),
            process(sys.executable, "-c", "import pandas"),
            clock=child_seconds,
        )
        print(f"{'fdclab ' + arguments:<58}{1 / ours:9.2f} s   {pandas / ours:8.2f}x import pandas")


def scaling():
    for name, work in {
        "runs": lambda n: EliteGA().run(SRD, n),
        "samples": lambda n: fdclab.fdc(fdclab.problem("holland-royal-road"), samples=n),
    }.items():
        small, large = rates(
            *(lambda n=n, work=work: (work(n), n)[1] for n in (200_000, 2_000_000)), rounds=1
        )
        print(f"{'ten times the ' + name:<58}{10 * small / large:9.1f}x the time")


def tables():
    rng = np.random.default_rng(0)
    for alphabet, loci, rows in (
        ("01", 20, 10**5),
        ("01", 20, 10**6),
        ("ACDEFGHIKLMNPQRSTVWY", 12, 10**6),
        ("ACGT", 40, 10**6),
    ):
        codes = (
            rng.permutation(2**loci)[:rows, None] >> np.arange(loci) & 1
            if alphabet == "01"
            else rng.integers(0, len(alphabet), (rows, loci), np.uint8)
        )
        sequences = np.frombuffer(alphabet.encode(), np.uint8)[codes].view(f"S{loci}").ravel()
        fitness = np.where(np.arange(rows) % 25, rng.random(rows).round(6), 2)
        with tempfile.NamedTemporaryFile("w", suffix=".csv") as file:
            file.writelines(
                [
                    "sequence,fitness\n",
                    *(f"{s.decode()},{f}\n" for s, f in zip(sequences, fitness, strict=True)),
                ]
            )
            file.flush()
            used = subprocess.run(
                ["time", "-f", "%e s, %M kB", "fdclab", "fdc", file.name],
                capture_output=True,
                text=True,
                check=True,
            )
        print(f"{rows:,} rows, {loci} loci of {len(alphabet)} symbols, 4% tied optima: {used.stderr.strip()}")


def workflow():
    (numpy,) = rates(
        lambda: baselines.elite_ga(baselines.ranks(SRD.table), 200_000, np.random.default_rng(1))[0].sum()
    )
    print(f"NumPy needs {16e9 / numpy:.0f} CPU s for 16 billion evaluations")
    for cores, target in ((2, "figures"), (1, "figures"), (2, "all")):
        with tempfile.TemporaryDirectory() as folder:
            cold = os.environ | {"NUMBA_CACHE_DIR": f"{folder}/numba"}
            cpu, wall = child_seconds(), time.perf_counter()
            process("fdclab", "run", "--cores", str(cores), target, cwd=folder, env=cold)()
            print(
                f"{target}, cold, --cores {cores}: "
                f"{child_seconds() - cpu:.0f} CPU s, {time.perf_counter() - wall:.0f} s",
                flush=True,
            )


if __name__ == "__main__":
    sections = {
        f.__name__: f
        for f in (papers, untuned, batches, deap, exact_fdc, graphfla, commands, scaling, tables, workflow)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("section", nargs="*", help=", ".join(sections))
    for section in parser.parse_args().section or list(sections)[:-1]:
        sections[section]()

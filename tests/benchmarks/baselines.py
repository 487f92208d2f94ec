"""Both GAs in NumPy, vectorised across runs: the speed to beat, and an oracle that shares no code with ours.

Each takes the rank of every genotype, 0 at the optima, and returns (evaluations, solved) for each run.
"""

import numpy as np


def ranks(cost):
    """Dense ranks of a cost table, 0 at every optimum."""
    return np.unique(cost, return_inverse=True)[1].astype(np.uint32)


def _mutate(genomes, bits, rate, rng):
    flat = genomes.reshape(-1)
    total = flat.size * bits
    flips = rng.choice(total, rng.binomial(total, rate), replace=False, shuffle=False)
    np.bitwise_xor.at(flat, flips // bits, (1 << (flips % bits)).astype(flat.dtype))


def _batches(run_batch, runs, batch):
    parts = [run_batch(min(batch, runs - start)) for start in range(0, runs, batch)]
    return tuple(np.concatenate(column) for column in zip(*parts, strict=True))


def elite_ga(rank, runs, rng, elite=32, offspring=16, mutation=0.01, budget=800):
    """Koljonen's GA, up to 16 bits. One sort key packs rank, age and genome."""
    bits, size = len(rank).bit_length() - 1, elite + offspring
    shift = bits + size.bit_length()
    word = np.uint32 if shift + int(rank.max()).bit_length() <= 32 else np.uint64
    key_of = rank.astype(word) << shift | np.arange(len(rank), dtype=word)
    age = np.arange(size, dtype=word) << bits
    ageless = ~word((1 << shift) - (1 << bits))
    gene = np.uint8 if bits <= 8 else np.uint16

    def run_batch(count):
        evaluations, solved = np.full(count, budget), np.zeros(count, bool)
        live, keys, spent = np.arange(count), np.empty((count, 0), word), 0
        children = rng.integers(0, 1 << bits, (count, size), dtype=gene)
        while True:
            new = key_of.take(children)
            hits = new[:, : budget - spent] < (1 << shift)
            done = hits.any(axis=1)
            evaluations[live[done]] = spent + 1 + hits[done].argmax(axis=1)
            solved[live[done]] = True
            spent += new.shape[1]
            live = live[~done]
            if spent >= budget or not len(live):
                return evaluations, solved
            keys = np.concatenate([keys & ageless, new], axis=1)[~done] | age
            keys.sort(axis=1)
            keys = keys[:, :elite]
            shape = (len(live), offspring)
            pool = keys.astype(gene).ravel() & gene((1 << bits) - 1)
            base = np.arange(len(live))[:, None] * elite
            first = rng.integers(0, elite, shape, dtype=np.uint16)
            second = rng.integers(0, elite - 1, shape, dtype=np.uint16)
            second += second >= first
            mask = rng.integers(0, 1 << bits, shape, dtype=gene)
            children = pool.take(base + first) & mask | pool.take(base + second) & ~mask
            _mutate(children, bits, mutation, rng)

    return _batches(run_batch, runs, batch=8192)


def generational_ga(
    rank, runs, rng, population=50, generations=25, crossover=0.7, mutation=0.001, win_probability=0.75
):
    """Jones & Forrest's GA, up to 24 bits, for an even population."""
    assert population % 2 == 0
    bits = len(rank).bit_length() - 1
    gene = np.uint16 if bits <= 16 else np.uint32
    edges = (1 << np.arange(bits)) - 1
    segments = (edges[:, None] ^ edges).ravel().astype(gene)

    def run_batch(count):
        first_hit = np.full(count, np.iinfo(np.int64).max)
        live, bases = np.arange(count), np.repeat(np.arange(count) * population, population)
        genomes = rng.integers(0, 1 << bits, count * population, dtype=gene)
        for generation in range(generations + 1):
            cost = rank.take(genomes)
            run, slot = np.divmod(np.flatnonzero(cost == 0), population)
            np.minimum.at(first_hit, live[run], generation * population + slot + 1)
            if len(run):
                unsolved = np.ones(len(live), bool)
                unsolved[run] = False
                live = live[unsolved]
                genomes, cost = (a.reshape(-1, population)[unsolved].ravel() for a in (genomes, cost))
            if generation == generations or not len(live):
                break
            base = bases[: len(genomes)]
            one, other = base + rng.integers(0, population, (2, len(genomes)), dtype=np.uint16)
            upset = rng.random(len(genomes), np.float32) >= win_probability
            take_one = (cost.take(one) <= cost.take(other)) != upset
            genomes = genomes.take(other + (one - other) * take_one)
            pairs = len(genomes) // 2
            swap = segments.take(rng.integers(0, len(segments), pairs, dtype=np.uint16))
            swap *= rng.random(pairs, np.float32) < crossover
            swap &= genomes[0::2] ^ genomes[1::2]
            genomes[0::2] ^= swap
            genomes[1::2] ^= swap
            _mutate(genomes, bits, mutation, rng)
        budget = population * (generations + 1)
        return np.minimum(first_hit, budget), first_hit <= budget

    return _batches(run_batch, runs, batch=2048)


def fdc(values):
    """Exact r of a maximised table, by one sweep for each bit."""
    distance = np.where(values == values.max(), np.uint8(0), np.uint8(99))
    for bit in range(len(values).bit_length() - 1):
        pairs = distance.reshape(-1, 2, 1 << bit)
        np.minimum(pairs, pairs[:, ::-1] + np.uint8(1), out=pairs)
    return np.corrcoef(values, distance)[0, 1]

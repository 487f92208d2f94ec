"""The same work in DEAP. Each function returns how much it did."""

import random

from deap import base, creator, tools

creator.create("Fitness", base.Fitness, weights=(1.0,))
creator.create("Individual", list, fitness=creator.Fitness)


def onemax(x):
    return sum(x)


def royal_road(x):
    return sum(8 for start in range(0, len(x), 8) if all(x[start : start + 8]))


def holland(x):
    ones = [sum(x[start : start + 8]) for start in range(0, 240, 15)]
    fitness = sum(0.02 * (c if c <= 4 else 4 - c) for c in ones if c < 8)
    complete = [c == 8 for c in ones]
    while any(complete):
        fitness += 0.7 + 0.3 * sum(complete)
        complete = [a and b for a, b in zip(complete[::2], complete[1::2], strict=False)]
    return fitness


def deap_generational(fitness, bits, runs, population=50, generations=25):
    """Individuals are copied as plain lists: DEAP's usual deepcopy would make it slower."""
    for _ in range(runs):
        members = [creator.Individual(random.choices((0, 1), k=bits)) for _ in range(population)]
        for generation in range(generations + 1):
            if generation:
                members = [
                    creator.Individual(parent) for parent in tools.selTournament(members, population, 2)
                ]
                for one, other in zip(members[::2], members[1::2], strict=True):
                    if random.random() < 0.7:
                        tools.cxTwoPoint(one, other)
                for member in members:
                    tools.mutFlipBit(member, 0.001)
            for member in members:
                member.fitness.values = (fitness(member),)
    return runs * population * (generations + 1)

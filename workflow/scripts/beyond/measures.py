import pandas as pd
from replication import candidates, costs, job, sources
from replication.families import members, varied

from fdclab import EliteGA, GenerationalGA
from fdclab.landscape.distribution import whole
from fdclab.landscape.fits import cross_validated
from fdclab.streams import generator


def scores(measures, elite, generational, prediction, degree, seed):
    gas = {"elite": EliteGA(**elite), "generational": GenerationalGA(**generational)}

    def measured(labels, problem):
        points = whole(problem)
        values = candidates.measures(-problem.objective.sign * points.fitness, points.distance)
        runs = {
            name: costs.fixed_sizes(labels, problem, ga, measures["runs"], seed)[0]
            for name, ga in gas.items()
        }
        return [row | values | {"ga": name} for name, row in runs.items()]

    problems = varied(measures["development"] | measures["held_out"], measures["instances"], seed)
    table, rows = costs.table(sources.each(members(problems), measured)), []
    for (ga, family), part in table.sort_values("ga", kind="stable").groupby(["ga", "family"], sort=False):
        twins = pd.factorize(part.twin)[0]
        fold = generator(seed, "folds", family).permutation(twins.max() + 1)[twins] % measures["folds"]
        r2 = {
            name: cross_validated(
                part[name].fillna(0).to_numpy(), part.mean_evaluations.to_numpy(), fold, degree
            )
            for name in table.loc[:, "pearson":].columns[:-1]
        }
        labels = {
            "set": "development" if family in measures["development"] else "held out",
            "family": family,
            "ga": ga,
        }
        for name, value in r2.items():
            row = {"measure": name, "chosen": name == candidates.CHOSEN, "r2": value}
            row |= {
                "unexplained": (1 - value) / (1 - r2["pearson"]),
                "goal": 0.5 if part.translated.all() else 1.0,
            }
            rows.append(labels | row)
    return pd.DataFrame(rows)


if __name__ == "__main__":
    job.run(snakemake, scores)

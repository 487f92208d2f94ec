"""A fitness distance distribution as a table."""

import numpy as np
import pandas as pd

from fdclab.landscape.correlation import FDC
from fdclab.streams import generator


def frequencies(result: FDC, most: int | None = None) -> pd.DataFrame:
    """How many points have each pair of fitness and distance. Of many, `most` and the nearest are kept."""
    fitness, distance = result.distribution.fitness, result.distribution.distance
    if most and len(fitness) > most:
        kept = np.union1d(
            generator(0, "thinning").choice(len(fitness), most, replace=False), [distance.argmin()]
        )
        fitness, distance = fitness[kept], distance[kept]
    points = pd.DataFrame({"distance": distance, "fitness": fitness})
    return points.value_counts().sort_index().reset_index().assign(r=result.r)

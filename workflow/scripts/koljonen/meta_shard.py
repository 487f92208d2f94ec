from functools import partial
from typing import Any

from replication import costs, job, sources
from replication.families import for_meta, members
import pandas as pd

from fdclab import EliteGA, MetaGA


def meta_shard(
    problems: pd.DataFrame,
    shard: str,
    meta: dict[str, Any],
    ga: dict[str, Any],
    targets: int,
    repetitions: int,
    repeats: int,
    seed: int,
) -> pd.DataFrame:
    number, shards = map(int, shard.split("-of-"))
    chosen = for_meta(problems, targets, seed)
    tune = partial(
        costs.tuned_sizes,
        meta=MetaGA(**meta),
        ga=EliteGA(**ga),
        repetitions=repetitions,
        seed=seed,
        repeats=repeats,
    )
    # Neighbouring targets cost about the same, so dealing them out balances the shards.
    return costs.table(sources.each(members(chosen[number - 1 :: shards]), tune))


if __name__ == "__main__":
    job.run(snakemake, meta_shard)

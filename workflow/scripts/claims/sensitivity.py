from typing import Any

from replication import job, read_claims
from replication.claims.jones_checks import ROUNDING_ERROR
from replication.claims.ledger import Consulted, judge
import pandas as pd

COLUMNS = ["reading", "label", "change", "id", "default", "ours", "default_verdict", "verdict"]


def compare(
    readings: dict[str, Any],
    without_meta_ga: list[str],
    unchanged: dict[str, list[str]],
    **tables: pd.DataFrame,
) -> pd.DataFrame:
    """A row for each reading and each claim whose value or verdict it moves.

    A table named "elitism/ga" replaces "ga" under the reading "elitism", but for its `unchanged` experiments.
    """
    claims = read_claims()
    consulted = {name: Consulted(tables) for name in claims}
    usual = {name: judge(claims[name], consulted[name]) for name in claims}
    entries = []
    for reading, changes in readings.items():
        label = changes.get("label", reading)
        change = "; ".join(f"{key} = {value}" for key, value in changes.items() if key != "label")
        own = {name: tables[f"{reading}/{name}"] for name in tables if f"{reading}/{name}" in tables}
        if "ga" in own:
            reused = tables["ga"].label.isin(unchanged[reading])
            own["ga"] = pd.concat([own["ga"], tables["ga"][reused]])
        skipped = {"tuned", "tuned_r2"} if reading in without_meta_ga else set()
        for name, old in usual.items():
            evidence = consulted[name].read
            if evidence & set(own) and not evidence & skipped:
                new = judge(claims[name], Consulted(tables | own))
                entries.append([reading, label, change, name, old.ours, new.ours, old.verdict, new.verdict])
    table = pd.DataFrame(entries, columns=COLUMNS)
    table["shift"] = table.ours - table["default"]
    table["flips"] = table.verdict != table.default_verdict
    return table[table.flips | (table["shift"].abs() > ROUNDING_ERROR)]


if __name__ == "__main__":
    job.run(snakemake, compare)

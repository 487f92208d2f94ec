"""How the ledger changes under other readings of what the papers leave open."""

from typing import Any

import pandas as pd

from fdclab.analysis.evidence import Claim
from fdclab.analysis.koljonen import fit_samples
from fdclab.analysis.ledger import ledger
from fdclab.progress import progress

# Checks that read the meta-GA's runs, but for the fit at fixed sizes.
META_CHECKS = {"r_squared", "better_fit", "smaller_faster", "size_unrelated_to_r"}
FIT_INPUTS = ("target_fdc", "runs", "meta")


def _ledger(
    claims: dict[str, Claim], tables: dict[str, pd.DataFrame], fits: dict[str, Any] | None, last: int
) -> pd.DataFrame:
    if fits:
        tables = tables | {"fits": fit_samples(tables["target_fdc"], tables["runs"], tables["meta"], **fits)}
    return ledger(claims, last, **tables).set_index("id")


def compare(
    claims: dict[str, Claim],
    default_fits: dict[str, Any],
    readings: dict[str, dict[str, Any]],
    **tables: pd.DataFrame,
) -> pd.DataFrame:
    """A row for each reading and each claim whose value or verdict it moves.

    Tables named 'reading/table' replace the default's. Where a reading ran the meta-GA on fewer targets,
    its claims get no verdict, only their shift from the default reading on those same targets.
    """
    default = {name: table for name, table in tables.items() if "/" not in name}
    usual = _ledger(claims, default, None, default_fits["last"])
    on_meta = [
        name
        for name, c in claims.items()
        if c["check"] in META_CHECKS and c.get("of", [""])[0] != "fixed sizes"
    ]
    on_subset: dict[tuple[int, ...], pd.DataFrame] = {}
    parts = []
    for reading, settings in progress(readings.items(), "readings"):
        own = {
            name.partition("/")[2]: table for name, table in tables.items() if name.startswith(f"{reading}/")
        }
        refit = settings["fits"] != default_fits or any(name in own for name in FIT_INPUTS)
        ours = _ledger(claims, default | own, settings["fits"] if refit else None, settings["fits"]["last"])
        table = pd.DataFrame(
            {"reading": reading, "change": settings["change"], "default": usual.ours, "ours": ours.ours}
            | {"default_verdict": usual.verdict, "verdict": ours.verdict, "subset": False}
        )
        targets = tuple(sorted(own.get("meta", default["meta"]).target.unique()))
        if len(targets) < default["meta"].target.nunique():
            if targets not in on_subset:
                fewer = default["meta"][default["meta"].target.isin(targets)]
                on_subset[targets] = _ledger(
                    claims, default | {"meta": fewer}, default_fits, default_fits["last"]
                )
            table.loc[on_meta, "default"] = on_subset[targets].ours
            table.loc[on_meta, ["verdict", "subset"]] = None, True
        table = table.assign(
            shift=table.ours - table["default"],
            flips=~table.subset & (table.verdict != table.default_verdict),
        )
        parts.append(table[(table["shift"].abs() > 1e-9) | table.flips].reset_index())
    columns = [
        "reading",
        "change",
        "id",
        "default",
        "ours",
        "shift",
        "subset",
        "default_verdict",
        "verdict",
        "flips",
    ]
    return pd.concat(parts)[columns] if parts else pd.DataFrame(columns=columns)

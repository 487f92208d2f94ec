# The verdict on each of the papers' claims, and how it depends on what they leave open.

EVIDENCE = {
    "fdc": JONES_FDC,
    "variance": made_by(rules.jones_variance),
    "copies": made_by(rules.jones_copies),
    "long_path": made_by(rules.jones_long_path),
    "cliffs": made_by(rules.jones_cliffs, "cliffs"),
    "top_points": made_by(rules.jones_cliffs, "top_points"),
    "wilcoxon": made_by(rules.jones_wilcoxon, "tests"),
    "opposite_halves": made_by(rules.jones_opposite_halves),
    "ga": made_by(rules.jones_ga),
    "target_fdc": made_by(rules.koljonen_fdc),
    "distributions": made_by(rules.koljonen_distributions),
    "runs": made_by(rules.koljonen_runs),
    "fixed_r2": made_by(rules.koljonen_fixed_fit, "r2"),
    "sweep": made_by(rules.koljonen_sweep),
    "tuned": made_by(rules.koljonen_tuned_fit, "tuned"),
    "tuned_r2": made_by(rules.koljonen_tuned_fit, "r2"),
    "outcomes": made_by(rules.prediction_scores, "outcomes"),
    "reputations": made_by(rules.reputations),
    "control": made_by(rules.control_fit),
}


rule claims:
    """The ledger."""
    input:
        **EVIDENCE,
        claims=CLAIMS,
    output:
        result("claims.csv"),
    localrule: True
    params:
        label=setting("label"),
    script:
        "../scripts/claims/ledger.py"


def changed_evidence():
    """The tables that each other reading makes for itself, by names such as "sensitivity/elitism/ga"."""
    pairs = ((reading, name) for reading in READINGS for name in EVIDENCE)
    paths = {reading + name: EVIDENCE[name]({"reading": reading}) for reading, name in pairs}
    return {key: path for key, path in paths.items() if path != paths[key.rpartition("/")[2]]}


rule sensitivity_verdicts:
    """The ledger again, under each other reading."""
    input:
        **EVIDENCE,
        **changed_evidence(),
        claims=CLAIMS,
    output:
        result("sensitivity/shifts.csv"),
    params:
        readings=setting("sensitivity/readings"),
        fit_settings=setting("koljonen/fits"),
        seed=setting("seed"),
    script:
        "../scripts/claims/sensitivity.py"


rule sensitivity:
    """The verdicts that some reading changes."""
    input:
        shifts=made_by(rules.sensitivity_verdicts),
    output:
        **figure("sensitivity/verdicts"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/claims/sensitivity_figure.py"

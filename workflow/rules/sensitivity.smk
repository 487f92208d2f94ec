# How the verdicts depend on what the papers leave open. A "reading" settles that in another way.

REPEATABLE = [
    "jones_instances",
    "jones_group_fdc",
    "jones_variance",
    "jones_copies",
    "jones_long_path",
    "jones_cliffs",
    "jones_wilcoxon",
    "jones_opposite_halves",
    "jones_ga",
    "koljonen_problems",
    "koljonen_runs",
    "koljonen_distributions",
    "koljonen_fdc",
    "koljonen_fixed_fit",
    "koljonen_sweep",
    "koljonen_meta_shard",
    "koljonen_tuned_fit",
]
EXPERIMENTS = {name: getattr(rules, name) for name in REPEATABLE}


def in_reading(path, reading="{reading}", folder=RESULTS):
    within = path.rpartition(f"{folder}/")[2]
    return f"{folder}/sensitivity/{reading}/{within}"


def evaluated(item, wildcards):
    return item(wildcards) if callable(item) else item


def reading_inputs(inputs, wildcards):
    """A rule's named inputs under a reading."""
    found = {}
    for name, item in inputs.items():
        paths = evaluated(item, wildcards)
        paths = [paths] if isinstance(paths, str) else paths
        found[name] = [reading_output(path, wildcards["reading"]) for path in paths]
    return found


def recipe(experiment, wildcards):
    params = {name: evaluated(item, wildcards) for name, item in experiment.params.items()}
    return params, reading_inputs(experiment.input, wildcards)


def reading_output(path, reading):
    """The default's file, unless the reading changes the params or the inputs that make it."""
    for experiment in EXPERIMENTS.values():
        if reading and experiment.rule.is_producer(path):
            wildcards = experiment.rule.get_wildcards(path)
            usual = recipe(experiment, wildcards | {"reading": ""})
            if recipe(experiment, wildcards | {"reading": reading}) != usual:
                return in_reading(path, reading)
    return path


def add_rule_for_readings(name, experiment):
    outputs = dict(experiment.output.items()) or {"table": experiment.output[0]}

    rule:
        """The same experiment, under a reading."""
        name:
            f"sensitivity_{name}"
        input:
            unpack(partial(reading_inputs, experiment.input)),
        output:
            **{key: in_reading(path) for key, path in outputs.items()},
        log:
            in_reading(experiment.log[0], folder=LOGS),
        localrule: workflow.is_local(experiment.rule)
        params:
            **experiment.params,
        script:
            experiment.rule.script


for name, experiment in EXPERIMENTS.items():
    add_rule_for_readings(name, experiment)


WITHOUT_META_GA = [reading for reading in READINGS if READINGS[reading].get("skips_meta_ga")]


def changed_evidence(wildcards):
    """The tables that each reading makes for itself, by names such as "elitism/ga"."""
    usual = reading_inputs(EVIDENCE, {"reading": ""})
    changed = {}
    for reading in READINGS:
        for name, paths in reading_inputs(EVIDENCE, {"reading": reading}).items():
            is_skipped = reading in WITHOUT_META_GA and name.startswith("tuned")
            if paths != usual[name] and not is_skipped:
                changed[f"{reading}/{name}"] = paths
    return changed


rule sensitivity_verdicts:
    """The ledger again, under each reading."""
    input:
        unpack(changed_evidence),
        **EVIDENCE,
    output:
        result("sensitivity/shifts.csv"),
    log:
        log_file("sensitivity/shifts"),
    params:
        readings=setting("sensitivity/readings"),
        without_meta_ga=WITHOUT_META_GA,
        unchanged={reading: READINGS[reading].get("unchanged_experiments") for reading in READINGS},
        code=JUDGING,
    script:
        "../scripts/claims/sensitivity.py"


rule sensitivity:
    """The verdicts that some reading changes."""
    input:
        shifts=rules.sensitivity_verdicts.output,
    output:
        **figure("sensitivity/verdicts"),
    log:
        log_file("sensitivity/verdicts"),
    localrule: True
    params:
        look=LOOK,
        code=DRAWING,
    script:
        "../scripts/claims/sensitivity_figure.py"

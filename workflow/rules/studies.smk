# The papers' experiments on your own sources: see docs/studies.md.


def study(key):
    return setting("studies/{study}/" + key)


def varied_values(wildcards):
    """From the config, as a CSV file cannot tell the text 0011 from the number 11."""
    return [member["value"] for member in study("members")(wildcards)]


def study_table(name):
    return lambda wildcards: result(f"studies/{{study}}/{name}.csv").format(**wildcards)


rule study_fdc:
    """r of each source, and the points of a few."""
    output:
        fdc=result("studies/{study}/fdc.csv"),
        scatter=result("studies/{study}/scatter.csv"),
    params:
        members=study("members"),
        depends=study("depends"),
        parameter=study("parameter"),
        options=study("fdc"),
        seed=setting("seed"),
    script:
        "../scripts/studies/fdc.py"


rule study_ga:
    """The GA's cost against r. A source that no GA accepts gets the hill climber's."""
    input:
        fdc=study_table("fdc"),
    output:
        result("studies/{study}/ga.csv"),
    params:
        members=study("members"),
        depends=study("depends"),
        algorithm=study("algorithm"),
        ga=study("ga"),
        climb=study("climb"),
        goal=study("goal"),
        runs=study("runs"),
        repetitions=study("repetitions"),
        degree=study("degree"),
        seed=setting("seed"),
    script:
        "../scripts/studies/cost.py"


rule study_climb:
    """The hill climber's cost against r."""
    input:
        fdc=study_table("fdc"),
    output:
        result("studies/{study}/climb.csv"),
    params:
        members=study("members"),
        depends=study("depends"),
        climb=study("climb"),
        goal=study("goal"),
        runs=study("runs"),
        repetitions=study("repetitions"),
        degree=study("degree"),
        seed=setting("seed"),
    script:
        "../scripts/studies/cost.py"


rule study_sweep:
    """The elite GA over a grid of sizes."""
    output:
        result("studies/{study}/sweep.csv"),
    params:
        members=study("members"),
        depends=study("depends"),
        ga=study("ga"),
        sizes=study("sizes"),
        goal=study("goal"),
        runs=study("runs"),
        seed=setting("seed"),
    script:
        "../scripts/studies/sweep.py"


rule study_meta:
    """The meta-GA's cost and population size against r."""
    input:
        fdc=study_table("fdc"),
    output:
        result("studies/{study}/meta.csv"),
    params:
        members=study("members"),
        depends=study("depends"),
        meta=study("meta"),
        ga=study("ga"),
        goal=study("goal"),
        repetitions=study("repetitions"),
        last=study("last"),
        degree=study("degree"),
        seed=setting("seed"),
    script:
        "../scripts/studies/meta.py"


rule study_coding:
    """Binary against Gray code."""
    output:
        result("studies/{study}/coding.csv"),
    params:
        members=study("members"),
        depends=study("depends"),
        algorithm=study("algorithm"),
        ga=study("ga"),
        method=study("method"),
        goal=study("goal"),
        runs=study("runs"),
        seed=setting("seed"),
    script:
        "../scripts/studies/coding.py"


rule study_figure:
    """The figure of one of those tables."""
    input:
        table=study_table("{name}"),
    output:
        png=result("studies/{study}/{name}.png"),
        pdf=result("studies/{study}/{name}.pdf"),
    wildcard_constraints:
        name="[a-z]+",
    localrule: True
    params:
        name=lambda wildcards: wildcards["name"],
        varied=varied_values,
        look=LOOK,
    script:
        "../scripts/studies/figure.py"


def study_files(wildcards):
    folder = result(f"studies/{wildcards['study']}")
    return [
        f"{folder}/{name}.{kind}" for name in study("tables")(wildcards) for kind in ("csv", "png", "pdf")
    ]


rule study_report:
    """One page with all of them."""
    input:
        study_files,
        template=str(PROJECT / "workflow/report/study.html"),
    output:
        result("studies/{study}/report.html"),
    localrule: True
    params:
        results=RESULTS,
        name=lambda wildcards: wildcards["study"],
        names=study("tables"),
        varied=varied_values,
        options=study("fdc"),
        goal=study("goal"),
        label=setting("label"),
    script:
        "../scripts/studies/report.py"


rule studies:
    """The report of each study in the config."""
    input:
        expand(rules.study_report.output, study=SETTINGS["studies"]),
    localrule: True

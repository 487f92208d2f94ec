FITS = SETTINGS["koljonen"]["fits"]
FIGURE_TABLES = {f"figure{number}": result(f"koljonen/figure{number}") for number in range(2, 13)}


rule tabulate_landscapes:
    input:
        **needs(),
    output:
        table=result("{reading}koljonen/figure1"),
    log:
        f"{LOGS}/{{reading}}koljonen/figure1.log",
    benchmark:
        f"{LOGS}/{{reading}}koljonen/figure1.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("{reading}koljonen/figure1"),
    shell:
        RUN


rule measure_targets:
    input:
        **needs(),
    output:
        table=result("{reading}koljonen/target_fdc"),
    log:
        f"{LOGS}/{{reading}}koljonen/target_fdc.log",
    benchmark:
        f"{LOGS}/{{reading}}koljonen/target_fdc.tsv"
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("{reading}koljonen/target_fdc"),
    shell:
        RUN


rule count_distributions:
    input:
        **needs(),
    output:
        table=result("{reading}koljonen/distributions"),
    log:
        f"{LOGS}/{{reading}}koljonen/distributions.log",
    benchmark:
        f"{LOGS}/{{reading}}koljonen/distributions.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("{reading}koljonen/distributions"),
    shell:
        RUN


# The two GAs go first, so that each compiles once and not in two jobs at a time. Short jobs fill the end.
rule run_elite_ga:
    input:
        **needs(),
    output:
        table=result("{reading}koljonen/runs"),
    log:
        f"{LOGS}/{{reading}}koljonen/runs.log",
    benchmark:
        f"{LOGS}/{{reading}}koljonen/runs.tsv"
    priority: 2
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        mem_mb=600,
        runtime=30,
    params:
        **job("{reading}koljonen/runs"),
    shell:
        RUN


rule sweep_population:
    input:
        **needs(),
    output:
        table=result("{reading}koljonen/sweep"),
    log:
        f"{LOGS}/{{reading}}koljonen/sweep.log",
    benchmark:
        f"{LOGS}/{{reading}}koljonen/sweep.tsv"
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("{reading}koljonen/sweep"),
    shell:
        RUN


rule run_meta_ga:
    input:
        **needs(),
    output:
        table=result("{reading}koljonen/meta/{part}"),
    log:
        f"{LOGS}/{{reading}}koljonen/meta/{{part}}.log",
    benchmark:
        f"{LOGS}/{{reading}}koljonen/meta/{{part}}.tsv"
    priority: 1
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        mem_mb=600,
        runtime=30,
    params:
        **job("{reading}koljonen/meta/{part}"),
    shell:
        RUN


rule merge_meta_ga:
    input:
        **needs(shards=result(*GRAPH.evidence["meta"])),
    output:
        table=result("koljonen/meta"),
    log:
        f"{LOGS}/koljonen/meta.log",
    benchmark:
        f"{LOGS}/koljonen/meta.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("analysis.koljonen:merge_shards")),
    shell:
        RUN


rule fit_polynomials:
    input:
        **needs(fdc=result("koljonen/target_fdc"), runs=result("koljonen/runs"), meta=result("koljonen/meta")),
    output:
        table=result("koljonen/fits"),
    log:
        f"{LOGS}/koljonen/fits.log",
    benchmark:
        f"{LOGS}/koljonen/fits.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("analysis.koljonen:fit_samples", **FITS, seed=SETTINGS["seed"])),
    shell:
        RUN


rule tabulate_koljonen_figures:
    input:
        **needs(fdc=result("koljonen/target_fdc")),
        **{name: result(f"koljonen/{name}") for name in ("distributions", "runs", "sweep", "meta")},
    output:
        **FIGURE_TABLES,
    log:
        f"{LOGS}/koljonen/figure_tables.log",
    benchmark:
        f"{LOGS}/koljonen/figure_tables.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(
            call(
                "analysis.koljonen:figure_tables",
                **{key: FITS[key] for key in ("degree", "reverse", "last")},
                diagram=SETTINGS["koljonen"]["meta"]["ga"]
                | {
                    "bits": SETTINGS["koljonen"]["bits"],
                    "inner_budget": SETTINGS["koljonen"]["ga"]["budget"],
                },
            )
        ),
    shell:
        RUN

rule generate_instances:
    input:
        **needs(),
    output:
        arrays=result("{reading}jones/instances/{part}", suffix="npz"),
    log:
        f"{LOGS}/{{reading}}jones/instances/{{part}}.log",
    benchmark:
        f"{LOGS}/{{reading}}jones/instances/{{part}}.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("{reading}jones/instances/{part}"),
    shell:
        RUN


rule measure_fdc:
    input:
        **needs(instances=instances_of),
    output:
        table=result("{reading}jones/fdc/{part}"),
    log:
        f"{LOGS}/{{reading}}jones/fdc/{{part}}.log",
    benchmark:
        f"{LOGS}/{{reading}}jones/fdc/{{part}}.tsv"
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("{reading}jones/fdc/{part}"),
    shell:
        RUN


rule test_royal_roads:
    input:
        **needs(),
    output:
        table=result("{reading}jones/wilcoxon/{part}"),
    log:
        f"{LOGS}/{{reading}}jones/wilcoxon/{{part}}.log",
    benchmark:
        f"{LOGS}/{{reading}}jones/wilcoxon/{{part}}.tsv"
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("{reading}jones/wilcoxon/{part}"),
    shell:
        RUN


rule run_generational_ga:
    input:
        **needs(),
    output:
        table=result("{reading}jones/ga"),
    log:
        f"{LOGS}/{{reading}}jones/ga.log",
    benchmark:
        f"{LOGS}/{{reading}}jones/ga.tsv"
    priority: 2
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("{reading}jones/ga"),
    shell:
        RUN


SMALL_TABLES = [
    "table1",
    "figure2",
    "copies",
    "variance",
    "long_path",
    "opposite_halves",
    "top_points",
    "cliffs",
]

for table in SMALL_TABLES:

    rule:
        name:
            f"tabulate_jones_{table}"
        input:
            **needs(),
        output:
            table=result(f"{{reading}}jones/{table}"),
        log:
            f"{LOGS}/{{reading}}jones/{table}.log",
        benchmark:
            f"{LOGS}/{{reading}}jones/{table}.tsv"
        localrule: True
        conda:
            "../envs/fdclab.yaml"
        threads: 1
        resources:
            **LIGHT,
        params:
            **job(f"{{reading}}jones/{table}"),
        shell:
            RUN


rule summarise_fdc:
    input:
        **needs(fdc=result(*GRAPH.evidence["fdc"]), claims=CLAIMS),
    output:
        table=result("jones/figure1"),
    log:
        f"{LOGS}/jones/figure1.log",
    benchmark:
        f"{LOGS}/jones/figure1.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("analysis.jones:figure1")),
    shell:
        RUN


rule compare_codings:
    input:
        **needs(fdc=result(*GRAPH.evidence["fdc"]), ga=result("jones/ga")),
    output:
        table=result("jones/coding"),
    log:
        f"{LOGS}/jones/coding.log",
    benchmark:
        f"{LOGS}/jones/coding.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("analysis.jones:coding")),
    shell:
        RUN


rule summarise_wilcoxon:
    input:
        **needs(tests=result(*GRAPH.evidence["wilcoxon"])),
    output:
        table=result("jones/wilcoxon"),
    log:
        f"{LOGS}/jones/wilcoxon.log",
    benchmark:
        f"{LOGS}/jones/wilcoxon.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("analysis.jones:wilcoxon")),
    shell:
        RUN

MEASURES = SETTINGS["extensions"]["measures"]


# The long jobs here wait until last, to keep a core busy while the readings are compared.
rule run_both_gas:
    input:
        **needs(),
    output:
        table=result("extensions/runs"),
    log:
        f"{LOGS}/extensions/runs.log",
    benchmark:
        f"{LOGS}/extensions/runs.tsv"
    priority: -1
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("extensions/runs"),
    shell:
        RUN


rule climb_ridge:
    input:
        **needs(),
    output:
        table=result("extensions/ridge"),
    log:
        f"{LOGS}/extensions/ridge.log",
    benchmark:
        f"{LOGS}/extensions/ridge.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("extensions/ridge"),
    shell:
        RUN


rule compute_candidates:
    input:
        **needs(),
    output:
        table=result("extensions/candidates"),
    log:
        f"{LOGS}/extensions/candidates.log",
    benchmark:
        f"{LOGS}/extensions/candidates.tsv"
    priority: -1
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("extensions/candidates"),
    shell:
        RUN


rule run_families:
    input:
        **needs(),
    output:
        table=result("extensions/family_costs"),
    log:
        f"{LOGS}/extensions/family_costs.log",
    benchmark:
        f"{LOGS}/extensions/family_costs.tsv"
    priority: -1
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("extensions/family_costs"),
    shell:
        RUN


rule run_both_codings:
    input:
        **needs(),
    output:
        table=result("extensions/codings/{part}"),
    log:
        f"{LOGS}/extensions/codings/{{part}}.log",
    benchmark:
        f"{LOGS}/extensions/codings/{{part}}.tsv"
    priority: -1
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job("extensions/codings/{part}"),
    shell:
        RUN


rule judge_prediction:
    input:
        **needs(runs=result("extensions/runs")),
    output:
        **{name: result(f"extensions/{name}") for name in ("prediction", "correlations", "classes")},
    log:
        f"{LOGS}/extensions/prediction.log",
    benchmark:
        f"{LOGS}/extensions/prediction.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("analysis.extensions:prediction", seed=SETTINGS["seed"])),
    shell:
        RUN


rule score_measures:
    input:
        **needs(costs=result("extensions/family_costs"), values=result("extensions/candidates")),
    output:
        table=result("extensions/measures"),
    log:
        f"{LOGS}/extensions/measures.log",
    benchmark:
        f"{LOGS}/extensions/measures.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(
            call(
                "analysis.extensions:measures",
                development=list(MEASURES["development"]),
                folds=MEASURES["folds"],
                degree=FITS["degree"],
                seed=SETTINGS["seed"],
            )
        ),
    shell:
        RUN


rule compare_translations:
    input:
        **needs(codings=result(*GRAPH.parts("extensions/codings"))),
    output:
        translation=result("extensions/translation"),
        summary=result("extensions/robustness"),
    log:
        f"{LOGS}/extensions/translation.log",
    benchmark:
        f"{LOGS}/extensions/translation.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("analysis.extensions:translation")),
    shell:
        RUN

VERIFIED = [
    "claims",
    "sensitivity/verdicts",
    *(
        f"jones/{name}"
        for name in (
            "figure1",
            "copies",
            "long_path",
            "opposite_halves",
            "top_points",
            "cliffs",
            "wilcoxon",
            "coding",
            "ga",
        )
    ),
    *(f"koljonen/figure{number}" for number in (3, 4, 5, 7, 8, 9, 11, 12)),
    *(
        f"extensions/{name}"
        for name in ("prediction", "correlations", "classes", "ridge", "measures", "robustness")
    ),
]
COMPARED = [*SHOWN, *result(*VERIFIED)]


# These two have no output, so they run every time.
rule verify:
    input:
        others=with_default_config(COMPARED),
    log:
        f"{LOGS}/verify.log",
    benchmark:
        f"{LOGS}/verify.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("workflow.reference:verify", results=RESULTS, tables=VERIFIED)),
    shell:
        RUN


rule update_reference:
    input:
        others=with_default_config(COMPARED, updating=True),
    log:
        f"{LOGS}/update_reference.log",
    benchmark:
        f"{LOGS}/update_reference.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("workflow.reference:update", results=RESULTS, tables=VERIFIED)),
    shell:
        RUN

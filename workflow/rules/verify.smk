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


# These two must run every time, so they have no output, and no benchmark either: that would count as one.
rule verify:
    input:
        others=with_default_config(COMPARED),
    log:
        f"{LOGS}/verify.log",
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

EVIDENCE = {name: result(*parts) for name, parts in GRAPH.evidence.items()}
EVIDENCE |= {"meta": result("koljonen/meta"), "fits": result("koljonen/fits")}


rule judge_claims:
    input:
        **needs(claims=CLAIMS, **EVIDENCE),
    output:
        table=result("claims"),
    log:
        f"{LOGS}/claims.log",
    benchmark:
        f"{LOGS}/claims.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("analysis.ledger:ledger", last=FITS["last"], label=SETTINGS["label"])),
    shell:
        RUN


rule compare_readings:
    input:
        **needs(claims=CLAIMS, **EVIDENCE),
        **{name: result(*parts) for name, parts in GRAPH.reading_evidence.items()},
    output:
        table=result("sensitivity/verdicts"),
    log:
        f"{LOGS}/sensitivity/verdicts.log",
    benchmark:
        f"{LOGS}/sensitivity/verdicts.tsv"
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(
            call(
                "analysis.sensitivity:compare",
                default_fits=FITS | {"seed": SETTINGS["seed"]},
                readings=GRAPH.readings,
            )
        ),
    shell:
        RUN


rule claims:
    input:
        result("claims"),
    localrule: True

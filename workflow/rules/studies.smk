rule run_study:
    input:
        **needs(correlations=study_correlations),
    output:
        table=result("studies/{study}/{part}"),
    log:
        f"{LOGS}/studies/{{study}}/{{part}}.log",
    benchmark:
        f"{LOGS}/studies/{{study}}/{{part}}.tsv"
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        mem_mb=2000,
        runtime=120,
    params:
        **job("studies/{study}/{part}"),
    shell:
        RUN


rule draw_study:
    input:
        **needs(table=result("studies/{study}/{part}")),
    output:
        png=result("studies/{study}/{part}", suffix="png"),
        pdf=result("studies/{study}/{part}", suffix="pdf"),
    log:
        f"{LOGS}/studies/{{study}}/{{part}}.draw.log",
    benchmark:
        f"{LOGS}/studies/{{study}}/{{part}}.draw.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **drawing(lambda wildcards: call(f"figures.studies:{wildcards.part}")),
    shell:
        RUN


rule report_study:
    input:
        unpack(study_files),
        **needs(template=str(PROJECT / "workflow/report/study.html")),
    output:
        page=result("studies/{study}/report", suffix="html"),
    log:
        f"{LOGS}/studies/{{study}}/report.log",
    benchmark:
        f"{LOGS}/studies/{{study}}/report.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(lambda wildcards: call("studies.report:report", name=wildcards.study, label=SETTINGS["label"])),
    shell:
        RUN


rule studies:
    input:
        [result(f"studies/{name}/report", suffix="html") for name in GRAPH.studies],
        [
            result(f"studies/{name}/{table}", suffix="pdf")
            for name, study in GRAPH.studies.items()
            for table in study["tables"]
        ],
    localrule: True

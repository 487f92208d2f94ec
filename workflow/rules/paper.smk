PAPER = PROJECT / "paper"
SHOWN = [
    *rules.figures.input,
    *rules.extensions.input,
    *IMAGES,
    *result("claims", *FIGURES),
    result("settings", suffix="json"),
    str(PAPER / "captions.yaml"),
]


rule record_settings:
    input:
        **needs(),
    output:
        settings=result("settings", suffix="json"),
    log:
        f"{LOGS}/settings.log",
    benchmark:
        f"{LOGS}/settings.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("workflow.settings:as_json", config=settings.of_results(SETTINGS))),
    shell:
        RUN


rule execute_paper:
    input:
        **needs(*SHOWN, source=str(PAPER / "paper.py")),
    output:
        notebook=result("paper", suffix="ipynb"),
    log:
        f"{LOGS}/paper.execute.log",
    benchmark:
        f"{LOGS}/paper.execute.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(
            call("article.render:execute", results=RESULTS),
            uses=["fdclab.article.notebook", "fdclab.article.findings"],
        ),
    shell:
        RUN


rule typeset_paper:
    input:
        **needs(
            *IMAGES,
            notebook=rules.execute_paper.output.notebook,
            html_template=str(PAPER / "template.html"),
            pdf_template=str(PAPER / "template.typ"),
        ),
    output:
        html=result("paper", suffix="html"),
        pdf=result("paper", suffix="pdf"),
    log:
        f"{LOGS}/paper.typeset.log",
    benchmark:
        f"{LOGS}/paper.typeset.tsv"
    localrule: True
    conda:
        "../envs/fdclab.yaml"
    threads: 1
    resources:
        **LIGHT,
    params:
        **job(call("article.render:typeset", results=RESULTS)),
    shell:
        RUN


rule paper:
    input:
        rules.execute_paper.output,
        rules.typeset_paper.output,
    localrule: True

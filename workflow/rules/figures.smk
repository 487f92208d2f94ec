from pathlib import Path

# Each figure, and the function in fdclab.figures that draws it from the table of the same name.
FIGURES = {
    "jones/figure1": "jones:figure1",
    "jones/figure2": "jones:figure2",
    "koljonen/figure1": "koljonen:landscapes",
    "koljonen/figure2": "koljonen:cost_by_target",
    "koljonen/figure3": "koljonen:distribution",
    "koljonen/figure4": "koljonen:distribution",
    "koljonen/figure5": "koljonen:distribution",
    "koljonen/figure6": "koljonen:r_by_target",
    "koljonen/figure7": "koljonen:cost_against_r",
    "koljonen/figure8": "koljonen:speed_surfaces",
    "koljonen/figure9": "koljonen:reliability_surfaces",
    "koljonen/figure10": "koljonen:meta_diagram",
    "koljonen/figure11": "koljonen:tuned_cost_against_r",
    "koljonen/figure12": "koljonen:tuned_size",
    "sensitivity/verdicts": "sensitivity:verdicts",
    "extensions/prediction": "extensions:prediction",
    "extensions/measures": "extensions:measures",
    "extensions/translation": "extensions:translation",
}
IMAGES = [result(figure, suffix=kind) for figure in FIGURES for kind in ("png", "pdf")]

for figure, function in FIGURES.items():

    rule:
        name:
            f"draw_{'_'.join(Path(figure).parts)}"
        input:
            **needs(table=result(figure)),
        output:
            png=report(
                result(figure, suffix="png"),
                caption="../report/figure.rst",
                category=Path(figure).parent.name.capitalize(),
            ),
            pdf=result(figure, suffix="pdf"),
        log:
            f"{LOGS}/{figure}.draw.log",
        benchmark:
            f"{LOGS}/{figure}.draw.tsv"
        localrule: True
        conda:
            "../envs/fdclab.yaml"
        threads: 1
        resources:
            **LIGHT,
        params:
            **drawing(call(f"figures.{function}")),
            caption=CAPTIONS[figure],
        shell:
            RUN


rule jones:
    input:
        [image for image in IMAGES if image.startswith(f"{RESULTS}/jones/")],
        [result(f"jones/{table}") for table in (*SMALL_TABLES, "coding", "wilcoxon", "ga")],
    localrule: True


rule koljonen:
    input:
        [image for image in IMAGES if image.startswith(f"{RESULTS}/koljonen/")],
        result("koljonen/fits"),
    localrule: True


rule figures:
    input:
        rules.jones.input,
        rules.koljonen.input,
    localrule: True


rule sensitivity:
    input:
        [image for image in IMAGES if image.startswith(f"{RESULTS}/sensitivity/")],
    localrule: True


rule extensions:
    input:
        [image for image in IMAGES if image.startswith(f"{RESULTS}/extensions/")],
        result("extensions/ridge", "extensions/correlations", "extensions/classes", "extensions/robustness"),
    localrule: True

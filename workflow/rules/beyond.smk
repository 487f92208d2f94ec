"""Experiments that are in neither paper."""


rule prediction_runs:
    """Both GAs on Jones & Forrest's problems, on one budget."""
    output:
        result("extensions/runs.csv"),
    priority: -1
    params:
        figure1=setting("jones/figure1"),
        prediction=setting("extensions/prediction"),
        elite=setting("koljonen/ga"),
        generational=setting("jones/ga"),
        seed=setting("seed"),
    script:
        "../scripts/beyond/prediction_runs.py"


rule prediction_scores:
    """How well r, and its three classes, foretold those runs."""
    input:
        runs=made_by(rules.prediction_runs),
    output:
        outcomes=result("extensions/outcomes.csv"),
        correlations=result("extensions/correlations.csv"),
        classes=result("extensions/classes.csv"),
    localrule: True
    params:
        seed=setting("seed"),
    script:
        "../scripts/beyond/prediction_scores.py"


rule prediction_figure:
    """Each GA against random search, by r."""
    input:
        outcomes=made_by(rules.prediction_scores, "outcomes"),
    output:
        **figure("extensions/prediction"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/beyond/prediction_figure.py"


rule ridge:
    """A problem that r calls misleading, and that a simple search solves."""
    output:
        result("extensions/ridge.csv"),
    localrule: True
    params:
        bits=16,
        runs=setting("extensions/prediction/runs"),
        seed=setting("seed"),
    script:
        "../scripts/beyond/ridge.py"


rule translation_runs:
    """The elite GA on every target, in binary and in Gray code."""
    output:
        codings=result("extensions/codings.csv"),
        summary=result("extensions/robustness.csv"),
    priority: -1
    params:
        families=setting("koljonen/families"),
        widths=setting("extensions/translation/bits"),
        ga=setting("koljonen/ga"),
        runs=setting("extensions/translation/runs"),
        seed=setting("seed"),
    script:
        "../scripts/beyond/translation_runs.py"


rule translation_figure:
    """What Gray code saves, against what r predicts."""
    input:
        codings=made_by(rules.translation_runs, "codings"),
    output:
        **figure("extensions/translation"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/beyond/translation_figure.py"


rule measures:
    output:
        result("extensions/measures.csv"),
    params:
        measures=setting("extensions/measures"),
        elite=setting("koljonen/ga"),
        generational=setting("jones/ga"),
        prediction=setting("extensions/prediction"),
        degree=setting("koljonen/fits/degree"),
        seed=setting("seed"),
    script:
        "../scripts/beyond/measures.py"


rule extensions:
    input:
        outputs(rules.prediction_scores, rules.prediction_figure, rules.ridge),
        outputs(rules.translation_runs, rules.translation_figure, rules.measures),
    localrule: True

# Tests of the papers' main conclusions, by experiments that are in neither.


rule prediction_runs:
    """Both GAs on Jones & Forrest's problems, on one budget."""
    output:
        result("extensions/runs.csv"),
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
    """Expected running time against r."""
    input:
        outcomes=made_by(rules.prediction_scores, "outcomes"),
    output:
        **figure("extensions/prediction"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/beyond/prediction_figure.py"


rule reputations:
    """Long runs on the problems whose difficulty Jones & Forrest take from other papers."""
    output:
        result("extensions/reputations.csv"),
    params:
        experiments=setting("extensions/reputations"),
        ga=setting("jones/ga"),
        scale=setting("jones/ga_scale"),
        seed=setting("seed"),
    script:
        "../scripts/beyond/reputations.py"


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


def claims_about_counts(wildcards):
    return {
        name: claim for name, claim in read_yaml(CLAIMS).items() if claim["check"] in ("successes", "lead")
    }


rule tournament_runs:
    """Their GA counts as selection weakens, and at the strength that gives one printed count."""
    output:
        result("extensions/tournament_runs.csv"),
    params:
        claims=claims_about_counts,
        tournament=setting("extensions/tournament"),
        experiments=setting("jones/ga_experiments"),
        ga=setting("jones/ga"),
        scale=setting("jones/ga_scale"),
        seed=setting("seed"),
    script:
        "../scripts/beyond/tournament_runs.py"


rule tournament_figure:
    """Each count against the strength of selection."""
    input:
        counts=made_by(rules.tournament_runs),
    output:
        **figure("extensions/tournament"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/beyond/tournament_figure.py"


rule translation_runs:
    """The elite GA on every target, in binary and in Gray code."""
    output:
        codings=result("extensions/codings.csv"),
        summary=result("extensions/robustness.csv"),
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


rule control_runs:
    """The control that Koljonen's meta-GA lacks: his targets at other fixed sizes."""
    input:
        problems=made_by(rules.koljonen_problems),
    output:
        result("extensions/control_runs.csv"),
    priority: 1
    params:
        sizes=setting("extensions/control/sizes"),
        ga=setting("koljonen/unsized_ga"),
        targets=setting("koljonen/meta/targets"),
        runs=setting("koljonen/runs"),
        repetitions=setting("koljonen/repetitions"),
        seed=setting("seed"),
    script:
        "../scripts/beyond/control_runs.py"


rule control_fresh_runs:
    """The sizes that the meta-GA chose, run afresh."""
    input:
        problems=made_by(rules.koljonen_problems),
        meta=made_by(rules.koljonen_tuned_fit, "meta"),
    output:
        result("extensions/fresh_runs.csv"),
    params:
        ga=setting("koljonen/unsized_ga"),
        runs=setting("koljonen/meta/ga/runs"),
        last=setting("koljonen/fits/last"),
        seed=setting("seed"),
    script:
        "../scripts/beyond/control_fresh_runs.py"


rule control_fit:
    """R² at each fixed size and at the tuned ones, by two measures of cost."""
    input:
        fixed=made_by(rules.control_runs),
        fresh=made_by(rules.control_fresh_runs),
        tuned_r2=made_by(rules.koljonen_tuned_fit, "r2"),
        tuned=made_by(rules.koljonen_tuned_fit, "tuned"),
        fdc=made_by(rules.koljonen_fdc),
    output:
        result("extensions/control_fits.csv"),
    params:
        settings=setting("koljonen/fits"),
        field_bits=setting("koljonen/meta/ga/field_bits"),
        seed=setting("seed"),
    script:
        "../scripts/beyond/control_fit.py"


rule control_figure:
    """The map of R² over fixed sizes, beside the tuned ones."""
    input:
        fits=made_by(rules.control_fit),
    output:
        **figure("extensions/control"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/beyond/control_figure.py"

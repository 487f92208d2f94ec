# What the papers conjecture, and do not test.


rule measures_runs:
    """Both GAs, and each measure of difficulty, on every member of many families."""
    output:
        result("extensions/family_costs.csv"),
    priority: 1
    params:
        development=setting("extensions/measures/development"),
        unseen=setting("extensions/measures/unseen"),
        instances=setting("extensions/measures/instances"),
        runs=setting("extensions/measures/runs"),
        elite=setting("koljonen/ga"),
        generational=setting("jones/ga"),
        seed=setting("seed"),
    script:
        "../scripts/conjectures/measures_runs.py"


rule measures_fit:
    """Does a measure built from the GA's own operators predict better than r?"""
    input:
        members=made_by(rules.measures_runs),
    output:
        scores=result("extensions/measure_scores.csv"),
        curves=result("extensions/measure_curves.csv"),
    localrule: True
    params:
        folds=setting("extensions/measures/folds"),
        degree=setting("koljonen/fits/degree"),
        seed=setting("seed"),
    script:
        "../scripts/conjectures/measures_fit.py"


rule hit_chance_figure:
    """Cost against r and against the hit chance, on the unseen families."""
    input:
        curves=made_by(rules.measures_fit, "curves"),
    output:
        **figure("extensions/hit_chance"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/conjectures/hit_chance_figure.py"


rule measures_figure:
    """Each measure's R² within each family."""
    input:
        scores=made_by(rules.measures_fit, "scores"),
    output:
        **figure("extensions/measures"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/conjectures/measures_figure.py"


rule counterexample_runs:
    """Altenberg's counterexample, under each crossover."""
    output:
        result("extensions/counterexample_runs.csv"),
    params:
        spec=setting("extensions/counterexample/problem"),
        ga=setting("extensions/counterexample/ga"),
        runs=setting("extensions/measures/runs"),
        seed=setting("seed"),
    script:
        "../scripts/conjectures/counterexample_runs.py"


rule counterexample_figure:
    """Success against the hit chance, where r cannot tell them apart."""
    input:
        runs=made_by(rules.counterexample_runs),
    output:
        **figure("extensions/counterexample"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/conjectures/counterexample_figure.py"


rule permutations_runs:
    """Does a simple distance on permutations work, even for a search with other moves?"""
    output:
        instances=result("extensions/permutation_instances.csv"),
        valley=result("extensions/valley.csv"),
    params:
        families=setting("extensions/permutations/families"),
        valley=setting("extensions/permutations/valley"),
        instances=setting("extensions/measures/instances"),
        runs=setting("extensions/prediction/runs"),
        seed=setting("seed"),
    script:
        "../scripts/conjectures/permutations_runs.py"


rule permutations_figure:
    """Each distance against each move, and the big valley."""
    input:
        instances=made_by(rules.permutations_runs, "instances"),
        valley=made_by(rules.permutations_runs, "valley"),
    output:
        **figure("extensions/permutations"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/conjectures/permutations_figure.py"


rule unknown_optima_runs:
    """Can r be used when the optima are unknown, or only some are known?"""
    output:
        result("extensions/unknown_optima_runs.csv"),
    params:
        settings=setting("extensions/unknown_optima"),
        instances=setting("extensions/measures/instances"),
        seed=setting("seed"),
    script:
        "../scripts/conjectures/unknown_optima_runs.py"


rule unknown_optima_figure:
    """Those values of r, against the true ones."""
    input:
        runs=made_by(rules.unknown_optima_runs),
    output:
        **figure("extensions/unknown_optima"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/conjectures/unknown_optima_figure.py"


rule parent_child_runs:
    """Does a large r imply that a child's fitness is like its parent's?"""
    output:
        result("extensions/parent_child_runs.csv"),
    params:
        figure1=setting("jones/figure1"),
        whole_space=setting("jones/protocol/whole_space"),
        samples=setting("jones/protocol/samples"),
        seed=setting("seed"),
    script:
        "../scripts/conjectures/parent_child_runs.py"


rule parent_child_figure:
    """The two correlations, for every problem."""
    input:
        problems=made_by(rules.parent_child_runs),
    output:
        **figure("extensions/parent_child"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/conjectures/parent_child_figure.py"


rule scaling_runs:
    """Do small instances tell about large ones?"""
    output:
        result("extensions/scaling_runs.csv"),
    params:
        scaling=setting("extensions/scaling"),
        prediction=setting("extensions/prediction"),
        elite=setting("koljonen/ga"),
        generational=setting("jones/ga"),
        seed=setting("seed"),
    script:
        "../scripts/conjectures/scaling_runs.py"


rule scaling_figure:
    """The large instance's running time against the small one's r."""
    input:
        runs=made_by(rules.scaling_runs),
    output:
        **figure("extensions/scaling"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/conjectures/scaling_figure.py"


rule sizing_fit:
    """Can r choose a population size?"""
    input:
        fixed=made_by(rules.control_runs),
        fdc=made_by(rules.koljonen_fdc),
    output:
        result("extensions/sizing_choices.csv"),
    localrule: True
    params:
        folds=setting("extensions/measures/folds"),
        degree=setting("koljonen/fits/degree"),
        seed=setting("seed"),
    script:
        "../scripts/conjectures/sizing_fit.py"


rule sizing_figure:
    """What each way of choosing saves over the best fixed size."""
    input:
        choices=made_by(rules.sizing_fit),
    output:
        **figure("extensions/sizing"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/conjectures/sizing_figure.py"


rule extensions:
    """Everything that is in neither paper."""
    input:
        outputs(rules.prediction_scores, rules.prediction_figure, rules.reputations, rules.ridge),
        outputs(
            rules.tournament_figure, rules.translation_runs, rules.translation_figure, rules.control_figure
        ),
        outputs(rules.hit_chance_figure, rules.measures_figure, rules.counterexample_figure),
        outputs(rules.permutations_figure, rules.unknown_optima_figure, rules.parent_child_figure),
        outputs(rules.scaling_figure, rules.sizing_figure),
    localrule: True

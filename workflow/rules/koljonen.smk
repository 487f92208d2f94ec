# Koljonen's study of translated optima.


rule koljonen_problems:
    """Section 4.1: each family, with its optimum at every target."""
    output:
        result("{reading}koljonen/problems.csv"),
    priority: 2
    localrule: True
    params:
        families=setting("koljonen/families"),
        bits=setting("koljonen/bits"),
    script:
        "../scripts/koljonen/problems.py"


rule koljonen_landscapes:
    """The fitness of every phenotype, for a few members of the families."""
    output:
        result("koljonen/landscapes.csv"),
    localrule: True
    params:
        targets=setting("koljonen/landscapes"),
        families=setting("koljonen/families"),
        bits=setting("koljonen/bits"),
    script:
        "../scripts/koljonen/landscapes.py"


rule koljonen_figure1:
    """Fitness against phenotype."""
    input:
        landscapes=made_by(rules.koljonen_landscapes),
    output:
        **figure("koljonen/figure1"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/koljonen/figure1.py"


rule koljonen_runs:
    """Section 4.2: the elite GA on every target."""
    input:
        problems=made_by(rules.koljonen_problems),
    output:
        result("{reading}koljonen/runs.csv"),
    priority: 2  # first, so that other jobs find its kernel compiled
    params:
        ga=setting("koljonen/ga"),
        runs=setting("koljonen/runs"),
        repetitions=setting("koljonen/repetitions"),
        repeats=setting("koljonen/repeats"),
        seed=setting("seed"),
    script:
        "../scripts/koljonen/runs.py"


rule koljonen_figure2:
    """GA cost on each target."""
    input:
        runs=made_by(rules.koljonen_runs),
    output:
        **figure("koljonen/figure2"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/koljonen/figure2.py"


rule koljonen_distributions:
    """Section 4.2: how many genotypes have each distance and fitness, for three SRD targets."""
    output:
        result("{reading}koljonen/distributions.csv"),
    localrule: True
    params:
        targets=setting("koljonen/distributions"),
        bits=setting("koljonen/bits"),
        false_friend_fitness=setting("koljonen/false_friend_fitness"),
    script:
        "../scripts/koljonen/distributions.py"


rule koljonen_figure3:
    """The distribution for an easy target."""
    input:
        distributions=made_by(rules.koljonen_distributions),
    output:
        **figure("koljonen/figure3"),
    localrule: True
    params:
        place=0,
        look=LOOK,
    script:
        "../scripts/koljonen/figure3.py"


use rule koljonen_figure3 as koljonen_figure4 with:
    output:
        **figure("koljonen/figure4"),
    params:
        place=1,
        look=LOOK,


use rule koljonen_figure3 as koljonen_figure5 with:
    output:
        **figure("koljonen/figure5"),
    params:
        place=2,
        look=LOOK,


rule koljonen_fdc:
    """Section 4.3: r of every target, over its whole space."""
    input:
        problems=made_by(rules.koljonen_problems),
    output:
        result("{reading}koljonen/target_fdc.csv"),
    script:
        "../scripts/koljonen/fdc.py"


rule koljonen_figure6:
    """r of each target."""
    input:
        fdc=made_by(rules.koljonen_fdc),
    output:
        **figure("koljonen/figure6"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/koljonen/figure6.py"


rule koljonen_fixed_fit:
    """Section 4.3: the polynomial in r through the GA's cost, and its R²."""
    input:
        runs=made_by(rules.koljonen_runs),
        fdc=made_by(rules.koljonen_fdc),
    output:
        curves=result("{reading}koljonen/fixed_curves.csv"),
        r2=result("{reading}koljonen/fixed_r2.csv"),
    localrule: True
    params:
        settings=setting("koljonen/fits"),
        seed=setting("seed"),
    script:
        "../scripts/koljonen/fixed_fit.py"


rule koljonen_figure7:
    """GA cost against r, with its fit."""
    input:
        curves=made_by(rules.koljonen_fixed_fit, "curves"),
    output:
        **figure("koljonen/figure7"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/koljonen/figure7.py"


rule koljonen_sweep:
    """Sections 5 and 6: the GA over a grid of elite and offspring sizes."""
    output:
        result("{reading}koljonen/sweep.csv"),
    params:
        sweep=setting("koljonen/sweep"),
        ga=setting("koljonen/unsized_ga"),
        seed=setting("seed"),
    script:
        "../scripts/koljonen/sweep.py"


rule koljonen_figure8:
    """Speed over the grid."""
    input:
        sweep=made_by(rules.koljonen_sweep),
    output:
        **figure("koljonen/figure8"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/koljonen/figure8.py"


rule koljonen_figure9:
    """Reliability over the grid."""
    input:
        sweep=made_by(rules.koljonen_sweep),
    output:
        **figure("koljonen/figure9"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/koljonen/figure9.py"


rule koljonen_figure10:
    """A diagram of the meta-GA."""
    output:
        **figure("koljonen/figure10"),
    localrule: True
    params:
        meta=setting("koljonen/meta/ga"),
        bits=setting("koljonen/bits"),
        inner_budget=setting("koljonen/ga/budget"),
        look=LOOK,
    script:
        "../scripts/koljonen/figure10.py"


rule koljonen_meta_shard:
    """Section 7: the meta-GA, on one share of the targets."""
    input:
        problems=made_by(rules.koljonen_problems),
    output:
        result("{reading}koljonen/meta/{shard}.csv"),
    wildcard_constraints:
        shard=r"\d+-of-\d+",
    priority: 1
    params:
        shard=lambda wildcards: wildcards["shard"],
        meta=setting("koljonen/meta/ga"),
        ga=setting("koljonen/unsized_ga"),
        targets=setting("koljonen/meta/targets"),
        repetitions=setting("koljonen/repetitions"),
        repeats=setting("koljonen/meta/repeats"),
        seed=setting("seed"),
    script:
        "../scripts/koljonen/meta_shard.py"


def shards(wildcards):
    count = setting("koljonen/meta/shards")(wildcards)
    return [f"{shard + 1}-of-{count}" for shard in range(count)]


rule koljonen_tuned_fit:
    """Section 7.2: the shards as one table, each run's summary, and the polynomials through those."""
    input:
        shards=made_by(rules.koljonen_meta_shard, shard=shards),
        fdc=made_by(rules.koljonen_fdc),
    output:
        curves=result("{reading}koljonen/tuned_curves.csv"),
        r2=result("{reading}koljonen/tuned_r2.csv"),
        tuned=result("{reading}koljonen/tuned.csv"),
        meta=result("{reading}koljonen/meta.csv"),
    localrule: True
    params:
        settings=setting("koljonen/fits"),
        seed=setting("seed"),
    script:
        "../scripts/koljonen/tuned_fit.py"


rule koljonen_figure11:
    """Tuned cost against r."""
    input:
        curves=made_by(rules.koljonen_tuned_fit, "curves"),
    output:
        **figure("koljonen/figure11"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/koljonen/figure11.py"


rule koljonen_figure12:
    """Tuned population size against r, and against tuned cost."""
    input:
        curves=made_by(rules.koljonen_tuned_fit, "curves"),
    output:
        **figure("koljonen/figure12"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/koljonen/figure12.py"


rule koljonen_fits:
    """Every R², in one table."""
    input:
        fixed=made_by(rules.koljonen_fixed_fit, "r2"),
        tuned=made_by(rules.koljonen_tuned_fit, "r2"),
    output:
        result("koljonen/fits.csv"),
    localrule: True
    script:
        "../scripts/koljonen/fits.py"


rule koljonen:
    """Every figure of Koljonen."""
    input:
        outputs(*(getattr(rules, f"koljonen_figure{number}") for number in range(1, 13))),
        outputs(rules.koljonen_runs, rules.koljonen_sweep, rules.koljonen_tuned_fit, rules.koljonen_fits),
    localrule: True


rule figures:
    """Both papers."""
    input:
        rules.jones.input,
        rules.koljonen.input,
    localrule: True

# Jones & Forrest (1995).


rule jones_table1:
    """Table 1: the problems, with their definitions and sources."""
    output:
        result("jones/table1.csv"),
    localrule: True
    params:
        problems=setting("jones/table1"),
    script:
        "../scripts/jones/table1.py"


rule jones_instances:
    """The random NK and Tanese instances of one group of problems."""
    output:
        result("{reading}jones/instances/{group}.npz"),
    params:
        problems=setting("jones/figure1/{group}"),
        seed=setting("seed"),
    script:
        "../scripts/jones/instances.py"


def instances_if_random(wildcards):
    if wildcards["group"] not in setting("jones/random_groups")(wildcards):
        return []
    return made_by(rules.jones_instances, group=lambda _: [wildcards["group"]])(wildcards)


rule jones_fdc:
    """Section 4: r of one group of problems, in each repeat of the paper's protocol."""
    input:
        instances=instances_if_random,
    output:
        result("{reading}jones/fdc/{group}.csv"),
    params:
        group=lambda wildcards: wildcards["group"],
        problems=setting("jones/figure1/{group}"),
        protocol=setting("jones/protocol"),
        seed=setting("seed"),
    script:
        "../scripts/jones/fdc.py"


JONES_FDC = made_by(rules.jones_fdc, group=setting("jones/figure1"))


rule jones_figure1:
    """r of every problem, in the paper's three classes."""
    input:
        fdc=JONES_FDC,
        claims=CLAIMS,
    output:
        **figure("jones/figure1"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/jones/figure1.py"


rule jones_distributions:
    """Fitness and distance of the points of twelve problems."""
    output:
        result("jones/distributions.csv"),
    params:
        panels=setting("jones/figure2"),
        protocol=setting("jones/protocol"),
        seed=setting("seed"),
    script:
        "../scripts/jones/distributions.py"


rule jones_figure2:
    """Their scatter plots."""
    input:
        points=made_by(rules.jones_distributions),
    output:
        **figure("jones/figure2"),
    localrule: True
    params:
        look=LOOK,
    script:
        "../scripts/jones/figure2.py"


rule jones_variance:
    """Section 4: how much a sampled r varies."""
    output:
        result("{reading}jones/variance.csv"),
    params:
        spec=setting("jones/variance/problem"),
        computations=setting("jones/variance/computations"),
        repeats=setting("jones/repeats"),
        protocol=setting("jones/protocol"),
        seed=setting("seed"),
    script:
        "../scripts/jones/variance.py"


rule jones_copies:
    """Section 4.1.1: r of concatenated copies of a problem."""
    output:
        result("{reading}jones/copies.csv"),
    params:
        problems=setting("jones/copies/problems"),
        most=setting("jones/copies/most"),
        protocol=setting("jones/protocol"),
        seed=setting("seed"),
    script:
        "../scripts/jones/copies.py"


rule jones_long_path:
    """Section 4.1.3: r on the long path, and off it."""
    output:
        result("{reading}jones/long_path.csv"),
    localrule: True
    params:
        bits=setting("jones/long_path/bits"),
    script:
        "../scripts/jones/long_path.py"


rule jones_cliffs:
    """Section 4.1.4: F2's best point at each distance, and r measured to its best points."""
    output:
        cliffs=result("{reading}jones/cliffs.csv"),
        top_points=result("{reading}jones/top_points.csv"),
    localrule: True
    params:
        spec=setting("jones/top_points/problem"),
        share=setting("jones/top_points/share"),
    script:
        "../scripts/jones/cliffs.py"


rule jones_wilcoxon:
    """Section 4.2.2: rank-sum tests of the royal road R1's r against R2's."""
    output:
        tests=result("{reading}jones/wilcoxon_tests.csv"),
        summary=result("{reading}jones/wilcoxon.csv"),
    params:
        roads=setting("jones/wilcoxon/roads"),
        computations=setting("jones/wilcoxon/computations"),
        repeats=setting("jones/repeats"),
        samples=setting("jones/protocol/samples"),
        seed=setting("seed"),
    script:
        "../scripts/jones/wilcoxon.py"


rule jones_opposite_halves:
    """Section 4.3.1: the two halves of the transformed Liepins & Vose problem."""
    output:
        result("{reading}jones/opposite_halves.csv"),
    localrule: True
    params:
        spec=setting("jones/opposite_halves/problem"),
    script:
        "../scripts/jones/opposite_halves.py"


rule jones_ga:
    """Section 4.3: how often the generational GA succeeds."""
    output:
        result("{reading}jones/ga.csv"),
    priority: 2  # first, so that other jobs find its kernel compiled
    params:
        experiments=setting("jones/ga_experiments"),
        ga=setting("jones/ga"),
        scale=setting("jones/ga_scale"),
        seed=setting("seed"),
    script:
        "../scripts/jones/ga.py"


rule jones_coding:
    """Section 4.3.2: binary against Gray code, by r and by the GA."""
    input:
        fdc=JONES_FDC,
        ga=made_by(rules.jones_ga),
    output:
        result("jones/coding.csv"),
    localrule: True
    script:
        "../scripts/jones/coding.py"


rule jones:
    """Every table and figure of Jones & Forrest."""
    input:
        outputs(rules.jones_table1, rules.jones_figure1, rules.jones_figure2, rules.jones_variance),
        outputs(rules.jones_copies, rules.jones_long_path, rules.jones_cliffs, rules.jones_wilcoxon),
        outputs(rules.jones_opposite_halves, rules.jones_ga, rules.jones_coding),
    localrule: True

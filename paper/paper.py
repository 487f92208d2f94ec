# ---
# jupyter:
#   jupytext:
#     text_representation:
#       extension: .py
#       format_name: percent
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %%
# Run the workflow first. Every result below is read from its tables, and a sentence written as
# `condition and "..."` appears only while its condition holds.
import numpy as np

from fdclab.analysis.evidence import rows
from fdclab.article.findings import findings, listed
from fdclab.article.notebook import Article, if_measured, say, show
from fdclab.article.results import number

article = Article()
ledger, claim, table = article.ledger, article.claim, article.table
holds, fails = article.holds, article.fails
jones, koljonen, extensions = (article.settings[part] for part in ("jones", "koljonen", "extensions"))


def counted(claims):
    counts = claims.verdict.value_counts()
    return listed(
        [f"{count} {verdict.replace('partly', 'partly reproduced')}" for verdict, count in counts.items()]
    )


independent = ledger[~ledger.calibrated]
replicated = (independent.verdict == "reproduced").mean() > 0.5
verdict = "Re" if replicated else "¬Re"
show(f"# [{verdict}] Fitness distance correlation as a measure of difficulty, and translated optima")
say(bool(article.settings["label"]) and f"**{article.settings['label']}**")
say(
    f"""A replication of Jones & Forrest [1] and of Koljonen [2], by the fdclab project. Master seed
    {article.settings["seed"]}."""
)

# %% [markdown]
# ## 1 Verdict

# %%
say(
    f"**{'Most' if replicated else 'No more than half'} of what the two papers claim is reproduced.**",
    f"""We checked {len(ledger)} statements and printed numbers by fixed rules. Of the {len(independent)}
    that played no part in any choice of ours, we find {counted(independent)}. The other
    {ledger.calibrated.sum()} are *calibrated*: something that a paper leaves open was settled by looking
    at that very result, so agreement is weak evidence. Of those we find
    {counted(ledger[ledger.calibrated])}.""",
)
show(findings(article))
article.show_table(
    article.tally(), "Verdicts by paper. The appendix has every claim.", "In neither paper", "judge_claims"
)

# %% [markdown]
# ## 2 Method
#
# Fitness distance correlation, r, is Pearson's correlation between a genotype's fitness and its Hamming
# distance to the nearest global optimum. Jones & Forrest maximise, so a negative r means that fitness leads
# towards the optimum. They call a problem *straightforward* at r ≤ −0.15, *misleading* at r ≥ 0.15, and
# *difficult* between. We keep their sign throughout. Koljonen minimises and prints the raw correlation, so
# his easy problems are positive; where we follow him we write *raw r*.
#
# **The original figures were not available to us.** We had the text and captions of both papers, and every
# comparison is with that text. We had neither paper's code. Most of the problems come from works that we did
# not see, so they were taken from secondary sources or reconstructed; the appendix says which.

# %%
elite, meta, sweep, ga = koljonen["ga"], koljonen["meta"]["ga"], koljonen["sweep"], jones["ga"]
say(
    f"""**Jones & Forrest.** A space of up to {jones["protocol"]["whole_space"]} points is enumerated, and
    a larger one is sampled {jones["protocol"]["samples"]} times. We repeat each sample {jones["repeats"]}
    times, fewer for the costliest instances, and give the exact r beside it wherever enumeration or the
    problem's structure allows. Their GA replaces its whole population in each generation. It has
    two-point crossover at {ga["crossover"]}, mutation at {ga["mutation"]}, and binary tournaments, which
    we assume the fitter wins with probability {ga["win_probability"]}. We make {jones["ga_scale"]} runs
    for each of theirs."""
)
say(
    f"""**Koljonen.** Two families move one shape along the {koljonen["bits"]}-bit integers: SRD is ⌊√|x −
    t|⌋, and MR is a rugged variant of Rastrigin's function. His GA keeps an elite of {elite["elite"]} and
    breeds {elite["offspring"]} children from it by uniform crossover. The cost of a run is its
    evaluations up to the first optimum, at most {elite["budget"]}. He gives no mutation rate; we use
    {elite["mutation"]}. Each target gets {koljonen["repetitions"]} means of {koljonen["runs"]} runs. A
    meta-GA then tunes the two sizes, scoring each pair by {meta["runs"]} runs. Fits are polynomials of
    degree {koljonen["fits"]["degree"]} through each target's median."""
)
say(
    """**Verdicts.** There is one rule for each kind of claim. An r from a whole space must be within 0.01
    of the printed value. A sampled r, a variance, a count of successes or an R² must have the printed
    value inside the range that 99% of repeats would fall in. Orderings and trends must hold at the 1%
    level. A near miss, such as the right class of problem or the right direction, is *partly* reproduced.
    These rules were fixed in advance. Claims made in words also needed a reading, such as what counts as
    high fitness, and a gain in R² is tested against its bootstrap error; the project's manual lists those
    readings.""",
    koljonen["meta"]["repeats"] < 5
    and """Repeating the meta-GA is costly, so its ranges come from a bootstrap over each target's runs,
    pooled with those of its mirror image. Checked against real repeats of the default config, its ranges
    were up to twice too wide or too narrow, and changed no verdict; the manual has the details.""",
)

# %% [markdown]
# ## 3 Jones & Forrest
#
# ### The problems and their r

# %%
overview = table("jones/figure1").dropna(subset="r")
printed = overview.dropna(subset="printed")
say(
    f"""We measured {len(overview)} instances of the paper's problems. Its text prints r for
    {len(printed)} of them, and ours is within
    {np.ceil(100 * abs(printed.r - printed.printed).max()) / 100} of every one.""",
    holds("J03.exact")
    and "Concatenating copies of a function leaves r unchanged, and gives the banded scatter plots below.",
)
article.show_figure("jones/figure1")
article.show_figure("jones/figure2")
article.show_table(
    table("jones/copies"),
    "Concatenated copies: r by the paper's protocol (one sample above 12 bits), and by enumeration.",
    "Their section 4.1.1",
    "tabulate_jones_copies",
)

# %% [markdown]
# ### What a sample can miss

# %%
samples = jones["protocol"]["samples"]
with if_measured():
    path = article.instance("Long path (40)")
    length = 3 * 2 ** ((path.loci - 1) // 2) - 1
    say(
        f"""The long path has {length:,} points in a space of {path.loci} bits, so a sample touches it
        with probability {1 - (1 - length / 2.0**path.loci) ** samples:.2%}. Our median sample gives r =
        {number(path.r, 2)}, and the whole space gives {number(path.exact, 2)}.""",
        abs(path.exact) < 0.15 < abs(path.r)
        and """The sampled value describes only the slope that leads to the start of the path. Fitness on
        the path is so much higher that those few points hold nearly all the variance. The paper notes
        this effect.""",
    )
article.show_table(
    table("jones/long_path"),
    f"The {jones['long_path']['bits']}-bit long path, in parts.",
    "Their section 4.1.3",
    "tabulate_jones_long_path",
)
with if_measured():
    hard = article.instance("Grefenstette hard")
    say(
        f"""Grefenstette's hard function slopes away from a single spike, which a sample contains with
        probability {1 - (1 - 0.5**hard.loci) ** samples:.2%}. Our median sample gives r =
        {number(hard.r, 2)}, and the whole space gives {number(hard.exact, 2)}.""",
        hard.exact < 0 < hard.r
        and """If the paper's version was non-deceptive, as it says, its positive r can only come from
        missing the spike. With one optimum, the covariance of fitness and distance is a quarter of the
        sum, over loci, of the mean fitness with that bit wrong less the mean with it right. On a
        non-deceptive function every term is negative. Our formula is a reconstruction, but that argument
        holds for any non-deceptive one. A lower spike would also give a positive r, and be deceptive.""",
    )

# %% [markdown]
# ### Royal roads and Tanese functions

# %%
variance = table("jones/variance")
printed_variance = float(claim("J01.variance").printed)
say(
    f"""On the 64-bit royal road, {jones["variance"]["computations"]} samples have a mean r of
    {number(variance["mean"].mean(), 4)} and a variance of {number(variance.variance.mean(), 2)}, averaged
    over our repeats. The paper prints a variance of {claim("J01.variance").printed}.""",
    fails("J01.variance")
    and abs(variance.variance_of_mean.mean() / printed_variance - 1) < 0.25
    and f"""That is close to the variance of the *mean* of the samples,
    {number(variance.variance_of_mean.mean(), 2)}. The paper may report that quantity, or have one zero
    too many. Either way a single sample is noisier than it says.""",
)
article.show_table(
    table("jones/wilcoxon")
    .assign(median_p=lambda t: t.median_p.map("{:.1g}".format))
    .rename(columns={"r1": "r of R1", "r2": "r of R2", "median_p": "median p"}),
    f"""Rank-sum tests of R1 against R2, on {jones["wilcoxon"]["computations"]} samples a side. The paper
    gives no number.""",
    "Their section 4.2.2",
    "summarise_wilcoxon",
)
with if_measured():
    long, short = article.instance("T(128,32,8)"), article.instance("T(32,32,8)")
    say(
        f"""The paper finds T(128,32,8) out of reach, because it has at least 2⁹⁶ optima. They need not be
        listed. They solve a linear system over GF(2), so the distance to the nearest is the fewest
        columns of that system that add up to the terms a genotype fails, and a pruned search finds it
        exactly. Over {long.repeats} instances the median r is {number(long.r, 2)}, against
        {number(short.r, 1)} for T(32,32,8).""",
        holds("J17")
        and """So r does account for the report, which the paper cites, that the longer function is far
        easier.""",
    )

# %% [markdown]
# ### Embedding and coding

# %%
with if_measured():
    say(
        f"""Liepins & Vose's change of basis takes r from {number(claim("J20.figure").ours, 2)} to
        {number(claim("J20.transformed").ours, 1)}.""",
        holds("J21.negative", "J21.positive")
        and """The X in its scatter plot is two halves of the space, one leading to the optimum and one
        away, which cancel.""",
    )
tried = table("jones/coding").dropna(subset="better_by_ga")
say(
    f"""A GA was run in both codings on {len(tried)} of De Jong's functions. To the paper's two places, r
    is tied on {sum(tried.better_by_r == "neither")}, and picks the coding that succeeds more often on
    {sum(tried.better_by_r == tried.better_by_ga)}."""
)
article.show_table(
    table("jones/opposite_halves"),
    "Liepins & Vose's transformed function, in the two halves whose r differs most.",
    "Their section 4.3.1",
    "tabulate_jones_opposite_halves",
)
article.show_table(
    table("jones/top_points")
    .rename(columns={"r": "r to those goals", "r_to_optimum": "r to the optimum"})
    .drop(columns="problem"),
    "F2(12), measured to its best points and not only to the optimum.",
    "Their section 4.1.4",
    "tabulate_jones_top_points",
)
coding = table("jones/coding").drop(columns=["exact_binary", "exact_gray"])
article.show_table(
    coding.rename(
        columns=lambda name: name.replace("_", " ").replace("gray", "Gray").replace("by ga", "by GA")
    ),
    "Binary against Gray code on De Jong's functions: r, and the share of GA runs that find an optimum.",
    "Their section 4.3.2",
    "compare_codings",
)
article.show_table(
    table("jones/ga")[["label", "paper_runs", "runs", "solved", "mean_evaluations"]].rename(
        columns=lambda name: name.replace("_", " ")
    ),
    "Every GA experiment.",
    "Their section 4.3",
    "run_generational_ga",
)

# %% [markdown]
# ## 4 Koljonen
#
# ### Moving the optimum

# %%
costs = rows(table("koljonen/figure2"), family="SRD").set_index("target")["median"]
say(
    f"""Moving the optimum changes nothing about a function's shape, yet SRD's mean cost runs from
    {costs.min():.0f} evaluations at target {costs.idxmin()} to {costs.max():.0f} at target
    {costs.idxmax()}.""",
    holds("K02.hardest", "K04.false-friends")
    and """The hard targets sit beside a carry in the binary code, as 127 does beside 128. The numbers
    just across it are *false friends*: nearly optimal, and wrong in most bits.""",
)
article.show_figure("koljonen/figure1")
article.show_figure("koljonen/figure2")
by_target = table("koljonen/figure7")
mirrored = by_target.groupby("family", sort=False)[["raw_r", "median"]].transform(
    lambda values: values.to_numpy()[::-1]
)
say(
    f"""Complementing every bit turns target t into {2 ** koljonen["bits"] - 1} − t, so the two are one
    problem to any GA that treats 0 and 1 alike. In our results their r is
    {"identical" if np.allclose(by_target.raw_r, mirrored.raw_r) else "not identical"}, and their costs
    have a correlation of {np.corrcoef(by_target["median"], mirrored["median"])[0, 1]:.2f}. The paper's
    list of the hardest targets names none together with its mirror image, so either it gives one of each
    pair or its GA was biased. We judge that list with each pair counted as one."""
)
for figure in (3, 4, 5, 6, 7):
    article.show_figure(f"koljonen/figure{figure}")

# %% [markdown]
# ### Population size

# %%
say(
    f"The sweep makes {sweep['runs']} runs for each pair of sizes, on {sweep['bits']} bits.",
    holds("K06") and "As the paper says, the harder target needs the larger population.",
    holds("K07.0", "K07.127") and "Larger populations are more reliable on both.",
)
article.show_figure("koljonen/figure8")
article.show_figure("koljonen/figure9")
raw = {
    (bits, target): -article.exact_r(f"srd:bits={bits},target={target}")
    for bits, target in [(8, 127), (10, 127), (10, 511)]
}
fastest = table("koljonen/figure8").groupby("target").mean_evaluations.min()
say(
    f"""The paper moves to 10 bits for this sweep, and still calls SRD₁₂₇ the hardest problem. But 127 is
    hard at 8 bits because it lies just below the middle of the range. Its raw r is {raw[8, 127]:.3f}
    there and {raw[10, 127]:.3f} at 10 bits, where the matching target is 511, with {raw[10, 511]:.3f}.""",
    {127, 511} <= set(fastest.index)
    and f"""With the best sizes for each, SRD₁₂₇ costs {fastest.get(127, 0):.0f} evaluations and SRD₅₁₁
    costs {fastest.get(511, 0):.0f}.""",
)

# %% [markdown]
# ### Tuning the population

# %%
with if_measured():
    say(
        f"""With the sizes tuned for each target, r explains {claim("K10.srd").ours:.0%} of the variation
        in cost on SRD and {claim("K10.mr").ours:.0%} on MR, against {claim("K05.srd").ours:.0%} and
        {claim("K05.mr").ours:.0%} at fixed sizes.""",
        holds("K13.srd", "K13.mr")
        and "That supports the paper's main conclusion, that tuning makes r a better predictor.",
    )
for figure in (10, 11, 12):
    article.show_figure(f"koljonen/figure{figure}")
fits = ledger[ledger.claim.str.startswith("R²")]
article.show_table(
    article.shown_ledger().loc[fits.index, ["claim", "printed", "ours", "range", "verdict"]],
    "Every fit.",
    "His sections 4.3 and 7.2",
    "fit_polynomials",
)

# %% [markdown]
# ## 5 What differs, and why

# %%
short_of = article.shown_ledger()[ledger.verdict.isin(["partly", "not reproduced"])]
article.show_table(
    short_of.drop(columns="note"),
    "The claims that are not fully reproduced.",
    "In neither paper",
    "judge_claims",
)
sensitivity = table("sensitivity/verdicts").astype({"flips": bool, "subset": bool})
flips = sensitivity[sensitivity.flips]


def mended_by(name):
    """The other readings under which a claim is reproduced."""
    readings = flips[(flips.id == name) & (flips.verdict == "reproduced")].reading
    return f"Other readings that reproduce it: {listed([f'`{reading}`' for reading in readings])}."


with if_measured():
    weaker = sensitivity[
        (sensitivity.id == "J27.15-binary") & (sensitivity.reading == "weak-tournament")
    ].ours
    say(
        fails("J27.15-binary")
        and f"""**GA counts (J25, J27).** The paper does not say how strongly its tournaments select, and
        for F3 it gives only the population and the generations. Ours solves F3(15)
        {claim("J27.15-binary").ours:.0f} times where it prints {claim("J27.15-binary").printed}.""",
        fails("J27.15-binary")
        and len(weaker) == 1
        and weaker.iloc[0] < claim("J27.15-binary").ours
        and f"""A weaker tournament gives {weaker.iloc[0]:.0f}, so the count depends heavily on this
        choice. We did not tune it to the printed counts.""",
    )
say(
    fails("J14")
    and f"""**The top 1% of F2(12) (J14).** Enumeration gives {number(claim("J14").ours)} for the printed
    {claim("J14").printed}. The paper may have sampled here, or decoded differently. {mended_by("J14")}"""
)
say(
    fails("J20.text")
    and holds("J20.figure")
    and f"""**Liepins & Vose (J20).** The paper prints two values for one figure. The caption's is right
    for 10 bits; the text's suits a longer string, as 12 bits give
    {article.exact_r("liepins-vose:bits=12"):.3f}."""
)
cliffs = table("jones/cliffs")
say(
    fails("J28.cliffs")
    and f"""**High fitness at all distances (J28).** We read "high" as within 5% of the range from the
    optimum. That holds at {claim("J28.cliffs").ours:.0%} of distances, and fails at
    {listed([str(d) for d in cliffs.distance[cliffs.shortfall > 0.05]])}. The rule for an exact statement
    has no near miss."""
)
with if_measured():
    say(
        fails("K08.ratio")
        and f"""**Reliability (K08).** Over our grid, SRD₁₂₇'s mean best fitness is
        {claim("K08.ratio").ours:.1f} times SRD₀'s, not over ten. The paper's grid is unknown.
        {mended_by("K08.ratio")}""",
        fails("K08.small")
        and claim("K08.small").ours < 0
        and """As a ratio, the gap is smaller with small populations and not larger, since those fail on
        SRD₀ too.""",
    )
missed_fits = fits[fits.verdict != "reproduced"]
say(
    len(missed_fits) > 0
    and f"""**Fits ({", ".join(missed_fits.id)}).** These miss the printed R² by up to
    {(missed_fits.ours - missed_fits.printed.astype(float)).abs().max():.2f}. The paper gives neither its
    mutation rates nor the meta-GA's ranges, and the next section shows how far such choices move a fit."""
)
with if_measured():
    say(
        fails("K16")
        and f"""**Significance (K16).** The paper infers from the scatter between runs that population
        size is not significantly related to r, without a test. Across targets, Spearman's correlation of
        size with raw r is {number(claim("K16").ours, 2)}, which is significant at the 1% level."""
    )

# %% [markdown]
# ## 6 Assumptions and their sensitivity
#
# We varied the open choices in the table below, one at a time, and judged the claims again. We did not vary
# the sizes of instances, the reconstructed formulas, or the use of F2's crossover and mutation rates
# elsewhere.

# %%
say(
    f"""{flips.id.nunique()} of the {len(ledger)} verdicts change under at least one of the
    {len(article.settings["sensitivity"]["readings"])} other readings."""
)
say(
    sensitivity.subset.any()
    and """That leaves out the meta-GA's claims under readings that change it. Those ran on a subset of
    targets, and are shown as shifts and not judged."""
)
article.show_figure("sensitivity/verdicts")
readings = sensitivity.groupby(["reading", "change"], sort=False).agg(
    **{"values moved": ("id", "size"), "verdicts changed": ("flips", "sum"), "not judged": ("subset", "sum")}
)
article.show_table(
    readings.reset_index(),
    "The other readings, each as a change to the config.",
    "In neither paper",
    "compare_readings",
)
shifts = sensitivity[sensitivity.subset & sensitivity.id.isin(fits.id)]
if len(shifts):
    article.show_table(
        shifts.pivot(index="reading", columns="id", values="shift").map("{:+.2f}".format).reset_index(),
        f"""Shifts in the meta-GA's R², from the default reading on the same
        {article.settings["sensitivity"]["meta_targets"]} targets. With so few targets the shifts are
        noisy, and they are not verdicts.""",
        "In neither paper",
        "compare_readings",
    )

# %% [markdown]
# Several defaults were chosen after seeing results, and the ledger marks each claim concerned: the decoding
# of De Jong's functions, the sizes of Two Max, Porcupine, the needle and Grefenstette's functions, the long
# path's values, Liepins & Vose's matrix, the busy beaver's encoding, the number of samples in the rank-sum
# test, Koljonen's mutation rate, and the meta-GA's ranges and re-evaluation.
#
# ## 7 Beyond the papers
#
# Nothing in this section bears on the verdicts.
#
# ### Does r predict difficulty?

# %%
prediction, setup = table("extensions/prediction"), extensions["prediction"]
say(
    f"""Jones & Forrest mostly compare r with each problem's reputation. We ran both GAs {setup["runs"]}
    times on every bit-string instance in our version of their Figure 1, and on sets matched in size, with
    a budget of {prediction.budget.iloc[0]} evaluations. The yardstick is random search on the same
    budget. A GA is *better* or *worse* if the 99% interval of its mean cost is at least 1% clear of it.
    The yardstick has limits: on a tiny space random search is hard to beat, and on a huge one both may
    always fail."""
)
article.show_figure("extensions/prediction")
article.show_table(
    table("extensions/correlations").rename(columns={"ga": "GA", "spearman": "Spearman"}),
    "Rank correlation of r with relative cost, with a 95% bootstrap interval over problems.",
    "In neither paper",
    "judge_prediction",
)
classes = (
    table("extensions/classes").groupby(["ga", "difficulty"], sort=False).sum(numeric_only=True).reset_index()
)
article.show_table(
    classes.rename(columns={"ga": "GA"}),
    "The three classes against what happened, over all sets.",
    "In neither paper",
    "judge_prediction",
)
exceptions = (
    prediction[prediction.exception]
    .groupby(["difficulty", "outcome", "ga"])
    .label.agg("; ".join)
    .reset_index()
)
article.show_table(
    exceptions.rename(columns={"ga": "GA", "label": "problems"}),
    "The exceptions.",
    "In neither paper",
    "judge_prediction",
)
climb = table("extensions/ridge").iloc[0]
say(
    f"""The ridge shows how far r can be from the truth. At {climb.bits:.0f} bits its r is {climb.r:+.3f},
    yet a (1+1) EA climbs it in {climb.mean_evaluations:.0f} evaluations on average, where random search
    needs {2**climb.bits:,.0f}. The few points on the ridge lead straight to the optimum, and r is an
    average over all the others."""
)

# %% [markdown]
# ### A better measure
#
# Koljonen expects other correlations to do better than Pearson's. A GA spends its time among the fittest
# points, so we tried measures that stress those: by weighting ranks, by keeping only the best points, and
# by counting false friends. All but Pearson's and Spearman's leave the optima out. We chose among them on
# SRD and MR at 8 and 9 bits, by the worst case over both families and both GAs. The reciprocal rank was a
# lead from an earlier look at the 8-bit families, and the three variants that rank ties first were added
# after seeing the others there. The choice was then fixed, before any other family was run. It is the
# correlation of 1/√rank with the logarithm of distance, which we call *weighted*.

# %%
measures = table("extensions/measures")
held = rows(measures, chosen=True, set="held out").assign(case=lambda t: t.family + " (" + t.ga + ")")
best_in_development = rows(measures, set="development").groupby("measure").unexplained.max().idxmin()
translated, worse = held[held.goal < 1], held[held.unexplained > 1]
say(
    """We score a measure by the cross-validated R² of a polynomial fit to GA cost, with each target in
    the same fold as its mirror image. The goal was to leave at most half of Pearson's unexplained
    variance on every held-out translated family, and no more than Pearson's on the others.""",
    f"**The goal is {'met' if (held.unexplained <= held.goal).all() else 'missed'}.**",
    len(translated) > 0
    and f"""On the translated families the weighted measure leaves {translated.unexplained.min():.2f} to
    {translated.unexplained.max():.2f} times Pearson's unexplained variance, and at most half in
    {sum(translated.unexplained <= 0.5)} of {len(translated)} cases.""",
    best_in_development != held.measure.iloc[0]
    and f"""The choice was made in a separate run, with every 9-bit target and other random streams, and
    its lead was narrow. In this run the development set favours {best_in_development}. We did not choose
    again.""",
    f"The weighted measure is worse than Pearson's r on: {listed(list(worse.case))}.",
    worse.family.str.startswith("Tanese").any()
    and """The Tanese instances differ in their number of optima. That matters greatly to a GA, and a
    measure that leaves the optima out may not see it; we have not tested this explanation.""",
)
article.show_figure("extensions/measures")
summary = (
    measures.pivot_table("unexplained", "measure", "set", ["median", "max"], sort=False)
    .swaplevel(axis=1)
    .sort_index(axis=1, ascending=[True, False])
)
article.show_table(
    summary.set_axis([f"{kind}: {statistic}" for kind, statistic in summary.columns], axis=1).reset_index(),
    """Every measure tried: its unexplained variance as a multiple of Pearson's, over families and GAs.
    Lower is better.""",
    "In neither paper",
    "score_measures",
)

# %% [markdown]
# ### Robustness to translation

# %%
robustness = table("extensions/robustness")
narrower = robustness.eval("max_gray - min_gray < max_binary - min_binary")
say(
    f"""Koljonen hopes for operators that do not care where the optimum lies. Gray code narrows the range
    of the elite GA's cost across targets in {narrower.sum()} of {len(robustness)} cases.""",
    robustness.clear.any()
    and f"""Jones & Forrest hold that r picks the better coding. Among targets where one coding is clearly
    cheaper, it does so for {robustness.r_right.min():.0%} to {robustness.r_right.max():.0%}.""",
    (robustness.gray_right > robustness.r_right).all()
    and f"Always picking Gray code does better: it is right for {robustness.gray_right.min():.0%} or more.",
    (robustness.spearman > 0.3).all()
    and "The difference in r does rank the savings, as the last column of the table shows.",
)
article.show_figure("extensions/translation")
spans = {
    f"cost, {name}": robustness[f"min_{key}"].map(number) + " to " + robustness[f"max_{key}"].map(number)
    for key, name in [("binary", "binary"), ("gray", "Gray")]
}
names = {"clear": "clear targets", "gray_right": "Gray cheaper", "r_right": "r right", "spearman": "Spearman"}
article.show_table(
    robustness[["family", "bits"]].assign(**spans).join(robustness[list(names)].rename(columns=names)),
    "Binary against Gray code on every target. Shares are of the targets whose costs differ at the 1% level.",
    "In neither paper",
    "compare_translations",
)

# %% [markdown]
# ## References
#
# [1] T. Jones and S. Forrest. Fitness distance correlation as a measure of problem difficulty for genetic
# algorithms. *Proceedings of the Sixth International Conference on Genetic Algorithms*, 1995.
#
# [2] J. Koljonen. On fitness distance distributions and correlations, GA performance, and population size of
# fitness functions with translated optima. University of Vaasa. Our copy gives no date or venue.
#
# The sources named in the table of problems are cited as [1] cites them, and were not read except where it
# says so.
#
# ## Appendix: the problems and the ledger

# %%
problems = table("jones/table1").assign(definition=lambda t: t.summary + " " + t.definition)
article.show_table(
    problems[["abbreviation", "definition", "source"]],
    "The problems, and where each definition comes from.",
    "Jones & Forrest's Table 1",
    "tabulate_jones_table1",
)
article.show_table(
    article.shown_ledger(),
    "Every claim. Unless the note says otherwise, the range is where 99% of repeats would fall.",
    "In neither paper",
    "judge_claims",
)

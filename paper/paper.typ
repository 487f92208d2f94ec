// The article's prose. `n` quotes a number from paper.py, and `checked` ties a statement to its check there.
#import "style.typ": article, checked, facts, n, new-page, picture, tabulated

#show: article.with("[" + facts.at("verdicts.title") + "] Does fitness distance correlation predict how hard a problem is for a genetic algorithm?")

#heading(numbering: none)[Abstract]

Fitness distance correlation, $r$, measures whether better solutions lie nearer to the optimum. Jones and Forrest
proposed it as a predictor of how hard a problem is for a genetic algorithm (GA), and Koljonen reported that it
predicts better once the population size is tuned to each problem. We rebuild the experiments of both papers from
their text and judge #n("verdicts.claims") claims, by rules that we tightened once after our first results. Of the
#n("verdicts.independent") claims that could have failed and that guided no choice of ours, #n("verdicts.reproduced") are
reproduced, #n("verdicts.partly") partly and #n("verdicts.not") not. #checked("values.close")[The printed values of $r$
hold.] #checked("prediction.loosely", "prediction.better_when_matched")[$r$ ranks problems of one size well, and problems
of mixed sizes only loosely]: its rank correlation with running time is #n("prediction.matched") for the former, and
#n("prediction.spearman"), for two GAs, for the latter. #checked("control.rises", "control.fixed_does_as_well")[Koljonen's
better fit appears, but it does not need tuning, because one larger fixed population gives as much.] We then test the
papers' conjectures. #checked("hit.better")[A measure built from the GA's own operators tracks cost better than $r$.] On
five families of small problems that played no part in its design, one fitted curve explains #n("hit.chance") of the
variance in the two GAs' cost, where $r$ explains #n("hit.pearson"). The measure needs the whole space, and
#checked("hit.extrapolates_badly")[the curve does not always carry over to a family that it was not fitted on].

= Introduction

A GA breeds a population of candidate solutions, or _genotypes_, and favours those of better _fitness_. It can
succeed only if fitness says something about where the optimum is. Jones and Forrest @jones turned that thought into
one number: the correlation between a genotype's fitness and its distance to the optimum. They computed it for the
standard test problems of the day, and concluded that it is "a reliable, although not infallible, indicator of GA
performance". Koljonen @koljonen took two functions, moved their optimum to every possible place, and asked how much of
the resulting variation in cost $r$ explains. He found a moderate share, and a larger one after a second GA had tuned
the population size for each place.

The measure has known limits. Altenberg @altenberg built a problem on which $r$ is zero and a GA does well. Naudts and
Kallel @naudts showed that such measures can be unreliable when they are computed from samples, and He and colleagues
@he that no efficient predictor can work in general, under the usual assumptions of complexity theory. But $r$ is
simple and is still used, so it is worth knowing how well the original evidence stands.

That evidence has two gaps. Jones and Forrest mostly compare $r$ with each problem's reputation, and run a GA on only
a few. Koljonen compares his tuned populations with a single fixed one. We repeat both studies (@jones-results and
@koljonen-results), fill those gaps, and test what the papers conjecture (@conjectures). One command rebuilds every
number, table and figure in this article.

= Methods <methods>

We had the text and captions of both papers, but neither their figures nor their code. Every comparison is with that
text, and every setting that it leaves open is called assumed below.

== Fitness distance correlation

For genotypes $x_1, ..., x_N$, let $f_i$ be the fitness of $x_i$, and $d_i$ its Hamming distance to the nearest
optimum, which is the number of places at which they differ. Then

$ r = (sum_i (f_i - macron(f)) (d_i - macron(d))) / sqrt(sum_i (f_i - macron(f))^2 sum_i (d_i - macron(d))^2). $ <eq-r>

Jones and Forrest maximise, so a negative $r$ means that fitness leads towards the optimum. They call a problem
_straightforward_ if $r <= -0.15$, _misleading_ if $r >= 0.15$, and _difficult_ in between. We keep their sign for
minimised problems too. Koljonen does not, so his easy problems are positive; figures that follow him say "raw $r$".

Their protocol applies @eq-r to the whole space if that has at most #n("method.protocol.whole_space") points, and
otherwise to #n("method.protocol.samples") random points. We repeat each such sample #n("method.jones.repeats") times,
or fewer for the costliest problems. Where enumeration or a problem's structure allows, we also find the exact $r$.

== Problems

Jones and Forrest's problems are defined in @problems-table. Most come from works that we did not see, and were taken
from secondary sources or reconstructed; the table says which. Koljonen's two families read #n("method.koljonen.bits")
bits as a binary number $x$, and are minimised at a _target_ $t$. They are the square root of the distance (SRD) and a
modified Rastrigin function (MR), both shown in @koljonen-figure1:

$ "SRD"_t (x) = floor(sqrt(|x - t|)), quad "MR"_t (x) = floor(|x - t| - 10 cos(x - t) - 50 cos((x - t) / 10) + 60). $

A number can also be stored in _Gray code_, in which neighbouring integers differ in one bit. The problems that we add
are defined where they are used.

== Algorithms

*The generational GA* is Jones and Forrest's "fairly standard" one. Pairs of parents are chosen by tournaments and
undergo #n("method.ga.operator") crossover with probability #n("method.ga.crossover"), and each bit then flips with
probability #n("method.ga.mutation"). The paper gives those rates for one problem, and we assume them for all. We also
assume that a tournament has two entrants, that the fitter wins with probability #n("method.ga.win_probability"), and
#checked("method.full_replacement")[that children replace the whole population]. We make #n("method.jones.ga_scale")
runs for each of theirs.

*The elite GA* is Koljonen's. It keeps the best $n_e$ genotypes, breeds $n_i$ offspring from them by
#n("method.elite.operator") crossover and mutation, and keeps the best $n_e$ of both. We write its sizes as
$(n_e, n_i)$; his are (#n("method.elite.elite"), #n("method.elite.offspring")). We assume a mutation rate of
#n("method.elite.mutation"), and #checked("method.usual_ties")[that the older genotype stays on a tie and that copies
may share the elite]. Each target gets #n("method.koljonen.repetitions") means of #n("method.koljonen.runs") runs, each
of at most #n("method.elite.budget") evaluations of fitness.

*The meta-GA* is an elite GA whose genotypes are the two sizes, each up to about #n("method.largest_size"). It scores a
pair by the mean cost of #n("method.meta.runs") runs (@koljonen-figure10). Koljonen allows it #n("method.meta.budget")
trials, and says that the order of its elite can change. #checked("method.afresh")[Having seen the fits both ways, we chose to score the whole
population afresh in each of its #n("method.meta_generations") generations, which makes #n("method.meta_evaluations")
scores in all.] Its result is the best score, averaged over the last #n("method.fits.last") generations.

== Cost and fit

A run's _cost_ is the number of evaluations up to the first optimum. We assume that a run which fails costs its whole
budget. That flatters a search which often fails, so we also use the _evaluations per success_, or expected running
time:

$ E = "evaluations made in all runs" / "runs that succeed". $ <eq-ert>

A problem that is never solved has no finite $E$, and all such problems tie as the hardest. Following Koljonen, the
share of variance that a measure _explains_ is the $R^2$ of a polynomial of degree #n("method.fits.degree").

== Verdicts

Each claim gets a verdict from one rule for its kind. An $r$ over a whole space is _reproduced_ if it is within 0.01 of
the printed value. A sampled $r$, a count or an $R^2$ is reproduced if the printed value lies in the range that 99% of
repeats would fall in. An ordering or a trend must hold at the 1% level, a likeness needs a rank correlation of 0.8,
and "about 0" means within 0.05. A near miss is _partly_ reproduced: the right class, an $R^2$ within 0.15, a count in
the right direction and within a factor of two, the 10% level, a likeness of 0.5, or an $r$ within 0.15 of zero.
A test's outcome or a success must recur in most repeats, his hardest targets must be among twice as many of ours,
"nearly" means 0.8, and "a small fraction" means a tenth. #checked("method.bootstrap")[The ranges for the meta-GA come from a bootstrap], because repeating it is costly. We
tightened the rules for counts, likenesses and "about 0" after seeing our first results, and added the claims numbered
from J31 and from K19 at the same time.

Two kinds of claim are weak evidence, and are counted apart in @verdicts-tally. A claim is _calibrated_ if we settled
something that a paper leaves open by looking at that very result. Koljonen's mutation rate and the way in which De
Jong's functions are decoded are examples. A claim is _weak_ if it could hardly have failed. @verdicts-main gives the
verdicts on the papers' main conclusions, and @verdicts-ledger every claim.

#tabulated("verdicts.tally")[Verdicts on all the claims.]
#tabulated("verdicts.main")[Verdicts on the main conclusions. J is Jones and Forrest, and K is Koljonen. A partial
replication is marked \[\~Re\] in the title.]

= Jones and Forrest <jones-results>

== The values of $r$

#picture("jones/figure1")

We measured #n("values.instances") instances (@jones-figure1 and @jones-figure2). The paper's text prints $r$ for
#n("values.printed") of them, and #checked("values.close")[ours is within #n("values.largest_gap") of every one].
Some statements hold less well. #checked("beavers.only_in_band")[The busy beaver problems, said to have $r$ near 0,
have #n("beavers.r") in our encoding.] And the variance of a sampled $r$ on the royal road is #n("values.variance"),
where the paper prints 0.000026. #checked("values.is_variance_of_mean")[That matches the variance of the _mean_ of ten
samples], #n("values.variance_of_mean"), so a single sample is noisier than the paper says. One more claim fails
narrowly. De Jong's F2 is said to have very fit points at every distance, and
#checked("cliffs.all_but_one")[it does at all but the greatest], if "very fit" is within 5% of the range.

#checked("samples.mislead")[A sample can also give the wrong class.] On the long path of Horn and colleagues @horn,
a sample gives #n("samples.path") and the whole space #n("samples.path_exact"), an effect that the paper notes. On our
reconstruction of Grefenstette's hard function, a sample gives #n("samples.hard") and the whole space
#n("samples.hard_exact"). In both, a few points hold nearly all the variance in fitness, and a sample misses them.

The paper could not compute $r$ for Tanese functions of 128 bits, which have at least $2^96$ optima. Those optima solve
a system of linear equations modulo 2, so the distance to the nearest can be found without listing them. We find a
median $r$ of #n("tanese.long"), against #n("tanese.short") at 32 bits. #checked("tanese.lower")[This agrees with the
report, cited in the paper, that the longer functions are far easier.]

== Does $r$ predict difficulty?

#picture("extensions/prediction")

We ran both GAs #n("method.prediction.runs") times, with a budget of #n("prediction.budget") evaluations, on
#n("prediction.problems") distinct problems: every bit-string instance of @jones-figure1 with a defined $r$, and two
sets of equal length. We use the exact $r$ wherever we have it.
#checked("prediction.loosely")[A higher $r$ does go with a harder problem, but loosely]
(@extensions-prediction). The rank correlation of $r$ with evaluations per success (@eq-ert) is
#n("prediction.spearman") for the elite and the generational GA, with 95% intervals of #n("prediction.intervals").
#checked("prediction.better_when_matched")[Among problems of one length it is stronger], at #n("prediction.matched").
That is to be expected, since $r$ does not see the size of a space. The lengths run over #n("prediction.bits") bits, and
the shortest problems are solved almost at once whatever their $r$. Leaving out the #n("prediction.tiny") under 8 bits,
a cut that we made afterwards, gives #n("prediction.without_tiny"). The verdict on reliability is for all the problems,
and for the generational GA, which is theirs.

@prediction-table sets the three classes against random search, which allows for size.
#checked("prediction.classes_ordered")[The classes are in the right order.] The two GAs beat random search on
#n("prediction.straightforward") of the straightforward problems, #n("prediction.difficult") of the difficult ones and
#n("prediction.misleading") of the misleading ones. A single exception can be large, however. The _ridge_ on $n$ bits
scores $n + k$ for $k$ ones followed only by zeros, and otherwise counts zeros. At #n("reputations.ridge_bits") bits its
$r$ is #n("reputations.ridge_r"). #checked("reputations.ridge_is_easy")[Yet a search that merely mutates one genotype,
and keeps the result unless it is worse, solves it in #n("reputations.ridge_cost") evaluations], where random search
needs #n("reputations.ridge_random"). Our two GAs solve it in #n("prediction.ridge") of runs.

#tabulated("prediction.table")[The three classes against what happened. A GA is better or worse than random search if
its number of successes differs, at the 1% level, from what random search would get with as many evaluations. "Never
solved" means that the GA had no success and too few were expected for that to count as worse. "Mostly solved" counts
the problems on which over half of the runs succeed.]

Two of the reputations that the paper relies on did not carry over to our generational GA.
#checked("reputations.path_is_hard")[The long path is said to give a GA little trouble, but ours solves it in only
#n("reputations.path") of runs] of #n("reputations.path_budget") evaluations. The royal road R1 is said to be easier
than R2 @mitchell; ours solves them in #n("reputations.roads") of runs, and
#checked("reputations.roads_alike")[the difference is not significant]. The ledger counts both as not reproduced, but those
reports concern other GAs, which we did not run. They show that difficulty depends on the algorithm, and not that the
reports were wrong.

== The GA's counts, and the choice of coding

#picture("extensions/tournament")

#checked("tournament.too_many")[Our GA succeeds far more often than theirs on De Jong's F3]: #n("tournament.ours")
times in 2,000 at 15 bits, where they print 1,050. The paper does not say how strongly its tournaments select, and
#checked("tournament.explains")[that one number accounts for most of the gap] (@extensions-tournament). We fitted it to
this count alone, and found that the fitter must win with probability #n("tournament.chance"). The other three counts
on F3 then come out, with the printed values in brackets, as #n("tournament.predicted"). Of those and their three results
on F2, #n("tournament.reproduced") fall in range. Their count on Liepins and Vose's function is no test here, since it is
calibrated and barely depends on the tournament. #checked("tournament.lead_remains")[Binary code's lead on 8-bit F2 stays near #n("tournament.lead") percentage
points], where they print 4. Our verdicts keep the value that we assumed beforehand.

#checked("codings.on_de_jong")[On their own problems, $r$ picks the better of binary and Gray code wherever it is not
tied] (@codings-table). #checked("codings.gray_wins")[This does not generalise.] We ran the elite GA on every target of
Koljonen's families in both codings (@extensions-translation). Where one coding is clearly cheaper, $r$ picks it for
#n("codings.r_right") of targets, while always choosing Gray code is right for #n("codings.gray_right").
#checked("codings.ranks_savings")[The change in $r$ does rank the savings], with a correlation of
#n("codings.spearman"), but its zero is in the wrong place. #checked("codings.not_small")[Nor does $r$ need only "a
small fraction" of a GA's evaluations]: on their median problem, a success takes #n("codings.ratio") times as many as
$r$ does.

= Koljonen <koljonen-results>

== Moving the optimum

#picture("koljonen/figure7")

#checked("targets.matter")[Moving the optimum changes the cost greatly], although the function's shape stays the same.
On SRD it runs from #n("targets.least") to #n("targets.most") evaluations (@koljonen-figure2).
#checked("targets.as_he_lists")[The easiest and hardest targets are the ones that he lists.] The hard ones sit beside a
carry in the binary code, as 127 does beside 128. The numbers just across it are _false friends_, nearly optimal and yet
wrong in most bits (@koljonen-figure5). He says that MR's costs look essentially the same as SRD's, but
#checked("targets.loosely_alike")[we find them only loosely alike], with a rank correlation of #n("targets.likeness").
#checked("codings.narrower")[Gray code narrows the range of costs in both families], which is a step towards the
robustness to translation that he hopes for.

At his fixed sizes, $r$ explains #n("targets.fixed") of the variance in cost on SRD and MR (@koljonen-figure7).
#checked("targets.fixed_agrees")[That agrees with his 59% and 40%], though we chose the mutation rate after seeing
these fits. Failure is a large part of this cost. On the hardest target #n("targets.failed") of runs fail, and they
supply #n("targets.failed_share") of the evaluations. #checked("control.ert_lower")[Measured per success, the fits fall]
to #n("control.ert"). For scale, random search costs #n("targets.random") evaluations on the same budget, and
#checked("targets.worse_than_listing")[simply listing the space, at #n("targets.listing"), beats the GA on most targets].

== Population size

#picture("koljonen/figure8")

He next varies both sizes on #n("method.sweep.bits")-bit SRD (@koljonen-figure8). #checked("sweep.larger")[As he says,
the harder target needs the larger population, and larger populations are more reliable.] Over
#n("method.sweep.repeats") repeats of his #n("method.sweep.runs") runs, the best sizes are #n("sweep.best_0") for target
0 and #n("sweep.best_127") for target 127, #checked("sweep.inside_0", "sweep.inside_127")[both inside our grid]. The best
cell of a single repeat seems to cost #n("sweep.lucky_0") and #n("sweep.lucky_127") evaluations, but that is the least of
many noisy means. On runs that did not pick them, the best sizes cost #n("sweep.cost_0") and #n("sweep.cost_127").

He reports that the mean best fitness is over ten times as bad on target 127 as on target 0, particularly with small
populations. Pooled over our grid it is #n("sweep.ratio") times as bad (@koljonen-figure9). The ratio does exceed ten at
#n("sweep.over_ten") of the sizes, but #checked("sweep.ratio_short")[it is lower with small populations, and not higher]. He
also calls 127 the hardest target, which it is at 8 bits. At 10 bits the matching target is 511: their raw $r$ values
are #n("sweep.raw_r").

== Tuning, and a control

#picture("extensions/control")

With the sizes tuned for each target, $r$ explains #n("control.tuned") of the variance (@koljonen-figure11), where he
prints 73% and 58%. #checked("control.rises")[So the rise that he reports is real.] He gives the reason for the poorer fit
in two ways: the sizes "are kept fixed when changing the target", and they are "non-optimal". We ran his experiment over a
grid of fixed sizes to test this (@extensions-control and @control-table). Our planned control was the fastest fixed size,
and #checked("control.beats_fastest")[tuning does fit better than that], which favours him. But
#checked("control.fixed_does_as_well")[the map shows that tuning is not necessary]: at (64, 64) for every target, $r$ explains
#n("control.larger"). Of the #n("control.in_range") fixed sizes within the meta-GA's range, #n("control.matching") fit at least
as well as tuning on SRD and MR, and #checked("control.slower_fits_best")[the best fits of all are at sizes far from optimal].
We added that comparison to the ledger after seeing the map, and report both.

#tabulated("control.table")[Tuned against fixed populations. Each pair of values is for SRD and MR. The
fixed sizes were run anew, so the first row differs a little from @koljonen-figure7.]

#checked("control.failures_explain")[The fit improves with a large elite because few runs then fail.] A small population can
converge on false friends, which are too few to move $r$, and so they add variance that $r$ cannot explain. From his
sizes to (64, 64), the standard deviation that $r$ explains goes from #n("control.explained_usual") evaluations to
#n("control.explained_larger"), while the rest goes from #n("control.unexplained_usual") to
#n("control.unexplained_larger"). Across the grid, that rest follows the share of failed runs with rank correlations of
#n("control.with_failures").

#checked("control.flattered")[The tuned cost is also flattered], because it is the least of many noisy means. It is
#n("control.reported") evaluations as he defines it, and #n("control.fresh") when the same sizes are run afresh.
#checked("control.no_faster")[That is no better than one well-chosen fixed size], at #n("control.fastest"). Lastly, he calls
the relation of the tuned size to $r$ statistically insignificant, although he also reports that $r$ explains 43% of it on
SRD. We find #n("control.size_explained") (@koljonen-figure12), and #checked("control.size_is_related")[the relation is significant].

Our meta-GA departs from his in two ways, both settled after seeing the fits. One is the scoring afresh. The other is that
his ranges included the best sizes of the previous section, and ours stop at about #n("method.largest_size").
#checked("sweep.flat_127")[The optimum is so flat that this costs little speed], #n("sweep.range_loss_127") on target 127,
but both choices move the fits. In noisy trials on #n("sensitivity.few_targets") targets, doubling the ranges turns the gain
in $R^2$ on SRD from #n("sensitivity.gain_six") into #n("sensitivity.gain_seven"). Scoring each pair only once turns the
fit of size to cost from #n("sensitivity.size_afresh") into #n("sensitivity.size_once").

= The conjectures <conjectures>

== A measure built from the GA's operators

Jones and Forrest conjecture that "measures computed using the actual operators of the GA would provide better
predictions". We define one, the _hit chance_: the probability that a single child is an optimum. Its parents are drawn
from all the genotypes that are not optima, with weight

$ w(x) prop 1 / ("rank"(x) + mu), $ <eq-weight>

where the fittest has rank 1, ties share their mean rank, and $mu$ is the size of the population that the GA draws
parents from. A crossover is a distribution $P$ over masks $m$, each the set of places that come from the first parent;
a pair that is not crossed has the full mask.
Let $A_o (m)$ be the chance that a parent, once mutated, matches the optimum $o$ at every place in $m$. Then

$ h = sum_o sum_m P(m) thin A_o (m) thin A_o (macron(m)), $

where $macron(m)$ is the other places. All the $A_o$ follow from one pass over the space for each bit. The measure runs no
GA, but it needs the whole space. It is a relative of Altenberg's evolvability @altenberg, and like Naudts and Kallel's
measure @naudts it ignores how fitness is scaled.

We chose @eq-weight from some forty weightings on SRD, MR, five other translated shapes, and NK and Tanese functions.
We then fixed it, and only afterwards defined #n("hit.families") new families on 10 bits: random MAX-3-SAT with five
clauses for each variable; spin glasses in a random field; knapsacks that hold half the total weight; number
partitioning; and the upper envelope of two to eight random cones. Each GA ran #n("method.measures.runs") times on each
of #n("method.measures.instances") instances of each, on budgets of #n("method.elite.budget") and #n("hit.budget") evaluations, and
fits were cross-validated in #n("method.measures.folds") folds.

#picture("extensions/hit_chance")

One polynomial in $log h$ explains #n("hit.chance") of the variance in the elite and the generational GA's cost across
these families. #checked("hit.better")[That is well above $r$], at #n("hit.pearson") (@extensions-hit_chance). Within
a single new family it explains #n("hit.within"). Counting the development families too, it beats $r$ in
#n("hit.wins") of #n("hit.cases") cases (@extensions-measures).

#tabulated("hit.table")[How much each measure explains across the new families. Each pair of values is for the elite and
the generational GA. "Per success" is for the logarithm of evaluations per success. "Family left out" predicts each family
from the others alone.]

@hit-table qualifies this in three ways. First, the operators are only part of the gain. Koljonen expects other
correlations to beat Pearson's, and the _weighted_ $r$ correlates $"rank"^(-1\/2)$ with the logarithm of distance,
leaving out the optima. We chose it from sixteen candidates on SRD and MR. #checked("hit.weighted_rivals")[It knows nothing of crossover, yet it beats the hit chance for the elite GA, though not
for the generational one.] Second, #checked("hit.own_best_for_elite", "hit.other_best_for_generational")[the GA's own
crossover gives the best hit chance for the elite GA, but uniform crossover predicts the generational GA slightly better
than its own does]. Third, the curve above was fitted on the families that it explains. When each family is predicted from
the others alone, $R^2$ is #n("hit.new_family") for the hit chance, and #n("hit.new_family_r") for $r$.
#checked("hit.extrapolates_badly")[So for the generational GA it then does worse than $r$], as a polynomial can when it must
extrapolate.

#picture("extensions/counterexample")

The operators matter most on Altenberg's counterexample, which we reconstruct from his abstract. For a string of $n$ bits
with $u$ ones and $s$ switches between 0 and 1,

$ f = max(0, 1 - (n s) / (2 u (n - u))), $

except that all zeros scores 1 and all ones 0. At #n("counterexample.bits") bits,
#checked("counterexample.blind")[both $r$ and the weighted $r$ are zero]. Under one-point, two-point and uniform
crossover, the hit chance is #n("counterexample.advantage") times a random point's.
#checked("counterexample.same_order")[The GA's success follows that order], at #n("counterexample.success"), against
#n("counterexample.random") for random search (@extensions-counterexample). This GA has a population of
#n("method.counterexample.population"), #n("method.counterexample.generations") generations, strict tournaments and a
mutation rate of #n("method.counterexample.mutation").

== Permutations

#picture("extensions/permutations")

Jones and Forrest suggest that a simple distance between permutations will serve even if the search does not use that
operator. We tried three: the items out of position, the adjacent pairs not shared, and their own suggestion, the fewest
items to remove and reinsert. The problems were #n("permutations.instances") random instances each of the travelling
salesman, quadratic assignment and linear ordering problems, small enough to list. The search was a hill climber with
restarts, whose move swaps two items, reverses a stretch, or reinserts one item.

#checked("permutations.reinsert_works")[Their distance predicts in the right direction for every problem and move], with
rank correlations of #n("permutations.reinsert") (@extensions-permutations). But the distance must suit the problem.
#checked("permutations.adjacency_blind")[Adjacency gives $r = 0$ on every ordering problem], since reversing an order keeps
its adjacent pairs and turns the best into the worst. #checked("permutations.big_valley")[On a tour of
#n("permutations.cities") cities, shorter local optima lie nearer to the best tour found], with $r =$
#n("permutations.valley"). This is the "big valley" associated with Boese and colleagues @boese.

== Unknown optima

#picture("extensions/unknown_optima")

In practice the optimum is unknown, and distance is measured to the best point found. On NK landscapes of
#n("unknown.size") points, #checked("unknown.converges")[a short search makes $r$ too weak, and a longer one mends that]
(@extensions-unknown_optima). After 100 evaluations the climber has the optimum in #n("unknown.found_100") of instances.
The mean error in $r$ is then #n("unknown.error_100"), and the instances are already ranked with a correlation of
#n("unknown.spearman_100"). After 1,000 it has #n("unknown.found_1000"), and the error is #n("unknown.error_1000").
#checked("unknown.vanishes")[Knowing only some of the optima is worse, as Jones and Forrest warn.] On Tanese functions
whose true $r$ averages #n("unknown.true"), $r$ to a single optimum is #n("unknown.one").

== Parents and children

#picture("extensions/parent_child")

They also conjecture that a large $r$, of either sign, implies a high correlation $rho$ between the fitnesses of parent
and child. For a child that differs in one of $n$ bits, and a single optimum, this can be made exact. Distance is linear
in the bits, so a share of at least $r^2$ of the variance in fitness is linear. That part has correlation $1 - 2\/n$, and
the rest has at least $-1$. Hence

$ rho >= 2 r^2 (1 - 1 / n) - 1. $

The bound is positive only if $|r|$ is above 0.7. #checked("parents.porcupine_on_bound")[Porcupine attains it], with
$r =$ #n("parents.porcupine_r") and $rho =$ #n("parents.porcupine"), and Whitley's F2 has $r =$ #n("parents.whitley_r")
and $rho =$ #n("parents.whitley") (@extensions-parent_child). #checked("parents.usually")[So the conjecture is usually
true, but not always]: of the #n("parents.large") problems with $|r|$ above 0.5, #n("parents.high") have $rho$ above 0.5.

== Small instances, and choosing a population

Jones and Forrest hope, without expecting it, that small instances will tell about large ones. We ran
#n("scaling.problems") problems at #n("scaling.small") and at #n("scaling.large") bits (@extensions-scaling).
#checked("scaling.poor_guide")[The small instance's $r$ is only a moderate guide.] Its rank correlation with the large instance's
evaluations per success is #n("scaling.small_r") for the two GAs. The large instance's own $r$ reaches
#n("scaling.large_r"), and simply running the GA on the small one reaches #n("scaling.small_runs").

Koljonen suggests that $r$ could help to choose a population size. For each size in @extensions-control we fitted
evaluations per success to $r$, and gave each held-out target the size with the least prediction (@extensions-sizing).
On fresh runs this saves #n("sizing.by_r") over the best fixed size, on SRD and MR.
#checked("sizing.little")[There is little to gain]: trying every size on each target saves #n("sizing.by_trial").

= Discussion

#checked("values.close", "control.fixed_does_as_well", "prediction.loosely")[The measurements in both papers are sounder
than the conclusions drawn from them.] $r$ is an average over the whole space, while a GA spends its time among the few
fittest points. Where those points are typical of the rest, $r$ ranks problems of one size well. Where they are not, as
with false friends, the ridge or the long path, it can miss what decides the run. The two measures that improve on it both
weight the fittest points, and the hit chance also sees what crossover can do with them.

For a practitioner, $r$ is best used to compare problems of one size, beside a scatter plot, and not to choose a coding
or a population. For an experimenter, the lessons are older ones. A tuned setting needs an untuned control and fresh
runs, and one unstated parameter can make a count irreproducible.

Our own results have limits. We reconstructed several problems, and assumed much about both GAs. We varied
#n("sensitivity.readings") of those choices one at a time, and #n("sensitivity.flipped") verdicts change under at least
one (@sensitivity-verdicts). #checked("sensitivity.distinct_beats_tuning")[One matters more than tuning does]: if copies
may not share the elite, $r$ explains #n("sensitivity.distinct") on SRD at Koljonen's own sizes. The experiments that we
added were run under our default choices only. The problems of @jones-figure1 are not a random sample of anything, and
many are variants of each other, so intervals over them are too narrow. The hit chance was tested only on small spaces,
and needs more evaluations than solving the problem does. It explains difficulty, and does not forecast it cheaply.

*Sources.* We read the two replicated papers in full; our copy of the second gives no date or venue. We know
@altenberg, @naudts and @he by their abstracts, and cite @horn, @mitchell and @boese as Jones and Forrest do. All
results are for master seed #n("method.seed").

#bibliography("references.bib", title: "References")

#counter(heading).update(0)
#set heading(numbering: "A.1", supplement: [Appendix])

= Further figures

#for name in (
  "jones/figure2", "extensions/translation", "koljonen/figure1", "koljonen/figure2", "koljonen/figure3",
  "koljonen/figure4", "koljonen/figure5", "koljonen/figure6", "koljonen/figure9", "koljonen/figure10",
  "koljonen/figure11", "koljonen/figure12", "extensions/measures", "extensions/scaling", "extensions/sizing",
  "sensitivity/verdicts",
) { picture(name, floating: false) }

#new-page()
= Further tables

#tabulated("codings.table", long: true)[Binary against Gray code on De Jong's functions: $r$, and the share of runs that
succeed.]
#tabulated("sensitivity.table", long: true)[The other readings of what the papers leave open. A reading that reruns the
meta-GA does so on a few targets, so the claims about that are not judged.]
#tabulated("problems.table", columns: (auto, 3fr, 2fr), long: true)[Jones and Forrest's problems, after their Table 1. Unless
a row says otherwise, $n$ is the number of bits, $u$ the number of ones, and $f$ is maximised. Sources are cited as the
paper cites them, and "recalled" means written from memory, without the source. The code gives any values left out here.]

= The ledger

#tabulated("verdicts.ledger", columns: (auto, 3fr, 1.75cm, auto, 1.4cm, 1.5cm, 4.2fr), long: true)[Every claim. Unless the
note says otherwise, the range is where 99% of repeats would fall.]

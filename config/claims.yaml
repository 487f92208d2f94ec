# What the papers claim. Printed values live here only. No experiment reads them but `tournament_runs`.
#
#   where       the section or figure of the paper: J is Jones & Forrest, K is Koljonen
#   check       the function in workflow/replication/claims/ that finds the evidence
#   of          what it is about: labels from config.yaml, targets, or the name of a fit
#   printed     as text, so that its rounding is kept; or one of the paper's three classes
#   calibrated  present if an open choice was settled by looking at this very result, and says which
#   weak        present if the claim could hardly have failed, and says why

J01.mean:
  where: section 4
  claim: "R(64,8): mean r of ten samples"
  check: mean_of_ten
  printed: "-0.177095"

J01.variance:
  where: section 4
  claim: "R(64,8): variance of r over ten samples"
  check: variance
  printed: "0.000026"

J02.deb-goldberg:
  where: section 4.1.1
  claim: r of Deb & Goldberg deceptive
  check: r
  of: Deb & Goldberg deceptive
  printed: "0.30"

J02.whitley-f2:
  where: section 4.1.1
  claim: r of Whitley F2
  check: r
  of: Whitley F2
  printed: "0.51"

J02.whitley-f3:
  where: section 4.1.1
  claim: r of Whitley F3
  check: r
  of: Whitley F3
  printed: "0.36"

J03.exact:
  where: section 4.1.1
  claim: Concatenating copies leaves r unchanged
  check: copies
  weak: It is a theorem.

J03.sampled:
  where: Figure 2c
  claim: Sampled r of three copies of Deb & Goldberg deceptive
  check: r
  of: Deb & Goldberg × 3
  printed: "0.30"

J04.trap:
  where: section 4.1.1
  claim: Trap is strongly positive
  check: band
  of: Trap(20)
  printed: "misleading"

J04.grefenstette:
  where: section 4.1.1
  claim: Grefenstette's hard function is strongly positive
  check: band
  of: Grefenstette hard
  printed: "misleading"
  calibrated: The size was chosen knowing that only a sample is positive.

J04.holland:
  where: section 4.1.1
  claim: Holland's royal road is strongly positive
  check: band
  of: Holland royal road (240)
  printed: "misleading"

J05:
  where: Figure 2d
  claim: r of Holland's royal road on 128 bits
  check: r
  of: Holland royal road (128)
  printed: "0.27"

J06.one-max:
  where: section 4.1.2
  claim: r of One Max
  check: r
  of: One Max
  printed: "-1.0"
  weak: Fitness is a linear function of distance.

J06.two-max:
  where: section 4.1.2
  claim: r of Two Max
  check: r
  of: Two Max(9)
  printed: "-0.41"
  calibrated: The size was inferred from the printed r.

J07.k0:
  where: section 4.1.2
  claim: r of NK(12,0), mean of ten
  check: r
  of: NK(12,0)
  printed: "-0.83"

J07.k1:
  where: section 4.1.2
  claim: r of NK(12,1), mean of ten
  check: r
  of: NK(12,1)
  printed: "-0.55"

J07.k2:
  where: section 4.1.2
  claim: r of NK(12,2), mean of ten
  check: r
  of: NK(12,2)
  printed: "-0.35"

J07.trend:
  where: section 4.1.2
  claim: r of NK tends to 0 as K grows
  check: falling_to_zero
  of: ["NK(12,0)", "NK(12,1)", "NK(12,2)", "NK(12,3)", "NK(12,5)", "NK(12,8)", "NK(12,11)"]

J08.deb-goldberg:
  where: section 4.1.2
  claim: r of Deb & Goldberg's easy function
  check: r
  of: Deb & Goldberg easy
  printed: "-0.23"

J08.grefenstette:
  where: section 4.1.2
  claim: r of Grefenstette's easy function
  check: r
  of: Grefenstette easy
  printed: "-0.33"
  calibrated: The bits for each variable were chosen among five readings by this number.

J09.horn-goldberg:
  where: section 4.1.2
  claim: r of Horn & Goldberg's function
  check: r
  of: Horn & Goldberg
  printed: "-0.94"

J09.porcupine:
  where: section 4.1.2
  claim: r of Porcupine
  check: r
  of: Porcupine(8)
  printed: "-0.88"
  calibrated: The size was inferred from the printed r.

J10.sampled:
  where: section 4.1.3
  claim: Sampled r of the 40-bit long path
  check: r
  of: Long path (40)
  printed: "-0.90"

J10.whole:
  where: section 4.1.3
  claim: Its r over the whole space is much nearer 0
  check: exact_band
  of: Long path (40)
  printed: "difficult"

J11.on:
  where: section 4.1.3
  claim: "12-bit long path: r on the path"
  check: part
  of: ["long_path", "on the path"]
  printed: "-0.39"
  calibrated: The path's values and its even-length form were chosen among four readings by these numbers.

J11.off:
  where: section 4.1.3
  claim: "12-bit long path: r off the path"
  check: part
  of: ["long_path", "off the path"]
  printed: "-0.67"
  calibrated: The path's values and its even-length form were chosen among four readings by these numbers.

J11.all:
  where: section 4.1.3
  claim: "12-bit long path: r of all points"
  check: r
  of: Long path (12)
  printed: "-0.19"
  calibrated: The path's values and its even-length form were chosen among four readings by these numbers.

J11.11-bits:
  where: Figure 2h
  claim: r of the 11-bit long path
  check: r
  of: Long path (11)
  printed: "-0.12"

J12.needle:
  where: section 4.1.4
  claim: r of a needle in a haystack is about 0
  check: about_zero
  of: NIAH
  printed: "about 0"
  calibrated: The length was chosen knowing that short needles are not near 0.

J12.bb2:
  where: section 4.1.4
  claim: r of BB2 is about 0
  check: about_zero
  of: BB2
  printed: "about 0"
  calibrated: The encoding was chosen after seeing r under nine readings.

J12.bb3:
  where: section 4.1.4
  claim: r of BB3 is about 0
  check: about_zero
  of: BB3
  printed: "about 0"
  calibrated: The encoding was chosen after seeing r under nine readings.

J12.bb4:
  where: section 4.1.4
  claim: r of BB4 is about 0
  check: about_zero
  of: BB4
  printed: "about 0"
  calibrated: The encoding was chosen after seeing r under nine readings.

J12.nk:
  where: section 4.1.4
  claim: r of NK(12,11) is about 0
  check: about_zero
  of: NK(12,11)
  printed: "about 0"

J13:
  where: section 4.1.4
  claim: r is undefined when the sample misses a noiseless needle
  check: undefined
  of: NIAH without noise
  weak: It follows from the definition of r.

J14:
  where: section 4.1.4
  claim: r of F2(12) measured to its top 1%
  check: top_points
  printed: "-0.25"

J15.32:
  where: section 4.2.1
  claim: r of T(32,32,8) is about 0
  check: about_zero
  of: T(32,32,8)
  printed: "about 0"

J15.16:
  where: section 4.2.1
  claim: r of T(16,16,4) is about 0
  check: about_zero
  of: T(16,16,4)
  printed: "about 0"

J16:
  where: section 4.2.1
  claim: Typical r of T(16,8,4)
  check: r
  of: T(16,8,4)
  printed: "-0.37"

J17:
  where: section 4.2.1
  claim: The easier T(128,32,8) has a lower r than T(32,32,8)
  check: lower_r
  of: ["T(128,32,8)", "T(32,32,8)"]

J18.32:
  where: section 4.2.2
  claim: "R(32,4): R1's r is below R2's at p < 0.0001"
  check: wilcoxon
  of: R(32,4)
  printed: "significant"
  level: 0.0001
  calibrated: Thirty samples a side were chosen after seeing that ten are too few on R(32,4).

J18.24:
  where: section 4.2.2
  claim: "R(24,3): R1's r is below R2's at p < 0.0001"
  check: wilcoxon
  of: R(24,3)
  printed: "significant"
  level: 0.0001

J18.16:
  where: section 4.2.2
  claim: "R(16,2): R1's r is below R2's at p < 0.0001"
  check: wilcoxon
  of: R(16,2)
  printed: "significant"
  level: 0.0001

J18.64:
  where: section 4.2.2
  claim: "R(64,8): the difference is not significant"
  check: wilcoxon
  of: R(64,8)
  printed: "not significant"
  level: 0.05

J19:
  where: section 4.2.2
  claim: Plateau is strongly negative
  check: band
  of: Plateau(16)
  printed: "straightforward"

J20.text:
  where: section 4.3.1
  claim: r of Liepins & Vose's function, in the text
  check: r
  of: Liepins & Vose (10)
  printed: "0.99"

J20.figure:
  where: Figure 2k
  claim: r of Liepins & Vose's function on 10 bits
  check: r
  of: Liepins & Vose (10)
  printed: "0.98"

J20.transformed:
  where: Figure 2l
  claim: r of the transformed function
  check: r
  of: L & V transformed
  printed: "-0.02"

J21.negative:
  where: section 4.3.1
  claim: One part of the transformed space has r near -1
  check: nearly_perfect
  printed: "-1"

J21.positive:
  where: section 4.3.1
  claim: The other part has r near +1
  check: nearly_perfect
  printed: "1"

J22:
  where: section 4.3.1
  claim: GA successes in 100 runs on the transformed function
  check: successes
  of: L & V transformed
  printed: "66"
  calibrated: The matrix was chosen after seeing this count.

J23.binary:
  where: Figure 2i
  claim: r of F3(15)
  check: r
  of: F3(15)
  printed: "-0.86"
  calibrated: The decoding was chosen because it gives the printed r.

J23.gray:
  where: Figure 2j
  claim: r of GF3(15)
  check: r
  of: GF3(15)
  printed: "-0.57"
  calibrated: The decoding was chosen because it gives the printed r.

J24.8-binary:
  where: section 4.3.2
  claim: r of F2(8)
  check: r
  of: F2(8)
  printed: "-0.24"
  calibrated: The decoding was chosen because it gives the printed r.

J24.8-gray:
  where: section 4.3.2
  claim: r of GF2(8)
  check: r
  of: GF2(8)
  printed: "-0.06"
  calibrated: The decoding was chosen because it gives the printed r.

J24.12-binary:
  where: section 4.3.2
  claim: r of F2(12)
  check: r
  of: F2(12)
  printed: "-0.10"
  calibrated: The decoding was chosen because it gives the printed r.

J24.12-gray:
  where: section 4.3.2
  claim: r of GF2(12)
  check: r
  of: GF2(12)
  printed: "-0.41"
  calibrated: The decoding was chosen because it gives the printed r.

J24.16-binary:
  where: section 4.3.2
  claim: r of F2(16)
  check: r
  of: F2(16)
  printed: "-0.19"
  calibrated: The decoding was chosen because it gives the printed r.

J24.16-gray:
  where: section 4.3.2
  claim: r of GF2(16)
  check: r
  of: GF2(16)
  printed: "-0.19"
  calibrated: The decoding was chosen because it gives the printed r.

J24.24-binary:
  where: section 4.3.2
  claim: r of F2(24)
  check: r
  of: F2(24)
  printed: "-0.09"
  calibrated: The decoding was chosen because it gives the printed r.

J24.24-gray:
  where: section 4.3.2
  claim: r of GF2(24)
  check: r
  of: GF2(24)
  printed: "-0.26"
  calibrated: The decoding was chosen because it gives the printed r.

J25.8:
  where: section 4.3.2
  claim: "F2(8): binary's lead in GA success"
  check: lead
  of: ["F2(8)", "GF2(8)"]
  printed: "4"

J25.12:
  where: section 4.3.2
  claim: "F2(12): Gray's lead in GA success"
  check: lead
  of: ["GF2(12)", "F2(12)"]
  printed: "4"

J25.16:
  where: section 4.3.2
  claim: "F2(16): the gap in GA success, either way"
  check: lead
  of: ["GF2(16)", "F2(16)"]
  printed: "0.5"
  signed: false

J26.15:
  where: section 4.3.2
  claim: r favours binary on F3(15)
  check: lower_r
  of: ["F3(15)", "GF3(15)"]
  calibrated: The decoding was chosen because it gives the printed r.
  weak: It follows from the two values of J23.

J26.30:
  where: section 4.3.2
  claim: r favours binary on F3(30)
  check: lower_r
  of: ["F3(30)", "GF3(30)"]

J26.50:
  where: section 4.3.2
  claim: r favours binary on F3(50)
  check: lower_r
  of: ["F3(50)", "GF3(50)"]

J27.15-binary:
  where: section 4.3.2
  claim: GA successes in 2000 runs on F3(15)
  check: successes
  of: F3(15)
  printed: "1050"
  ahead: ["F3(15)", "GF3(15)"]

J27.15-gray:
  where: section 4.3.2
  claim: GA successes in 2000 runs on GF3(15)
  check: successes
  of: GF3(15)
  printed: "673"
  ahead: ["F3(15)", "GF3(15)"]

J27.30-binary:
  where: section 4.3.2
  claim: GA successes in 500 runs on F3(30)
  check: successes
  of: F3(30)
  printed: "100"
  ahead: ["F3(30)", "GF3(30)"]

J27.30-gray:
  where: section 4.3.2
  claim: GA successes in 500 runs on GF3(30)
  check: successes
  of: GF3(30)
  printed: "34"
  ahead: ["F3(30)", "GF3(30)"]

J28.cliffs:
  where: section 4.1.4
  claim: F2(12) has high-fitness points at all distances
  check: cliffs

J28.r:
  where: section 4.1.4
  claim: F2(12) has a low r, printed without its sign as 0.1
  check: band
  of: F2(12)
  printed: "difficult"
  calibrated: The decoding was chosen because it gives the printed r.

J29:
  where: section 4.2.2
  claim: R1's r is below R2's on every road, the original included
  check: lower_exact_r
  of: [["R1(64,8)", "R2(64,8)"], ["R1(32,4)", "R2(32,4)"], ["R1(24,3)", "R2(24,3)"], ["R1(16,2)", "R2(16,2)"]]

J30:
  where: section 4.2.1
  claim: T(128,32,8) has at least 2^96 optima
  check: many_optima
  of: T(128,32,8)
  printed: "96"
  weak: It follows from counting the terms.

J31.trend:
  where: sections 2 and 6
  claim: A higher r goes with a harder problem
  check: predicts

J31.reliable:
  where: sections 2 and 6
  claim: r is a reliable indicator of GA performance
  check: predicts_reliably

J32:
  where: section 4.3.2
  claim: r tells which coding is better on F2 and F3, where it is not tied
  check: picks_coding
  of: ["F2(8)", "F2(12)", "F3(15)", "F3(30)"]
  calibrated: The decoding was chosen because it gives the printed r.

J33:
  where: section 4.3.2
  claim: r needs a small fraction of the evaluations that the GA needs
  check: small_fraction
  of: ["F2(8)", "F2(12)", "F2(16)", "F3(15)", "F3(30)"]

J34:
  where: section 4.2.2
  claim: A GA does better on R1 than on R2; here the GA is ours
  check: does_better
  of: ["R1(64,8)", "R2(64,8)"]

J35:
  where: section 4.1.3
  claim: A GA has little trouble with the long path; here the GA is ours
  check: little_trouble
  of: Long path (40)

K01.easiest:
  where: section 4.2
  claim: The easiest SRD target
  check: easiest
  printed: "0"

K01.ends:
  where: section 4.2
  claim: Easy targets lie near the ends of the range
  check: easy_near_ends

K02.hardest:
  where: section 4.2
  claim: The hardest SRD targets
  check: hardest
  printed: "63, 95, 126, 127, 191"

K02.very-hardest:
  where: section 4.2
  claim: The very hardest SRD target
  check: hardest
  printed: "127"

K03:
  where: section 4.2
  claim: MR's difficulty across targets looks like SRD's
  check: alike

K04.false-friends:
  where: section 4.2
  claim: SRD_0 has no false friends; SRD_63 and SRD_127 have
  check: false_friends
  of: [0, 63, 127]

K04.r:
  where: section 4.2
  claim: Raw r falls from SRD_0 to SRD_63 to SRD_127
  check: falling_r
  of: [0, 63, 127]

K05.srd:
  where: section 4.3
  claim: R² of cost on r at fixed sizes, SRD
  check: r_squared
  of: ["fixed sizes", "SRD"]
  printed: "0.59"
  calibrated: The mutation rate was chosen after seeing this R².

K05.mr:
  where: section 4.3
  claim: R² of cost on r at fixed sizes, MR
  check: r_squared
  of: ["fixed sizes", "MR"]
  printed: "0.40"
  calibrated: The mutation rate was chosen after seeing this R².

K06:
  where: section 5.1
  claim: The best population is larger for SRD_127 than for SRD_0
  check: larger_best_population
  of: [127, 0]

K07.0:
  where: section 6.1
  claim: Larger populations are more reliable on SRD_0
  check: larger_more_reliable
  of: 0

K07.127:
  where: section 6.1
  claim: Larger populations are more reliable on SRD_127
  check: larger_more_reliable
  of: 127

K08.ratio:
  where: section 6.1
  claim: Mean best fitness is over ten times worse for SRD_127 than for SRD_0
  check: times_worse
  of: [127, 0]
  printed: "10"

K08.small:
  where: section 6.1
  claim: That holds particularly with small populations
  check: worse_when_small
  of: [127, 0]

K09:
  where: section 7.2
  claim: R² of the last generation's meta-fitness on r, SRD
  check: r_squared
  of: ["last fitness", "SRD"]
  printed: "0.70"
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K10.srd:
  where: section 7.2
  claim: R² of the last ten generations' meta-fitness on r, SRD
  check: r_squared
  of: ["mean fitness", "SRD"]
  printed: "0.73"
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K10.mr:
  where: section 7.2
  claim: R² of the last ten generations' meta-fitness on r, MR
  check: r_squared
  of: ["mean fitness", "MR"]
  printed: "0.58"
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K11.srd:
  where: section 7.2
  claim: R² of population size on r, SRD
  check: r_squared
  of: ["mean size", "SRD"]
  printed: "0.43"
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K11.mr:
  where: section 7.2
  claim: R² of population size on r, MR
  check: r_squared
  of: ["mean size", "MR"]
  printed: "0.14"
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K12.srd:
  where: section 7.2
  claim: R² of population size on meta-fitness, SRD
  check: r_squared
  of: ["size on fitness", "SRD"]
  printed: "0.65"
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K12.mr:
  where: section 7.2
  claim: R² of population size on meta-fitness, MR
  check: r_squared
  of: ["size on fitness", "MR"]
  printed: "0.53"
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K13.srd:
  where: section 8
  claim: R² is higher at the tuned sizes than at (32, 16), SRD
  check: better_fit
  of: ["mean fitness", "fixed sizes", "SRD"]
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K13.mr:
  where: section 8
  claim: R² is higher at the tuned sizes than at (32, 16), MR
  check: better_fit
  of: ["mean fitness", "fixed sizes", "MR"]
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K13.fastest-srd:
  where: section 8
  claim: R² is higher at the tuned sizes than at the fastest fixed size, SRD
  check: beats_fastest_fixed
  of: SRD
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K13.fastest-mr:
  where: section 8
  claim: R² is higher at the tuned sizes than at the fastest fixed size, MR
  check: beats_fastest_fixed
  of: MR
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K14:
  where: section 4.2
  claim: SRD_63 is nearly as hard as SRD_127
  check: nearly_as_hard
  of: [63, 127]

K15.faster:
  where: section 7.2
  claim: Smaller tuned populations go with faster searches
  check: smaller_faster
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing fits of the same quantities.

K15.too-small:
  where: section 7.2
  claim: A population can be too small to be fast
  check: too_small
  of: 0

K16:
  where: section 7.2
  claim: The relation of population size to r is not significant
  check: size_unrelated_to_r
  printed: "not significant"
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing fits of the same quantities.

K17.fitness:
  where: section 7.2
  claim: Averaging ten generations improves the fit of meta-fitness, SRD
  check: better_fit
  of: ["mean fitness", "last fitness", "SRD"]
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K17.size:
  where: section 7.2
  claim: Averaging ten generations improves the fit of size, SRD
  check: better_fit
  of: ["mean size", "last size", "SRD"]
  calibrated: The meta-GA's ranges and re-evaluation were chosen after seeing these fits.

K18:
  where: section 2
  claim: Every test problem has one optimum, with fitness 0
  check: single_optimum
  weak: It follows from the formulas.

K19.srd:
  where: sections 4.3 and 8
  claim: r predicts poorly because the sizes are fixed, so no fixed size fits as well as tuning, SRD
  check: beats_every_fixed
  of: SRD
  calibrated: Our first control was the fastest fixed size (K13). We widened it after seeing the map.

K19.mr:
  where: sections 4.3 and 8
  claim: r predicts poorly because the sizes are fixed, so no fixed size fits as well as tuning, MR
  check: beats_every_fixed
  of: MR
  calibrated: Our first control was the fastest fixed size (K13). We widened it after seeing the map.

K20.srd:
  where: section 8
  claim: Moving the optimum changes how hard the problem is, SRD
  check: target_matters
  of: SRD

K20.mr:
  where: section 8
  claim: Moving the optimum changes how hard the problem is, MR
  check: target_matters
  of: MR

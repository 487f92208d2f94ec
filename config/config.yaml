# Every setting, at the papers' own scale. Put only your changes in a file of your own, and pass it with
# --configfile. "Assumed" marks what a paper leaves open.

seed: 1
name: null  # a subfolder of results/, so that this run does not replace the default one
label: ""  # a line stamped on the figures, the ledger and the article
reference: null  # a folder of your own for `update_reference` to fill and `verify` to compare with
style: {}  # Matplotlib settings such as {font.size: 11}, or a style file, added to workflow/style.mplstyle

jones:
  protocol: {whole_space: 4096, samples: 4000}
  repeats: 200  # of the protocol, wherever it samples points or instances

  # Assumed. These parameters apply wherever a problem below does not give its own.
  readings:
    dejong: {decoding: half-open}
    nk: {neighbours: random}
    tanese: {weights: uniform}
    liepins-vose-transformed: {matrix: B}
    busy-beaver: {encoding: symbols, non_halter: -1}

  table1:
    BBk: busy-beaver
    Deb & Goldberg: deb-goldberg
    Fk(j): dejong:coding=binary
    GFk(j): dejong:coding=gray
    Goldberg, Korb & Deb: goldberg-korb-deb
    Grefenstette easy: grefenstette-easy
    Grefenstette hard: grefenstette-hard
    Holland royal road: holland-royal-road
    Horn, Goldberg & Deb: long-path
    Horn & Goldberg: horn-goldberg
    Liepins & Vose (k): liepins-vose
    L & V transformed: liepins-vose-transformed
    Mix(n): mix
    NIAH: needle
    NK(n,k): nk
    One Max: onemax
    Plateau(n): plateau
    Porcupine(n): porcupine
    R(n,b): royal-road
    Tanese (l,n,o): tanese
    Trap(n): trap
    Two Max(n): twomax
    Whitley Fk: whitley

  # The paper's Figure 1 was not available, so sizes that its text does not give are our choice.
  # Each group is one job and one column of the figure. Set an entry to null to drop it.
  figure1:
    deceptive:
      Deb & Goldberg deceptive: deb-goldberg:kind=deceptive
      Deb & Goldberg × 3: deb-goldberg:kind=deceptive,copies=3
      Deb & Goldberg easy: deb-goldberg:kind=easy
      Goldberg, Korb & Deb: goldberg-korb-deb
      Whitley F2: whitley:function=2
      Whitley F3: whitley:function=3
      Liepins & Vose (6): liepins-vose:bits=6
      Liepins & Vose (10): liepins-vose:bits=10
      L & V transformed: liepins-vose-transformed:bits=10
      Grefenstette easy: grefenstette-easy
      Grefenstette hard: grefenstette-hard:bits=20
    ackley:
      One Max: onemax:bits=32
      Two Max(8): twomax:bits=8
      Two Max(9): twomax:bits=9
      Two Max(20): twomax:bits=20
      Trap(8): trap:bits=8
      Trap(12): trap:bits=12
      Trap(20): trap:bits=20
      Porcupine(8): porcupine:bits=8
      Porcupine(20): porcupine:bits=20
      Plateau(8): plateau:bits=8
      Plateau(16): plateau:bits=16
      Mix(10): mix:bits=10
      Mix(20): mix:bits=20
    de-jong:
      F1(15): dejong:function=1,bits=15
      F1(30): dejong:function=1,bits=30
      F2(8): dejong:function=2,bits=8
      F2(12): dejong:function=2,bits=12
      F2(16): dejong:function=2,bits=16
      F2(24): dejong:function=2,bits=24
      F3(15): dejong:function=3,bits=15
      F3(30): dejong:function=3,bits=30
      F3(50): dejong:function=3,bits=50
      F4(240): dejong:function=4,bits=240
      F5(12): dejong:function=5,bits=12
      F5(34): dejong:function=5,bits=34
      GF1(15): dejong:function=1,bits=15,coding=gray
      GF1(30): dejong:function=1,bits=30,coding=gray
      GF2(8): dejong:function=2,bits=8,coding=gray
      GF2(12): dejong:function=2,bits=12,coding=gray
      GF2(16): dejong:function=2,bits=16,coding=gray
      GF2(24): dejong:function=2,bits=24,coding=gray
      GF3(15): dejong:function=3,bits=15,coding=gray
      GF3(30): dejong:function=3,bits=30,coding=gray
      GF3(50): dejong:function=3,bits=50,coding=gray
      GF4(240): dejong:function=4,bits=240,coding=gray
      GF5(12): dejong:function=5,bits=12,coding=gray
      GF5(34): dejong:function=5,bits=34,coding=gray
    royal-roads-and-paths:
      R1(64,8): royal-road:bits=64,block=8
      R2(64,8): royal-road:bits=64,block=8,function=2
      R1(32,4): royal-road:bits=32,block=4
      R2(32,4): royal-road:bits=32,block=4,function=2
      R1(24,3): royal-road:bits=24,block=3
      R2(24,3): royal-road:bits=24,block=3,function=2
      R1(16,2): royal-road:bits=16,block=2
      R2(16,2): royal-road:bits=16,block=2,function=2
      Holland royal road (128): holland-royal-road:gap=0
      Holland royal road (240): holland-royal-road:gap=7
      Horn & Goldberg: horn-goldberg:bits=33
      Long path (11): long-path:bits=11
      Long path (12): long-path:bits=12
      Long path (40): long-path:bits=40
    nk:
      # The paper prints means of ten landscapes. Those with no printed value need few repeats.
      NK(12,0): {problem: "nk:bits=12,k=0", mean_of: 10}
      NK(12,1): {problem: "nk:bits=12,k=1", mean_of: 10}
      NK(12,2): {problem: "nk:bits=12,k=2", mean_of: 10}
      NK(12,3): {problem: "nk:bits=12,k=3", mean_of: 10, repeats: 3}
      NK(12,5): {problem: "nk:bits=12,k=5", mean_of: 10, repeats: 3}
      NK(12,8): {problem: "nk:bits=12,k=8", mean_of: 10, repeats: 3}
      NK(12,11): {problem: "nk:bits=12,k=11", mean_of: 10, repeats: 3}
    tanese:
      T(16,8,4): tanese:bits=16,terms=8,order=4
      T(16,16,4): tanese:bits=16,terms=16,order=4
      T(32,32,8): tanese:bits=32,terms=32,order=8
      T(128,32,8): {problem: "tanese:bits=128,terms=32,order=8", repeats: 10}
    needles:
      NIAH: needle:bits=32,noise=0.01
      NIAH without noise: needle:bits=32,noise=0
      BB2: busy-beaver:states=2
      BB3: busy-beaver:states=3
      BB4: busy-beaver:states=4

  figure2:
    a: {label: "Deb & Goldberg × 1", problem: "deb-goldberg:copies=1"}
    b: {label: "Deb & Goldberg × 2", problem: "deb-goldberg:copies=2"}
    c: {label: "Deb & Goldberg × 3", problem: "deb-goldberg:copies=3"}
    d: {label: "Holland (128)", problem: "holland-royal-road:gap=0"}
    e: {label: "Whitley F2 × 1", problem: "whitley:copies=1"}
    f: {label: "Whitley F2 × 2", problem: "whitley:copies=2"}
    g: {label: "Whitley F2 × 3", problem: "whitley:copies=3"}
    h: {label: "Long path (11)", problem: "long-path:bits=11"}
    i: {label: "F3(15)", problem: "dejong:function=3,bits=15"}
    j: {label: "GF3(15)", problem: "dejong:function=3,bits=15,coding=gray"}
    k: {label: "Liepins & Vose (10)", problem: "liepins-vose:bits=10"}
    l: {label: "L & V transformed", problem: "liepins-vose-transformed:bits=10"}

  copies: {problems: [deb-goldberg, "whitley:function=2", "whitley:function=3"], most: 3}
  variance: {problem: "royal-road:bits=64,block=8", computations: 10}
  long_path: {bits: 12}
  opposite_halves: {problem: "liepins-vose-transformed:bits=10"}
  top_points: {problem: "dejong:function=2,bits=12", share: 0.01}
  wilcoxon:
    roads: [[64, 8], [32, 4], [24, 3], [16, 2]]  # bits, block
    computations: 30  # assumed: values of r on each side of one test

  # The paper gives crossover and mutation for F2 only; the rest is assumed.
  ga: {crossover: 0.7, mutation: 0.001, win_probability: 0.75, drawing: replacement, elitism: false}
  ga_scale: 10  # our runs for each of the paper's
  ga_experiments:
    L & V transformed: {problem: "liepins-vose-transformed:bits=10", population: 100, generations: 50, runs: 100}
    F2(8): {problem: "dejong:function=2,bits=8", population: 50, generations: 25, runs: 10000}
    GF2(8): {problem: "dejong:function=2,bits=8,coding=gray", population: 50, generations: 25, runs: 10000}
    F2(12): {problem: "dejong:function=2,bits=12", population: 50, generations: 25, runs: 10000}
    GF2(12): {problem: "dejong:function=2,bits=12,coding=gray", population: 50, generations: 25, runs: 10000}
    F2(16): {problem: "dejong:function=2,bits=16", population: 50, generations: 25, runs: 10000}
    GF2(16): {problem: "dejong:function=2,bits=16,coding=gray", population: 50, generations: 25, runs: 10000}
    F3(15): {problem: "dejong:function=3,bits=15", population: 50, generations: 25, runs: 2000}
    GF3(15): {problem: "dejong:function=3,bits=15,coding=gray", population: 50, generations: 25, runs: 2000}
    F3(30): {problem: "dejong:function=3,bits=30", population: 100, generations: 50, runs: 500}
    GF3(30): {problem: "dejong:function=3,bits=30,coding=gray", population: 100, generations: 50, runs: 500}

koljonen:
  bits: 8
  # Each family is a built-in problem, or file.py:function, that takes `bits` and `target`.
  families:
    SRD: srd
    MR: mr
  depends: null  # every other file that your own families read; until this is a list, they run every time
  landscapes: {MR: 248, SRD: 117}  # Figure 1's targets
  distributions: [0, 63, 127]  # the SRD targets of Figures 3, 4 and 5
  false_friend_fitness: 1  # assumed, from Figure 4's caption

  # Mutation, ties and distinct are assumed. The rate was chosen after seeing the R² values.
  ga: {elite: 32, offspring: 16, budget: 800, mutation: 0.01, ties: older, distinct: false}
  runs: 1000
  repetitions: 3
  repeats: 5  # of the whole experiment, for the interval of its R²

  sweep:
    bits: 10
    targets: [0, 127, 511]  # the paper's two, and the 10-bit counterpart of the 8-bit 127
    sizes: [2, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256]  # assumed
    runs: 200
    repeats: 8

  meta:
    # Mutation and afresh are assumed. Seven bits a size are the fewest that include the optima of Figure 8,
    # as the paper's ranges do. Afresh and field_bits were settled after seeing the R² values.
    ga: {elite: 32, offspring: 4, budget: 100, runs: 100, mutation: 0.02, field_bits: 7, afresh: true}
    targets: null  # or an even number of them, drawn in mirror pairs
    repeats: 1  # from 5, real repeats replace the bootstrap
    shards: 2  # jobs; this cannot change a result

  fits:
    degree: 3
    reverse: false  # fit x on y
    last: 10  # generations of the meta-GA to average
    resamples: 200

# A reading settles something that a paper leaves open in another way. Its label names it in the figure.
sensitivity:
  # The meta-GA is costly, so it runs again only for a reading of a koljonen.meta setting.
  # Set this to run it for readings of its inner GA too, whose claims about it are otherwise not judged again.
  always_rerun_meta_ga: false
  readings:
    mutation-0.005: {label: Mutation rate 0.005, koljonen.ga.mutation: 0.005}
    mutation-0.02: {label: Mutation rate 0.02, koljonen.ga.mutation: 0.02}
    mutation-0.125: {label: Mutation rate 1/8, koljonen.ga.mutation: 0.125}
    newer-stays: {label: Offspring win ties, koljonen.ga.ties: newer}
    distinct-elite: {label: No duplicates in the elite, koljonen.ga.distinct: true}
    linear-fit: {label: A line for the cubic, koljonen.fits.degree: 1}
    quintic-fit: {label: A quintic for the cubic, koljonen.fits.degree: 5}
    reversed-fit: {label: Fits with the axes swapped, koljonen.fits.reverse: true}
    meta-6-bits: {label: Meta-GA sizes up to about 64, koljonen.meta.ga.field_bits: 6}
    meta-once: {label: Meta-GA scores sizes once, koljonen.meta.ga.afresh: false}
    coarse-sweep: {label: A coarser grid of sizes, koljonen.sweep.sizes: [2, 8, 32, 128]}
    more-false-friends: {label: False friends up to fitness 2, koljonen.false_friend_fitness: 2}
    ten-a-side: {label: Ten values a side in a rank test, jones.wilcoxon.computations: 10}
    weak-tournament: {label: The fitter wins 60% of tournaments, jones.ga.win_probability: 0.6}
    strict-tournament: {label: The fitter wins every tournament, jones.ga.win_probability: 1.0}
    shuffled-tournament: {label: Tournaments without replacement, jones.ga.drawing: shuffle}
    elitism: {label: The best individual survives, jones.ga.elitism: true}
    closed-decoding: {label: De Jong's ranges include both ends, jones.readings.dejong.decoding: closed}
    adjacent-nk: {label: NK with adjacent neighbours, jones.readings.nk.neighbours: adjacent}
    equal-weights: {label: Tanese terms of equal weight, jones.readings.tanese.weights: equal}
    matrix-a: {label: Liepins & Vose by matrix A, jones.readings.liepins-vose-transformed.matrix: A}
    matrix-c: {label: Liepins & Vose by matrix C, jones.readings.liepins-vose-transformed.matrix: C}
    beaver-triples: {label: Busy beavers coded by transition, jones.readings.busy-beaver.encoding: triples}
    beaver-bits: {label: Busy beavers coded in bits, jones.readings.busy-beaver.encoding: bits}
    beaver-zero: {label: Busy beavers that never halt score 0, jones.readings.busy-beaver.non_halter: 0}

extensions:
  prediction:
    population: 100  # with the generations, the budget of both GAs and of random search
    generations: 50
    runs: 200
    matched_bits: [12, 16]
    matched:
      - onemax
      - twomax
      - trap
      - porcupine
      - plateau
      - ridge
      - needle
      - long-path
      - liepins-vose
      - liepins-vose-transformed
      - grefenstette-hard
      - royal-road:block=2
      - royal-road:block=4
      - dejong:function=2
      - dejong:function=2,coding=gray
      - dejong:function=5
      - dejong:function=5,coding=gray
      - nk:k=0
      - nk:k=2
      - nk:k=5
      - nk:k=11
      - tanese:terms=8,order=4
      - tanese:terms=16,order=4
      - srd:target=0
      - srd:target=2047
      - mr:target=0
      - mr:target=2047

  measures:
    runs: 1000
    instances: 128  # of each unseen family; a development family has half as many
    pbo_bits: [9, 12, 16]  # the lengths of IOHprofiler's PBO suite
    folds: 10
    # A family varies its target or, if it is random, its seed and whichever variant is listed.
    # A target and its mirror image count as two instances, and only one of them is run.
    # The hit chance was designed on shapes like the first set, and fixed before the second was defined.
    development:
      SRD 8: ["srd:bits=8"]
      SRD 9: ["srd:bits=9"]
      MR 8: ["mr:bits=8"]
      MR 9: ["mr:bits=9"]
      linear 8: ["translated:shape=linear,bits=8"]
      logarithmic 8: ["translated:shape=logarithmic,bits=8"]
      sawtooth 8: ["translated:shape=sawtooth,bits=8"]
      griewank 8: ["translated:shape=griewank,bits=8"]
      ackley 8: ["translated:shape=ackley,bits=8"]
      SRD 10: ["srd:bits=10"]
      MR 10: ["mr:bits=10"]
      SRD 12: ["srd:bits=12"]
      MR 12: ["mr:bits=12"]
      NK 12: ["nk:bits=12,k=1", "nk:bits=12,k=2", "nk:bits=12,k=3", "nk:bits=12,k=5"]
      Tanese 12: ["tanese:bits=12,terms=8,order=3", "tanese:bits=12,terms=12,order=3", "tanese:bits=12,terms=16,order=3"]
    unseen:
      MAX-3-SAT 10: ["maxsat:bits=10"]
      spin glass 10: ["spin-glass:bits=10"]
      knapsack 10: ["knapsack:bits=10"]
      partition 10: ["partition:bits=10"]
      peaks 10: ["peaks:bits=10"]

  translation: {bits: [8, 10], runs: 1000}

  reputations:  # assumed, as the paper gives no settings; the runs are multiplied by jones.ga_scale
    R1(64,8): {problem: "royal-road:bits=64,block=8", population: 128, generations: 2000, runs: 20}
    R2(64,8): {problem: "royal-road:bits=64,block=8,function=2", population: 128, generations: 2000, runs: 20}
    Long path (40): {problem: "long-path:bits=40", population: 128, generations: 2000, runs: 5}

  tournament:
    win_probabilities: [0.55, 0.6, 0.65, 0.7, 0.75, 0.85, 1]
    fit_to: J27.15-binary  # the claim whose printed count fixes the chance

  control: {sizes: [8, 16, 32, 64, 128]}  # of the elite and the offspring

  counterexample:
    problem: "altenberg:bits=20"
    ga: {population: 200, generations: 40, win_probability: 1, mutation: 0}

  # The next two use half as many instances as `measures`.
  permutations:
    families:
      tours of 8 cities: ["tsp:cities=8"]
      assignments of 7 items: ["assignment:items=7"]
      orderings of 7 items: ["ordering:items=7"]
    climbs: 300  # from random starts, for each instance and move
    valley: {problem: "tsp:cities=100", climbs: 1000, effort: 500000000}  # evaluations to find the best tour

  unknown_optima:
    searched: ["nk:bits=14,k=1", "nk:bits=14,k=2", "nk:bits=14,k=4", "nk:bits=14,k=8"]
    budgets: [10, 100, 1000, 10000]
    partly_known: ["tanese:bits=12,terms=8,order=3"]
    optima: [4, 6, 8, 12, 16]  # with one or two, r is exactly 0 on any Tanese function of order 3

  scaling:
    bits: [12, 36]
    problems:
      - onemax
      - twomax
      - trap
      - porcupine
      - plateau
      - ridge
      - needle
      - long-path
      - liepins-vose
      - altenberg
      - royal-road:block=2
      - royal-road:block=3
      - royal-road:block=4
      - royal-road:block=6
      - dejong:function=1
      - dejong:function=1,coding=gray
      - dejong:function=2
      - dejong:function=2,coding=gray
      - tanese:terms=8,order=4
      - srd:target=0
      - srd:target=2047
      - mr:target=0
      - mr:target=2047

# Your own problems: see docs/your-problem.md.
studies: {}

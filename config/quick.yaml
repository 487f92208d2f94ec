# The whole graph, small: to try the workflow out, and for its tests. The verdicts mean little.
name: quick
label: "Quick run: not the papers' scale."

jones:
  repeats: 8
  figure1:
    de-jong:
      F4(240): null
      GF4(240): null
    nk:
      NK(12,11): {repeats: 1}
    tanese:
      T(128,32,8): {repeats: 2}
    needles:
      BB3: null
  wilcoxon: {computations: 10}
  ga_scale: 0.05

koljonen:
  runs: 30
  sweep: {sizes: [2, 8, 32, 128], runs: 30, repeats: 3}
  meta: {ga: {runs: 5}, targets: 16}
  fits: {resamples: 20}

sensitivity:
  readings:
    mutation-0.005: null
    mutation-0.02: null
    mutation-0.125: null
    newer-stays: null
    distinct-elite: null
    quintic-fit: null
    reversed-fit: null
    meta-6-bits: null
    coarse-sweep: null
    more-false-friends: null
    ten-a-side: null
    weak-tournament: null
    shuffled-tournament: null
    elitism: null
    closed-decoding: null
    adjacent-nk: null
    equal-weights: null
    matrix-a: null
    matrix-c: null
    beaver-triples: null
    beaver-bits: null

extensions:
  prediction: {population: 20, generations: 20, runs: 16, matched_bits: [12]}
  measures: {runs: 30, instances: 24, folds: 4, pbo_bits: [9]}
  translation: {bits: [6], runs: 30}
  control: {sizes: [16, 32, 64]}
  counterexample: {problem: "altenberg:bits=14"}
  permutations: {climbs: 50, valley: {problem: "tsp:cities=30", climbs: 100, effort: 10000000}}

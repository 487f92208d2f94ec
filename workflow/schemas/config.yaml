# Checked after a user's changes are merged into config/config.yaml, so no key needs to be required here.
# Limits that depend on several keys, and those of GA settings and problems, are checked by the library.
$schema: https://json-schema.org/draft/2020-12/schema
type: object
additionalProperties: false
properties:
  seed: {type: integer, minimum: 0}
  name:
    type: [string, "null"]
    pattern: '^\w[\w.-]*$'
    not: {enum: [jones, koljonen, sensitivity, extensions, studies]}
    description: use letters, digits, dots and dashes, and not the name of a target
  label: {type: string}

  jones:
    type: object
    additionalProperties: false
    properties:
      protocol:
        type: object
        additionalProperties: false
        properties:
          whole_space: {type: integer, minimum: 1, maximum: 16777216}
          samples: {type: integer, minimum: 4, maximum: 100000}
      repeats: &repeats {type: integer, minimum: 2, maximum: 2000}
      readings:
        type: object
        propertyNames: {enum: [dejong, nk, tanese, liepins-vose-transformed, busy-beaver]}
        additionalProperties: {type: object, additionalProperties: {type: [string, number]}}
      table1: {type: object, minProperties: 1, additionalProperties: &text {type: string}}
      figure1:
        type: object
        minProperties: 1
        propertyNames: &file_name
          pattern: '^\w[\w.-]*$'
          description: use letters, digits, dots and dashes
        additionalProperties:
          type: object
          additionalProperties:
            type: [string, object]
            additionalProperties: false
            required: [problem]
            properties:
              problem: *text
              repeats: &few {type: integer, minimum: 1, maximum: 2000}
              mean_of: {type: integer, minimum: 1, maximum: 100}
      figure2:
        type: object
        minProperties: 1
        additionalProperties:
          type: object
          additionalProperties: false
          required: [label, problem]
          properties: {label: *text, problem: *text}
      copies:
        type: object
        additionalProperties: false
        properties:
          problems: &texts {type: array, minItems: 1, uniqueItems: true, items: *text}
          most: {type: integer, minimum: 2}
      variance:
        type: object
        additionalProperties: false
        properties: {problem: *text, computations: *repeats}
      long_path:
        type: object
        additionalProperties: false
        properties:
          bits: {type: integer, minimum: 3, maximum: 24}
      opposite_halves:
        type: object
        additionalProperties: false
        properties: {problem: *text}
      top_points:
        type: object
        additionalProperties: false
        properties:
          problem: *text
          share: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 1}
      wilcoxon:
        type: object
        additionalProperties: false
        properties:
          roads:
            type: array
            minItems: 1
            items: {type: array, minItems: 2, maxItems: 2, items: &integer {type: integer}}
          computations: *repeats
      ga:
        type: object
        additionalProperties: false
        properties:
          crossover: &number {type: number}
          mutation: *number
          win_probability: *number
          drawing: *text
          elitism: &boolean {type: boolean}
      ga_scale: {type: number, exclusiveMinimum: 0, maximum: 1000}
      ga_experiments:
        type: object
        minProperties: 1
        additionalProperties:
          type: object
          additionalProperties: false
          required: [problem, population, generations, runs]
          properties:
            problem: *text
            population: *integer
            generations: *integer
            runs: {type: integer, minimum: 1, maximum: 100000}

  koljonen:
    type: object
    additionalProperties: false
    properties:
      bits: &bits {type: integer, minimum: 4, maximum: 16}
      landscapes:
        type: object
        additionalProperties: false
        properties: {SRD: &target {type: integer, minimum: 0}, MR: *target}
      distributions: {type: array, minItems: 3, maxItems: 3, uniqueItems: true, items: *target}
      false_friend_fitness: {type: number, minimum: 0}
      ga:
        type: object
        additionalProperties: false
        properties: {elite: *integer, offspring: *integer, budget: *integer, mutation: *number, ties: *text, distinct: *boolean}
      runs: &runs {type: integer, minimum: 2, maximum: 10000000}
      repetitions: *few
      repeats: *few
      sweep:
        type: object
        additionalProperties: false
        properties:
          bits: {type: integer, minimum: 4, maximum: 24}
          targets: {type: array, minItems: 1, uniqueItems: true, items: *target}
          sizes: &sizes {type: array, minItems: 2, uniqueItems: true, items: {type: integer, minimum: 2, maximum: 2048}}
          runs: *runs
          repeats: *repeats
      meta:
        type: object
        additionalProperties: false
        properties:
          ga: &meta_ga
            type: object
            additionalProperties: false
            properties:
              {elite: *integer, offspring: *integer, budget: *integer, runs: *integer, mutation: *number, field_bits: *integer, afresh: *boolean}
          targets: &some_targets {type: [integer, "null"], minimum: 12, multipleOf: 2}
          repeats: *few
          shards: {type: integer, minimum: 1, maximum: 10000}
      fits:
        type: object
        additionalProperties: false
        properties:
          degree: &degree {type: integer, minimum: 1, maximum: 9}
          reverse: *boolean
          last: *few
          resamples: {type: integer, minimum: 10, maximum: 10000}

  sensitivity:
    type: object
    additionalProperties: false
    properties:
      meta_targets: *some_targets
      readings:
        type: object
        propertyNames: *file_name
        additionalProperties: {type: object, minProperties: 1}

  extensions:
    type: object
    additionalProperties: false
    properties:
      prediction:
        type: object
        additionalProperties: false
        properties:
          population: *integer
          generations: *integer
          runs: *runs
          matched_bits: {type: array, uniqueItems: true, items: *integer}
          matched: {<<: *texts, minItems: 3}
      measures:
        type: object
        additionalProperties: false
        properties:
          runs: *runs
          instances: {type: integer, minimum: 16, maximum: 100000, multipleOf: 2}
          folds: {type: integer, minimum: 2, maximum: 100}
          development: &families {type: object, minProperties: 1, additionalProperties: *texts}
          held_out: *families
      translation:
        type: object
        additionalProperties: false
        properties:
          bits: {type: array, minItems: 1, uniqueItems: true, items: *bits}
          runs: *runs

  studies:
    type: object
    propertyNames:
      pattern: '^[^./\\{}<>\x00-\x1f][^/\\{}<>\x00-\x1f]{0,99}$'
      description: a study's name is a folder's, so it has no slashes, braces or angle brackets, and no dot in front
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        sources:
          type: array
          minItems: 1
          maxItems: 10000
          items: &source
            type: [string, object]
            additionalProperties: false
            required: [source]
            properties:
              source: *text
              label: {type: string, minLength: 1}
              minimize: *boolean
              optima: {type: array, items: *text}
              bits: *integer
              vectorized: *boolean
              field: {type: integer, minimum: 1}
              genotype: {type: [string, array], items: *text}
              fitness: *text
              decimal: {enum: [".", ","]}
              sheet: *text
        family: *source
        vary:
          type: object
          additionalProperties: false
          required: [parameter]
          properties:
            parameter: {type: string, pattern: '^\w+$', description: give the parameter's name}
            values: {type: array, items: {type: [string, number, boolean]}}
            from: *integer
            to: *integer
            step: {type: integer, minimum: 1}
        experiments: {type: array, items: {enum: [fdc, ga, sweep, meta, coding]}}
        method: {enum: [pearson, spearman, weighted]}
        samples: {type: [integer, "null"], minimum: 4, maximum: 100000000}
        algorithm: {enum: [elite, generational]}
        ga:  # which keys are allowed depends on the algorithm
          type: object
          properties: {ties: *text, drawing: *text, distinct: *boolean, elitism: *boolean}
          additionalProperties: *number
        runs: *runs
        repetitions: *few
        degree: *degree
        sizes: *sizes
        meta: *meta_ga
        last: *few
        depends: {type: array, items: *text}

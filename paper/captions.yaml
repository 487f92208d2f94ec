jones/figure1:
  caption: r for every instance, in the paper's three classes. Where the protocol
    samples points or instances, the dot is the median of its repeats. Rings are the
    values printed in the paper's text. A cross is r over the whole space, where that
    is more than 0.05 away. Sizes that the text does not give are our choice.
jones/figure2:
  caption: Fitness against distance to the nearest optimum (star), for the whole space
    or one sample. Points are jittered for display only. F3 is negated, so that higher
    is better in every panel.
koljonen/figure1:
  caption: Fitness against phenotype for one member of each family. The original's
    caption misprints MR as MD.
koljonen/figure2:
  caption: 'Mean evaluations of the elite GA on each target: the minimum, median and
    maximum over repetitions. The original describes the MR panel but omits it.'
koljonen/figure3:
  caption: How many genotypes have each distance and fitness, for a target at the
    end of the range. A false friend is as fit as the optimum's nearest neighbours
    on the number line, yet has over half of its bits wrong.
koljonen/figure4:
  caption: The same for a target just below a quarter of the range.
koljonen/figure5:
  caption: The same for a target just below the middle of the range, where the next
    integer differs in every bit.
koljonen/figure6:
  caption: r for every target of both families.
koljonen/figure7:
  caption: Mean evaluations at fixed population sizes against r, with a polynomial
    through the medians. The MR panel is our addition.
koljonen/figure8:
  caption: Mean evaluations over elite and offspring sizes, with the fastest cell
    starred. Any panel after the second is our addition.
koljonen/figure9:
  caption: Mean best fitness over the same grid. Lower is more reliable.
koljonen/figure10:
  caption: The meta-GA. Each of its individuals is a pair of population sizes, scored
    by running the GA.
koljonen/figure11:
  caption: 'The meta-GA''s best fitness, averaged over its last generations, against
    r: the minimum, median and maximum over repetitions, with a polynomial through
    the medians.'
koljonen/figure12:
  caption: The population size that the meta-GA settles on for SRD, against r and
    against its best fitness, with polynomials through the medians.
sensitivity/verdicts:
  caption: The claims whose verdict depends on a choice that a paper leaves open.
    The first column is the default reading. Each other column changes one choice;
    a large mark is a changed verdict. Meta-GA runs on a subset of targets give no
    verdicts, and so no marks.
extensions/prediction:
  caption: Each GA's mean evaluations as a multiple of random search's on the same
    budget, against r. Below 1, the GA is better. The paper's classes predict that
    for the problems to the left of the grey band, and for no others.
extensions/measures:
  caption: How much of the variation in GA cost within each family is explained by
    Pearson's r and by the weighted measure. The measure was chosen on the shaded
    families alone.
extensions/translation:
  caption: The elite GA's cost on every target in both codings (left), and what Gray
    code saves against what r predicts (right). r picks the cheaper coding in the
    upper right and lower left quadrants.

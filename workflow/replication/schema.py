"""The shape and limits of a config. Its values are in config/config.yaml, and a GA checks its own."""

from typing import Annotated, Any, Literal

from replication.study import Study
from replication.values import Count, Degree, Runs, Sizes, matching, some, whole
from pydantic import AfterValidator, BeforeValidator, Field

from fdclab import EliteGA, GenerationalGA, MetaGA
from fdclab.errors import require
from fdclab.settings import Probability, Settings, Whole
from fdclab.spaces.base import MAX_LISTED

Name = matching(r"\w[\w.-]*", "use letters, digits, dots and dashes")
Repeats = whole(2, 2000)
Bits = whole(4, 16)
Target = whole(0, MAX_LISTED)
MirrorPairedCount = Annotated[Whole, Field(ge=12, multiple_of=2)]
Families = dict[str, some(str)]
OpenProblem = Literal["dejong", "nk", "tanese", "liepins-vose-transformed", "busy-beaver"]
StudyName = matching(
    r"[^./\\{}<>\x00-\x1f][^/\\{}<>\x00-\x1f]{0,99}",
    "a study's name is a folder's: no slashes, braces or angle brackets, and no dot in front",
)
RULES_WITH_FOLDERS = ("jones", "koljonen", "sensitivity", "extensions", "studies")


def _not_a_target(name: str) -> str:
    require(name not in RULES_WITH_FOLDERS, f"{name!r} is not allowed: it is the name of a target")
    return name


def spelled_out(instance: Any) -> Any:
    """An instance of Figure 1 may be written as its problem alone."""
    return {"problem": instance} if isinstance(instance, str) else instance


class Protocol(Settings):
    whole_space: whole(1, MAX_LISTED)
    samples: whole(4, 100_000)


class OneProblem(Settings):
    problem: str


class Instance(OneProblem):
    repeats: Count | None = None
    mean_of: whole(1, 100) = 1


class Panel(OneProblem):
    label: str


class Copies(Settings):
    problems: some(str)
    most: whole(2, 24)


class Variance(OneProblem):
    computations: Repeats


class LongPath(Settings):
    bits: whole(3, 24)


class TopPoints(OneProblem):
    share: float = Field(gt=0, lt=1)


class Wilcoxon(Settings):
    roads: some(tuple[Whole, Whole])
    computations: Repeats


class Budget(Settings):
    population: Whole
    generations: Whole
    runs: Runs


class Experiment(OneProblem, Budget):
    runs: whole(1, 100_000)


class Jones(Settings):
    protocol: Protocol
    repeats: Repeats
    readings: dict[OpenProblem, dict[str, Any]]
    table1: dict[str, str] = Field(min_length=1)
    figure1: dict[Name, dict[str, Annotated[Instance, BeforeValidator(spelled_out)]]] = Field(min_length=1)
    figure2: dict[str, Panel] = Field(min_length=1)
    copies: Copies
    variance: Variance
    long_path: LongPath
    opposite_halves: OneProblem
    top_points: TopPoints
    wilcoxon: Wilcoxon
    ga: GenerationalGA
    ga_scale: float = Field(gt=0, le=1000)
    ga_experiments: dict[str, Experiment] = Field(min_length=1)


class Sweep(Settings):
    bits: whole(4, 24)
    targets: some(Target)
    sizes: Sizes
    runs: Runs
    repeats: Repeats


class Meta(Settings):
    ga: MetaGA
    targets: MirrorPairedCount | None
    repeats: Count
    shards: whole(1, 10_000)


class Fits(Settings):
    degree: Degree
    reverse: bool
    last: Count
    resamples: whole(10, 10_000)


class Koljonen(Settings):
    bits: Bits
    families: dict[str, str] = Field(min_length=1)
    depends: list[str] | None
    landscapes: dict[str, Target] = Field(min_length=1)
    distributions: some(Target) = Field(min_length=3, max_length=3)
    false_friend_fitness: float = Field(ge=0)
    ga: EliteGA
    runs: Runs
    repetitions: Count
    repeats: Count
    sweep: Sweep
    meta: Meta
    fits: Fits


class Sensitivity(Settings):
    always_rerun_meta_ga: bool
    readings: dict[Name, Annotated[dict[str, Any], Field(min_length=1)]]


class Prediction(Budget):
    matched_bits: list[Whole]
    matched: some(str) = Field(min_length=3)


class Measures(Settings):
    runs: Runs
    instances: Whole = Field(ge=16, le=100_000, multiple_of=2)
    folds: whole(2, 100)
    pbo_bits: some(whole(5, 20))
    development: Families = Field(min_length=1)
    unseen: Families = Field(min_length=1)


class Translation(Settings):
    bits: some(Bits)
    runs: Runs


class Tournament(Settings):
    win_probabilities: some(Probability)
    fit_to: str


class Control(Settings):
    sizes: Sizes


class Counterexample(OneProblem):
    ga: GenerationalGA


class Valley(OneProblem):
    effort: whole(1, 10**12)
    climbs: whole(4, 100_000)


class Permutations(Settings):
    families: Families = Field(min_length=1)
    climbs: whole(4, 100_000)
    valley: Valley


class UnknownOptima(Settings):
    searched: some(str)
    budgets: some(whole(1, 10**7))
    partly_known: some(str)
    optima: some(Count)


class Scaling(Settings):
    bits: some(Whole) = Field(min_length=2, max_length=2)
    problems: some(str) = Field(min_length=3)


class Extensions(Settings):
    prediction: Prediction
    measures: Measures
    translation: Translation
    reputations: dict[str, Experiment] = Field(min_length=1)
    tournament: Tournament
    control: Control
    counterexample: Counterexample
    permutations: Permutations
    unknown_optima: UnknownOptima
    scaling: Scaling


class Config(Settings):
    seed: Whole = Field(ge=0)
    name: Annotated[Name, AfterValidator(_not_a_target)] | None
    label: Annotated[str, BeforeValidator(lambda text: "" if text is None else text)]
    reference: str | None
    style: Any
    jones: Jones
    koljonen: Koljonen
    sensitivity: Sensitivity
    extensions: Extensions
    studies: dict[StudyName, Study]

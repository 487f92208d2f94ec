"""A study: the papers' experiments on a user's own sources."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from replication import files_matching
from replication.values import Count, Degree, Runs, Sizes, matching, whole
from pydantic import BeforeValidator, Field, model_validator

from fdclab import HillClimber, MetaGA, problem
from fdclab.errors import error_context, require, require_choice
from fdclab.landscape.distribution import MAX_SAMPLES
from fdclab.problems.catalogue import with_setting
from fdclab.search.base import RUNS, require_within_limits
from fdclab.settings import Settings, Whole
from fdclab.spaces.base import MAX_LISTED
from fdclab.toolkit.algorithms import algorithm
from fdclab.toolkit.sources import FUNCTION, Source

MAX_MEMBERS = 10_000
CHECKED_EARLY = 20  # built-ins at each end of a study, as building thousands would keep the user waiting
FDC_OPTIONS = ("method", "samples", "points", "distance", "reference", "effort")


class Member(NamedTuple):
    label: str
    value: Any  # of the varied parameter
    source: Source


class LabelledSource(Source):
    label: str | None = Field(default=None, min_length=1)

    def members(self) -> list[Member]:
        """A pattern such as `land/*.csv` stands for each file that it matches."""
        named = self.files[0] if self.files else None
        if named is None or named.is_file():
            return [Member(self.label or self.source, None, self)]
        function = FUNCTION.fullmatch(self.source)
        rest = self.source[function.end("file") :] if function else ""
        return [
            Member(Path(file.name.removesuffix(".gz")).stem, None, self.but(source=f"{file}{rest}"))
            for file in files_matching([str(named)])
        ]


Written = Annotated[LabelledSource, BeforeValidator(lambda v: {"source": v} if isinstance(v, str) else v)]


class Vary(Settings):
    parameter: matching(r"\w+", "give the parameter's name")
    values: list[str | bool | int | float] | None = None
    start: Whole | None = Field(default=None, alias="from")
    to: Whole | None = None
    step: Whole = Field(default=1, ge=1)

    def members(self, family: Source) -> list[Member]:
        require(FUNCTION.fullmatch(family.source) or not family.files, "a table has no parameter to vary")
        ranged = self.start is not None and self.to is not None
        require((self.values is not None) != ranged, "vary needs either values, or from and to")
        values = range(self.start or 0, (self.to or 0) + 1, self.step) if ranged else self.values or []
        require(values and not values[MAX_MEMBERS:], f"vary must give from 1 to {MAX_MEMBERS:,} values")
        return [
            Member(
                f"{self.parameter}={value}",
                value,
                family.but(source=with_setting(family.source, self.parameter, value)),
            )
            for value in values
        ]


def _read_costs(path: str, labels: list[str]) -> list[list[Any]]:
    """Pairs of label and cost. A label may have several costs, or none."""
    from fdclab.toolkit.tables.choice import named
    from fdclab.toolkit.tables.columns import fitness_values
    from fdclab.toolkit.tables.files import read_columns

    names = ["label", "cost"]
    label_column, cost_column = named(names, read_columns(path, names, None, None))
    pairs = zip(label_column.text.tolist(), fitness_values(cost_column).tolist(), strict=True)
    measured = [[label, cost] for label, cost in pairs if not math.isnan(cost)]
    require(measured, "no row has a cost")
    for label in {label for label, _ in measured} - set(labels):
        require_choice("label", label, labels)
    return measured


class Study(Settings):
    sources: list[Written] | None = Field(default=None, min_length=1, max_length=MAX_MEMBERS)
    family: Written | None = None
    vary: Vary | None = None
    experiments: list[Literal["fdc", "ga", "climb", "sweep", "meta", "coding"]] = ["ga"]
    costs: str | None = None
    method: Literal["pearson", "spearman", "weighted"] = "pearson"
    samples: whole(4, MAX_SAMPLES) | None = None
    points: Literal["random", "local-optima"] = "random"
    distance: str | None = None
    reference: str | None = None
    effort: whole(1, 10**13) | None = None
    target: float | None = None
    algorithm: Literal["elite", "generational"] = "elite"
    ga: dict[str, Any] = Field(default_factory=dict)
    climb: HillClimber = HillClimber()
    runs: Runs = RUNS
    repetitions: Count = 3
    degree: Degree = 3
    sizes: Sizes = [2, 4, 8, 16, 32, 64, 128]
    meta: MetaGA = MetaGA()
    last: Count = 10
    depends: list[str] | None = None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        require(
            (self.sources is None) != (self.family is None),
            "give either sources, or a family and what to vary",
        )
        require((self.vary is None) == (self.family is None), "family and vary go together")
        tuned = sorted({"sweep", "meta"} & set(self.experiments))
        require(
            self.algorithm == "elite" or not tuned,
            f"{' and '.join(tuned)} can run only with algorithm: elite",
        )
        with error_context("ga"):
            require_within_limits(self.runs, algorithm(self.algorithm, self.ga).budget)
        return self

    def members(self) -> list[Member]:
        """What can be checked now is."""
        members = [member for source in self.sources or [] for member in source.members()]
        if self.family and self.vary:
            members = self.vary.members(self.family)
        require(len(members) <= MAX_MEMBERS, f"a study may have at most {MAX_MEMBERS:,} sources")
        labels = {member.label for member in members}
        require(len(labels) == len(members), "two sources have the same label; give each its own")
        files_matching(self.depends or [])
        for member in members:
            for file in member.source.files:
                require(file.is_file(), f"{file}: no such file")
        built_in = [member.source.source for member in members if not member.source.files]
        for spec in dict.fromkeys(built_in[:CHECKED_EARLY] + built_in[-CHECKED_EARLY:]):
            space = problem(spec).space
            require(
                space.size <= MAX_LISTED or not space.is_bit_strings or "coding" not in self.experiments,
                f"{spec}: the coding experiment is limited to 24 bits",
            )
        return members

    def resolved(self) -> dict[str, Any]:
        """As the rules read it."""
        written = self.model_dump(mode="json", exclude={"sources", "family", "vary"})
        members = self.members()
        tables = ["fdc", "scatter", *self.experiments]
        if self.costs:
            tables.append("costs")
            with error_context(self.costs):
                written["measured"] = _read_costs(self.costs, [member.label for member in members])
        return written | {
            "members": [
                member._asdict()
                | {"source": member.source.model_dump(exclude_defaults=True, exclude={"label"})}
                for member in members
            ],
            "parameter": self.vary and self.vary.parameter,
            "fdc": {key: written[key] for key in FDC_OPTIONS},
            "goal": {"target": self.target, "effort": self.effort},
            "tables": list(dict.fromkeys(tables)),
        }

from replication import drawing, read_claims
from replication.drawing import BLUE, GREY, ORANGE
import pandas as pd

STEADY = "value moves, verdict stays"
MARKS = {
    "reproduced": ("o", BLUE),
    "partly": ("s", ORANGE),
    "not reproduced": ("v", "black"),
    "not tested": ("_", GREY),
    STEADY: (".", GREY),
}


def verdicts(shifts: pd.DataFrame) -> drawing.Drawn:
    """A row for each claim whose verdict some reading changes."""
    flipped = shifts.id[shifts.flips.astype(bool)].tolist()  # an empty table has no types
    subjects = {name: claim["subject"] for name, claim in read_claims().items() if name in flipped}
    names = list(subjects)
    labels = ["Our own choices", *shifts.label.unique()]
    shown = shifts[shifts.id.isin(names)]
    usual = shown.assign(label=labels[0], verdict=shown.default_verdict)
    changed = shown.assign(verdict=shown.verdict.where(shown.flips.astype(bool), STEADY))
    shown = pd.concat([usual.drop_duplicates("id"), changed])

    figure, (axis,) = drawing.panels(1, 1, 0.9 + 0.05 * len(names))
    for verdict, (marker, colour) in MARKS.items():
        part = shown[shown.verdict == verdict]
        if len(part):
            places = part.label.map(labels.index), part.id.map(names.index)
            axis.plot(*places, marker, color=colour, markersize=4.5, label=verdict)
    axis.axvline(0.5, color="black", linewidth=0.6)
    axis.set_xticks(range(len(labels)), labels, rotation=90)
    axis.set_yticks(range(len(names)), [f"{subject} ({name})" for name, subject in subjects.items()])
    axis.set(ylim=(len(names), -1), axisbelow=True)
    axis.grid(color="0.93")
    drawing.legend(figure, axis)
    return figure, shifts


if __name__ == "__main__":
    drawing.run(snakemake, verdicts)

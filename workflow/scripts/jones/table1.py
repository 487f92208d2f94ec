import re

from replication import job
import pandas as pd

from fdclab.problems.catalogue import describe, parse

RAISED = str.maketrans("0123456789+−beilmnrstv", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ᵇᵉⁱˡᵐⁿʳˢᵗᵛ", "^() ")
GRAY = {
    "summary": "De Jong's functions in Gray code.",
    "definition": "As Fk(j), but each variable's bits are read as a reflected Gray code, "
    "in which neighbouring integers differ in one bit.",
    "source": "As Fk(j).",
}


def for_print(text: str) -> str:
    """A docstring without its backticks, and with powers as superscripts."""
    return re.sub(r"\^(\w+|\(.*?\))", lambda power: power[0].translate(RAISED), text.replace("`", ""))


def table1(problems: dict[str, str]) -> pd.DataFrame:
    rows = []
    for abbreviation, spec in problems.items():
        name, parameters = parse(spec)
        is_gray = name == "dejong" and parameters["coding"] == "gray"
        entry = GRAY if is_gray else describe([name])[0]
        texts = {column: for_print(entry[column]) for column in GRAY}
        rows.append({"abbreviation": abbreviation, "problem": spec} | texts)
    return pd.DataFrame(rows)


if __name__ == "__main__":
    job.run(snakemake, table1)

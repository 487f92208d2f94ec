import pandas as pd
from replication import drawing


def figure8(sweep: pd.DataFrame) -> drawing.Drawn:
    table = sweep[sweep["repeat"] == 0][
        ["target", "elite", "offspring", "runs", "evaluations", "mean_evaluations"]
    ]
    names = table.target.map(lambda target: drawing.subscripted("SRD", target))
    return drawing.size_maps(table, names, "mean_evaluations", "Mean evaluations", star=True), table


if __name__ == "__main__":
    drawing.run(snakemake, figure8)

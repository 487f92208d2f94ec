import pandas as pd
from replication import drawing


def figure9(sweep: pd.DataFrame) -> drawing.Drawn:
    table = sweep[sweep["repeat"] == 0][["target", "elite", "offspring", "runs", "solved", "mean_best"]]
    names = table.target.map(lambda target: drawing.subscripted("SRD", target))
    return drawing.size_maps(table, names, "mean_best", "Mean best fitness"), table


if __name__ == "__main__":
    drawing.run(snakemake, figure9)

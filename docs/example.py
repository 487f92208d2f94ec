# ---
# jupyter:
#   kernelspec:
#     display_name: Python 3
#     language: python
#     name: python3
# ---

# %% [markdown]
# # A worked example: how hard is my knapsack?
#
# Twelve items have a weight and a value. A bit string says which to pack, and weight over the capacity is
# penalised. This notebook writes its files into the current directory.

# %%
import subprocess
import sys
from pathlib import Path

import pandas as pd

import fdclab

Path("knapsack.py").write_text("""
import numpy as np

WEIGHTS = np.array([23, 31, 29, 44, 53, 38, 63, 85, 89, 82, 17, 41])
VALUES = np.array([92, 57, 49, 68, 60, 43, 67, 84, 87, 72, 20, 55])

def value(x, capacity=200):
    return x @ VALUES - 3 * np.maximum(0, x @ WEIGHTS - capacity)
""")

# %% [markdown]
# ## One problem
#
# The space is small, so the optima are found by enumeration and r is exact.

# %%
sys.path.insert(0, ".")
from knapsack import value  # noqa: E402

problem = fdclab.Problem.from_function(value, bits=12, vectorized=True)
fdclab.fdc(problem)

# %% [markdown]
# Does a GA agree? `tabulated()` lets it look fitness up, which is far faster than calling the function.

# %%
runs = fdclab.EliteGA().run(problem.tabulated(), runs=1000, seed=1)
print(
    f"{runs.solved.mean():.0%} of runs succeed, at a mean cost of {runs.evaluations.mean():.0f} evaluations"
)

# %% [markdown]
# ## A family
#
# A study sweeps the capacity, and asks Koljonen's question: how much of the variation in cost does r explain?

# %%
Path("knapsack.yaml").write_text("""
studies:
  knapsack:
    family: {source: "knapsack.py:value", bits: 12, vectorized: true}
    vary: {parameter: capacity, from: 40, to: 560, step: 20}
""")
fdclab_command = Path(sys.executable).with_name("fdclab")
subprocess.run(
    [fdclab_command, "run", "studies", "--cores", "2", "--configfile", "knapsack.yaml"],
    check=True,
    capture_output=True,
)
pd.read_csv("results/studies/knapsack/ga.csv")

# %% [markdown]
# `results/studies/knapsack/report.html` has the figures.

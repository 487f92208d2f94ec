"""Settings for a short-lived process of ours: a command, or a workflow job. Apply them before importing NumPy."""

import atexit
import gc
import os


def start_lean() -> None:
    # Most of a short job is imports, and a fifth of that is the collector walking the modules again and again.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    # Nothing here is a large matrix product, so extra threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

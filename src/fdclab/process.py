"""Settings for a short-lived process, a command or a job. Apply them before importing NumPy."""

import atexit
import gc
import os


def start_lean() -> None:
    # Most of a short job is imports, and much of that is the collector walking the modules again.
    gc.set_threshold(500_000)
    atexit.register(gc.freeze)
    # Nothing here is a large matrix product, so extra threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

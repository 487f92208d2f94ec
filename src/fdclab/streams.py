"""Random streams, named by the master seed and by what is being computed."""

import struct
from hashlib import blake2b

import numpy as np

from .errors import require

Seed = int | tuple[int | str, ...]


def key(seed: Seed, *names: int | str) -> tuple[int, int]:
    """128 bits that identify a stream. A tuple seed is a master seed followed by names."""
    # The seed is hashed as text, so None or a NumPy generator would give the same draws at every call.
    require(isinstance(seed, (tuple, int, np.integer)), "the seed must be a whole number")
    parts = (*seed, *names) if isinstance(seed, tuple) else (seed, *names)
    text = "\0".join([f"{part}" for part in parts])
    return struct.unpack("<qq", blake2b(text.encode(), digest_size=16).digest())


def generator(seed: Seed, *names: int | str) -> np.random.Generator:
    """NumPy's generator for that stream. The key's halves are signed, and NumPy wants them unsigned."""
    return np.random.Generator(np.random.PCG64([half % 2**64 for half in key(seed, *names)]))

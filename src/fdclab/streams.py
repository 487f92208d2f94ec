"""Random streams, named by the master seed and by what is being computed."""

from hashlib import blake2b

import numpy as np

from .errors import require

Seed = int | tuple[int | str, ...]


def stream_name(seed: Seed, *names: int | str) -> str:
    """A tuple seed is a master seed followed by names."""
    # The seed is hashed as text, so None or a NumPy generator would give the same draws at every call.
    require(isinstance(seed, (tuple, int, np.integer)), "the seed must be a whole number")
    parts = (*seed, *names) if isinstance(seed, tuple) else (seed, *names)
    return "\0".join(map(format, parts))


def keys(streams: list[str]) -> np.ndarray:
    """128 bits that identify each stream, as [stream, half]."""
    digests = [blake2b(name.encode(), digest_size=16).digest() for name in streams]
    return np.ndarray((len(streams), 2), "<i8", b"".join(digests))


def key(seed: Seed, *names: int | str) -> np.ndarray:
    return keys([stream_name(seed, *names)])[0]


def generator(seed: Seed, *names: int | str) -> np.random.Generator:
    """NumPy's generator for that stream. The key's halves are signed, and NumPy wants them unsigned."""
    return np.random.Generator(np.random.PCG64(key(seed, *names).view(np.uint64)))

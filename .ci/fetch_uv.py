"""Unpack the locked uv into a folder, with nothing but Python's standard library: no pip and no venv."""

import hashlib
import io
import platform
import re
import sys
import urllib.request
import zipfile
from pathlib import Path

lock, folder = map(Path, sys.argv[1:])
system = {"Linux": "manylinux", "Darwin": "macosx"}.get(platform.system(), "unsupported")
wheel = re.search(
    rf'url = "(https://[^"]*/uv-[^"]*{system}[^"]*_{platform.machine()}[^"]*\.whl)", hash = "sha256:(\w+)"',
    lock.read_text(),
)
if not wheel:
    sys.exit("error: ./run does not support this system; install uv yourself, or use pip install .")
print("Fetching uv", file=sys.stderr)
try:
    data = urllib.request.urlopen(wheel[1], timeout=120).read()
except OSError as error:
    sys.exit(f"error: could not fetch uv ({error}); install it yourself, or use pip install .")
if hashlib.sha256(data).hexdigest() != wheel[2]:
    sys.exit("error: the download of uv does not match uv.lock")
archive, partial = zipfile.ZipFile(io.BytesIO(data)), folder / "uv.partial"
folder.mkdir(parents=True, exist_ok=True)
partial.write_bytes(archive.read(next(name for name in archive.namelist() if name.endswith("/scripts/uv"))))
partial.chmod(0o755)
partial.replace(folder / "uv")

"""The bytes of a user's file, which may be gzipped or a workbook."""

import gzip
import zipfile
import zlib
from pathlib import Path

from ..errors import InputError, require

MAX_BYTES = 2**29
TOO_LARGE = "files of up to 512 MB are read, once unpacked"
GZIP_MAGIC = b"\x1f\x8b"


def unpacked(path: Path) -> bytes:
    require(path.is_file(), "no such file")
    try:
        if zipfile.is_zipfile(path):
            require(sum(part.file_size for part in zipfile.ZipFile(path).filelist) <= MAX_BYTES, TOO_LARGE)
        with path.open("rb") as file:
            stream = gzip.open(file) if file.peek().startswith(GZIP_MAGIC) else file  # noqa: SIM115
            stream.seek(MAX_BYTES)  # so that the limit is checked before the file is in memory
            require(not stream.read(1), TOO_LARGE)
            stream.seek(0)
            return stream.read()
    except (OSError, EOFError, zlib.error, zipfile.error) as error:
        raise InputError(f"cannot be read: {error}") from None

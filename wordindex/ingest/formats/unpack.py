"""Taking a list out of its gzip, bzip2, xz or zip wrapping."""

import bz2
import gzip
import lzma
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Any

from wordindex.decoding import read_bounded
from wordindex.errors import BadInput
from wordindex.ingest import limits

ZIP = b"PK\x03\x04"
_STREAMS: dict[bytes, Callable[[BytesIO], Any]] = {
    rb"\x1f\x8b": gzip.open,
    rb"BZh[1-9](1AY&SY|\x17rE8P)": bz2.open,
    rb"\xfd7zXZ\x00": lzma.open,
}


def unpacked(data: bytes) -> bytes:
    """The data inside any wrapping. A workbook is a zip too, but stays whole."""
    with unpacking():
        for magic, opener in _STREAMS.items():
            if re.match(magic, data):
                return read_bounded(opener(BytesIO(data)), limits.UNPACKED_BYTES)
        return _unzipped(data) if data.startswith(ZIP) else data


@contextmanager
def unpacking() -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, ValueError, RuntimeError, zlib.error, lzma.LZMAError, zipfile.BadZipFile) as error:
        raise BadInput(f"it cannot be unpacked ({error}). Download or compress it again.") from None


def _unzipped(data: bytes) -> bytes:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        members = [m for m in archive.infolist() if not m.is_dir() and not m.filename.startswith("__MACOSX")]
        limits.require(sum(m.file_size for m in members), limits.UNPACKED_BYTES, "bytes, unpacked")
        if "xl/workbook.xml" in archive.namelist():
            return data
        if len(members) != 1:
            raise BadInput(
                f"it is not a text file but an archive or document of {len(members)} parts. "
                "Unpack the list, or save it as text, CSV or .xlsx."
            )
        with archive.open(members[0]) as file:
            return read_bounded(file, limits.UNPACKED_BYTES)

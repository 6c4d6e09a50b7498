"""Reading users' files: bytes up to a limit, and the one place where bytes become text."""

import codecs
from collections.abc import Sequence
from pathlib import Path
from typing import IO, NamedTuple

from wordindex.errors import BadInput
from wordindex.messages import Named, Remedy

UTF8 = "utf-8"
NOT_TEXT = "it is not a text file: it has zero bytes or other binary data. Give a file that is saved as text."

_UNICODE = ("ascii", UTF8, "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# chardet knows many more, but on a few words a rare one too often wins by chance.
_LEGACY = (
    *(f"cp{number}" for number in (*range(1250, 1258), 850, 866, 874, 932, 949)),
    *(f"iso8859-{number}" for number in (1, 2, 5, 6, 7, 8)),
    *("koi8-r", "koi8-u", "mac-roman", "gb18030", "big5", "euc-jp"),
)
# Text that was saved from a terminal or by DOS has these control characters, which chardet takes for binary data.
_AS_SPACES = bytes.maketrans(b"\a\b\x1a\x1b", b"    ")


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes, encoding: str | None = None, legacy: Sequence[str] = (), errors: str = "strict") -> Decoded:
    """The text of some bytes, in the encoding given or else the one that chardet finds.

    `legacy` has the older encodings of the text's language, if that is known. `errors` is as for `bytes.decode`.
    Errors read on from the file's name, as in "it is not a text file".
    """
    if not (encoding := encoding or _detected(data, legacy or _LEGACY)):
        raise BadInput(NOT_TEXT)
    try:
        text = data.decode(encoding, errors)
        text.encode(errors=errors)  # some codecs can yield halves of characters
    except LookupError:
        raise BadInput(
            f"there is no encoding {encoding!r}. Try ", Remedy("encoding", UTF8), ", cp1252 or cp1251."
        ) from None
    except ValueError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise BadInput(
            f"it is not {encoding} (line {line}). Pass its real encoding with ", Named("encoding"), "."
        ) from None
    name = codecs.lookup(encoding).name
    return Decoded(text.removeprefix("\ufeff"), UTF8 if name in ("ascii", "utf-8-sig") else name)


def _detected(data: bytes, legacy: Sequence[str]) -> str | None:
    import chardet  # slow to load, and most commands read no file

    # Left to itself it would look at only the first 200,000 bytes.
    among = (*_UNICODE, *legacy)
    return chardet.detect(
        data.translate(_AS_SPACES),
        max_bytes=len(data) + 1,
        include_encodings=among,
        no_match_encoding=legacy[0],
        compat_names=False,
    )["encoding"]


def read_bounded(file: IO[bytes], most: int) -> bytes:
    """All the bytes of an open file. It is refused as soon as it proves to have more than `most`."""
    chunks: list[bytes] = []
    size = 0
    while chunk := file.read(1 << 20):
        size += len(chunk)
        if size > most:
            raise BadInput(f"it is over the limit of {most:,} bytes. Check that it is the right file, or split it.")
        chunks.append(chunk)
    return b"".join(chunks)


def read_file(path: str | Path, most: int) -> bytes:
    """All the bytes of a file, of which there may be at most so many."""
    with Path(path).expanduser().open("rb") as file:
        return read_bounded(file, most)

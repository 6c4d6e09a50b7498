"""From bytes to text, whatever the encoding."""

import codecs
import re
from collections.abc import Sequence

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.ingest.formats.legacy import LATIN, latin, legacy_encoding, reads_as
from wordindex.ingest.listing import Report, mostly, nearly_all
from wordindex.messages import Message, Named, Remedy

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_TOKEN = re.compile(rb"[A-Za-z\x80-\xff]+")
_SAMPLE = 2_000
_IF_WRONG = Message("; if that is wrong, pass ", Named("encoding"), ".")
_NOT_TEXT = (
    "it is not a text file: it has zero bytes or other binary data. Give a list saved as text, CSV, JSON or .xlsx."
)


def decode(data: bytes, encoding: str | None, alphabets: Sequence[Alphabet], report: Report) -> str:
    """The text, with every line ending in \\n. `alphabets` are those that it may be written in."""
    text = _as(data, encoding) if encoding else _detected(data, alphabets, report)
    text = re.sub(r"\x1b\[[0-9;]*[mK]", "", text)  # the colours of output saved from a terminal
    opening = text[:100_000]
    if "\0" in text.rstrip("\0") or len(_CONTROL.findall(opening)) * 50 > len(opening) + 50 or text[:5] == "%PDF-":
        raise BadInput(_NOT_TEXT)
    text = text.replace("\ufeff", "").rstrip("\x1a\0")  # joined files have inner BOMs; DOS ones end in Ctrl-Z
    return re.sub("\r\n?|[\f\x85\u2028\u2029]", "\n", text)


def _as(data: bytes, encoding: str) -> str:
    try:
        text = data.decode(encoding)
        text.encode()  # some codecs can yield halves of characters
    except LookupError:
        raise BadInput(
            f"there is no encoding {encoding!r}. Try ", Remedy("encoding", "utf-8"), ", cp1252 or cp1251."
        ) from None
    except ValueError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise BadInput(
            f"it is not {encoding} (line {line}). Pass its real encoding with ", Named("encoding"), "."
        ) from None
    return text


def _detected(data: bytes, alphabets: Sequence[Alphabet], report: Report) -> str:
    for bom, encoding in _BOMS.items():
        if data.startswith(bom):
            return _as(data, encoding)
    if b"\0" in data.rstrip(b"\0"):
        return _without_bom(data, report)
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    odd = [token for token in _TOKEN.findall(b"\n".join(_spread(data))) if not token.isascii()]
    if mostly(sum(reads_as(token, "utf-8") != "" for token in odd), len(odd)):
        report.note(f"it is UTF-8 with some lines, from line {line}, in Latin-1", _IF_WRONG)
        return "\n".join(reads_as(row, "utf-8") or latin(row) for row in data.splitlines())
    encoding = legacy_encoding(odd, alphabets)
    sample = b"".join(odd[:1]).decode(encoding, errors="replace")[:30]
    name = "Latin-1" if encoding == LATIN else encoding
    report.note(f"it is not UTF-8 (line {line}). It reads as {name} ({sample!r})", _IF_WRONG)
    return latin(data) if encoding == LATIN else data.decode(encoding, errors="replace")


def _without_bom(data: bytes, report: Report) -> str:
    """UTF-16 betrays itself by having nearly all its zero bytes on one side."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    encoding = "utf-16-le" if odd > even else "utf-16-be"
    text = reads_as(data, encoding)
    # Even a script with no Latin letters has line ends; a stray zero in other text gives just one or two.
    plain = sum(char < "\u0100" for char in text[:10_000])
    if not (nearly_all(max(even, odd), even + odd) and plain * 30 > len(text[:10_000]) and plain > 2):
        raise BadInput(_NOT_TEXT)
    report.note(f"read as {encoding}", _IF_WRONG)
    return text


def _spread(data: bytes) -> list[bytes]:
    """A sample of the lines that are not ASCII, from the whole of the file."""
    stride = len(data) // _SAMPLE + 1
    lines, position = [], 0
    while found := _NOT_ASCII.search(data, position):
        start = max(data.rfind(b"\n", position, found.start()), position, found.start() - 200)
        end = data.find(b"\n", found.start(), found.start() + 200)
        end = end if end > 0 else found.start() + 200
        lines.append(data[start:end])
        position = max(end, found.start() + stride)
    return lines

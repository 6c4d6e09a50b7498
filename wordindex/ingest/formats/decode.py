"""From bytes to text, whatever the encoding."""

import codecs
import re
from collections.abc import Sequence
from itertools import pairwise

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.ingest.listing import Report, mostly, nearly_all
from wordindex.messages import Message, Named, Remedy

_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_LATIN = "cp1252"  # Latin-1 as Windows writes it
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_NOT_ASCII = re.compile(rb"[\x80-\xff]")
_TOKEN = re.compile(rb"[A-Za-z\x80-\xff]+")
_SAMPLE = 2_000
_ENOUGH_WORDS = 20  # fewer may fit an alphabet by chance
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
    if mostly(sum(_reads_as(token, "utf-8") != "" for token in odd), len(odd)):
        report.note(f"it is UTF-8 with some lines, from line {line}, in Latin-1", _IF_WRONG)
        return "\n".join(_reads_as(row, "utf-8") or _latin(row) for row in data.splitlines())
    encoding = _legacy_encoding(odd, alphabets)
    sample = b"".join(odd[:1]).decode(encoding, errors="replace")[:30]
    name = "Latin-1" if encoding == _LATIN else encoding
    report.note(f"it is not UTF-8 (line {line}). It reads as {name} ({sample!r})", _IF_WRONG)
    return _latin(data) if encoding == _LATIN else data.decode(encoding, errors="replace")


def _without_bom(data: bytes, report: Report) -> str:
    """UTF-16 betrays itself by having nearly all its zero bytes on one side."""
    even, odd = data[::2].count(0), data[1::2].count(0)
    encoding = "utf-16-le" if odd > even else "utf-16-be"
    text = _reads_as(data, encoding)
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


def _legacy_encoding(tokens: list[bytes], alphabets: Sequence[Alphabet]) -> str:
    """The encoding in which the tokens are words of some alphabet; else Latin-1 if it could be; else a guess."""
    latin = _could_be_latin(tokens)
    fits = [(_fit(tokens, each, encoding), encoding) for each in alphabets for encoding in each.rules.encodings]
    if fits:
        (words, _), encoding = max(fits, key=lambda fit: (fit[0][0], fit[1] == _LATIN, fit[0][1]))
        convincing = nearly_all(words, len(tokens)) and (words >= _ENOUGH_WORDS or not latin)
        if convincing or (len(alphabets) == 1 and (latin or encoding != _LATIN)):
            return encoding
    if latin:
        return _LATIN
    if _could_be_latin([token.decode("mac-roman").encode(_LATIN, errors="replace") for token in tokens]):
        return "mac-roman"
    from charset_normalizer import from_bytes

    guess = from_bytes(b" ".join(tokens), cp_exclusion=["utf_16", "utf_16_le", "utf_16_be"]).best()
    return guess.encoding if guess else _LATIN


def _fit(tokens: list[bytes], alphabet: Alphabet, encoding: str) -> tuple[int, int]:
    """How many tokens read as words of the alphabet, and how often a vowel meets a consonant in them.

    The second settles ties: a wrong Cyrillic code page gives Cyrillic letters too, but nothing that can be said.
    """
    own = {*"".join(alphabet.rules.letters), *alphabet.rules.fold}
    words = [alphabet.lower(word) for token in tokens if (word := _reads_as(token, encoding))]
    vowels = [letter in alphabet.vowels for word in words for letter in alphabet.fold(word)]
    return sum(map(own.issuperset, words)), sum(a != b for a, b in pairwise(vowels))


def _could_be_latin(tokens: list[bytes]) -> bool:
    """Western text has its accented letters among plain ones, and few signs."""
    text = _latin(b" ".join(tokens))
    high = [char for char in text if not char.isascii()]
    usual = sum(char.isalpha() or char in "‘’“”–—…•«»¡¿°£€\xa0" for char in high)
    return nearly_all(usual, len(high)) and (len(high) < 8 or not mostly(len(high), len(text)))


def _reads_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _latin(data: bytes) -> str:
    return _reads_as(data, _LATIN) or data.decode("latin-1")

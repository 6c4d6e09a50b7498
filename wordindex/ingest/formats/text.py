"""A list's text, ready to be split into lines."""

import re

from wordindex.alphabet import Alphabet
from wordindex.decoding import NOT_TEXT, UTF8, decode
from wordindex.errors import BadInput
from wordindex.ingest.listing import Report
from wordindex.messages import Named

_COLOURS = re.compile(r"\x1b\[[0-9;]{0,20}[mK]")  # in output that was saved from a terminal
_LINE_END = re.compile("\r\n?|[\f\x85\u2028\u2029]")
_DOS_END_OF_FILE = "\x1a"


def text_of(data: bytes, encoding: str | None, alphabet: Alphabet | None, report: Report) -> str:
    """The text of a list, with every line ending in \\n. The report says which encoding was chosen, unless UTF-8."""
    text, used = decode(data, encoding, alphabet.rules.encodings if alphabet else ())
    text = _COLOURS.sub("", text).rstrip(_DOS_END_OF_FILE + "\0")
    if "\0" in text or text.startswith("%PDF-"):
        raise BadInput(NOT_TEXT)
    if not encoding and used != UTF8:
        report.note(f"read as {used}{_example(text)}; if that is wrong, pass ", Named("encoding"), ".")
    text = text.replace("\ufeff", "")  # files that were joined have a byte order mark each
    return _LINE_END.sub("\n", text.replace("\N{NO-BREAK SPACE}", " "))


def _example(text: str) -> str:
    """The first word that another encoding would spell differently, in brackets."""
    found = re.search(r"\w{0,15}[^\x00-\x7f]\S{0,15}", text)
    return f" ({found[0]!r})" if found else ""

"""From a file's bytes to its entries. Each rule reads a text if it is of its kind, and the first that does so wins."""

import json
import re
from collections.abc import Callable
from typing import Any

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats import hunspell
from wordindex.ingest.formats.audit import audit
from wordindex.ingest.formats.code import literal_in
from wordindex.ingest.formats.entries import undressed, with_tiles_spelt
from wordindex.ingest.formats.extract import extracted
from wordindex.ingest.formats.graphbase import is_graphbase, read_graphbase
from wordindex.ingest.formats.json_lists import parse_json, read_json
from wordindex.ingest.formats.lines import Lines, lines_of
from wordindex.ingest.formats.markup import declared_encoding, read_markup
from wordindex.ingest.formats.shapes import read_lines
from wordindex.ingest.formats.text import text_of
from wordindex.ingest.formats.unpack import ZIP, unpacked
from wordindex.ingest.formats.word_graphs import is_word_graph, read_word_graph
from wordindex.ingest.formats.workbook import read_workbook, workbook_text
from wordindex.ingest.listing import Listing, Reading, Report
from wordindex.messages import Remedy

_FENCE = re.compile(r"^```\w*$", re.MULTILINE)  # round a list pasted from Markdown
_MARKUP = re.compile(r"\s*+<(?:[?!]|[\w:-]++[^<>]*+>(?s:.*?)<[\w/])")
_BEFORE_JSON = re.compile(r"(?:\s|(?:#|//).*\n)*+(?=[\[{])")


def read(
    data: bytes,
    name: str,
    reading: Reading,
    alphabet: Alphabet | None,
    report: Report,
    affixes: bytes | None = None,
) -> Listing:
    """The entries of a file, given its alphabet if that is known, and any .aff file beside it.

    Errors read on from the file's name, as in "it is not a text file".
    """
    data, affixes, name = hunspell.out_of_package(data) or (unpacked(data), affixes and unpacked(affixes), name)
    if is_word_graph(name):
        listing = read_word_graph(data, alphabet, report)
    elif data.startswith(ZIP) and not reading.extract:
        listing = undressed(read_workbook(data, reading, report), reading)
    else:
        declared = reading.encoding or hunspell.declared_encoding(affixes) or declared_encoding(data)
        text = workbook_text(data, reading) if data.startswith(ZIP) else text_of(data, declared, alphabet, report)
        if hunspell.is_hunspell(text, name, affixes, reading):
            listing = hunspell.read_hunspell(lines_of(text), name, affixes, reading, report)
        else:
            text = with_tiles_spelt(text, alphabet) if alphabet else text
            listing = _Text(_FENCE.sub("", text) if "```" in text else text, name, reading, report).listing()
    limits.require(len(listing.words), limits.ENTRIES, "entries")
    report.preview = report.preview or listing.opening()
    return listing


class _Text:
    def __init__(self, text: str, name: str, reading: Reading, report: Report) -> None:
        self._text, self._reading, self._report = text, reading, report
        self._endings = name.lower().split(".")[1:]

    def listing(self) -> Listing:
        if self._reading.format is None and not self._reading.extract and is_graphbase(self._text):
            return read_graphbase(lines_of(self._text))
        rules: list[Callable[[], Listing | None]] = [self._extract, self._json, self._code, self._markup, self._lines]
        listing = undressed(next(found for rule in rules if (found := rule()) is not None), self._reading)
        audit(self._text, listing, self._reading, self._report)
        return listing

    def _extract(self) -> Listing | None:
        return extracted(self._text, self._reading.extract, self._report) if self._reading.extract else None

    def _json(self) -> Listing | None:
        shape, opening = self._reading.format, _BEFORE_JSON.match(self._text)
        if shape != "json" and (shape or not opening):
            return None
        text = self._text[opening.end() if opening else 0 :]
        try:
            return self._of_value(parse_json(text))
        except ValueError as error:
            if shape or "json" in self._endings or re.match(r'\s*[\[{]\s*["\[{]', text):
                remedy = Remedy("format", "words")
                raise BadInput(f"it is not valid JSON ({error}). Mend it, or pass ", remedy, ".") from None
        return None

    def _code(self) -> Listing | None:
        value = (
            None if self._reading.format else literal_in(f"x = {self._text}" if self._text[:1] == "[" else self._text)
        )
        if value is None:
            return None
        self._report.note("read the strings in its code.")
        return self._of_value(value)

    def _of_value(self, value: Any) -> Listing:
        self._text = json.dumps(value, ensure_ascii=False).replace("\\", " ")  # what the reading must account for
        return read_json(value, self._reading.column, self._report)

    def _markup(self) -> Listing | None:
        if self._reading.format not in (None, "words", "lines") or not _MARKUP.match(self._text):
            return None
        listing, self._text = read_markup(self._text, "xml" in self._endings, self._reading.column, self._report)
        if self._reading.format:  # which then applies to the text without its tags
            self._report.skipped.clear()
            return None
        return listing

    def _lines(self) -> Listing:
        is_spreadsheet = "csv" in self._endings or "tsv" in self._endings
        return read_lines(Lines(self._text, self._reading, self._report, is_spreadsheet))

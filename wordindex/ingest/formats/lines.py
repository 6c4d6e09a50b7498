"""A text file as lines, less what is plainly no entry: comments, bullets and numbering."""

import re
from collections.abc import Iterable

from wordindex.ingest import limits
from wordindex.ingest.listing import Reading, Report, is_word, mostly
from wordindex.memo import cached_property

DELIMITERS = "\t;|,"
_BULLET = re.compile(r"(?:\d+[.)] *(?=[^\W\d])|[a-z]\) +|[-*•–] +)")
_NUMBERED = re.compile(r"\s\d+[.)] +")
_LABEL = re.compile(r"[^\W\d]+ ?\d+: ")  # Week 1:
_COMMENT = ("#", "//", ";;;")


class Lines:
    """`spreadsheet` is whether the file is named like one, so may have a header over a single column."""

    def __init__(self, text: str, reading: Reading, report: Report, spreadsheet: bool) -> None:
        self.reading, self.report, self.spreadsheet = reading, report, spreadsheet
        self.all = _without_bullets(_without_comments(lines_of(text), report))
        if self.all and re.fullmatch(r"sep=.", self.all[0].strip()):  # Excel's hint
            del self.all[0]
        self.entries = [entry for line in self.all if (entry := line.strip())]

    @cached_property
    def longer(self) -> list[str]:
        """The entries that are more than a word."""
        return [entry for entry in self.entries if not entry.isalpha() and not is_word(entry)]

    def mostly(self, count: int) -> bool:
        return mostly(count, len(self.entries))

    def usually(self, count: int) -> bool:
        """Whether so many lines in a shape make it the file's, allowing for words that stand alone."""
        longer, entries = len(self.longer), len(self.entries)
        return (count > 1 or count == entries) and mostly(count, longer) and longer * 10 > entries


def lines_of(text: str) -> list[str]:
    limits.require(text.count("\n"), limits.ENTRIES, "lines")
    limits.require(sum(map(text.count, DELIMITERS + " ")), limits.CELLS, "cells")
    lines = text.split("\n")
    limits.require(max(map(len, lines)), limits.LINE_CHARACTERS, "characters in a line")
    return lines


def every_word(text: str) -> list[str]:
    return [word for word in re.split(r"[\s,;|]+", text) if word]


def is_comment(line: str) -> bool:
    """A first column headed "#" makes a header."""
    return line.startswith(_COMMENT) and line[:2] not in ("#\t", "#;", "#,")


def _without_comments(lines: list[str], report: Report) -> list[str]:
    kept = [line for line in lines if not (line.startswith(_COMMENT) and is_comment(line))]
    if len(kept) < len(lines):
        report.note(f"passed over {len(lines) - len(kept):,} comment line(s).")
    return kept


def _without_bullets(lines: list[str]) -> list[str]:
    """The lines without the numbers, bullets or labels that most of them start with."""
    signed = [line.lstrip() for line in lines if line and not line.isalpha()]
    total = len(lines) - lines.count("")

    def is_usual(found: Iterable[object]) -> bool:
        return mostly(sum(map(bool, found)), total)

    start = next((start for start in (_BULLET, _LABEL) if is_usual(map(start.match, signed))), None)
    if not start:
        return lines
    if is_usual(map(_NUMBERED.search, signed)):  # in columns, side by side
        lines = [part for line in lines for part in _NUMBERED.split(line.strip())]
    return [line.lstrip()[found.end() :] if (found := start.match(line.lstrip())) else line for line in lines]

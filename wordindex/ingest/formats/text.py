"""Judging the shape of a text file from all its lines, and reading it in that shape."""

import csv
import re
from collections import Counter

from wordindex.ingest import limits
from wordindex.ingest.formats.heading import Row, without_titles
from wordindex.ingest.formats.table import read_table
from wordindex.ingest.listing import Listing, Reading, Report, is_word, mostly, nearly_all
from wordindex.ingest.rarity import is_number
from wordindex.messages import Remedy

DELIMITERS = "\t;|,"
_DASH = re.compile(r" [-–—=] |[:=]")  # as typed between a word and its meaning
_BULLET = re.compile(r"(?:\d+[.)] *(?=[^\W\d])|[a-z]\) +|[-*•–] +)")
_NUMBERED = re.compile(r"\s\d+[.)] +")
_LABEL = re.compile(r"[^\W\d]+ ?\d+: ")  # Week 1:
_COMMENT = ("#", "//")

csv.field_size_limit(max(csv.field_size_limit(), limits.LINE_CHARACTERS))


def lines_of(text: str) -> list[str]:
    limits.require(text.count("\n"), limits.ENTRIES, "lines")
    limits.require(sum(map(text.count, DELIMITERS + " ")), limits.CELLS, "cells")
    lines = text.split("\n")
    limits.require(max(map(len, lines)), limits.LINE_CHARACTERS, "characters in a line")
    return lines


def every_word(text: str) -> list[str]:
    return [word for word in re.split(r"[\s,;|]+", text) if word]


def read_text(text: str, reading: Reading, report: Report, *, spreadsheet: bool) -> Listing:
    """`spreadsheet` is whether the file is named like one, so may have a header over a single column."""
    shape, column = reading.format, reading.column
    lines = _without_bullets(_without_comments(lines_of(text), report))
    if lines and re.fullmatch(r"sep=.", lines[0].strip()):  # Excel's hint
        del lines[0]
    entries = [entry for line in lines if (entry := line.strip())]
    if shape == "words":
        return Listing(every_word("\n".join(entries)))
    if shape == "lines" or not entries:
        return Listing(entries)
    longer = [entry for entry in entries if not entry.isalpha() and not is_word(entry)]
    if shape not in ("csv", "tsv") and _is_usual(sum(map(_is_dashed, longer)), longer, entries):
        body = without_titles(lines, report, _is_dashed)
        return read_table(
            [_DASH.split(entry, 1) for entry in body],
            column,
            report,
            header=["", "definition"] if _words_lead(longer) else [],
        )
    if shape == "definitions":
        return _definitions(without_titles(lines, report, _is_shouted), report)

    delimiter = "\t" if shape == "tsv" else _delimiter(entries, longer)
    if delimiter or shape == "csv" or (spreadsheet and not mostly(len(longer), len(entries))):
        return read_table(_cells(lines, delimiter or ","), column, report, delimiter=delimiter)
    if column is not None and mostly(len(longer), len(entries)):
        return read_table([entry.split() for entry in entries], column, report)
    return _read_spaced(lines, entries, longer, reading, report)


def _without_comments(lines: list[str], report: Report) -> list[str]:
    # A first column headed "#" makes a header, not a comment.
    kept = [line for line in lines if not line.startswith(_COMMENT) or line[1:2] in ("\t", ";", ",")]
    if len(kept) < len(lines):
        report.note(f"passed over {len(lines) - len(kept):,} comment line(s).")
    return kept


def _without_bullets(lines: list[str]) -> list[str]:
    """The lines without the numbers, bullets or labels that most of them start with."""
    signed = [line.lstrip() for line in lines if line and not line.isalpha()]
    total = len(lines) - lines.count("")
    for start in (_BULLET, _LABEL):
        if mostly(sum(1 for line in signed if start.match(line)), total):
            if mostly(sum(1 for line in signed if _NUMBERED.search(line)), total):  # in columns, side by side
                lines = [part for line in lines for part in _NUMBERED.split(line.strip())]
            return [line.lstrip()[found.end() :] if (found := start.match(line.lstrip())) else line for line in lines]
    return lines


def _is_usual(some: int, longer: list[str], entries: list[str]) -> bool:
    """Whether so many lines in a shape make it the file's, allowing for words that stand alone."""
    return (some > 1 or some == len(entries)) and mostly(some, len(longer)) and len(longer) * 10 > len(entries)


def _is_dashed(line: str) -> bool:
    """Whether a line is a word, a dash or colon and its meaning; or a clue, a dash and its answer."""
    parts = [part.strip() for part in _DASH.split(line, 1)]
    return (
        len(parts) == 2
        and all(parts)
        and "\t" not in parts[0]
        and (is_word(parts[0]) or (is_word(parts[1]) and not re.search("[,;|]", line)))
    )


def _words_lead(lines: list[str]) -> bool:
    meanings = [_DASH.split(line, 1) for line in lines if _is_dashed(line)]
    return nearly_all(
        sum(is_word(word.strip()) and not is_number(rest.strip()) for word, rest in meanings), len(meanings)
    )


def _is_shouted(line: str) -> bool:
    """Whether a line is a word in capitals and then something else, as tournament lists have."""
    word, _, rest = line.partition(" ")
    return is_word(word) and word.isupper() and len(word) > 1 and any(map(str.islower, rest))


def _delimiter(entries: list[str], longer: list[str]) -> str:
    """The delimiter that sets the most words apart in one column, if any is the file's own."""
    best, most = "", 0
    for delimiter in DELIMITERS:
        rows = [row for row in _cells([entry for entry in longer if delimiter in entry], delimiter) if row]
        words = Counter(place for row in rows for place, cell in enumerate(row) if is_word(cell.strip()))
        if not words:
            continue
        place, found = max(words.items(), key=lambda item: (item[1], -item[0]))
        all_words = words.total() >= 0.8 * sum(bool(cell.strip()) for row in rows for cell in row)
        # A word after a comma in "CAT a pet, furry" makes no column; nor does a comma in a title or a phrase.
        in_prose = place > 0 and mostly(sum(_is_shouted(row[0]) for row in rows), len(rows))
        rare = not mostly(len(rows), len(longer)) if delimiter == "," else False
        in_title = len(rows) < 3 and not mostly(len(rows), len(entries)) and not any(is_number(row[-1]) for row in rows)
        if found > most and found * 3 >= len(rows) and (all_words or not (in_prose or rare or in_title)):
            best, most = delimiter, found
    return best


def _cells(lines: list[str], delimiter: str) -> list[Row]:
    ended = [line + "\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # the quotes are part of the text, not of the format
        return [line.split(delimiter) for line in lines]


def _read_spaced(lines: list[str], entries: list[str], longer: list[str], reading: Reading, report: Report) -> Listing:
    """Lines with no delimiter: one entry each, or a word with a number or a definition, or several words."""
    rows = [entry.split() for entry in longer]
    counted = sum(len(row) > 1 and sum(map(is_word, row)) == 1 and any(map(is_number, row)) for row in rows)
    if mostly(counted, len(entries)):
        body = without_titles(lines, report, lambda line: sum(map(is_word, line.split())) <= 2)
        return read_table([_word_and_numbers(entry.split()) for entry in body], None, report)
    if _is_usual(sum(map(_is_shouted, longer)), longer, entries):
        return _definitions(without_titles(lines, report, _is_shouted), report)

    body = without_titles(lines, report, lambda line: False)
    if reading.phrases or not mostly(sum(len(row) > 2 for row in rows), len(body)):
        return Listing(body)
    tokens = [token for entry in body for token in entry.split()]
    defined = mostly(sum(row[1].lower() in ("a", "an", "the", "to") for row in rows if row[1:]), len(rows))
    if nearly_all(len(set(filter(is_word, tokens))), len(tokens)) and (len(body) == 1 or not defined):
        report.note(
            "read every word of each line; if that is wrong, pass ", Remedy("format", "lines"), " or definitions."
        )
        return Listing(tokens)
    report.note(
        "took each line's first word as the entry; if that is wrong, pass ", Remedy("format", "words"), " or lines."
    )
    return _definitions(body, report)


def _word_and_numbers(tokens: list[str]) -> Row:
    """The tokens, with those of a phrase joined again so that the columns stay in line."""
    row: Row = []
    for token in tokens:
        if row and not is_number(token) and not is_number(row[-1]) and any(map(is_number, tokens)):
            row[-1] += " " + token
        else:
            row.append(token)
    return row


def _definitions(entries: list[str], report: Report) -> Listing:
    report.note("read as words with definitions.")
    parts = [entry.split(maxsplit=1) for entry in entries]
    return Listing([part[0] for part in parts], None, ["".join(part[1:]) for part in parts])

"""Judging the shape of a text file from all its lines, and reading it in that shape."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable

from wordindex.ingest import limits
from wordindex.ingest.listing import Listing, Report, is_word, mostly, nearly_all
from wordindex.ingest.rarity import is_number
from wordindex.ingest.table import Row, read_table, role

DELIMITERS = "\t;|,"
_DASH = re.compile(r"\s+[-–—=]\s+|\s*[:=]\s*")  # as typed between a word and its meaning
_BULLET = re.compile(r"(?:\d+[.)]\s*(?=[^\W\d])|[-*•–]\s+)")
_COMMENT = ("#", "//")

csv.field_size_limit(max(csv.field_size_limit(), limits.LINE_CHARACTERS))


def lines_of(text: str) -> list[str]:
    limits.require(text.count("\n"), limits.ENTRIES, "lines")
    limits.require(sum(map(text.count, DELIMITERS + " ")), limits.CELLS, "cells")
    lines = text.split("\n")
    limits.require(max(map(len, lines)), limits.LINE_CHARACTERS, "characters in a line")
    return lines


def read_text(
    text: str, shape: str | None, column: str | None, report: Report, *, spreadsheet: bool
) -> Listing:
    """`shape` is the user's --format, if any; `spreadsheet`, whether the file is named like one."""
    lines = _without_comments(lines_of(text), report)
    if shape == "words":
        return Listing([word for line in lines for word in re.split(r"[\s,;|]+", line) if word])
    if lines and re.fullmatch(r"sep=.", lines[0].strip()):  # Excel's hint
        del lines[0]
    lines = _without_bullets(lines)
    entries = [entry for line in lines if (entry := line.strip())]
    if shape == "lines" or not entries:
        return Listing(entries)
    if shape == "definitions":
        return _definitions(_without_titles(lines, report, _is_shouted_entry), report)

    delimiter = {"tsv": "\t"}.get(shape or "") or _delimiter(entries)
    if delimiter or shape == "csv" or column is not None or (spreadsheet and all(map(_is_one_cell, entries))):
        spaced = not delimiter and column is not None and mostly(sum(" " in e for e in entries), len(entries))
        rows = [entry.split() for entry in entries] if spaced else _cells(lines, delimiter or ",")
        return read_table(rows, column, report, delimiter=delimiter)
    return _read_spaced(lines, entries, report)


def _without_comments(lines: list[str], report: Report) -> list[str]:
    # A first column headed "#" makes a header, not a comment.
    kept = [line for line in lines if not line.startswith(_COMMENT) or line[1:2] in ("\t", ";", ",")]
    if len(kept) < len(lines):
        report.note(f"passed over {len(lines) - len(kept):,} comment line(s).")
    return kept


def _without_bullets(lines: list[str]) -> list[str]:
    marked = sum(1 for line in lines if not line[:1].isalpha() and _BULLET.match(line.lstrip()))
    if not mostly(marked, len(lines) - lines.count("")):
        return lines
    return [
        line.lstrip()[found.end() :] if (found := _BULLET.match(line.lstrip())) else line for line in lines
    ]


def _is_one_cell(line: str) -> bool:
    return "," not in line and not any(map(is_number, line.split()[-1:])) or not is_word(line.split()[0])


def _delimiter(entries: list[str]) -> str:
    """The delimiter that sets the most words apart in one column, if any does better than none."""
    best, most = "", 0
    for delimiter in DELIMITERS:
        rows = _cells([entry for entry in entries if delimiter in entry], delimiter)
        words = Counter(place for row in rows for place, cell in enumerate(row) if is_word(cell.strip()))
        if not words:
            continue
        place, found = max(words.items(), key=lambda item: (item[1], -item[0]))
        # A word after a comma in "CAT a pet, furry" makes no column; nor does one comma in a list of phrases.
        in_prose = place > 0 and mostly(sum(_is_shouted_entry(row[0]) for row in rows), len(rows))
        stray = delimiter == "," and not mostly(len(rows), sum(not is_word(entry) for entry in entries))
        titles = len(rows) < 3 and not mostly(len(rows), len(entries)) and found < sum(map(len, rows)) / 2
        if found > most and found * 3 >= len(rows) and not (in_prose or stray or titles):
            best, most = delimiter, found
    return best


def _cells(lines: list[str], delimiter: str) -> list[Row]:
    ended = [line + "\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # the quotes are part of the text, not of the format
        return [line.split(delimiter) for line in lines]


def _read_spaced(lines: list[str], entries: list[str], report: Report) -> Listing:
    """Lines with no delimiter: one entry each, or a word with a number or a definition, or several words."""
    longer = [entry for entry in entries if not entry.isalpha() and not is_word(entry)]
    rows = [entry.split() for entry in longer]
    counted = sum(len(row) > 1 and sum(map(is_word, row)) == 1 and any(map(is_number, row)) for row in rows)
    if mostly(counted, len(entries)):
        body = _without_titles(lines, report, lambda line: sum(map(is_word, line.split())) <= 2)
        return read_table([_word_and_numbers(entry.split()) for entry in body], None, report)
    dashed = sum(
        len(parts := _DASH.split(entry, 1)) == 2 and all(parts) and is_word(parts[0]) for entry in longer
    )
    shouted = sum(map(_is_shouted_entry, longer))
    if (
        max(dashed, shouted) > 1
        and mostly(max(dashed, shouted), len(longer))
        and len(longer) * 10 > len(entries)
    ):
        is_entry = _is_shouted_entry if shouted > dashed else lambda line: is_word(_DASH.split(line, 1)[0])
        return _definitions(_without_titles(lines, report, is_entry), report)

    body = _without_titles(lines, report, lambda line: False)
    rows = [entry.split() for entry in body if not entry.isalpha()]
    if mostly(sum(len(row) > 2 for row in rows), len(body)):
        tokens = [token for entry in body for token in entry.split()]
        if nearly_all(len(set(filter(is_word, tokens))), len(tokens)) and not {"a", "an"} & {
            r[1] for r in rows if r[1:]
        }:
            report.note(
                "read every word of each line; if the lines are phrases or definitions, pass --format."
            )
            return Listing(tokens)
        report.note(
            "read the first word of each line as the entry; if that is wrong, pass --format words or lines."
        )
        return _definitions(body, report)
    return Listing([entry[1:-1] if entry[0] == entry[-1] in "\"'" else entry for entry in body])


def _word_and_numbers(tokens: list[str]) -> Row:
    """The tokens, with those of a phrase joined again so that the columns stay in line."""
    row: Row = []
    for token in tokens:
        if row and not is_number(token) and not is_number(row[-1]) and any(map(is_number, tokens)):
            row[-1] += " " + token
        else:
            row.append(token)
    return row


def _is_shouted_entry(line: str) -> bool:
    """Whether a line is a word in capitals and then something else, as tournament lists have."""
    word, _, rest = line.partition(" ")
    return is_word(word) and word.isupper() and len(word) > 1 and any(map(str.islower, rest))


def _without_titles(lines: list[str], report: Report, is_entry: Callable[[str], bool]) -> list[str]:
    """The lines that are not blank, less the opening ones that are unlike the rest."""
    entries = [entry for line in lines if (entry := line.strip())]
    opening = [line.strip() for line in lines[:60]]
    spaced = sum(" " in entry for entry in entries)
    titles = 0
    for place, line in enumerate(opening):
        if not line:
            continue
        rest = entries[titles + 1 :][:1000]
        set_apart = opening[place + 1 : place + 2] == [""] and opening[place + 2 : place + 4].count("") == 0
        if not rest or is_entry(line) or not _is_title(line, rest, set_apart, mostly(spaced, len(entries))):
            break
        report.heading("title", line)
        if is_word(line):
            report.note("if that is one of the words, pass --format lines.")
        titles += 1
    return entries[titles:]


def _is_title(line: str, rest: list[str], set_apart: bool, among_phrases: bool) -> bool:
    other_case = line[0].isupper() and not any(_case(other) == _case(line) for other in rest)
    if is_word(line) and not line.endswith(":"):
        return (other_case and set_apart) or (role(line) == "word" and (other_case or set_apart))
    if not any(map(str.isalpha, line)):
        return not line.isdecimal() and len(set(line)) == 1  # an underline
    prose = re.search(r"[\d:(),]|\.( |$)", line) is not None and (" " in line or line.endswith(":"))
    return set_apart or (" " in line and other_case) or (prose and not among_phrases) or role(line) == "word"


def _case(text: str) -> tuple[bool, bool]:
    first = text.split()[0]
    return first[0].isupper(), first.isupper()


def _definitions(entries: Iterable[str], report: Report) -> Listing:
    words, definitions = [], []
    for entry in entries:
        word, *rest = entry.split(maxsplit=1)
        if (
            len(parts := _DASH.split(entry, 1)) == 2
            and len(parts[0].split()) <= 2
            and not _is_shouted_entry(parts[0])
        ):
            word, *rest = parts
        words.append(word)
        definitions.append("".join(rest))
    report.note("read as words with definitions.")
    return Listing(words, None, definitions)

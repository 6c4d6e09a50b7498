"""Telling a list's titles, header and total from its entries."""

import re
from collections import Counter
from collections.abc import Callable

from wordindex.ingest.listing import Report, is_word, mostly, nearly_all
from wordindex.ingest.rarity import is_number, numbers

Row = list[str]

# What a header's cells say, as whole words; the first role that fits wins.
_ROLES = {
    "definition": "definition definitions def meaning meanings clue clues gloss hint description question",
    "rank": "rank ranking",
    "other": "no nr id length letter letters syllable syllables points type class pos week level year",
    "score": "score rating",
    "count": "count counts frequency freq occurrences zipf freqcount f",
    "word": "word words wordlist term terms entry lemma headword answer solution spelling spellings vocabulary "
    "token wort wörter mot mots palabra palabras woord słowo kelime vorto слово parola palavra paraula ord",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
_MOST_TITLES = 12  # rows above a header
_HEADER_WORDS = 3  # in a cell; more is a title or a definition
_MOST_CATEGORIES = 12
_IDENTIFIER = re.compile(r"^[^\W_]++_\w++$|^[a-z]++[A-Z][a-z]++$")
_PROSE = re.compile(r"[\d:(),]|\.( |$)")


def role(cell: str) -> str | None:
    """What a header with this text would say of its column."""
    names = re.findall(r"[^\W\d_]+", cell.lower())
    if len(names) > _HEADER_WORDS or (names[1:] and names[0] in ("a", "an", "the", "to")):
        return None
    found = {_ROLE_OF.get(name) for name in names}
    return next((role for role in _ROLES if role in found), None)


def filled(row: Row) -> int:
    return len(row) - row.count("")


def split_off_heading(rows: list[Row], column: str | None, report: Report) -> tuple[Row, list[Row]]:
    """The header, if any, and the rows of entries: no titles, repeated headers or total."""
    usual = Counter(map(filled, reversed(rows))).most_common(1)[0][0]
    start = 0
    while start < min(len(rows) - 1, _MOST_TITLES) and _is_title_row(rows, start, usual):
        start += 1
    # A header of known names may stand below rows as wide as itself: a grouping row, or "Name, Date".
    named = next((n for n, row in enumerate(rows[: start + 3]) if _names_columns(row)), None)
    if named is not None:
        start = named
    header = rows[start] if named is not None or _is_header(rows[start], rows[start + 1 :][:200], column) else []
    for title in rows[:start]:
        report.heading("title", " ".join(filter(None, title)))
    if header:
        report.heading("header", ", ".join(header))
    body = [row for row in rows[start:] if row != header]
    if len(body) > 2 and _is_total(body):
        report.heading("total", " ".join(body.pop()))
    return header, body


def without_titles(lines: list[str], report: Report, is_entry: Callable[[str], bool]) -> list[str]:
    """The lines that are not blank, less the opening ones that are unlike the rest."""
    entries = [entry for line in lines if (entry := line.strip())]
    opening = [line.strip() for line in lines[:60]]
    titles = 0
    for place, line in enumerate(opening):
        if line:
            set_apart = opening[place + 1 : place + 2] == [""] and "" not in opening[place + 2 : place + 4]
            rest = entries[titles + 1 : titles + 1000]
            if not rest or is_entry(line) or not _is_title(line, rest, set_apart):
                break
            report.heading("title", line)
            titles += 1
    return entries[titles:]


def _is_title(line: str, rest: list[str], set_apart: bool) -> bool:
    other_case = line[0].isupper() and _case(line) not in map(_case, rest)
    if is_word(line):
        return other_case + set_apart + (role(line) == "word") >= 2
    if not any(map(str.isalpha, line)):
        return not line.isdecimal() and len(set(line)) == 1  # an underline
    is_headline = other_case or (role(line) == "word" and line[0].isupper())
    return set_apart or _is_prose(line, rest) or (" " in line and is_headline)


def _is_prose(line: str, rest: list[str]) -> bool:
    among_phrases = mostly(sum(" " in other for other in rest), len(rest))
    return line.endswith(":") or (" " in line and _PROSE.search(line) is not None and not among_phrases)


def _case(text: str) -> tuple[bool, bool]:
    first = text.split()[0]
    return first[0].isupper(), first.isupper()


def _is_title_row(rows: list[Row], place: int, usual: int) -> bool:
    cells = [cell for cell in rows[place] if cell]
    if usual == 1 and len(cells) == 1:
        below = [row[-1] for row in rows[place + 1 :][:200]]
        return not is_word(cells[0]) and (role(below[0]) == "word" or _is_title(cells[0], below, False))
    return len(cells) < usual and not any(map(is_word, cells)) and not cells[0].isupper()


def _names_columns(row: Row) -> bool:
    """Whether every cell is a known name for a column, the words' among them."""
    roles = [role(cell) for cell in row if cell not in ("", "#")]
    return all(roles) and "word" in roles and (len(set(roles)) > 1 or "#" in row)


def _is_header(row: Row, below: list[Row], column: str | None) -> bool:
    if not below or any(map(is_number, row)):
        return False
    if column is not None and column.casefold() in map(str.casefold, row):
        return True
    if "word" in map(role, row) and any(is_number(cell) for cell in below[0]):
        return True
    is_short = all(len(cell.split()) <= _HEADER_WORDS + 1 for cell in row)
    return is_short and (_names_the_words(row, below) or _is_unlike_its_columns(row, below))


def _names_the_words(row: Row, below: list[Row]) -> bool:
    plain = all(is_word(cell) or role(cell) or (cell[0].isupper() and not row[0].isupper()) for cell in row if cell)
    return plain and "word" in map(role, row) and not is_flowing([row, *below])


def _is_unlike_its_columns(row: Row, below: list[Row]) -> bool:
    """Under unknown names, that is how a header shows: by one sure sign, or by two doubtful ones."""
    columns = [
        (cell, [other[place] for other in below if other[place:] and other[place]]) for place, cell in enumerate(row)
    ]
    columns = [(cell, cells) for cell, cells in columns if cell and cells]
    if len(row) > 1 and any(sign(*column) for sign in _SURE_SIGNS for column in columns):
        return True
    doubtful = sum(any(sign(*column) for sign in _DOUBTFUL_SIGNS) for column in columns)
    return doubtful >= min(2, filled(row)) and len(below) > 1


def _nearly_all(test: Callable[[str], object], cells: Row) -> bool:
    return nearly_all(sum(map(bool, map(test, cells))), len(cells))


def _is_over_numbers(cell: str, cells: Row) -> bool:
    return _nearly_all(re.compile(r"[^\s\d]*+\d\S*+").fullmatch, cells) and not re.search(r"\d", cell)


def _is_an_identifier(cell: str, cells: Row) -> bool:
    """part_of_speech, or wordForm."""
    return bool(_IDENTIFIER.search(cell)) and not any(map(_IDENTIFIER.search, cells))


def _is_over_categories(cell: str, cells: Row) -> bool:
    """Each of a few values comes again and again, and this one never does."""
    return cell not in cells and len(cells) >= 4 * len(set(cells)) and len(set(cells)) <= _MOST_CATEGORIES


def _is_a_known_name(cell: str, cells: Row) -> bool:
    return role(cell) not in (None, "word") and not any(map(role, cells))


def _is_capitalised(cell: str, cells: Row) -> bool:
    return cell[0].isupper() and _nearly_all(lambda other: other[0].islower(), cells)


def _is_over_prose(cell: str, cells: Row) -> bool:
    return is_word(cell) and _nearly_all(lambda other: " " in other, cells)


_SURE_SIGNS = (_is_over_numbers, _is_an_identifier, _is_over_categories)
_DOUBTFUL_SIGNS = (_is_a_known_name, _is_capitalised, _is_over_prose)


def is_flowing(rows: list[Row]) -> bool:
    """Whether the cells are just words typed in rows, rather than records with two fields."""
    cells = [cell for row in rows for cell in row if cell]
    words = sum(map(is_word, cells))
    if len(rows) == 1:
        return mostly(words, len(cells))
    short = not any(is_number(cell) or len(cell.split()) > 2 for row in rows if row[1:] for cell in row)
    varied = len(set(cells)) >= 0.7 * len(cells)
    return short and varied and words >= 0.7 * len(cells) and any(filled(row) > 2 for row in rows)


def _is_total(rows: list[Row]) -> bool:
    """Whether the last row is a spreadsheet's sum of the rest."""
    if not any(cell.lower().rstrip(":") in ("total", "totals", "sum") for cell in rows[-1]):
        return False
    for place in range(len(rows[-1])):
        *parts, last = numbers([row[place] if row[place:] else "" for row in rows])
        if last is not None and abs(sum(filter(None, parts)) - last) < 1e-6:
            return True
    return False

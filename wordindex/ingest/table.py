"""Finding the words, numbers and definitions in rows of cells, from any kind of file."""

import re
from collections import Counter

from wordindex.errors import BadInput
from wordindex.ingest.listing import Listing, Report, is_word, mostly, nearly_all
from wordindex.ingest.rarity import Measure, is_number, numbers, rarities

Row = list[str]

# What a header's cells say, as whole words; the first role that fits wins.
_ROLES = {
    "definition": "definition definitions def meaning meanings clue clues gloss hint description",
    "rank": "rank ranking",
    "score": "score",
    "count": "count counts frequency freq occurrences zipf freqcount",
    "other": "no nr id number length type class pos",
    "word": "word words wordlist term terms entry lemma headword answer spelling spellings vocabulary token "
    "wort wörter mot mots palabra palabras woord słowo kelime vorto слово",
}
_ROLE_OF = {name: role for role, names in _ROLES.items() for name in names.split()}
_HEADER_WITHIN = 30  # rows
_HEADER_WORDS = 3  # in a cell; more is a title or a definition


def role(cell: str) -> str | None:
    """What a header with this text would say of its column."""
    names = re.findall(r"[^\W\d_]+", cell.lower())
    found = {_ROLE_OF.get(name) for name in names} if len(names) <= _HEADER_WORDS else set()
    return next((role for role in _ROLES if role in found), None)


def read_table(
    rows: list[Row], column: str | None, report: Report, *, header: Row | None = None, delimiter: str = ""
) -> Listing:
    """The listing in a table. `delimiter`, if it was text, is what its lines were split at."""
    rows = [row for row in map(_trimmed, rows) if row]
    if not rows:
        return Listing([])
    if header is None:
        header, rows = _split_off_heading(rows, column, report)
    roles = [role(cell) for cell in header]
    width = max([len(header), *map(len, rows)])
    columns = [[row[place] if place < len(row) else "" for row in rows] for place in range(min(width, 50))]
    wordy = _word_columns(columns)

    if column is not None:
        chosen = _named_column(column, header, len(columns))
    elif "word" in roles[: len(columns)]:
        chosen = roles.index("word")
        if roles.count("word") > 1:
            report.note(
                f"several columns hold words; read column {chosen + 1}. To change that, pass --column."
            )
    elif not header and _is_flowing(rows):
        if len(rows) > 1:
            report.note("every cell looks like a word, so all were read. For one column, pass --column.")
        return Listing([cell for row in rows for cell in row if cell])
    else:
        chosen = wordy[0] if wordy else 0
        if len(wordy) > 1:
            report.note(
                f"several columns hold words; read column {chosen + 1}. "
                "For another, pass --column; for all, --format words."
            )
    if width > 1:
        report.note(f"words from column {chosen + 1}" + (f" ({header[chosen]})." if header[chosen:] else "."))

    defining = _definition_column(columns, roles, chosen)
    definitions = None
    if defining is not None:
        report.note(f"definitions from column {defining + 1}.")
        # A delimiter inside an unquoted definition splits it: what runs past the usual width belongs to it.
        usual = len(header) or min(len(row) for row in rows if len(row) > defining or row is rows[0])
        spills = delimiter and defining >= usual - 1
        definitions = [f"{delimiter} ".join(row[defining:]) for row in rows] if spills else columns[defining]
    return Listing(columns[chosen], _rarities(columns, roles, chosen, delimiter, report), definitions)


def _trimmed(row: Row) -> Row:
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _filled(row: Row) -> int:
    return len(row) - row.count("")


def _split_off_heading(rows: list[Row], column: str | None, report: Report) -> tuple[Row, list[Row]]:
    """The header, if any, and the rows of entries: no titles, repeated headers or totals."""
    opening = range(min(len(rows), _HEADER_WITHIN))
    start = next((n for n in opening if _is_header(rows, n, column)), None)
    if start is not None and rows[start + 1 :] and _names_columns(rows[start + 1]):
        start += 1  # the row above only groups the columns
    header = [] if start is None else rows[start]
    if start is None:
        usual = Counter(map(_filled, rows)).most_common(1)[0][0]
        start = 0
        while start < len(rows) - 1 and _is_title(rows[start], usual):
            start += 1
    for title in rows[:start]:
        report.heading("title", " ".join(filter(None, title)))
    if header:
        report.heading("header", ", ".join(header))
        if len(header) == 1:
            report.note("if that is one of the words, pass --format lines.")
    body = [row for row in rows[start:] if row != header]
    if len(body) > 2 and _is_total(body):
        report.heading("total", " ".join(body.pop()))
    return header, body


def _is_title(row: Row, usual_cells: int) -> bool:
    return (
        not any(map(is_word, row))
        and (_filled(row) < usual_cells or usual_cells == 1 or not row[0].isalnum())
        and any(" " in cell for cell in row)
    )


def _names_columns(row: Row) -> bool:
    """Whether every cell is a known name for a column, the words' among them."""
    roles = [role(cell) for cell in row if cell]
    return len(roles) > 1 and all(roles) and "word" in roles and len(set(roles)) > 1


def _is_header(rows: list[Row], place: int, column: str | None) -> bool:
    row, below = rows[place], rows[place + 1 :][:200]
    usual = Counter(map(_filled, below)).most_common(1)[0][0] if below else 0
    above = rows[:place]
    if _names_columns(row) and not any(any(map(is_number, title)) for title in above):
        return True
    if not below or any(map(is_number, row)) or _filled(row) < usual:
        return False
    if any(_filled(title) >= usual and all(map(_is_entry_cell, title)) for title in above):
        return False  # the entries had already begun
    if column is not None and column.casefold() in map(str.casefold, row) and not column.isdecimal():
        return True
    if any(len(cell.split()) > _HEADER_WORDS + 1 for cell in row):
        return False
    roles = [role(cell) for cell in row if cell]
    if "word" in roles and (len(roles) == 1 or not _is_flowing([row, *below]) or all(roles)):
        return len(roles) > 1 or len(row[-1].split()) == 1 or role(below[0][-1]) != "word"
    # Under unknown names, a header shows by being unlike its columns.
    unlike = 0
    for number, cell in enumerate(row):
        cells = [other[number] for other in below if other[number:] and other[number]]
        if cell and nearly_all(sum(map(is_number, cells)), len(cells)) and len(row) > 1:
            return True
        cased = cell[:1].isupper() and nearly_all(sum(other[0].islower() for other in cells), len(cells))
        unlike += cased or (is_word(cell) and nearly_all(sum(" " in other for other in cells), len(cells)))
    return unlike > 1


def _is_entry_cell(cell: str) -> bool:
    return not cell or is_word(cell) or is_number(cell)


def _is_total(rows: list[Row]) -> bool:
    """Whether the last row is a spreadsheet's sum of the rest."""
    if not any(cell.lower().rstrip(":") in ("total", "totals", "sum") for cell in rows[-1]):
        return False
    for place in range(len(rows[-1])):
        *parts, last = numbers([row[place] if row[place:] else "" for row in rows])
        if last is not None and abs(sum(filter(None, parts)) - last) < 1e-6:
            return True
    return False


def _word_columns(columns: list[Row]) -> list[int]:
    """The columns with about as many different words as the best one."""
    counts = [len(set(filter(is_word, cells))) for cells in columns]
    return [place for place, count in enumerate(counts) if count and count >= 0.8 * max(counts)]


def _is_flowing(rows: list[Row]) -> bool:
    """Whether the cells are just words typed in rows, rather than records with two fields."""
    cells = [cell for row in rows for cell in row if cell]
    wide = len(rows) == 1 or any(_filled(row) > 2 for row in rows)
    short = not any(is_number(cell) or len(cell.split()) > 2 for cell in cells) or len(rows) == 1
    return (
        wide
        and short
        and sum(map(is_word, cells)) >= 0.7 * len(cells)
        and len(set(cells)) >= 0.8 * len(cells)
    )


def _named_column(column: str, header: Row, width: int) -> int:
    names = [cell.casefold() for cell in header[:width]]
    if column.casefold() in names:
        return names.index(column.casefold())
    if column.isdecimal() and 1 <= int(column[:9]) <= width:
        return int(column) - 1
    named = f", or one of {', '.join(filter(None, header))}" if header else ""
    raise BadInput(f"it has no column {column!r}. For --column, give a number from 1 to {width}{named}.")


def _definition_column(columns: list[Row], roles: list[str | None], chosen: int) -> int | None:
    if "definition" in roles[: len(columns)] and roles.index("definition") != chosen:
        return roles.index("definition")
    for place, cells in enumerate(columns):
        prose = sum(" " in cell and not is_number(cell) for cell in cells)
        if place != chosen and mostly(prose, _filled(cells)):
            return place
    return None


def _rarities(
    columns: list[Row], roles: list[str | None], chosen: int, delimiter: str, report: Report
) -> list[float] | None:
    for place, cells in enumerate(columns):
        if place == chosen or not mostly(sum(map(is_number, cells)), _filled(cells)):
            continue
        values = numbers(cells)
        measure = _measure(values, roles[place] if roles[place:] else "", delimiter)
        if measure and (found := rarities(values, measure)):
            report.note(f"vocab from the {measure}s in column {place + 1}.")
            return found
    return None


def _measure(values: list[float | None], named: str | None, delimiter: str) -> Measure | None:
    """What a column of numbers measures. `named` is its header's role, or empty where there is no header."""
    if named == "count" or named == "rank" or named == "score":
        return named  # type: ignore[return-value]
    known = [value for value in values if value is not None]
    line_numbers = known == list(range(1, len(known) + 1)) or known == list(range(len(known)))
    if named != "" or line_numbers:
        return None
    return "score" if delimiter == ";" and all(0 <= value <= 100 for value in known) else "count"

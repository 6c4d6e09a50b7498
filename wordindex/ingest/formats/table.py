"""Finding the words, numbers and definitions in rows of cells, from any kind of file."""

from typing import cast

from wordindex.errors import BadInput
from wordindex.ingest.formats.heading import Row, filled, is_flowing, role, split_off_heading
from wordindex.ingest.listing import Listing, Report, is_word, mostly
from wordindex.ingest.rarity import COMMON_SCORE, Measure, is_number, numbers, rarities
from wordindex.messages import Named, Remedy

_MOST_COLUMNS = 50  # that are looked at


def read_table(
    rows: list[Row], column: str | None, report: Report, *, header: Row | None = None, delimiter: str = ""
) -> Listing:
    """The listing in a table. `delimiter`, if it was text, is what its lines were split at."""
    rows = [row for row in map(_trimmed, rows) if row]
    if rows and header is None:
        header, rows = split_off_heading(rows, column, report)
    if not rows:
        return Listing([])
    header = (header or [])[:_MOST_COLUMNS]
    if not header and column is None and is_flowing(rows):
        if len(rows) > 1:
            report.note("every cell looks like a word, so all were read. For one column, pass ", Named("column"), ".")
        return Listing([cell for row in rows for cell in row if cell])
    width = min(max(len(header), *map(len, rows)), _MOST_COLUMNS)
    columns = [[row[place] if place < len(row) else "" for row in rows] for place in range(width)]
    chosen = _word_column(columns, header, column, report)
    for row, word in zip(rows, columns[chosen], strict=True):
        if not word:
            report.skip("nothing in the word column", " ".join(filter(None, row)))

    roles = [role(cell) for cell in header]
    defining, definitions = _definition_column(columns, roles, chosen), None
    if defining is not None:
        report.note(f"definitions from column {defining + 1}.")
        # A delimiter inside an unquoted definition splits it: what runs past the usual width belongs to it.
        usual = len(header) or min(len(row) for row in rows if len(row) > defining)
        spills = delimiter and defining == usual - 1 and chosen < defining
        definitions = [f"{delimiter} ".join(row[defining:]) for row in rows] if spills else columns[defining]
    return Listing(columns[chosen], _rarities(columns, roles, chosen, delimiter, report), definitions)


def _trimmed(row: Row) -> Row:
    cells = [cell.strip() for cell in row]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _word_column(columns: list[Row], header: Row, column: str | None, report: Report) -> int:
    if len(columns) == 1:
        return 0
    if column is not None:
        rivals = [_named_column(column, header, len(columns))]
    elif named := [place for place, cell in enumerate(header) if role(cell) == "word"]:
        rivals = [place for place in named if header[place].isalpha()] or named  # "Word" before "Word list"
    else:  # the columns with about as many different words as the best one
        counts = [len(set(filter(is_word, cells))) for cells in columns]
        rivals = [place for place, count in enumerate(counts) if count >= 0.8 * max(counts)] if any(counts) else [0]
    chosen = rivals[0]
    name = f" ({header[chosen]})" if header[chosen:] else ""
    doubt = " Others hold words too: for another, pass ", Named("column"), "; for all, ", Remedy("format", "words"), "."
    report.note(f"words from column {chosen + 1}{name}.", *doubt if len(rivals) > 1 else ())
    return chosen


def _named_column(column: str, header: Row, width: int) -> int:
    names = [cell.casefold() for cell in header]
    if column.casefold() in names:
        return names.index(column.casefold())
    if column.isdecimal() and len(column) < 9 and 1 <= int(column) <= width:
        return int(column) - 1
    named = f", or one of {', '.join(filter(None, header))}" if header else ""
    raise BadInput(f"it has no column {column!r}. For ", Named("column"), f", give a number from 1 to {width}{named}.")


def _definition_column(columns: list[Row], roles: list[str | None], chosen: int) -> int | None:
    others = [place for place, cells in enumerate(columns) if place != chosen and filled(cells)]
    named = [place for place in others if roles[place : place + 1] == ["definition"]]
    prose = [
        place
        for place in others
        if sum(" " in cell and not is_number(cell) for cell in columns[place]) * 4 >= filled(columns[place])
        and len(set(columns[place])) * 2 > filled(columns[place])
    ]
    return next(iter(named + prose), None)


def _rarities(
    columns: list[Row], roles: list[str | None], chosen: int, delimiter: str, report: Report
) -> list[float] | None:
    for place, cells in enumerate(columns):
        if place == chosen or not mostly(sum(map(is_number, cells)), filled(cells)):
            continue
        values = numbers(cells)
        known = [value for value in values if value is not None]
        measure = roles[place] if roles[place:] else _unnamed_measure(known, place < chosen, delimiter)
        if measure == "score" and max(known, default=0) < COMMON_SCORE and delimiter != ";":
            continue  # a game's points, not a crossword list's scores
        if measure in ("count", "rank", "score") and (found := rarities(values, cast(Measure, measure))):
            report.note(f"vocab from the {measure}s in column {place + 1}.")
            return found
    return None


def _unnamed_measure(values: list[float], before_words: bool, delimiter: str) -> Measure | None:
    """What a column of numbers measures, where no header says."""
    if values in (list(range(1, len(values) + 1)), list(range(len(values)))):
        return None  # line numbers
    if before_words and values == sorted(values) and values[-1] - values[0] < 3 * len(values):
        return "rank"
    return "score" if delimiter == ";" and all(0 <= value <= 100 for value in values) else "count"

"""Finding the words, numbers and definitions in rows of cells, from any kind of file."""

import re
from itertools import pairwise
from statistics import median_low

from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.formats.heading import Row, filled, is_flowing, role, split_off_heading
from wordindex.ingest.listing import Listing, Report, is_phrase, is_word, mostly, nearly_all
from wordindex.ingest.rarity import COMMON_SCORE, Measure, is_number, numbers, rarities, rating
from wordindex.messages import Named, Remedy

_REMARKED = re.compile(r"(-?\d++(?:\.\d++)?) *+(?:#|//|\().*")  # 20 # dated
_NUMBERED_WORD = re.compile(r"[a-z]++ ?[12]")
_NUMBERED_LABEL = re.compile(r"(?i)(week|list|set|group|unit|lesson|day|term|year) ?\d{1,2}")
_NAMED_MEASURES: dict[str, Measure] = {"count": "count", "rank": "rank"}
_YEARS = frozenset(range(1450, 2100))
_FEWEST_IN_ORDER = 8  # words, for their order to be no chance


def read_table(
    rows: list[Row], column: str | None, report: Report, *, header: Row | None = None, delimiter: str = ""
) -> Listing:
    """The listing in a table. `delimiter`, if it was text, is what its lines were split at."""
    rows = list(filter(None, map(_trimmed, rows)))
    if column is None and header is None and any(map(_heads_lists, rows[:3])):
        return _every_cell([row for row in _from_heading(rows, report) if not _heads_lists(row)], report)
    if rows and header is None:
        header, rows = split_off_heading(rows, column, report)
    if not rows:
        return Listing([])
    if not header and column is None and is_flowing(rows):
        return _every_cell(rows, report)
    table = _Table(rows, header or [], delimiter, column, report)
    rarities, ratings = table.figures()
    return Listing(table.words(), rarities, table.definitions(), ratings)


def _heads_lists(row: Row) -> bool:
    """Whether a row is like "Week 1, Week 2", with a list of words below each cell."""
    labels = [_NUMBERED_LABEL.fullmatch(cell) for cell in row if cell]
    return len(labels) > 1 and all(labels) and len({label[1] for label in labels if label}) == 1


def _from_heading(rows: list[Row], report: Report) -> list[Row]:
    first = next(place for place, row in enumerate(rows) if _heads_lists(row))
    for row in rows[: first + 1]:
        report.heading("header", ", ".join(filter(None, row)))
    return rows[first:]


def _every_cell(rows: list[Row], report: Report) -> Listing:
    if len(rows) > 1:
        report.note("every cell looks like a word, so all were read. For one column, pass ", Named("column"), ".")
    return Listing([cell for row in rows for cell in row if cell])


class _Table:
    def __init__(self, rows: list[Row], header: Row, delimiter: str, column: str | None, report: Report) -> None:
        width = max(len(header), *map(len, rows))
        limits.require(width, limits.COLUMNS, "columns")
        limits.require(width * len(rows), limits.CELLS, "cells")
        self._rows, self._header, self._delimiter, self._report = rows, header, delimiter, report
        self._columns = [[row[place] if place < len(row) else "" for row in rows] for place in range(width)]
        self._roles = [*map(role, header), *[None] * width]
        self._chosen = _word_column(self._columns, header, column, report)
        self._others = [place for place, cells in enumerate(self._columns) if place != self._chosen and filled(cells)]
        for place in self._others:
            self._columns[place] = _without_remarks(self._columns[place], report)
        if self._roles[self._chosen] == "word":  # so its other columns were left out on purpose
            report.explain(cell for row in rows for cell in row[: len(header)])
        report.explain(header)

    def words(self) -> Row:
        for row, word in zip(self._rows, self._columns[self._chosen], strict=True):
            if not word:
                self._report.skip("nothing in the word column", " ".join(filter(None, row)))
        return self._columns[self._chosen]

    def definitions(self) -> Row | None:
        named = [place for place in self._others if self._roles[place] == "definition"]
        place = next(iter(named or [place for place in self._others if _is_prose(self._columns[place])]), None)
        if place is None:
            return None
        self._report.note(f"definitions from column {place + 1}.")
        # A delimiter inside an unquoted definition splits it: what runs past the usual width belongs to it.
        usual = len(self._header) or min(len(row) for row in self._rows if len(row) > place)
        spills = self._delimiter and place == usual - 1 and self._chosen < place
        return [f"{self._delimiter} ".join(row[place:]) for row in self._rows] if spills else self._columns[place]

    def figures(self) -> tuple[list[float] | None, list[int] | None]:
        """The rarities, from the first numbers that measure anything, named ones first; and any ratings."""
        for place in sorted(self._others, key=lambda place: self._roles[place] is None):
            cells = self._columns[place]
            values = numbers(cells) if mostly(sum(map(is_number, cells)), filled(cells)) else []
            known = [value for value in values if value is not None]
            measure = self._measure(place, known) if known else None
            if measure and (found := rarities(values, measure)):
                kept = "ratings and " if measure == "score" else ""
                self._report.note(f"{kept}vocab from the {measure}s in column {place + 1}.")
                return found, list(map(rating, values)) if measure == "score" else None
        return None, None

    def _measure(self, place: int, values: list[float]) -> Measure | None:
        named = self._roles[place]
        if named == "score":  # low ones are a game's points, not a crossword list's scores
            is_rating = max(values) >= COMMON_SCORE or self._delimiter == ";" or "rating" in self._header[place].lower()
            return "score" if is_rating else None
        if named or self._header[place:]:
            return _NAMED_MEASURES.get(named) if named else _if_like_counts(values)
        is_crossword_list = self._delimiter == ";" and self._chosen < place and _are_scores(values)
        if is_crossword_list and (len(values) < _FEWEST_IN_ORDER or min(values) < 0):
            return "score"
        if _are_labels(values, self._columns[self._chosen]):
            return None
        if place < self._chosen and values == sorted(values) and values[-1] - values[0] < 3 * len(values):
            return "rank"
        return "score" if self._delimiter == ";" and _are_scores(values) else "count"


def _without_remarks(cells: Row, report: Report) -> Row:
    """A column of numbers without the remarks that follow some of them. Any other column stays as it is."""
    remarked = {cell: found[1] for cell in set(cells) if (found := _REMARKED.fullmatch(cell))}
    plain = [remarked.get(cell, cell) for cell in cells] if remarked else cells
    if not (remarked and mostly(sum(map(is_number, plain)), filled(plain))):
        return cells
    report.explain(remarked)
    return plain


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
    elif _leads_with_phrases(columns):
        rivals = [0]
    else:  # the columns with about as many different words as the best one
        counts = list(map(_different_words, columns))
        counts[: len(header)] = [
            0 if role(name) == "definition" else n for n, name in zip(counts, header, strict=False)
        ]
        rivals = [place for place, count in enumerate(counts) if count >= 0.8 * max(counts)] if any(counts) else [0]
    chosen = rivals[0]
    name = f" ({header[chosen]})" if any(header[chosen : chosen + 1]) else ""
    doubt = " Others hold words too: for another, pass ", Named("column"), "; for all, ", Remedy("format", "words"), "."
    report.note(f"words from column {chosen + 1}{name}.", *doubt if len(rivals) > 1 else ())
    return chosen


def _different_words(cells: Row) -> int:
    """How many different words a column has. "close 1" and "close 2" are two, but "Week 1" is none."""
    return sum(is_word(cell) or _NUMBERED_WORD.fullmatch(cell) is not None for cell in set(cells))


def _leads_with_phrases(columns: list[Row]) -> bool:
    """Whether the first column is of phrases, and no other column is mostly of single words."""
    first, *others = columns
    has_words = any(mostly(_different_words(cells), len(cells)) for cells in others)
    return not has_words and nearly_all(sum(map(is_phrase, first)), len(first))


def _named_column(column: str, header: Row, width: int) -> int:
    names = [cell.casefold() for cell in header]
    if column.casefold() in names:
        return names.index(column.casefold())
    if column.isdecimal() and len(column) < 9 and 1 <= int(column) <= width:
        return int(column) - 1
    named = f", or one of {', '.join(filter(None, header))}" if header else ""
    raise BadInput(f"it has no column {column!r}. For ", Named("column"), f", give a number from 1 to {width}{named}.")


def _is_prose(cells: Row) -> bool:
    spaced = sum(" " in cell and not is_number(cell) for cell in cells)
    return spaced * 4 >= filled(cells) and len(set(cells)) * 2 > filled(cells)


def _are_scores(values: list[float]) -> bool:
    """Whether numbers could be a crossword list's scores. Setters give a few favourites more than 100.

    On a wider scale, scores are told from counts by being a few values that many words share, none far above the rest.
    """
    is_usual = nearly_all(sum(value <= 100 for value in values), len(values))
    is_wider = len(set(values)) * 2 <= len(values) and not _if_like_counts(values)
    return (is_usual or is_wider) and max(values) < 1000


def _if_like_counts(values: list[float]) -> Measure | None:
    """Under an unknown name: a few words are used far more than most, which is not so of years, lengths or ids."""
    return "count" if max(values) >= max(100, 10 * median_low(values)) and min(values) >= 0 else None


def _are_labels(values: list[float], words: Row) -> bool:
    """Line numbers, years, signed grades, dice rolls, or any that rise as the words go through the alphabet."""
    if values in (list(range(1, len(values) + 1)), list(range(len(values)))):
        return True
    if min(values) < 0 < max(values) or (len(values) > 3 and all(value in _YEARS for value in values)):
        return True
    rolls = {len(text) if set(text) <= set("123456") else 0 for text in map("{:.0f}".format, values)}
    steps = sum(one.casefold() <= other.casefold() for one, other in pairwise(words))
    is_alphabetical = len(words) >= _FEWEST_IN_ORDER and nearly_all(steps, len(words) - 1)
    rise = all(one < other for one, other in pairwise(values))
    return rise and ((len(rolls) == 1 and min(rolls) >= 3) or is_alphabetical)

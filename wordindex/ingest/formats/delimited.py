"""Lines as cells: which delimiter is the file's own, if any is."""

import csv
from collections import Counter

from wordindex.ingest import limits
from wordindex.ingest.formats.heading import Row
from wordindex.ingest.formats.lines import DELIMITERS, Lines
from wordindex.ingest.listing import is_phrase, is_word, mostly
from wordindex.ingest.rarity import is_number

csv.field_size_limit(max(csv.field_size_limit(), limits.LINE_CHARACTERS))


def cells(lines: list[str], delimiter: str) -> list[Row]:
    ended = [line + "\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:  # the quotes are part of the text, not of the format
        return [line.split(delimiter) for line in lines]


def delimiter_of(lines: Lines) -> str:
    """The one that sets the most words apart in one column."""
    found = {delimiter: _words_set_apart(lines, delimiter) for delimiter in DELIMITERS}
    return max(found, key=found.__getitem__) if any(found.values()) else ""


def is_shouted(line: str) -> bool:
    """Whether a line is a word in capitals and then something else, as tournament lists have."""
    word, _, rest = line.partition(" ")
    return is_word(word) and word.isupper() and len(word) > 1 and any(map(str.islower, rest))


def _words_set_apart(lines: Lines, delimiter: str) -> int:
    rows = list(filter(None, cells([entry for entry in lines.longer if delimiter in entry], delimiter)))
    if delimiter == "," and 0 < len(rows) < sum(map(is_phrase, lines.longer)):  # "well, well" among other phrases
        return 0
    words = Counter(place for row in rows for place, cell in enumerate(row) if is_word(cell.strip()))
    words.update(0 for row in rows if _is_a_phrase_set_apart(row, delimiter))
    place, found = max(words.items(), key=lambda item: (item[1], -item[0]), default=(0, 0))
    all_words = words.total() >= 0.8 * sum(bool(cell.strip()) for row in rows for cell in row)
    is_chance = _is_in_prose(rows, place) or _is_in_a_title(rows, lines) or _is_in_phrases(rows, lines, delimiter)
    return found if found * 3 >= len(rows) and (all_words or not is_chance) else 0


def _is_a_phrase_set_apart(row: Row, delimiter: str) -> bool:
    """Whether a row starts with a phrase, which a tab or a number shows to be a cell and not part of a sentence."""
    first = row[0].strip()
    is_set_apart = delimiter == "\t" or (len(row) > 1 and is_number(row[1].strip()))
    return is_set_apart and " " in first and is_phrase(first) and not is_shouted(first)


def _is_in_prose(rows: list[Row], place: int) -> bool:
    """A word after a comma in "CAT a pet, furry" makes no column."""
    return place > 0 and mostly(sum(is_shouted(row[0]) for row in rows), len(rows))


def _is_in_a_title(rows: list[Row], lines: Lines) -> bool:
    return len(rows) < 3 and not lines.mostly(len(rows)) and not any(is_number(row[-1]) for row in rows)


def _is_in_phrases(rows: list[Row], lines: Lines, delimiter: str) -> bool:
    return delimiter == "," and not mostly(len(rows), len(lines.longer))

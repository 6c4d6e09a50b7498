"""A spelling list that is a table, with a header that names its column of words and its column of clues."""

import csv
import re
from itertools import product
from typing import NamedTuple

WORDS = re.compile(r"(?i)(spelling )?(words?|spellings?)")
CLUES = re.compile(r"(?i)(clue|sentence|definition|meaning|example|hint)s?")

_MOST_ABOVE = 8  # lines above a header


class Table(NamedTuple):
    above: list[str]  # such as a title
    pairs: list[tuple[str, str]]  # each word and its clue


def table_in(lines: list[str]) -> Table | None:
    """Its other columns are left alone. With several columns of words, it is not such a table."""
    for (number, line), delimiter in product(enumerate(lines[: _MOST_ABOVE + 1]), "\t,;"):
        names = [cell.strip(' "') for cell in line.split(delimiter)]
        words, clues = ([place for place, name in enumerate(names) if kind.fullmatch(name)] for kind in (WORDS, CLUES))
        if len(words) == 1 and clues:
            rows = list(csv.reader((f"{each}\n" for each in lines[number + 1 :]), delimiter=delimiter))
            if clues[0] == len(names) - 1:  # a last clue that was typed by hand may have commas
                rows = [[*row[: clues[0]], delimiter.join(row[clues[0] :])] for row in rows]
            padded = (row + [""] * len(names) for row in rows)
            above = [each.strip(" \t,;") for each in lines[:number] if not each.startswith("sep=")]
            return Table(above, [(row[words[0]].strip(), row[clues[0]].strip()) for row in padded])
    return None

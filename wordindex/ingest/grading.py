"""Grading English keys as offensive, or as not for a classroom.

The built-in data grades the words that it knows. Any other key is read as words run together, as a crossword list
has its phrases, and takes the worst grade among those that start with one of the stems in `data/stems.txt`:
PORNSITES is unfit, and CLASSACT is not.
"""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from wordindex.bundled import data_rows
from wordindex.ingest.builtin import Builtin
from wordindex.store.format import GRADED, UNFIT, UNRANKED

# The level of a word that a compound may plainly be made of. A long one is seldom there by chance, so may be rarer.
_RAREST_PIECE, _RAREST_LONG_PIECE, _LONG_PIECE = 55, 80, 6
_LONGEST_PIECE = 15
_SHORT_PIECES = frozenset(
    [
        "a",
        "i",
        "am",
        "an",
        "as",
        "at",
        "be",
        "by",
        "do",
        "go",
        "he",
        "if",
        "in",
        "is",
        "it",
        "me",
        "my",
        "no",
        "of",
        "oh",
        "on",
        "or",
        "so",
        "to",
        "up",
        "us",
        "we",
    ]
)

Reading = tuple[int, int]  # how many pieces, and the flags that they have between them


def grades_of(keys: Collection[str], builtin: Builtin, key_of: Callable[[str], str]) -> dict[str, int]:
    """The flags of each key that has a grade. `key_of` folds a plain word as the keys were folded."""
    rows = {name: list(map(key_of, words.split())) for name, words in data_rows("grades.tsv.xz")}
    known = dict.fromkeys(rows["innocent"], 0) | dict.fromkeys(rows["unfit"], UNFIT)
    known |= dict.fromkeys(rows["offensive"], GRADED)
    stems = tuple(key_of(stem) for (line,) in data_rows("stems.txt") for stem in line.split())
    passed_on = {key: flags if key.startswith(stems) else 0 for key, flags in known.items()}
    levels = builtin.levels.covering(keys)
    unknown = [key for key in keys if key not in levels and key not in known and key.title() not in levels]
    found = {key: flags for key, flags in known.items() if flags and key in keys}
    for key in set(_with_a_stem(unknown, stems)):
        if flags := _flags_of_compound(key.lower(), passed_on, builtin.levels.whole()):
            found[key] = flags
    return found


def _with_a_stem(keys: list[str], stems: Sequence[str]) -> Iterator[str]:
    text = "\n".join(["", *keys, ""])
    lowered = text.lower() if text.isascii() else text
    for stem in filter(lowered.__contains__, stems):
        for found in re.finditer(re.escape(stem), lowered):
            yield text[text.rindex("\n", 0, found.start()) + 1 : text.index("\n", found.end())]


def _flags_of_compound(key: str, known: Mapping[str, int], levels: Mapping[str, float | None]) -> int:
    """Read a key as the fewest words that make it; and among equals, in the most innocent way."""
    best: dict[int, Reading] = {0: (0, 0)}  # of each beginning of the key that words can make, by its length
    for stop in range(1, len(key) + 1):
        readings = [
            (best[start][0] + 1, best[start][1] | known.get(key[start:stop], 0))
            for start in range(max(stop - _LONGEST_PIECE, 0), stop)
            if start in best and _is_a_piece(key[start:stop], known, levels)
        ]
        if readings:
            best[stop] = min(readings)
    return best[len(key)][1] if len(key) in best else 0


def _is_a_piece(text: str, known: Mapping[str, int], levels: Mapping[str, float | None]) -> bool:
    if len(text) <= 2:
        return text in _SHORT_PIECES
    if text in known:
        return True
    rarest = _RAREST_LONG_PIECE if len(text) >= _LONG_PIECE else _RAREST_PIECE
    return any((levels.get(spelling) or UNRANKED) <= rarest for spelling in (text, text.title()))

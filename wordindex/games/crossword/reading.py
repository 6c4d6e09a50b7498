"""Reading a crossword's grid from a .puz, .ipuz or text file."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from wordindex.errors import BadInput
from wordindex.games.crossword.grid import BLOCK, EMPTY, in_rows

MOST_BYTES = 5_000_000
_PUZ_MARK = b"ACROSS&DOWN\0"


class Read(NamedTuple):
    rows: list[str]
    title: str = ""
    clues: Sequence[str] = ()  # as 1A=text


def read_crossword(data: bytes, decode: Callable[[bytes], str]) -> Read:
    """Read a file as .puz, .ipuz or text, going by what is in it."""
    if _PUZ_MARK in data[:1000]:
        return _from_puz(data)
    text = decode(data).strip()
    return _from_ipuz(text) if text.startswith(("{", "ipuz(")) else Read([text])


def _from_puz(data: bytes) -> Read:
    import puz

    try:
        puzzle = puz.load(data)
        numbering = puzzle.clue_numbering()
    except (puz.PuzzleFormatError, ValueError, LookupError) as error:
        raise BadInput(f"It is a damaged .puz file ({error}). Save it again.") from None
    if puzzle.is_solution_locked():
        raise BadInput("That .puz file's solution is scrambled. Save it unlocked.")
    cells = "".join(BLOCK if cell in ".:" else cell if cell.isalpha() else EMPTY for cell in puzzle.solution)
    clues = [
        f"{each['num']}{way}={each['clue']}"
        for way, some in zip("AD", (numbering.across, numbering.down), strict=True)
        for each in some
    ]
    return Read(list(map(str, in_rows(cells, puzzle.width or 1))), puzzle.title, clues)


def _from_ipuz(text: str) -> Read:
    """Read an .ipuz file, where a cell may be a value or an object that has one, and null is no cell at all."""
    import html

    def value(cell: Any, name: str) -> Any:
        return cell.get(name, 0) if isinstance(cell, dict) else cell

    def written(cell: Any, answer: Any) -> str:
        if value(cell, "cell") in (None, block) or value(answer, "value") == block:
            return BLOCK
        letter = value(answer, "value") or (isinstance(cell, dict) and cell.get("value"))
        return f"[{letter}]" if isinstance(letter, str) and letter.isalpha() else EMPTY

    try:
        puzzle = json.loads(re.sub(r"^ipuz\(|\)$", "", text))
        block, cells = puzzle.get("block", BLOCK), puzzle["puzzle"]
        answers = puzzle.get("solution") or [[0] * len(row) for row in cells]
        rows = ["".join(map(written, *both)) for both in zip(cells, answers, strict=True)]
        pairs = [
            (way[0].upper(), *((each["number"], each.get("clue", "")) if isinstance(each, dict) else each[:2]))
            for way, some in puzzle.get("clues", {}).items()
            for each in some
            if way.startswith(("Across", "Down")) and not isinstance(each, str)
        ]
        return Read(rows, str(puzzle.get("title", "")), [f"{n}{way}={html.unescape(clue)}" for way, n, clue in pairs])
    except json.JSONDecodeError as error:
        raise BadInput(f"It is not an .ipuz crossword: line {error.lineno} is not JSON. Save it again.") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise BadInput("It is not an .ipuz crossword: its grid or clues are misshapen. Save it again.") from None

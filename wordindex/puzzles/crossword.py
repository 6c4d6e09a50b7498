"""A filled grid as a puzzle: a page to print, or a file for other programs. And the grids in such files."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from wordindex.checks import refusal
from wordindex.decoding import decode
from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.clues import clue
from wordindex.queries.fill.grid import BLOCK, EMPTY, Grid, line_named

MOST_BYTES = 5_000_000  # in a file that is read
KINDS = ("html", "ipuz", "puz", "txt")
_MOST_CLUES_IN_LARGE_TYPE = 24
_LINES_BESIDE, _CHARACTERS_BESIDE = 30, 42  # of small type, beside a large grid
_PUZ_MARK = b"ACROSS&DOWN\0"


class Clued(NamedTuple):
    number: int
    across: bool
    cell: int  # its first
    clue: str


class Written(NamedTuple):
    data: bytes
    unclued: Sequence[str] = ()  # the slots that have no clue, but for any lengths


def _clues_of(lexicon: Lexicon, grid: Grid, own: Sequence[str]) -> tuple[list[Clued], list[str]]:
    """`own` are the setter's, as 1A=text. The others are written for children if there are such, or a dictionary's.

    Those end with their words' lengths if they are phrases, or if the grid has unchecked letters, as British ones do.
    With them come the names of the slots that have none.
    """
    lines, lexicon = grid.lines(), lexicon.rescoped(phrases=True, proper=True)
    for each in (each for each in own if "=" not in each):
        raise refusal("clue", each, 'Give a slot, = and its clue, as in "1A=a small bed".')
    given = {line_named(lines, name).name: text.strip() for name, _, text in (each.partition("=") for each in own)}
    is_british = 1 in Counter(cell for line in lines for cell in line.cells).values()
    found, unclued = [], list[str]()
    for line in lines:
        word = lexicon.words.find(key := grid.text_of(line))
        lengths = [str(len(each)) for each in (lexicon.alphabet.keys_of(lexicon.spellings(word)[0]) if word else [key])]
        text = given.get(line.name, (word and clue(lexicon, key)) or "")
        whole = f"{text} ({','.join(lengths)})" if line.name not in given and (is_british or lengths[1:]) else text
        found.append(Clued(int(line.name[:-1]), line.name[-1] == "A", line.cells[0], whole.strip()))
        unclued += [line.name] * (not text)
    return found, unclued


def crossword_file(lexicon: Lexicon, grid: Grid, kind: str, title: str, own: Sequence[str]) -> Written:
    if kind not in KINDS:
        raise refusal("kind", kind, f"Choose from {', '.join(KINDS)}.")
    if kind == "txt":
        return Written("".join(row + "\n" for row in grid.rows(lexicon.alphabet)).encode())
    faces = [
        "".join(map(lexicon.alphabet.upper, text)) * (text != EMPTY) for text in lexicon.alphabet.spell(grid.cells)
    ]
    writer = {"html": _as_html, "ipuz": _as_ipuz, "puz": _as_puz}[kind]
    clues, unclued = _clues_of(lexicon, grid, own)
    return Written(writer(faces, grid.width, clues, title), unclued)


def _in_rows(cells: Sequence[Any], width: int) -> list[Sequence[Any]]:
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def _as_html(faces: list[str], width: int, clues: list[Clued], title: str) -> bytes:
    from wordindex.puzzles.rendering import render

    numbers = {each.cell: each.number for each in clues}
    rows = _in_rows([(face, numbers.get(cell)) for cell, face in enumerate(faces)], width)
    is_large = len(clues) > _MOST_CLUES_IN_LARGE_TYPE
    heights = accumulate(len(each.clue) // _CHARACTERS_BESIDE + 1 for each in clues if each.across)
    beside = sum(height <= _LINES_BESIDE * len(rows) / max(len(rows), width) for height in heights) * is_large
    return render("crossword.html", title=title, rows=rows, clues=clues, is_large=is_large, beside=beside).encode()


def _as_ipuz(faces: list[str], width: int, clues: list[Clued], title: str) -> bytes:
    numbers = {each.cell: each.number for each in clues}
    puzzle = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": title,
        "dimensions": {"width": width, "height": len(faces) // width},
        "puzzle": _in_rows([BLOCK if face == BLOCK else numbers.get(n, 0) for n, face in enumerate(faces)], width),
        "solution": _in_rows([face or 0 for face in faces], width),
        "clues": {
            name: [
                [each.number, each.clue.replace("&", "&amp;").replace("<", "&lt;")]
                for each in clues
                if each.across == across
            ]
            for name, across in (("Across", True), ("Down", False))
        },
    }
    return json.dumps(puzzle, ensure_ascii=False).encode()


def _as_puz(faces: list[str], width: int, clues: list[Clued], title: str) -> bytes:
    import puz

    if odd := [face for face in faces if len(face) > 1 or face > "\xff"]:
        raise BadInput(f"A .puz file has no room for the letter {odd[0]}. Write an .ipuz file instead.")
    texts = [each.clue.replace("\0", "") for each in sorted(clues, key=lambda each: (each.number, not each.across))]
    puzzle = puz.Puzzle("1.3" if max("".join([title, *texts]), default="") <= "\xff" else "2.0")
    puzzle.width, puzzle.height, puzzle.title, puzzle.clues = width, len(faces) // width, title, texts
    puzzle.solution = "".join(puz.BLACKSQUARE if face == BLOCK else face or puz.BLANKSQUARE for face in faces)
    puzzle.fill = "".join(puz.BLACKSQUARE if face == BLOCK else puz.BLANKSQUARE for face in faces)
    return bytes(puzzle.tobytes())


class Read(NamedTuple):
    rows: list[str]
    title: str = ""
    clues: Sequence[str] = ()  # as 1A=text


def read_crossword(data: bytes, encoding: str | None, legacy: Sequence[str]) -> Read:
    """From .puz, .ipuz or text, by what the data is."""
    if _PUZ_MARK in data[:1000]:
        return _from_puz(data)
    text = decode(data, encoding, legacy).text.strip()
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
    return Read(list(map(str, _in_rows(cells, puzzle.width or 1))), puzzle.title, clues)


def _from_ipuz(text: str) -> Read:
    """A cell may be a value or an object that has one, and null is no cell at all."""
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

"""A filled grid as a puzzle: a page to print, or a file for other programs."""

import json
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.crossword.grid import BLOCK, EMPTY, Grid, in_rows, parse_grid, slot_named
from wordindex.games.words.clueing import clue
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.fields import refusal
from wordindex.rendering import render

KINDS = ("html", "ipuz", "puz", "txt")
_MOST_CLUES_IN_LARGE_TYPE = 24
_LINES_BESIDE, _CHARACTERS_BESIDE = 30, 42  # of small type, beside a large grid


class Clued(NamedTuple):
    number: int
    across: bool
    cell: int  # its first
    clue: str


class Written(NamedTuple):
    data: bytes
    unclued: Sequence[str] = ()  # the slots that have no clue, but for any lengths


def _clues_of(lexicon: Lexicon, grid: Grid, own: Sequence[str]) -> tuple[list[Clued], list[str]]:
    """Each slot's clue, and the names of the slots that have none.

    `own` has the setter's clues, as 1A=text. Any other is one written for children, or else a dictionary's. Those end
    with their words' lengths if they are phrases, or if the grid has unchecked letters, as British ones do.
    """
    slots, lexicon = grid.slots(), lexicon.rescoped(phrases=True, proper=True)
    if unnamed := [each for each in own if "=" not in each]:
        raise refusal("clue", unnamed[0], 'Give a slot, = and its clue, as in "1A=a small bed".')
    given = {slot_named(slots, name).name: text.strip() for name, _, text in (each.partition("=") for each in own)}
    is_british = 1 in Counter(cell for slot in slots for cell in slot.cells).values()
    found, unclued = [], list[str]()
    for slot in slots:
        word = lexicon.words.find(key := grid.text_of(slot))
        lengths = [str(len(each)) for each in (lexicon.alphabet.keys_of(lexicon.spellings(word)[0]) if word else [key])]
        text = given.get(slot.name, (word and clue(lexicon, key)) or "")
        whole = f"{text} ({','.join(lengths)})" if slot.name not in given and (is_british or lengths[1:]) else text
        found.append(Clued(int(slot.name[:-1]), slot.name[-1] == "A", slot.cells[0], whole.strip()))
        if not text:
            unclued.append(slot.name)
    return found, unclued


def crossword_file(lexicon: Lexicon, rows: Sequence[str], kind: str, title: str | None, own: Sequence[str]) -> Written:
    """A grid as a file of some kind. Its entries get their clues from the whole index, whatever the lexicon's scope."""
    lexicon = lexicon.library.lexicons[()]
    grid, title = parse_grid(rows, lexicon.alphabet), title or "Crossword"
    if kind not in KINDS:
        raise BadInput(f"A crossword's kind cannot be {kind!r}. Choose from {', '.join(KINDS)}.")
    if kind == "txt":
        return Written("".join(row + "\n" for row in grid.rows(lexicon.alphabet)).encode())
    faces = [
        "" if text == EMPTY else "".join(map(lexicon.alphabet.upper, text))
        for text in lexicon.alphabet.spell(grid.cells)
    ]
    writer = {"html": _as_html, "ipuz": _as_ipuz, "puz": _as_puz}[kind]
    clues, unclued = _clues_of(lexicon, grid, own)
    return Written(writer(faces, grid.width, clues, title), unclued)


def _as_html(faces: list[str], width: int, clues: list[Clued], title: str) -> bytes:
    numbers = {each.cell: each.number for each in clues}
    rows = in_rows([(face, numbers.get(cell)) for cell, face in enumerate(faces)], width)
    is_large = len(clues) > _MOST_CLUES_IN_LARGE_TYPE
    heights = accumulate(len(each.clue) // _CHARACTERS_BESIDE + 1 for each in clues if each.across)
    beside = sum(height <= _LINES_BESIDE * len(rows) / max(len(rows), width) for height in heights) if is_large else 0
    return render(
        Path(__file__).with_name("crossword.html"),
        title=title,
        rows=rows,
        clues=clues,
        is_large=is_large,
        beside=beside,
    ).encode()


def _as_ipuz(faces: list[str], width: int, clues: list[Clued], title: str) -> bytes:
    numbers = {each.cell: each.number for each in clues}
    puzzle = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": title,
        "dimensions": {"width": width, "height": len(faces) // width},
        "puzzle": in_rows([BLOCK if face == BLOCK else numbers.get(n, 0) for n, face in enumerate(faces)], width),
        "solution": in_rows([face or 0 for face in faces], width),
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

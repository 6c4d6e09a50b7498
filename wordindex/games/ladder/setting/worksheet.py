"""Worksheets: puzzles as letter boxes with clues, and an answer key, on one self-contained page."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.games.ladder.moves import ACTIONS, SUBSTITUTE, changed, move_between
from wordindex.games.ladder.setting.puzzle import Puzzle
from wordindex.games.ladder.setting.requests import SheetRequest
from wordindex.query.fields import refusal
from wordindex.rendering import render

_SIDE_BY_SIDE_LETTERS, _SIDE_BY_SIDE_RUNGS = 7, 9  # more leave no room for clues in two columns
_DONE = {"insert": "a letter is added", "delete": "a letter is dropped", "anagram": "the letters are mixed"}
_KEY_LETTERS = 7  # the most for four columns in the key
# In millimetres. The height is what Letter, the shorter paper, has under the heading.
_LADDER_HEIGHT, _RUNG_GAP = 194, 1.5
_LARGEST_BOX, _BOXES_WIDTH = {1: 13, 2: 9.5}, {1: 120, 2: 49}  # by columns
_SMALLEST_BOX = 6.5  # that a child can write in. A ladder too long for that runs on to the next page


class Box(NamedTuple):
    name: str  # puzzle.rung.letter, each from 1
    letter: str
    given: bool  # on the first or last rung
    shown: bool
    changed: bool


class Rung(NamedTuple):
    name: str  # puzzle.rung
    boxes: list[Box]
    clue: str
    action: str  # what its step does, unless that is to change a letter


class Laid(NamedTuple):
    """A puzzle as it is laid out."""

    number: int
    puzzle: Puzzle
    rungs: list[Rung]
    box: float  # millimetres
    columns: int  # two, if it can go beside another


class Layout(NamedTuple):
    ladders: list[Laid]
    rows: list[list[Laid]]
    other_actions: list[str]  # that a step may ask for, besides changing a letter
    mark_changes: bool
    key_columns: int


def worksheet_of(puzzles: Sequence[Puzzle], alphabet: Alphabet, request: SheetRequest) -> str:
    usual_title = "Word ladders" if len(puzzles) > 1 else "Word ladder"
    return render(
        Path(__file__).with_name("worksheet.html"),
        title=usual_title if request.title is None else request.title,
        layout=layout_of(puzzles, alphabet, request),
    )


def layout_of(puzzles: Sequence[Puzzle], alphabet: Alphabet, request: SheetRequest) -> Layout:
    """Small ladders go two abreast, and a large one has a row to itself."""
    if odd := [name for name in request.toggle if not re.fullmatch(r"[0-9]+\.[0-9]+\.[0-9]+", name)]:
        raise refusal("toggle", min(odd), "Name a box as puzzle.rung.letter, such as 1.2.3.")
    rows: list[list[Laid]] = []
    for number, puzzle in enumerate(puzzles, 1):
        columns = 2 if len(puzzles) > 1 and _is_small(puzzle) else 1
        laid = Laid(number, puzzle, _rungs(number, puzzle, alphabet, request), _box(puzzle, columns), columns)
        if columns == 2 and rows and len(rows[-1]) < rows[-1][0].columns:
            rows[-1].append(laid)
        else:
            rows.append([laid])
    moves = {move_between(*step) for puzzle in puzzles for step in pairwise(puzzle.keys)}
    return Layout(
        [laid for row in rows for laid in row],
        rows,
        [action for move, action in ACTIONS.items() if move in moves - SUBSTITUTE],
        request.reveal == "position",
        4 if all(len(key) <= _KEY_LETTERS for puzzle in puzzles for key in puzzle.keys) else 2,
    )


def _is_small(puzzle: Puzzle) -> bool:
    return max(map(len, puzzle.keys)) <= _SIDE_BY_SIDE_LETTERS and len(puzzle.keys) <= _SIDE_BY_SIDE_RUNGS


def _box(puzzle: Puzzle, columns: int) -> float:
    tallest = max(_LADDER_HEIGHT / len(puzzle.keys) - _RUNG_GAP, _SMALLEST_BOX)
    return round(min(_LARGEST_BOX[columns], tallest, _BOXES_WIDTH[columns] / max(map(len, puzzle.keys))), 1)


def _rungs(number: int, puzzle: Puzzle, alphabet: Alphabet, request: SheetRequest) -> list[Rung]:
    rungs, some_letters, toggled = [], request.reveal == "letters", request.toggle
    for place, (key, clue) in enumerate(zip(puzzle.keys, ("", *puzzle.clues, ""), strict=True)):
        given = place in (0, puzzle.steps)
        changes = changed(puzzle.keys[place - 1], key) if place else ()
        # A revealed letter is never the new one, which is the thing to be found.
        others = [position for position in range(len(key)) if position not in changes]
        free = Random(key).sample(others, min(len(others), (len(key) + 1) // 3)) if some_letters else []
        boxes = []
        for position, letter in enumerate(alphabet.spell(key)):
            name = f"{number}.{place + 1}.{position + 1}"
            is_shown = given or (position in free) != (name in toggled)
            boxes.append(
                Box(name, letter if request.lower else alphabet.upper(letter), given, is_shown, position in changes)
            )
        move = (place and move_between(puzzle.keys[place - 1], key)) or ""
        action = (_DONE if given else ACTIONS)[move] if move in _DONE and clue != ACTIONS[move] else ""
        rungs.append(Rung(f"{number}.{place + 1}", boxes, clue, action))
    return rungs

"""Worksheets: puzzles as letter boxes with clues, and an answer key, on one self-contained page."""

import re
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.checks import refusal
from wordindex.puzzles.puzzle import Puzzle
from wordindex.puzzles.rendering import render
from wordindex.queries.ladder.moves import changed
from wordindex.requests import SheetRequest

_SIDE_BY_SIDE_LETTERS = 5  # longer words leave no room for clues in two columns


class Box(NamedTuple):
    name: str  # puzzle.rung.letter, each from 1
    letter: str
    given: bool  # on the first or last rung
    shown: bool
    changed: bool


class Rung(NamedTuple):
    boxes: list[Box]
    clue: str


def worksheet(puzzles: Sequence[Puzzle], alphabet: Alphabet, request: SheetRequest) -> str:
    reveal, toggled = request.reveal, set(request.toggle)
    if odd := [name for name in toggled if not re.fullmatch(r"[0-9]+\.[0-9]+\.[0-9]+", name)]:
        raise refusal("toggle", min(odd), "Name a box as puzzle.rung.letter, such as 1.2.3.")
    ladders = [
        (puzzle, _rungs(number, puzzle, alphabet, reveal == "letters", toggled))
        for number, puzzle in enumerate(puzzles, 1)
    ]
    return render(
        "worksheet.html",
        title=f"Word ladder{'s' * (len(puzzles) > 1)}" if request.title is None else request.title,
        ladders=ladders,
        mark_changes=reveal == "position",
        columns=2 if len(puzzles) > 1 and all(len(p.keys[0]) <= _SIDE_BY_SIDE_LETTERS for p in puzzles) else 1,
    )


def _rungs(number: int, puzzle: Puzzle, alphabet: Alphabet, some_letters: bool, toggled: set[str]) -> list[Rung]:
    rungs = []
    for place, (key, clue) in enumerate(zip(puzzle.keys, ("", *puzzle.clues, ""), strict=True)):
        given = place in (0, puzzle.steps)
        changes = changed(puzzle.keys[place - 1], key) if place else ()
        # A revealed letter is never the new one, which is the thing to be found.
        others = [position for position in range(len(key)) if position not in changes]
        free = Random(key).sample(others, min(len(others), (len(key) + 1) // 3)) if some_letters else []
        boxes = []
        for position, letter in enumerate(alphabet.spell(key)):
            name = f"{number}.{place + 1}.{position + 1}"
            boxes.append(
                Box(
                    name,
                    alphabet.upper(letter),
                    given,
                    given or (position in free) != (name in toggled),
                    position in changes,
                )
            )
        rungs.append(Rung(boxes, clue))
    return rungs

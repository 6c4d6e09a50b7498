"""A crossword as a page to print: a puzzle with its key, or the form for submitting it."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from wordindex.games.crossword.document import Clue, Crossword, Square
from wordindex.games.crossword.grid import Slot, in_rows
from wordindex.games.crossword.markup import to_html, to_plain
from wordindex.rendering import render

_MOST_CLUES_IN_LARGE_TYPE = 24
_LINES_BESIDE, _CHARACTERS_BESIDE = 30, 42  # of small type, beside a large grid
_ABOVE, _BELOW = ("author", "intro", "notes"), ("copyright",)


class Line(NamedTuple):
    slot: str
    label: str
    html: str
    answer: str
    linked: tuple[str, ...]


def as_html(document: Crossword, is_submission: bool) -> str:
    answers = {slot.name: _answer_in(document, slot) for slot in document.slots()}
    lists: dict[str, list[Line]] = defaultdict(list)  # by heading
    for clue in document.clues:
        lists[clue.heading.rpartition(":")[2]].append(_line(clue, document, answers))
    is_large = len(document.clues) > _MOST_CLUES_IN_LARGE_TYPE
    heights = accumulate(len(line.html) // _CHARACTERS_BESIDE + 1 for line in next(iter(lists.values()), []))
    room = _LINES_BESIDE * document.height / max(document.height, document.width) if is_large else 0
    title = document.text("title") or "Crossword"
    return render(
        Path(__file__).with_name("crossword.html"),
        title=to_plain(title),
        heading=to_html(title),
        above=[to_html(text) for text in map(document.text, _ABOVE) if text],
        below=[to_html(text) for text in map(document.text, _BELOW) if text],
        rows=in_rows([(square, _classes_of(square)) for square in document.squares], document.width),
        lists=list(lists.items()),
        clue_count=len(document.clues),
        is_large=is_large,
        is_submission=is_submission,
        word_count=len(answers),
        beside=sum(height <= room for height in heights),
    )


def _answer_in(document: Crossword, slot: Slot) -> str:
    answers = [document.squares[square].answer or "_" for square in slot.squares]
    return "".join(f"[{answer}]" if answer[1:] else answer for answer in answers)


def _line(clue: Clue, document: Crossword, answers: Mapping[str, str]) -> Line:
    ending = "" if document.fields.get("showenumerations") is False else clue.ending
    answer = " ".join(answers[name] for name in (clue.slot, *clue.linked) if name in answers)
    return Line(clue.slot, clue.label, to_html(clue.markup) + to_html(ending), answer, clue.linked)


def _classes_of(square: Square) -> str:
    if square.is_block:
        return "void" if square.is_void else "block"
    kinds = {
        "circled": square.is_circled,
        "shaded": square.style.get("highlight") or square.style.get("color"),
        "rebus": len(square.answer) > 2,
        **{f"bar-{side.lower()}": side in square.barred for side in "TRBL"},
    }
    return " ".join(name for name, applies in kinds.items() if applies)

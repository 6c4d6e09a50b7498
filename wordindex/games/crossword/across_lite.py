"""Across Lite's .puz files: reading one as a document, and writing a document as one.

What only a .puz has, such as a solver's progress and timer, is kept in the document under a field of our own.
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import puz

from wordindex.errors import BadInput
from wordindex.games.crossword import markup
from wordindex.games.crossword.document import TEXTS, Clue, Crossword, Square
from wordindex.games.crossword.grid import BLOCK, EMPTY, Grid, Slot

EXTRAS = "wordindex:puz"

_REBUS_GRID, _REBUS_TABLE, _MARKS = b"GRBS", b"RTBL", b"GEXT"
_CIRCLED = 0x80
_MOST_REBUSES = 99
_HELD = {"version", "kind", "dimensions", "block", "empty", "puzzle", "solution", "clues", "styles", "origin", *TEXTS}
_HELD |= {"showenumerations", EXTRAS}
# Before version 2 the text is said to be Latin-1, but programs write the dashes and quotes of Windows-1252.
_FROM_WINDOWS = {code: text for code in range(0x80, 0xA0) if (text := bytes([code]).decode("cp1252", "ignore"))}
_TO_WINDOWS = {ord(text): chr(code) for code, text in _FROM_WINDOWS.items()}


def read_puz(data: bytes) -> Crossword:
    try:
        file = puz.load(data)
        if file.is_solution_locked():
            raise BadInput("That .puz file's solution is scrambled. Save it unlocked.")
        return _document_of(file)
    except (puz.PuzzleFormatError, ValueError, LookupError, ArithmeticError) as error:
        if isinstance(error, BadInput):
            raise
        raise BadInput(f"It is a damaged .puz file ({error}). Save it again.") from None


def _document_of(file: puz.Puzzle) -> Crossword:
    def as_markup(text: str) -> str:
        return markup.from_plain(text.translate(_FROM_WINDOWS) if file.version < b"2" else text)

    texts = {name: as_markup(getattr(file, name)) for name in TEXTS if getattr(file, name)}
    document = Crossword.from_answers(_answers_of(file), file.width, **texts)
    names = [slot.name for slot in _in_file_order(document.slots())]
    document = document.with_clues(dict(zip(names, map(as_markup, file.clues), strict=False)))
    rows = [list(row) for row in document.fields["puzzle"]]
    for square, marks in enumerate(file.extensions.get(_MARKS, b"")[: len(file.solution)]):
        if marks & _CIRCLED:
            row, column = divmod(square, file.width)
            rows[row][column] = {"cell": rows[row][column], "style": {"shapebg": "circle"}}
    extras = _extras_of(file, spare_clues=file.clues[len(names) :])
    return document.with_fields(puzzle=rows, **({EXTRAS: extras} if extras else {}))


def _answers_of(file: puz.Puzzle) -> list[str]:
    has_solution = file.solution_state != puz.SolutionState.NotProvided
    answers = [BLOCK if sign in ".:" else sign if has_solution and sign not in "- ?" else "" for sign in file.solution]
    table = dict(re.findall(r"(\d+):([^;]*)", file.extensions.get(_REBUS_TABLE, b"").decode(file.encoding)))
    rebuses = {int(number) + 1: text for number, text in table.items()}
    for square, number in enumerate(file.extensions.get(_REBUS_GRID, b"")):
        if number in rebuses:
            answers[square] = rebuses[number]
    return answers


def _extras_of(file: puz.Puzzle, spare_clues: list[str]) -> dict[str, Any]:
    sections = {name: data for name, data in file.extensions.items() if name not in (_REBUS_GRID, _REBUS_TABLE)}
    if set(sections.get(_MARKS, b"")) <= {0, _CIRCLED}:
        sections.pop(_MARKS, None)
    has_windows_text = file.version < b"2" and any(re.search("[\x80-\x9f]", text) for text in _texts_of(file))
    extras = {
        "diagramless": file.puzzletype == puz.PuzzleType.Diagramless,
        "progress": file.fill if file.fill.strip("-.:") else "",
        "sections": {name.decode("latin-1"): b64encode(data).decode() for name, data in sections.items()},
        "preamble": b64encode(file.preamble).decode(),
        "spare clues": spare_clues,
        "windows text": has_windows_text,
    }
    return {name: value for name, value in extras.items() if value}


def _texts_of(file: puz.Puzzle) -> list[str]:
    return [*(getattr(file, name) for name in TEXTS), *file.clues]


def _in_file_order(slots: list[Slot]) -> list[Slot]:
    return sorted(slots, key=lambda slot: (slot.squares[0], not slot.is_across))


def losses_in_puz(document: Crossword) -> Iterator[str]:
    """What a .puz file has no room for, each by name."""
    squares, names = document.squares, {slot.name for slot in document.slots()}
    styles = {name for square in squares for name in square.style if not (name == "shapebg" and square.is_circled)}
    texts = [*map(document.text, TEXTS), *(clue.markup for clue in document.clues)]
    losses = {
        "its bars": "barred" in styles,
        "its shape": any(square.is_void for square in squares),
        "its given letters": any(square.given for square in squares),
        "the shading or marks of its squares": styles - {"barred"},
        "its italics or other styles of type": any(map(markup.has_styles, texts)),
        "the clues that are for no slot": any(clue.slot not in names and clue.markup for clue in document.clues),
    }
    yield from (name for name, is_lost in losses.items() if is_lost)
    yield from (f"its field {name}" for name, value in document.fields.items() if value and name not in _HELD)


def write_puz(document: Crossword) -> bytes:
    """Whatever it has no room for is left out."""
    try:
        return bytes(_file_of(document, document.fields.get(EXTRAS) or {}).tobytes())
    except (ValueError, TypeError, AttributeError) as error:
        if isinstance(error, BadInput):
            raise
        raise BadInput(f"The crossword cannot be a .puz file ({error}). Write an .ipuz file instead.") from None


def _file_of(document: Crossword, extras: dict[str, Any]) -> puz.Puzzle:
    file, squares = puz.Puzzle(), document.squares
    file.width, file.height = document.width, document.height
    texts = [markup.to_plain(document.text(name)) for name in TEXTS]
    texts = [text.replace("\0", "") for text in (*texts, *_clues_in_order(document), *extras.get("spare clues", ()))]
    as_windows = [text.translate(_TO_WINDOWS) for text in texts]
    answers = "".join(square.answer for square in squares)
    if extras.get("windows text") and max("".join([*as_windows, answers])) <= "\xff":
        texts = as_windows
    elif max("".join([*texts, answers]), default="") > "\xff":
        file.set_version("2.0")
    file.title, file.author, file.copyright, file.notes, *file.clues = texts

    block = puz.BLACKSQUARE2 if extras.get("diagramless") else puz.BLACKSQUARE
    file.puzzletype = puz.PuzzleType.Diagramless if extras.get("diagramless") else puz.PuzzleType.Normal
    file.solution = "".join(block if square.is_block else _sign_of(square, file) for square in squares)
    file.fill = extras.get("progress") or "".join(block if square.is_block else puz.BLANKSQUARE for square in squares)
    file.preamble = b64decode(extras.get("preamble", ""))
    kept = {name.encode("latin-1"): b64decode(data) for name, data in extras.get("sections", {}).items()}
    file.extensions = _rebus_sections(squares, file) | kept | _marks_section(squares, kept.get(_MARKS))
    return file


def _clues_in_order(document: Crossword) -> list[str]:
    """A .puz numbers its slots by its blocks alone. Each takes the clue of the slot that starts where it does."""
    own = {(slot.squares[0], slot.is_across): slot.name for slot in document.slots()}
    plain = Grid.of([BLOCK if square.is_block else EMPTY for square in document.squares], document.width).slots()
    clues = {clue.slot: _as_plain_text(clue) for clue in reversed(document.clues)}
    return [clues.get(own.get((slot.squares[0], slot.is_across), "?"), "") for slot in _in_file_order(plain)]


def _as_plain_text(clue: Clue) -> str:
    links = f"(With {', '.join(clue.linked)}) " if clue.linked else ""
    return links + markup.to_plain(clue.markup) + clue.ending


def _sign_of(square: Square, file: puz.Puzzle) -> str:
    """A square has one byte. Where that will not hold its answer, it holds a stand-in, and the answer is a rebus."""
    first = square.answer[:1] or puz.BLANKSQUARE
    with suppress(UnicodeError):
        if len(first.encode(file.encoding)) == 1 and not (square.answer and first in ".:- ?"):
            return first
    return "X"


def _rebus_sections(squares: list[Square], file: puz.Puzzle) -> dict[bytes, bytes]:
    rebuses = [square.answer if square.answer not in ("", _sign_of(square, file)) else "" for square in squares]
    numbers = {text: number for number, text in enumerate(dict.fromkeys(filter(None, rebuses)), 1)}
    if len(numbers) > _MOST_REBUSES or any(";" in text for text in numbers):
        raise BadInput("A .puz file has no room for those rebuses or letters. Write an .ipuz file instead.")
    table = "".join(f"{number:2}:{text};" for text, number in numbers.items()).encode(file.encoding)
    return {_REBUS_GRID: bytes(numbers.get(text, -1) + 1 for text in rebuses), _REBUS_TABLE: table} if numbers else {}


def _marks_section(squares: list[Square], earlier: bytes | None) -> dict[bytes, bytes]:
    others = (earlier or b"").ljust(len(squares), b"\0")
    marks = bytes(
        held & ~_CIRCLED | (_CIRCLED if square.is_circled else 0) for square, held in zip(squares, others, strict=False)
    )
    return {_MARKS: marks} if any(marks) else {}

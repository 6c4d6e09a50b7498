"""A crossword as a document: its squares, clues, title and all else that its file had.

It is held as the JSON of an .ipuz file (http://ipuz.org), and changed only where it must be. So the fields that
wordindex does not understand pass through.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.games.crossword.grid import BLOCK, EMPTY, Grid, Slot, in_rows, parse_grid, square_of

LARGEST_IN_A_FILE = 64  # squares along a side
WAYS = {"A": "Across", "D": "Down"}
TEXTS = ("title", "author", "copyright", "notes")

_MISSHAPEN = "It is not an .ipuz crossword: its grid or clues are misshapen. Save it again."


class Square(NamedTuple):
    answer: str  # as its file writes it; empty if it has none yet
    label: str = ""
    is_block: bool = False
    is_void: bool = False  # no square at all, as in a shaped grid. It counts as a block too
    given: str = ""  # what the solver is shown
    style: Mapping[str, Any] = {}

    @property
    def is_circled(self) -> bool:
        return self.style.get("shapebg") == "circle"

    @property
    def barred(self) -> str:
        """The sides that have a bar: any of T, R, B and L."""
        return str(self.style.get("barred", "")).upper()


class Clue(NamedTuple):
    heading: str  # of its list, such as Across
    slot: str  # the name of the first that it is for, or empty if that is not known
    label: str  # as it is printed, such as 1 or 1/4
    markup: str
    enumeration: str = ""
    linked: tuple[str, ...] = ()  # the other slots that it is for

    @property
    def ending(self) -> str:
        """Its enumeration as it is printed after it, unless its text already ends with one."""
        return f" ({self.enumeration})" if self.enumeration and not re.search(r"\d\)\s*$", self.markup) else ""


class Crossword:
    def __init__(self, fields: dict[str, Any]) -> None:
        self.fields = fields
        try:
            self.width, self.height = max(map(len, fields["puzzle"])), len(fields["puzzle"])
            if not 0 < max(self.width, self.height) <= LARGEST_IN_A_FILE or not self.width:
                raise BadInput(
                    f"Its grid is {self.width} by {self.height}. A side may be from 1 to {LARGEST_IN_A_FILE}."
                )
            self.squares = [self._square(row, column) for row in range(self.height) for column in range(self.width)]
            self.clues = list(self._clues())
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise error if isinstance(error, BadInput) else BadInput(_MISSHAPEN) from None

    @classmethod
    def from_ipuz(cls, text: str) -> "Crossword":
        try:
            fields = json.loads(text.strip().removeprefix("ipuz(").removesuffix(")"))
        except json.JSONDecodeError as error:
            raise BadInput(f"It is not an .ipuz crossword: line {error.lineno} is not JSON. Save it again.") from None
        except (ValueError, RecursionError):
            raise BadInput(_MISSHAPEN) from None
        if not isinstance(fields, dict) or not re.search("crossword|^$", str(fields.get("kind") or "")):
            raise BadInput("It is an .ipuz file, but not of a crossword. Give a crossword's.")
        return cls(fields)

    @classmethod
    def from_answers(cls, answers: Sequence[str], width: int, **fields: Any) -> "Crossword":
        """A numbered crossword, from each square's answer: BLOCK, or empty for none yet."""
        grid = Grid.of([BLOCK if answer == BLOCK else EMPTY for answer in answers], width)
        numbers = {slot.squares[0]: int(slot.name[:-1]) for slot in grid.slots()}
        squares = [BLOCK if answer == BLOCK else numbers.get(square, 0) for square, answer in enumerate(answers)]
        return cls(
            {
                "version": "http://ipuz.org/v2",
                "kind": ["http://ipuz.org/crossword#1"],
                **fields,
                "dimensions": {"width": width, "height": len(answers) // width},
                "puzzle": in_rows(squares, width),
                "solution": in_rows([answer or 0 for answer in answers], width),
                "clues": {name: [] for name in WAYS.values()},
            }
        )

    def to_ipuz(self) -> str:
        return json.dumps(self.fields, ensure_ascii=False)

    def text(self, name: str) -> str:
        """The markup of its title, say."""
        return str(self.fields.get(name) or "")

    def grid(self, alphabet: Alphabet) -> Grid:
        texts = [BLOCK if square.is_block else square_of(square.answer, alphabet) for square in self.squares]
        return self._laid_out(Grid.of(texts, self.width))

    def slots(self) -> list[Slot]:
        """By their squares alone, whatever letters those have."""
        return self._laid_out(Grid.of([BLOCK if each.is_block else EMPTY for each in self.squares], self.width)).slots()

    def clued_slots(self) -> set[str]:
        """Those whose clues say more than their lengths."""
        worded = (clue for clue in self.clues if not re.fullmatch(r"\s*(\([\d,]+\))?\s*", clue.markup))
        return {name for clue in worded for name in (clue.slot, *clue.linked)}

    def with_fields(self, **changes: Any) -> "Crossword":
        return Crossword(self.fields | changes)

    def with_answers(self, answers: Mapping[int, str]) -> "Crossword":
        """With new answers in some squares."""
        if not answers:
            return self
        changes: dict[str, Any] = {}
        empty = self.fields.get("empty", 0)
        if str(empty).isalpha():  # as a mark of an empty square, a letter could not be told from that letter
            changes["puzzle"] = [
                [_with(cell, "cell", 0) if _value(cell, "cell") == empty else cell for cell in row]
                for row in self.fields["puzzle"]
            ]
            changes["empty"] = empty = 0
        solution = []
        for number, square in enumerate(self.squares):
            held = self.at("solution", *divmod(number, self.width))
            if number in answers or not (square.answer or square.is_block):
                held = _with(held, "value", answers.get(number, empty))
            elif held is None and not square.is_void:
                held = self.fields.get("block", BLOCK) if square.is_block else square.answer
            solution.append(held)
        return self.with_fields(**changes, solution=in_rows(solution, self.width))

    def with_clues(self, by_slot: Mapping[str, str]) -> "Crossword":
        """With new markup for some slots' clues. Whatever else a clue has, such as its links, stays."""
        if not by_slot:
            return self
        lists = {heading: list(clues) for heading, clues in (self.fields.get("clues") or {}).items()}
        order = {slot.name: place for place, slot in enumerate(self.slots())}
        for name, markup in by_slot.items():
            heading = next((each for each in lists if way_of(each) == name[-1]), WAYS[name[-1]])
            clues = lists.setdefault(heading, [])
            slots = [_clue(heading, each).slot for each in clues]
            if name in slots:
                held = clues[place := slots.index(name)]
                clues[place] = held | {"clue": markup} if isinstance(held, dict) else [held[0], markup, *held[2:]]
            else:
                place = sum(order.get(other, -1) < order[name] for other in slots)
                clues.insert(place, [int(name[:-1]) if name[:-1].isdecimal() else name[:-1], markup])
        return self.with_fields(clues=lists)

    def numbered(self) -> "Crossword":
        """With the usual numbers, if it has none of its own."""
        if any(square.label for square in self.squares):
            return self
        numbers = {divmod(slot.squares[0], self.width): int(slot.name[:-1]) for slot in self.slots()}
        rows = [
            [_with(cell, "cell", numbers[r, c]) if (r, c) in numbers else cell for c, cell in enumerate(row)]
            for r, row in enumerate(self.fields["puzzle"])
        ]
        return self.with_fields(puzzle=rows)

    def _laid_out(self, grid: Grid) -> Grid:
        steps = {"T": -self.width, "R": 1, "B": self.width, "L": -1}
        bars = frozenset(
            (min(number, number + steps[side]), max(number, number + steps[side]))
            for number, square in enumerate(self.squares)
            for side in square.barred
            if side in steps
        )
        labels = {number: square.label for number, square in enumerate(self.squares) if square.label}
        return grid._replace(bars=bars, labels=labels or None)

    def at(self, name: str, row: int, column: int) -> Any:
        """A cell of one of its grids. A row that is short ends in voids."""
        rows = self.fields.get(name) or []
        return rows[row][column] if row < len(rows) and column < len(rows[row]) else None

    def _square(self, row: int, column: int) -> Square:
        cell, block = self.at("puzzle", row, column), self.fields.get("block", BLOCK)
        label, answer = _value(cell, "cell"), _value(self.at("solution", row, column), "value")
        style = cell.get("style") or {} if isinstance(cell, dict) else {}
        style = dict((self.fields.get("styles") or {}).get(style, {}) if isinstance(style, str) else style)
        if label is None or block in (label, answer):
            return Square("", is_block=True, is_void=label is None, style=style)
        if isinstance(answer, int) and answer == label:
            answer = None  # some programs save an unfilled grid's numbers as its solution
        given = self._text_of(cell.get("value")) if isinstance(cell, dict) else ""
        return Square(self._text_of(answer) or given, self._text_of(label), given=given, style=style)

    def _text_of(self, value: Any) -> str:
        """Of several answers that would do, the first."""
        text = "" if value is None else str(value[0] if isinstance(value, list) and value else value).strip()
        return "" if text in (str(self.fields.get("empty", 0)), "[]") or value == 0 else text

    def _clues(self) -> Iterator[Clue]:
        for heading, clues in (self.fields.get("clues") or {}).items():
            yield from (_clue(heading, each) for each in clues)


def crossword_in(rows: Sequence[str], alphabet: Alphabet) -> Crossword:
    """The crossword that a query is given: the text of an .ipuz file, or just a grid's rows."""
    if len(rows) == 1 and is_ipuz(rows[0]):
        return Crossword.from_ipuz(rows[0]).numbered()
    grid = parse_grid(rows, alphabet)
    return Crossword.from_answers([face_of(grid.text_at(square), alphabet) for square in range(grid.size)], grid.width)


def grid_in(rows: Sequence[str], alphabet: Alphabet) -> Grid:
    return (
        Crossword.from_ipuz(rows[0]).grid(alphabet)
        if len(rows) == 1 and is_ipuz(rows[0])
        else parse_grid(rows, alphabet)
    )


def is_ipuz(text: str) -> bool:
    return text.lstrip().startswith(("{", "ipuz("))


def face_of(text: str, alphabet: Alphabet) -> str:
    """What a grid has in a square, as a file writes it."""
    return "" if text == EMPTY else alphabet.in_capitals(text)


def _value(cell: Any, name: str) -> Any:
    """A cell may be a value, or an object that has one."""
    return cell.get(name, 0) if isinstance(cell, dict) else cell


def _with(cell: Any, name: str, value: Any) -> Any:
    return cell | {name: value} if isinstance(cell, dict) else value


def way_of(heading: str) -> str:
    """A heading may add what to print, as in Across:Orizzontali."""
    return {name: way for way, name in WAYS.items()}.get(heading.partition(":")[0], "")


def _clue(heading: str, held: Any) -> Clue:
    """A clue may be just its text, a number and a text, or an object."""
    if isinstance(held, str):
        return Clue(heading, "", "", held)
    fields = held if isinstance(held, dict) else {"number": held[0], "clue": held[1]}
    way, numbers = way_of(heading), [str(each) for each in fields.get("numbers") or []]
    first = str(fields.get("number") or next(iter(numbers), "") or fields.get("label") or "")
    continued = fields.get("continued") or []
    linked = [f"{each['number']}{way_of(str(each.get('direction', heading)))}" for each in continued]
    linked += [f"{number}{way}" for number in numbers if number != first]
    label = str(fields.get("label") or "/".join([first, *(name.removesuffix(way) for name in linked)]))
    slot = f"{first}{way}" if first and way else ""
    return Clue(
        heading, slot, label, str(fields.get("clue") or ""), str(fields.get("enumeration") or ""), tuple(linked)
    )

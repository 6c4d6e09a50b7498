"""Changing a document's squares, and keeping all else that still holds."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from wordindex.alphabet import Alphabet
from wordindex.games.crossword.across_lite import EXTRAS
from wordindex.games.crossword.document import Clue, Crossword, Square, face_of, way_of
from wordindex.games.crossword.grid import BLOCK, EMPTY, Grid, in_rows


def revised(document: Crossword, grid: Grid, circled: Collection[int], alphabet: Alphabet) -> Crossword:
    """A document with the letters, blocks and bars of a grid of its size, and with some squares circled.

    If its slots change, it is numbered afresh. A clue stays while its slots keep their squares and gain no new letter
    in place of an old one.
    """
    before = document.grid(alphabet)
    is_relaid = [slot.squares for slot in before.slots()] != [slot.squares for slot in grid.slots()]
    numbers = {slot.squares[0]: int(slot.name[:-1]) for slot in grid.slots()}
    cells = []
    for number, square in enumerate(document.squares):
        held = document.at("puzzle", *divmod(number, grid.width))
        cell = dict(held) if isinstance(held, dict) else {"cell": held}
        if grid.cells[number] == BLOCK and not square.is_block:
            cell = {"cell": document.fields.get("block", BLOCK)}
        elif grid.cells[number] != BLOCK and (is_relaid or square.is_block):
            cell["cell"] = numbers.get(number, 0)
        if grid.text_at(number) != before.text_at(number):
            cell.pop("value", None)
        style = _style_of(square, number in circled, _bars_of(grid, number) if is_relaid else square.barred)
        if style != square.style:
            cell = {name: value for name, value in (cell | {"style": style}).items() if value != {}}
        cells.append(cell["cell"] if cell.keys() == {"cell"} and not isinstance(held, dict) else cell)

    changed = [number for number in range(grid.size) if grid.text_at(number) != before.text_at(number)]
    answers = {number: _answer(document, grid.text_at(number), alphabet) for number in changed}
    if is_relaid:
        document = _without_progress(document)
    document = document.with_fields(puzzle=in_rows(cells, grid.width)).with_answers(answers)
    overwritten = {number for number in changed if EMPTY not in (before.cells[number], grid.cells[number])}
    now = {slot.squares: slot.name for slot in document.slots()}
    names = {
        slot.name: now.get(slot.squares) if overwritten.isdisjoint(slot.squares) else None for slot in before.slots()
    }
    return _with_clues_moved(document, names)


def _answer(document: Crossword, text: str, alphabet: Alphabet) -> Any:
    return document.fields.get("block", BLOCK) if text == BLOCK else face_of(text, alphabet) or 0


def _bars_of(grid: Grid, square: int) -> str:
    return "".join(side for side, step in (("T", grid.width), ("L", 1)) if (square - step, square) in grid.bars)


def _style_of(square: Square, is_circled: bool, barred: str) -> dict[str, Any]:
    style = dict(square.style)
    if is_circled != square.is_circled:
        style["shapebg"] = "circle" if is_circled else ""
    if barred != square.barred:
        style["barred"] = barred
    return {name: value for name, value in style.items() if value != "" or square.style.get(name) == ""}


def _without_progress(document: Crossword) -> Crossword:
    """Without a solver's letters, which were for another grid."""
    fields = {name: value for name, value in document.fields.items() if name != "saved"}
    if isinstance(extras := fields.get(EXTRAS), dict):
        fields[EXTRAS] = {name: value for name, value in extras.items() if name != "progress"}
    return Crossword(fields)


def _with_clues_moved(document: Crossword, names: Mapping[str, str | None]) -> Crossword:
    """`names` has each slot's new name, by its old one; or None, if its clue no longer holds."""
    if all(old == new for old, new in names.items()):
        return document
    lists, clues = {}, iter(document.clues)
    for heading, held_clues in (document.fields.get("clues") or {}).items():
        pairs = [(held, next(clues)) for held in held_clues]
        lists[heading] = [_renumbered(held, way_of(heading), names) for held, clue in pairs if _holds(clue, names)]
    return document.with_fields(clues=lists)


def _holds(clue: Clue, names: Mapping[str, str | None]) -> bool:
    return all(names.get(name, name) is not None for name in (clue.slot, *clue.linked))


def _renumbered(held: Any, way: str, names: Mapping[str, str | None]) -> Any:
    """A clue as its file has it, or its link to another, with new numbers."""

    def moved(number: Any) -> Any:
        name = names.get(f"{number}{way}")
        return int(name[:-1]) if name and name != f"{number}{way}" else number

    def links(some: Sequence[Any]) -> list[Any]:
        return [_renumbered(each, way_of(str(each.get("direction", ""))) or way, names) for each in some]

    if not isinstance(held, dict):
        return held if isinstance(held, str) else [moved(held[0]), *held[1:]]
    changes = {"number": moved, "numbers": lambda some: list(map(moved, some)), "continued": links, "references": links}
    fields = held | {name: change(held[name]) for name, change in changes.items() if held.get(name)}
    if fields != held and ("number" in held or "numbers" in held):
        fields.pop("label", None)  # it was made of the old numbers
    elif "label" in held:
        fields["label"] = moved(held["label"])
    return fields

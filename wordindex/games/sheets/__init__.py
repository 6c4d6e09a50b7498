"""A pack of worksheets from one spelling list."""

from typing import Literal, NamedTuple

from wordindex.games.ladder.setting.puzzle import Puzzle

Kind = Literal["search", "gaps", "scramble", "crisscross", "ladders"]  # in a pack's order, the easiest first
UNUSED = "#"  # a cell of a grid


class Item(NamedTuple):
    """One word of an exercise."""

    word: str  # as the teacher spelt it
    clue: str | None = None
    shown: tuple[str, ...] | None = None  # a scramble's letters; or the word's own, with _ for each that is missing
    row: int | None = None  # in a grid, of its first letter, from 1
    column: int | None = None
    direction: str | None = None  # across or down; in a word search also up, backwards, down-right and so on
    given: tuple[int, ...] = ()  # which of its letters are filled in, from 0, to tell it from another word of the bank


class Exercise(NamedTuple):
    kind: Kind
    practised: tuple[str, ...]  # the words of the list that a child writes or finds
    version: int = 1
    rows: tuple[str, ...] | None = None  # of a grid
    items: tuple[Item, ...] = ()
    bank: tuple[str, ...] = ()  # the words that are printed to choose from
    ladder: Puzzle | None = None

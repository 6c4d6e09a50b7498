"""Filling crossword grids."""

from typing import NamedTuple


class Entry(NamedTuple):
    slot: str  # such as 1A or 14D
    word: str
    rating: int | None = None  # a crossword list's own score
    vocab: str | None = None
    typed: bool = False  # whether the setter gave the whole of it


class Fill(NamedTuple):
    rows: tuple[str, ...]  # with # for a block, and a letter of several characters in brackets
    entries: tuple[Entry, ...]
    weakest: tuple[str, ...]  # the worst rated or least known words that were chosen, the worst first
    mean_rating: float | None = None
    mean_rarity: float | None = None  # if there are no ratings: from 1 to 100, where an everyday word is under 20
    words: int = 0
    blocks: int = 0
    faults: tuple[str, ...] = ()  # the customs of a grid that this one breaks

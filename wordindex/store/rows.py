"""Rows as they go into the store and come out. Those of one length's words travel as columns."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple


class Dictionary(NamedTuple):
    id: int
    name: str
    path: str | None  # None for the built-in dictionary and standard input
    checksum: str
    stamp: str | None  # the file's size and time when it was read
    options: str
    words: int
    ranked: bool  # whether it says how well known its words are


class Definition(NamedTuple):
    text: str
    base: str | None  # the word that this one is an inflected form of
    clue: str | None  # what to print in a puzzle, where the text itself will not do


class Pack(NamedTuple):
    name: str  # of the table whose rows it holds
    first_id: int  # of the words that it covers
    checksum: int
    data: bytes


class WordColumns(NamedTuple):
    ids: Sequence[int]
    keys: Sequence[str]
    spellings: Sequence[str]
    variants: Sequence[str | None]  # JSON
    lengths: Sequence[int]
    signatures: Sequence[str]
    scores: Sequence[int | None]
    rarities: Sequence[float]
    vocabs: Sequence[str]
    flags: Sequence[int]
    components: Sequence[int]


class EntryColumns(NamedTuple):
    word_ids: Sequence[int]
    dictionary_ids: Sequence[int]
    proper: Sequence[int]


class PrefixColumns(NamedTuple):
    lengths: list[int]
    prefixes: list[str]
    first_ids: list[int]
    last_ids: list[int]
    next_letters: list[str]


class EdgeColumns(NamedTuple):
    word_ids: "array[int]"
    moves: "array[int]"
    neighbour_ids: "array[int]"


class ShelfColumns(NamedTuple):
    """All that the packs of one length are made from."""

    length: int
    ids: range
    words: WordColumns
    prefixes: PrefixColumns
    edges: EdgeColumns

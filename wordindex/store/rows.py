"""Rows as they go into the store and come out."""

from typing import NamedTuple


class Dictionary(NamedTuple):
    id: int
    name: str
    path: str | None  # None for the built-in dictionary and standard input
    checksum: str
    stamp: str | None  # the file's size and time when it was read, or the built-in dictionary's edition
    options: str
    words: int
    ranked: bool  # whether it says how well known its words are


class Held(NamedTuple):
    """An entry of one dictionary."""

    key: str
    spelling: str
    variants: str | None
    proper: bool
    rarity: float
    rating: int | None


class EditRow(NamedTuple):
    key: str
    action: str
    word: str  # as it was typed
    base: str | None = None  # for a ban, the banned word that this one is a form of
    rating: int | None = None
    rarity: float | None = None  # that the rating stands for, and likewise the vocab
    vocab: str | None = None


class Definition(NamedTuple):
    text: str
    base: str | None  # the word that this one is an inflected form of
    clue: str | None  # what to print in a puzzle, where the text itself will not do


class SenseRow(NamedTuple):
    part: str | None
    definition: str


class WordSenses(NamedTuple):
    word: int
    spelling: str  # empty if it is just the key
    main: list[int]  # the senses for a card, most used first
    others: list[int]


class Pack(NamedTuple):
    name: str  # of the table whose rows it holds
    first_id: int  # of the words that it covers
    checksum: int
    data: bytes

"""Which of the index's words count."""

from typing import NamedTuple


class Scope(NamedTuple):
    vocab: str = "full"
    dictionary: str | None = None
    proper: bool = False
    phrases: bool = False
    min_rating: int | None = None
    clean: bool = False  # leave out every word that is not for a classroom
    offensive: bool = False  # let in the built-in dictionary's offensive words
    edited: bool = True  # heed the user's edits
    classroom: int = 0  # an age: only the classroom words that are known by then
    extra: frozenset[int] = frozenset()  # words that count whatever their vocab or age

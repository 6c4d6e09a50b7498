"""Which of the index's words count."""

from typing import NamedTuple


class Scope(NamedTuple):
    vocab: str = "full"
    dictionary: str | None = None
    proper: bool = False
    phrases: bool = False
    min_rating: int | None = None
    clean: bool = False  # leave out offensive words
    classroom: int = 0  # an age: only the classroom words that are known by then
    extra: frozenset[int] = frozenset()  # words that count whatever their vocab or age

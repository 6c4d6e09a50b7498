"""The data that ships with wordindex: its dictionary, clues, word pairs and offensive words."""

from collections.abc import Callable, Container, Iterator, Sequence
from functools import cached_property
from itertools import repeat

from wordindex.alphabet import Alphabet
from wordindex.bundled import data_columns, data_rows
from wordindex.ingest.listing import Listing


def builtin_listing() -> Listing:
    words, levels = data_columns("words.tsv.xz")
    return Listing(words, list(map(float, levels)))


class Annotations:
    """What is known of words in the built-in dictionary's language, by key; nothing for any other."""

    def __init__(self, alphabet: Alphabet, wanted: bool) -> None:
        def rows(name: str) -> list[list[str]]:
            return data_rows(name) if wanted else []

        self.apply = wanted
        # The data files are in plain lower case, which most alphabets leave as it is.
        plain = all(len(letter) == 1 for letter in alphabet.rules.letters)
        self._key: Callable[[str], str] = str if plain else alphabet.fold
        self.offensive = {self._key(word) for (word,) in rows("offensive.txt.xz")}
        words, *self._columns = data_columns("clues.tsv.xz") if wanted else ([], [], [], [])
        for column in self._columns:
            column.append("")  # for the words that have no row
        self._places = dict(zip(words if plain else map(self._key, words), range(len(words)), strict=True))
        self._relations = rows("relations.tsv.xz")

    @cached_property
    def levels(self) -> dict[str, float]:
        """The built-in dictionary's level for each word, and for each name with its capital."""
        listing = builtin_listing() if self.apply else Listing([], [])
        return dict(zip(listing.words, listing.rarities or (), strict=True))

    def clues(self, keys: Sequence[str]) -> tuple[list[str], list[str], list[str]]:
        """For each key its definition, its base form if it is inflected, and its clue if that differs; or nothing."""
        places = list(map(self._places.get, keys, repeat(-1)))
        definitions, bases, clues = (list(map(column.__getitem__, places)) for column in self._columns)
        return definitions, bases, clues

    def relations(self, among: Container[str]) -> Iterator[tuple[str, str, str]]:
        for one, other, relation in self._relations:
            if self._key(one) in among and self._key(other) in among:
                yield self._key(one), self._key(other), relation

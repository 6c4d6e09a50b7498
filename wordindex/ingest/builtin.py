"""The data that ships with wordindex: its dictionary, clues, word pairs and offensive words."""

from collections.abc import Callable, Container, Iterator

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

        # The data files are in plain lower case, which most alphabets leave as it is.
        plain = all(len(letter) == 1 for letter in alphabet.rules.letters)
        self._key: Callable[[str], str] = str if plain else alphabet.fold
        self.offensive = {self._key(word) for (word,) in rows("offensive.txt.xz")}
        words, self._definitions, self._bases, self._clues = data_columns("clues.tsv.xz") if wanted else ([],) * 4
        self._places = dict(zip(words if plain else map(self._key, words), range(len(words)), strict=True))
        self._relations = rows("relations.tsv.xz")

    def clue(self, key: str) -> tuple[str, str, str] | None:
        """A word's definition, its base form if it is inflected, and its clue if that differs; or else empty."""
        place = self._places.get(key)
        if place is None:
            return None
        return self._definitions[place], self._bases[place], self._clues[place]

    def relations(self, among: Container[str]) -> Iterator[tuple[str, str, str]]:
        for one, other, relation in self._relations:
            if self._key(one) in among and self._key(other) in among:
                yield self._key(one), self._key(other), relation

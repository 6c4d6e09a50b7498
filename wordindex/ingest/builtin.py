"""The data that ships with wordindex: its dictionary, clues, word pairs and offensive words."""

from collections.abc import Callable, Container, Iterator

from wordindex.alphabet import Alphabet
from wordindex.bundled import data_rows
from wordindex.ingest.listing import Listing


def builtin_listing() -> Listing:
    rows = data_rows("words.tsv.xz")
    return Listing([word for word, _ in rows], [float(level) for _, level in rows])


class Annotations:
    """What is known of words in the built-in dictionary's language, by key; nothing for any other."""

    def __init__(self, alphabet: Alphabet, wanted: bool) -> None:
        def rows(name: str) -> list[list[str]]:
            return data_rows(name) if wanted else []

        # The data files are in plain lower case, which most alphabets leave as it is.
        plain = all(len(letter) == 1 for letter in alphabet.rules.letters)
        self._key: Callable[[str], str] = str if plain else alphabet.fold
        self.offensive = {self._key(word) for (word,) in rows("offensive.txt.xz")}
        # Few lists use every clue, so each is split into its columns only if it is wanted.
        self._clues = {self._key(word): rest for word, rest in data_rows("clues.tsv.xz", 1)} if wanted else {}
        self._relations = rows("relations.tsv.xz")

    def clue(self, key: str) -> tuple[str, str | None, str | None] | None:
        """A word's definition, its base form if it is inflected, and its clue if that differs."""
        if key not in self._clues:
            return None
        definition, base, clue = self._clues[key].split("\t")
        return definition, base or None, clue or None

    def relations(self, among: Container[str]) -> Iterator[tuple[str, str, str]]:
        for one, other, relation in self._relations:
            if self._key(one) in among and self._key(other) in among:
                yield self._key(one), self._key(other), relation

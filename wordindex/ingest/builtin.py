"""The data that ships with wordindex: its dictionary, definitions, word pairs and offensive words."""

from collections.abc import Callable, Container, Iterator, Sequence
from itertools import compress, count
from typing import NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.bundled import data_columns, data_rows
from wordindex.ingest.listing import Listing
from wordindex.ingest.senses import Senses
from wordindex.memo import cached_property

_NAMED_PHRASE = "n"


class Entries(NamedTuple):
    """The columns of words.tsv, which `data/README.md` describes."""

    spellings: list[str]
    levels: list[str]
    kinds: list[str]
    main_senses: list[str]
    other_senses: list[str]
    bases: list[str]
    forms: list[str]
    clues: list[str]


class Builtin:
    """The built-in dictionary, read once however many of a build's steps want it."""

    @cached_property
    def entries(self) -> Entries:
        return Entries(*data_columns("words.tsv.xz"))

    @cached_property
    def rows(self) -> dict[str, int]:
        """By spelling."""
        return dict(zip(self.entries.spellings, count()))

    def level(self, spelling: str) -> float | None:
        """Of a word, or of a name with its capital."""
        row = self.rows.get(spelling)
        level = "" if row is None or self.entries.kinds[row] else self.entries.levels[row]
        return float(level) if level else None

    def listing(self) -> Listing:
        spellings, levels, kinds, *_ = self.entries
        phrases = dict(zip(compress(spellings, kinds), map(_NAMED_PHRASE.__eq__, filter(None, kinds)), strict=True))
        rarities = list(map(float, filter(None, levels)))
        return Listing(list(compress(spellings, levels)), rarities, phrases=phrases, capitals="proper")


class Annotations:
    """What is known of words in the built-in dictionary's language, by key; nothing for any other."""

    def __init__(self, alphabet: Alphabet, builtin: Builtin | None) -> None:
        def rows(name: str) -> list[list[str]]:
            return data_rows(name) if builtin else []

        self.apply = bool(builtin)
        # The data is in plain letters, which most alphabets leave as they are.
        self._is_plain = all(len(letter) == 1 for letter in alphabet.rules.letters)
        self._key: Callable[[str], str] = str if self._is_plain else alphabet.fold
        self._keep_capitals = alphabet.rules.keep_capitals
        self.offensive = {self._key(word) for (word,) in rows("offensive.txt.xz")}
        self.entries = builtin.entries if builtin else Entries(*([] for _ in Entries._fields))
        self._relations = rows("relations.tsv.xz")
        self._rows = builtin.rows if builtin else {}
        self._builtin = builtin

    @cached_property
    def senses(self) -> Senses:
        return Senses(data_columns("senses.tsv.xz") if self.apply else [[]] * 4, self._members())

    def level(self, spelling: str) -> float | None:
        return self._builtin.level(spelling) if self._builtin else None

    @cached_property
    def defined(self) -> list[tuple[str, int]]:
        """The key and row of each entry that has senses."""
        main_senses = self.entries.main_senses
        text = "\n".join(compress(self.entries.spellings, main_senses))
        text = (text if self._keep_capitals else text.lower()).translate(dict.fromkeys(map(ord, " '.-")))
        keys = text.split() if self._is_plain else map(self._key, text.split())
        return list(zip(keys, compress(range(len(main_senses)), main_senses), strict=True))

    def definition(self, key: str, spelling: str, is_name: bool) -> tuple[str, str, str] | None:
        """A word's definition, its base form if it is inflected, and its clue if that differs.

        The same letters under another spelling will do, unless that would take a name for a word: Bill is no bill.
        """
        entries, row = self.entries, self._rows.get(spelling)
        if row is None or not (entries.main_senses[row] or spelling == key):
            row = None if is_name else self._rows.get(key, self._rows_by_key.get(key))
        if row is None or not (senses := entries.main_senses[row]):
            return None
        text, form = self.senses.texts[int(senses.partition(",")[0])], entries.forms[row]
        return f"{text} ({form})" if form else text, entries.bases[row], entries.clues[row]

    def relations(self, among: Container[str]) -> Iterator[tuple[str, str, str]]:
        for one, other, relation in self._relations:
            if self._key(one) in among and self._key(other) in among:
                yield self._key(one), self._key(other), relation

    @cached_property
    def _rows_by_key(self) -> dict[str, int]:
        return dict(self.defined)

    def _members(self) -> Iterator[tuple[str, Sequence[str]]]:
        """Each headword with its senses."""
        spellings, _, _, main_senses, other_senses, bases, *_ = self.entries
        for row in compress(range(len(spellings)), main_senses):
            if not bases[row]:
                yield spellings[row], f"{main_senses[row]},{other_senses[row]}".rstrip(",").split(",")

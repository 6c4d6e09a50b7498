"""The data that ships with wordindex: its dictionary, definitions and word pairs."""

from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from itertools import compress
from pathlib import Path
from typing import NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.bundled import DATA, data_columns, data_rows
from wordindex.ingest.cache import ByWord, Cache
from wordindex.ingest.listing import Listing
from wordindex.ingest.senses import Sense, described
from wordindex.memo import Memo, cached_property

Defined = tuple[str, str, str]  # a definition, the base form if the word is inflected, and the clue if that differs
Meant = tuple[str, str, str, str, str]  # those, and then the numbers of its main senses and its others, with commas

_NAMED_PHRASE = "n"
_UNPUNCTUATED = str.maketrans(dict.fromkeys(" '.-"))
_SENSES_TOGETHER = 512
_SOURCES = [DATA / "words.tsv.xz", DATA / "senses.tsv.xz", Path(__file__), Path(__file__).with_name("senses.py")]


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
    """The built-in dictionary. Its files are read whole only to fill the cache, from which a build takes what it needs.

    `levels` has every spelling, and the level of each word or name. `meanings` has the spellings that have senses.
    """

    def __init__(self) -> None:
        self.levels = ByWord("levels", _SOURCES, self._levels)
        self.meanings = ByWord("meanings", _SOURCES, self._meanings)
        self._listing = Cache("listing", _SOURCES, lambda: [tuple(self._entries[:3])])
        self._pages_of_senses = Memo(Cache("senses", _SOURCES, self._senses_in_pages).part)

    def __contains__(self, spelling: object) -> bool:
        return str(spelling) in self.levels

    def level(self, spelling: str) -> float | None:
        """Of a word, or of a name with its capital."""
        return self.levels.get(spelling)

    def listing(self) -> Listing:
        spellings, levels, kinds = self._listing.part(0)
        phrases = dict(zip(compress(spellings, kinds), map(_NAMED_PHRASE.__eq__, filter(None, kinds)), strict=True))
        rarities = list(map(float, filter(None, levels)))
        return Listing(list(compress(spellings, levels)), rarities, phrases=phrases, capitals="proper")

    def senses(self, numbers: Sequence[int]) -> list[Sense]:
        pages = self._pages_of_senses
        return [pages[number // _SENSES_TOGETHER][number % _SENSES_TOGETHER] for number in numbers]

    @cached_property
    def sense_count(self) -> int:
        """One more than the highest sense's number."""
        count: int = Cache("sense-count", _SOURCES, lambda: [len(self._sense_columns[0]) + 1]).part(0)
        return count

    @cached_property
    def _entries(self) -> Entries:
        return Entries(*data_columns("words.tsv.xz"))

    @cached_property
    def _sense_columns(self) -> list[list[str]]:
        return data_columns("senses.tsv.xz")

    def _levels(self) -> dict[str, float | None]:
        rows = zip(*self._entries[:3], strict=True)
        return {spelling: float(level) if level and not kind else None for spelling, level, kind in rows}

    def _meanings(self) -> dict[str, Meant]:
        texts, found = ["", *self._sense_columns[1]], {}
        for spelling, _, _, main, others, base, form, clue in zip(*self._entries, strict=True):
            if main:
                text = texts[int(main.partition(",")[0])]
                found[spelling] = f"{text} ({form})" if form else text, base, clue, main, others
        return found

    def _senses_in_pages(self) -> list[list[Sense]]:
        headwords = (
            (spelling, f"{main},{others}".rstrip(",").split(","))
            for spelling, _, _, main, others, base, *_ in zip(*self._entries, strict=True)
            if main and not base
        )
        every = described(self._sense_columns, headwords)
        return [every[start : start + _SENSES_TOGETHER] for start in range(0, len(every), _SENSES_TOGETHER)]


class Annotations:
    """What is known of words in the built-in dictionary's language, by key; nothing for any other."""

    def __init__(self, alphabet: Alphabet, builtin: Builtin | None) -> None:
        self.builtin = builtin
        self.apply = builtin is not None
        # The data is in plain letters, which most alphabets leave as they are.
        self._is_plain = all(len(letter) == 1 for letter in alphabet.rules.letters)
        self.key: Callable[[str], str] = str if self._is_plain else alphabet.fold
        self._keep_capitals = alphabet.rules.keep_capitals

    def meanings_of(self, words: Iterable[str]) -> "Meanings":
        """Those that some keys and spellings may have."""
        if self.builtin is None:
            return Meanings({}, [], None)
        known = self.builtin.meanings.covering(words) if self._is_plain else self.builtin.meanings.whole()
        text = "\n".join(known)
        bare = (text if self._keep_capitals else text.lower()).translate(_UNPUNCTUATED).split()
        return Meanings(known, bare if self._is_plain else list(map(self.key, bare)), self.builtin)

    def relations(self, among: Container[str]) -> Iterator[tuple[str, str, str]]:
        for one, other, relation in self._rows("relations.tsv.xz"):
            if self.key(one) in among and self.key(other) in among:
                yield self.key(one), self.key(other), relation

    def _rows(self, name: str) -> list[list[str]]:
        return data_rows(name) if self.apply else []


class Meanings:
    """The built-in meanings that some keys may have. `keys` has the key of each spelling in `by_spelling`."""

    def __init__(self, by_spelling: dict[str, Meant], keys: list[str], builtin: Builtin | None) -> None:
        self.by_spelling, self.keys = by_spelling, keys
        self._spellings = dict(zip(keys, by_spelling, strict=True))
        self.builtin = builtin

    def definition(self, key: str, spelling: str, is_name: bool) -> Defined | None:
        """The same letters under another spelling will do, unless that would take a name for a word: Bill is no bill.

        A word that the dictionary has without a sense takes none from another spelling.
        """
        meant = self.by_spelling.get(spelling)
        if meant is None and not is_name and self.builtin and key in self._spellings:
            meant = self.by_spelling.get(key if key in self.builtin else self._spellings[key])
        return meant and meant[:3]

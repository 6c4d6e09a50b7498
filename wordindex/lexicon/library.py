"""All that has been loaded from one index, and a lexicon for each scope that has been asked for."""

import gc
from collections import defaultdict
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from wordindex.alphabet import Alphabet
from wordindex.engine.anagrams.signatures import TileValues
from wordindex.lexicon.odds import ways_to_draw
from wordindex.lexicon.packs import Packs
from wordindex.lexicon.records import Records
from wordindex.lexicon.scope import Scope
from wordindex.lexicon.shelf import Shelf
from wordindex.memo import Memo, cached_property
from wordindex.store.reader import Reader

if TYPE_CHECKING:
    from wordindex.lexicon.classroom import Classroom
    from wordindex.store.user_sql import Runner

L = TypeVar("L")

SCOPE_BYTES = 64_000_000  # that all the scopes together may hold
_LEXICON_BYTES = 10_000  # about what one takes when it is empty


class Library(Generic[L]):
    """What the lexicons of one index share. `lexicon_of` makes the one for a scope."""

    def __init__(self, reader: Reader, lexicon_of: "Callable[[Library[L], Scope], L]") -> None:
        self._lexicon_of = lexicon_of
        alphabet = reader.alphabet
        self.reader = reader
        self.packs = Packs(reader)
        self.records = Records(self.packs.words, alphabet.spell(alphabet.letters), alphabet.scored)
        self.shelves = Memo(self._shelf, most=1 << 10)
        self.lexicons: Memo[tuple[Any, ...], L] = Memo(self._lexicon)
        self.sql_runners: dict[bool, Runner] = {}  # by whether they hide paths
        self._charged = 0
        # These are large, and the same for many scopes.
        self.ratings = Memo(self._ratings, most=1 << 10)  # by length, and the ids of some dictionaries
        self.phrases = Memo(self._phrases, most=1 << 10)  # by length
        self.ways: Memo[str, int] = Memo(lambda letters: ways_to_draw(letters, alphabet), most=1 << 19)
        self.tile_values = TileValues(alphabet.points, alphabet.not_for_blanks)

    @cached_property
    def phrase_alphabet(self) -> Alphabet:
        """The index's alphabet, but taking a phrase for its letters."""
        return Alphabet(self.reader.alphabet.rules._replace(strip_punctuation=True))

    @cached_property
    def offensive(self) -> frozenset[str]:
        return frozenset(text for both in self.reader.offensive() for text in both)

    @cached_property
    def classroom(self) -> "Classroom":
        from wordindex.lexicon.classroom import Classroom

        return Classroom(self.reader, self.packs.words)

    def close(self) -> None:
        for runner in self.sql_runners.values():
            runner.close()

    def charge(self, size: int) -> None:
        """Count some bytes that a lexicon now holds. Once there are too many, forget every lexicon but the usual one.

        Callers choose the scopes, so there is no end to them. A search that is using one keeps it until it ends.
        """
        self._charged += size
        if self._charged > SCOPE_BYTES:
            self._charged = 0
            for scope in list(self.lexicons):
                if Scope(*scope) != Scope():
                    self.lexicons.pop(scope, None)
            gc.collect()  # a lexicon refers to itself, so would not be freed at once

    def _ratings(self, kind: tuple[int, tuple[int, ...]]) -> dict[int, int]:
        length, dictionaries = kind
        return self.reader.ratings(self.shelves[length].ids, dictionaries)

    def _phrases(self, length: int) -> dict[int, list[tuple[int, str, bool]]]:
        """By word: each phrase's dictionary and spelling, and whether it is a name."""
        found = defaultdict(list)
        for word, number, spelling, is_name in self.reader.phrases(self.shelves[length].ids):
            found[word].append((number, spelling, is_name))
        return found

    def _shelf(self, length: int) -> Shelf:
        if length > self.reader.longest:  # it has no words, and no position that a pattern could match
            return Shelf(self.reader, 0, range(self.reader.last_id + 1, self.reader.last_id + 1))
        return Shelf(self.reader, length, self.packs.shelves[length])

    def _lexicon(self, fields: tuple[Any, ...]) -> L:
        """However a dictionary's name is typed, there is one lexicon of it. A scope's last fields may be left out."""
        scope = Scope(*fields)
        name = None if scope.dictionary is None else self.reader.dictionary_named(scope.dictionary).name
        is_whole = name == scope.dictionary and len(fields) == len(scope)
        self.charge(_LEXICON_BYTES)
        return self._lexicon_of(self, scope) if is_whole else self.lexicons[scope._replace(dictionary=name)]

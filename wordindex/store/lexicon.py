"""The index as a query sees it: only the words in scope, loaded lazily and kept."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

from wordindex.alphabet import signature
from wordindex.bits import union
from wordindex.errors import BadInput
from wordindex.memo import Memo
from wordindex.store.reader import Reader, Word
from wordindex.store.shelf import Shelf

T = TypeVar("T")


class Scope(NamedTuple):
    """Which of the index's words count."""

    vocab: str = "full"
    dictionary: str | None = None
    proper: bool = False
    classroom: bool = False  # leave out offensive words


class Library:
    """All that has been loaded from one index, whatever the scope."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.known: dict[str, Word] = {}
        self.spellings: Memo[str, str] = Memo(lambda key: word.spelling if (word := self.find(key)) else key)
        self.shelves: Memo[int, Shelf] = Memo(lambda length: Shelf(reader, length, self.known), most=1 << 10)
        self.lexicons: Memo[Scope, Lexicon] = Memo(self._lexicon)
        self.ranked = any(dictionary.ranked for dictionary in reader.dictionaries)

    def find(self, key: str) -> Word | None:
        word = self.known.get(key)
        if word is None:
            for word in self.reader.words_by_key([key]):
                self.known[word.key] = word
        return word

    def _lexicon(self, scope: Scope) -> "Lexicon":
        """However a dictionary's name is typed, there is one lexicon of it."""
        name = None if scope.dictionary is None else self._dictionary_named(scope.dictionary)
        return Lexicon(self, scope) if name == scope.dictionary else self.lexicons[scope._replace(dictionary=name)]

    def _dictionary_named(self, name: str) -> str:
        for dictionary in self.reader.dictionaries:
            if dictionary.name.casefold() in (name.casefold(), name.casefold().split(".")[0]):
                return dictionary.name
        names = ", ".join(dictionary.name for dictionary in self.reader.dictionaries)
        raise BadInput(f"The index has no dictionary named {name!r}. Choose from {names}.")

    def close(self) -> None:
        self.reader.close()
        for loaded in (self.known, self.shelves, self.lexicons):
            loaded.clear()


class Lexicon:
    def __init__(self, library: Library, scope: Scope) -> None:
        if scope.vocab != "full" and not library.ranked:
            raise BadInput(
                f"--vocab {scope.vocab} needs to know how common words are, and no list in this index says. "
                "Drop --vocab, or build from a list with counts or scores, or with `builtin` beside yours."
            )
        self.library = library
        self.scope = scope
        self.reader = library.reader
        self.alphabet = library.reader.alphabet
        self.shelves = library.shelves
        self.allowed = Memo(self._allowed, most=1 << 10)  # length -> the words in scope, as bits
        self._admitted = Memo(self._admitted_ids)
        self._kept: dict[Any, Any] = {}
        self._dictionary_ids = [each.id for each in self.reader.dictionaries if scope.dictionary in (None, each.name)]

    def but(self, **changes: Any) -> "Lexicon":
        """The same index in a changed scope."""
        return self.library.lexicons[self.scope._replace(**changes)]

    def kept(self, make: Callable[["Lexicon"], T]) -> T:
        """Something a query derives from this lexicon, made once."""
        if make not in self._kept:
            self._kept[make] = make(self)
        return self._kept[make]  # type: ignore[no-any-return]

    def lengths(self, shortest: int, longest: int | None = None) -> range:
        top = self.reader.longest
        return range(min(shortest, top + 1), (top if longest is None else min(longest, top)) + 1)

    def admits(self, word_id: int, key: str) -> bool:
        first, digits = self._admitted[len(key)]
        return digits[word_id - first] == "1"

    def within(self, words: Iterable[Word]) -> list[Word]:
        return [word for word in words if self.admits(word.id, word.key)]

    def find(self, key: str) -> Word | None:
        word = self.library.find(key)
        return word if word and self.admits(word.id, key) else None

    def find_all(self, keys: Sequence[str]) -> list[Word]:
        return self.within(self.reader.words_by_key(keys))

    def words(self, length: int) -> list[Word]:
        return self.within(self.shelves[length].words())

    def pick(self, length: int, bits: int) -> list[Word]:
        """The words of a set that was cut from `allowed`."""
        return self.shelves[length].pick(bits, _itself)

    def anagrams(self, key: str) -> list[Word]:
        """The other words with the same letters."""
        return [word for word in self.within(self.reader.words_by_signature([signature(key)])) if word.key != key]

    def _allowed(self, length: int) -> int:
        bitsets = self.shelves[length].bitsets
        kinds = ("word", "name") if self.scope.proper else ("word",)
        bits = union(bitsets[f"{kind} {number}"] for kind in kinds for number in self._dictionary_ids)
        if self.scope.vocab != "full":
            bits &= bitsets[self.scope.vocab]
        return bits & ~bitsets["offensive"] if self.scope.classroom else bits

    def _admitted_ids(self, length: int) -> tuple[int, str]:
        # Testing one bit of a large integer copies it; a string of its digits answers at once.
        ids = self.shelves[length].ids
        return ids.start, format(self.allowed[length], f"0{len(ids)}b")[::-1]


def _itself(word: Word) -> Word:
    return word

"""The index as a query sees it. A word is its id, and 0 is no word."""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from wordindex.engine.anagrams.signatures import Tiles
from wordindex.engine.arrays import Mask
from wordindex.engine.found import Found
from wordindex.engine.ladders.graph import Graph
from wordindex.engine.patterns import union
from wordindex.errors import BadInput
from wordindex.lexicon.library import Library
from wordindex.lexicon.odds import Odds
from wordindex.lexicon.scope import Scope
from wordindex.lexicon.shelf import Shelf
from wordindex.memo import Memo, cached_property
from wordindex.messages import Named
from wordindex.store.format import EDGE_MOVES, KINDS, USUAL_RATING, VOCAB_RARITY

if TYPE_CHECKING:
    from wordindex.engine.boards.wordgraph import WordGraph

NEEDS_RANKS = (
    " needs to know how common words are, and no list in this index says. Drop it, or build the index again: "
    "from a list with counts or scores, or in a language that has frequencies."
)

_NEEDS_RATINGS = (
    " needs a crossword list's scores, as in WORD;50, and this index has none. Drop it, or build the index from such a "
    "list; again, if an earlier release built it."
)
EVERY_WORD = 1 << 40  # as a number of words that are wanted
_MOST_MASKS = 64  # kept for a scope; each is a bit for every word of some lengths
_MASK_BYTES = 500  # about what one takes when it is empty
_MOVE_BITS = {move: 1 << place for place, move in enumerate((*EDGE_MOVES, "anagram"))}


class Lexicon:
    """The words in one scope. `words` and `records` know every word, in scope or not."""

    def __init__(self, library: "Library[Lexicon]", scope: Scope) -> None:
        if scope.vocab != "full" and not library.reader.ranked:
            raise BadInput(Named("vocab", scope.vocab), NEEDS_RANKS)
        self.edited = library.packs.edited
        if scope.min_rating is not None and not (library.reader.rated or self.edited.ratings):
            raise BadInput(Named("min_rating"), _NEEDS_RATINGS)
        self.library = library
        self.scope = scope
        self.ranked = library.reader.ranked
        self.reader = library.reader
        self.alphabet = library.phrase_alphabet if scope.phrases else library.reader.alphabet
        self.shelves = library.shelves
        self._longest = library.reader.longest
        self._tile_values = library.tile_values
        self._signatures = library.packs.signatures
        self.words = library.packs.words
        self.records = library.records
        self.allowed = Memo(self._allowed, most=1 << 10)  # by length: a shelf's words that are in scope
        self.with_breaks = Memo(self._with_breaks, most=1 << 10)  # and those of them that may be of several words
        dictionaries = self.reader.dictionaries if scope.edited else self.reader.lists
        self._numbers = [each.id for each in dictionaries if scope.dictionary in (None, each.name)]
        self.rated = tuple(number for number in self.reader.rated if number in self._numbers)
        self.has_ratings = bool(self.rated or self.edited.ratings)  # from a crossword list, or the user
        self.prepared: dict[Any, Any] = {}  # what games have set up for this scope, and have charged the library for
        self.masks = Memo(self._mask, most=_MOST_MASKS)  # by range of lengths
        self.graphs = Memo(self._graph, most=_MOST_MASKS)  # by moves, and the shortest and longest length

    def rescoped(self, **changes: Any) -> "Lexicon":
        return self.library.lexicons[self.scope._replace(**changes)]

    def lengths(self, shortest: int, longest: int | None = None) -> range:
        """Those that a word could have, from the shortest to the longest."""
        stop = self._longest + 1 if longest is None or longest > self._longest else longest + 1
        return range(shortest if shortest <= self._longest else self._longest + 1, stop)

    def find(self, key: str) -> int:
        word = self.words.find(key)
        if not word:
            return 0
        allowed = self.allowed[len(key)]
        return word if allowed.has(word) else 0

    def admits(self, word: int) -> bool:
        return self.allowed[self.words.length(word)].has(word)

    def rating(self, word: int) -> int | None:
        """The user's own, or else that of the last list that rates the word."""
        if word in self.edited.ratings or not self.rated:
            return self.edited.ratings.get(word)
        return self.library.ratings[self.words.length(word), self.rated].get(word)

    def spellings(self, word: int) -> list[str]:
        """A word's spellings that are in scope, its usual one first."""
        own = [self.records.spelling(word), *self.records.variants(word)]
        phrases = self._phrases_of(word) if self.scope.phrases else None
        if not phrases:
            return own
        if self.rescoped(phrases=False).admits(word):
            return own + phrases
        return sorted(phrases, key=own[0].__ne__)

    def mask_of(self, lengths: range, narrowed: Callable[[Shelf, Mask], Mask]) -> Mask:
        """The words of some lengths: of each shelf, those in scope, narrowed."""
        ids = range(self.shelves[lengths.start].ids.start, self.shelves[lengths.stop].ids.start)
        return Mask.joined(ids, [narrowed(self.shelves[length], self.allowed[length]) for length in lengths])

    def graph_of(self, moves: frozenset[str], mask: Mask) -> Graph:
        return Graph(self.library.packs.edges, mask, sum(map(_MOVE_BITS.__getitem__, moves)))

    def made_from(
        self, letters: str, blanks: int, lengths: range, among: Mask, check: Callable[[], None], best: int = EVERY_WORD
    ) -> Found:
        """The words of a mask that some tiles make, in no useful order: all, or at least so many of the best."""
        tiles = Tiles(letters, blanks, self._tile_values)
        return tiles.spell(self._signatures[lengths], lengths.stop - 1, among, best, check)

    def neighbours(self, word: int, move: str) -> list[int]:
        """The words in scope that are one move on from any word."""
        length = self.words.length(word) + (move == "insert") - (move == "delete")
        if move == "anagram":
            return self.words.anagrams(word, self.allowed[length])
        return self.library.packs.edges.neighbours(word, EDGE_MOVES.index(move), self.allowed[length])

    @cached_property
    def word_graph(self) -> "WordGraph":
        """The graph of the words in scope: the stored one, if those are just the usual words."""
        usual, every = self.library.lexicons[Scope()], self.lengths(1)
        if self is usual and not self.edited.banned:
            return self.library.packs.word_graph
        from wordindex.engine.boards.wordgraph import WordGraph
        from wordindex.lexicon.packing import as_graph_words, word_graph_columns

        if self is usual:
            return self.library.packs.word_graph.without(as_graph_words(self.edited.banned.values(), self.alphabet))
        if not (self.masks[every] - usual.masks[every] or usual.masks[every] - self.masks[every]):
            return usual.word_graph
        columns = word_graph_columns(self._keys_of(self.masks[every]), self.alphabet)
        self.library.charge(2 * sum(map(sys.getsizeof, columns)))
        return WordGraph(columns)

    @cached_property
    def offensive(self) -> frozenset[str]:
        """The keys and spellings of the offensive words, for marking them. It is empty if none can be in scope."""
        has_only_builtin = self._numbers == [self.reader.builtin_id]
        if self.scope.clean or (has_only_builtin and not self.scope.offensive):
            return frozenset()
        return self.library.offensive

    @cached_property
    def odds(self) -> Odds:
        def keys_of_length(length: int) -> Iterator[str]:
            self.library.charge(8 * len(self.shelves[length].ids))
            return self._keys_of(self.allowed[length])

        return Odds(self.library.ways, keys_of_length)

    def _keys_of(self, mask: Mask) -> Iterator[str]:
        return (self.words.key(word) for word in mask.members())

    def _allowed(self, length: int) -> Mask:
        scope, shelf = self.scope, self.shelves[length]
        words = self._of_kinds(shelf, KINDS[: 1 + scope.phrases])
        if scope.vocab != "full":
            words &= self._rerated(shelf.named[scope.vocab], VOCAB_RARITY[scope.vocab])
        if scope.min_rating is not None:
            words &= self._rated_at_least(scope.min_rating, shelf)
        if scope.classroom:
            known = self.library.classroom.known_by(scope.classroom, shelf)
            words &= known & self._rerated(known, VOCAB_RARITY["common"])
        if extra := [word for word in scope.extra if word in shelf.ids]:
            words = words.changed(dict.fromkeys(extra, True))
        if scope.clean:
            words -= shelf.named["unfit"]
        return self._kept(self.edited.without_banned(words) if scope.edited else words)

    def _rerated(self, band: Mask, rarest: float) -> Mask:
        return self.edited.rerated(band, rarest) if self.scope.edited else band

    def _rated_at_least(self, least: int, shelf: Shelf) -> Mask:
        """An added word that nothing rates has the usual rating. So has every such word, if no list has ratings."""
        if self.reader.rated:
            added = {word: USUAL_RATING for word in self.edited.added if word in shelf.ids}
            ratings = added | self.library.ratings[shelf.length, self.rated]
            words = shelf.mask_of(word for word, rating in ratings.items() if rating >= least)
        else:
            words = shelf.everything if least <= USUAL_RATING else shelf.nothing
        own = {word: rating >= least for word, rating in self.edited.ratings.items() if word in shelf.ids}
        return words.changed(own)

    def _of_kinds(self, shelf: Shelf, tables: Sequence[Sequence[str]]) -> Mask:
        """The entries of some kinds. The built-in dictionary gives its offensive ones only when they are asked for."""
        kinds, words = [kind for pair in tables for kind in pair[: 1 + self.scope.proper]], shelf.nothing
        for number in self._numbers:
            listed = union([shelf.named[f"{kind} {number}"] for kind in kinds], shelf.nothing)
            is_withheld = number == self.reader.builtin_id and not self.scope.offensive
            words |= listed - shelf.named["offensive"] if is_withheld else listed
        return words

    def _with_breaks(self, length: int) -> Mask:
        if self.reader.alphabet.rules.strip_punctuation:  # any of its words may have been a phrase
            return self.allowed[length]
        return self._kept(self.allowed[length] & self._of_kinds(self.shelves[length], KINDS[1:]))

    def _phrases_of(self, word: int) -> list[str]:
        phrases = self.library.phrases[self.words.length(word)].get(word, ())
        return [text for number, text, is_name in phrases if number in self._numbers and is_name <= self.scope.proper]

    def _mask(self, lengths: range) -> Mask:
        return self._kept(self.mask_of(lengths, lambda _, words: words))

    def _kept(self, mask: Mask) -> Mask:
        self.library.charge(_MASK_BYTES + (mask.stop - mask.first) // 8)
        return mask

    def _graph(self, kind: tuple[frozenset[str], int, int]) -> Graph:
        moves, shortest, longest = kind
        return self.graph_of(moves, self.masks[self.lengths(shortest, longest)])

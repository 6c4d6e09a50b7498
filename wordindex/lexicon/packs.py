"""Loading packs into the engine, each when it is first wanted."""

from typing import TYPE_CHECKING, Any

from wordindex.engine.anagrams.signatures import SignatureTrie
from wordindex.engine.ladders.graph import EdgePage, Edges
from wordindex.engine.words import Words
from wordindex.lexicon.edited import Edited
from wordindex.lexicon.records import SpeltPage
from wordindex.memo import Memo, cached_property
from wordindex.store.blobs import unpacked
from wordindex.store.format import GRADED
from wordindex.store.reader import Reader

if TYPE_CHECKING:
    from wordindex.engine.boards.wordgraph import WordGraph
    from wordindex.engine.squares.forest import PrefixTrie

SHORT_WORD = 7  # letters. The signatures of words up to a rack's size share a trie; each longer length has its own


class Packs:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.edited = Edited(reader)
        self.shelves = reader.shelves()
        self.words = Words(self.shelves, self._word_page)
        self.prefixes: Memo[int, PrefixTrie] = Memo(self._prefix_trie)  # by length
        self.signatures = Memo(self._signature_tries, most=1 << 10)  # by range of lengths
        self._signature_trie = Memo(self._load_signatures)

    @cached_property
    def edges(self) -> Edges:
        return Edges(self.words, self.shelves, self._edge_page, GRADED)

    @cached_property
    def word_graph(self) -> "WordGraph":
        """The graph of the words of the usual scope, and those that are banned."""
        from wordindex.engine.boards.wordgraph import WordGraph

        with self._reader.blamed():
            return WordGraph(self._sections("prefixes", 0))

    def _word_page(self, length: int, ids: range) -> SpeltPage:
        with self._reader.blamed():
            keys, spellings, starts, rarities, *numbers, frequencies = self._sections("words", ids.start)
            self.edited.put_rarities(rarities, ids)
            page = SpeltPage(length, ids, self.shelves[length], keys, rarities, numbers)
            page.spell(spellings, starts)
            page.set_frequencies(frequencies)
            return page

    def _edge_page(self, length: int, ids: range) -> EdgePage:
        with self._reader.blamed():
            return EdgePage(ids, self._sections("edges", ids.start), self.shelves[-1].stop)

    def _prefix_trie(self, length: int) -> "PrefixTrie":
        from wordindex.engine.squares.forest import PrefixTrie

        with self._reader.blamed():
            return PrefixTrie(self._sections("prefixes", self.shelves[length].start), len(self.shelves[length]))

    def _signature_tries(self, lengths: range) -> list[SignatureTrie]:
        longest = {max(length, SHORT_WORD) for length in lengths if self.shelves[length]}
        return [self._signature_trie[length] for length in sorted(longest)]

    def _load_signatures(self, longest: int) -> SignatureTrie:
        with self._reader.blamed():
            sections = self._sections("signatures", self._sharing_a_trie(longest).start)
            return SignatureTrie(sections, len(self._reader.alphabet.letters))

    def _sharing_a_trie(self, length: int) -> range:
        return self.shelves[length] if length > SHORT_WORD else range(1, self.shelves[: SHORT_WORD + 1][-1].stop)

    def _sections(self, name: str, first_id: int) -> list[Any]:
        if not (pack := self._reader.pack(name, first_id)):
            raise ValueError(f"a pack of {name} is missing")
        return unpacked(pack)

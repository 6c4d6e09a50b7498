"""Loading packs into the engine, each when it is first wanted."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from wordindex.engine.graph import EdgePage, Edges
from wordindex.engine.signatures import SignatureTrie
from wordindex.engine.words import Words
from wordindex.lexicon.records import SpeltPage
from wordindex.memo import Memo, cached_property
from wordindex.store.blobs import unpacked
from wordindex.store.format import FIRST_WITH_PACKS, OFFENSIVE
from wordindex.store.reader import Reader
from wordindex.store.rows import Pack

if TYPE_CHECKING:
    from wordindex.engine.forest import PrefixTrie
    from wordindex.engine.wordgraph import WordGraph

SHORT_WORD = 7  # letters. The signatures of words up to a rack's size share a trie; each longer length has its own


class Packs:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self.shelves = reader.shelves()
        self.words = Words(self.shelves, self._word_page)
        self.prefixes: Memo[int, PrefixTrie] = Memo(self._prefix_trie)  # by length
        self.signatures = Memo(self._signature_tries, most=1 << 10)  # by range of lengths
        self._signature_trie = Memo(self._load_signatures)
        self._made: dict[tuple[str, int], Pack] = {}  # but not yet loaded

    @cached_property
    def edges(self) -> Edges:
        return Edges(self.words, self.shelves, self._edge_page, OFFENSIVE)

    def word_graph(self, keys: Iterable[str] | None = None) -> "WordGraph":
        """Of the usual scope, or of some keys."""
        from wordindex.engine.wordgraph import WordGraph

        with self._reader.blamed():
            if keys is None:
                return WordGraph(self._sections("prefixes", 0, 0))
            from wordindex.lexicon.packing import word_graph_pack

            return WordGraph(unpacked(word_graph_pack(keys, self._reader.alphabet)))

    def _word_page(self, length: int, ids: range) -> SpeltPage:
        with self._reader.blamed():
            keys, spellings, starts, rarities, *numbers = self._sections("words", length, ids.start)
            page = SpeltPage(length, ids, self.shelves[length], keys, rarities, numbers)
            page.spell(spellings, starts)
            return page

    def _edge_page(self, length: int, ids: range) -> EdgePage:
        with self._reader.blamed():
            return EdgePage(ids, self._sections("edges", length, ids.start), self.shelves[-1].stop)

    def _prefix_trie(self, length: int) -> "PrefixTrie":
        from wordindex.engine.forest import PrefixTrie

        with self._reader.blamed():
            return PrefixTrie(self._sections("prefixes", length, self.shelves[length].start), len(self.shelves[length]))

    def _signature_tries(self, lengths: range) -> list[SignatureTrie]:
        longest = {max(length, SHORT_WORD) for length in lengths if self.shelves[length]}
        return [self._signature_trie[length] for length in sorted(longest)]

    def _load_signatures(self, longest: int) -> SignatureTrie:
        with self._reader.blamed():
            sections = self._sections("signatures", longest, self._sharing_a_trie(longest).start)
            return SignatureTrie(sections, len(self._reader.alphabet.letters))

    def _sharing_a_trie(self, length: int) -> range:
        return self.shelves[length] if length > SHORT_WORD else range(1, self.shelves[: SHORT_WORD + 1][-1].stop)

    def _sections(self, name: str, length: int, first_id: int) -> list[Any]:
        if self._reader.format >= FIRST_WITH_PACKS:
            pack = self._reader.pack(name, first_id)
        elif not (pack := self._made.pop((name, first_id), None)):
            made = {(name, each.first_id): each for each in self._make(name, length)}
            pack = made.pop((name, first_id))
            self._made |= made
        if not pack:
            raise ValueError(f"a pack of {name} is missing")
        return unpacked(pack)

    def _make(self, name: str, length: int) -> Iterable[Pack]:
        """One table's packs for one length, from its rows."""
        from wordindex.lexicon import packing
        from wordindex.store.tables import Tables

        tables = Tables(self._reader)
        if name == "signatures":
            ids = self._sharing_a_trie(length)
            return [packing.signature_pack(ids.start, tables.signatures(ids), self._reader.alphabet)]
        if not length:
            keys = (key for ids in self.shelves if ids for key in packing.playable_keys(tables.words(ids)))
            return [packing.word_graph_pack(keys, self._reader.alphabet)]
        ids = self.shelves[length]
        if name == "prefixes":
            return [packing.prefix_pack(ids, tables.prefixes(length))]
        if name == "edges":
            return packing.edge_packs(ids, tables.edges(ids))
        return packing.word_packs(ids, tables.words(ids))

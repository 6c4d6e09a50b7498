"""Making packs: one function for each table, from its rows.

`build` and `upgrade` store what these make, and `verify` compares with it. The words and their edges are packed a page
at a time, so that a one-shot command reads little.
"""

import json
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, compress
from operator import ne
from typing import Any

from wordindex.alphabet import Alphabet
from wordindex.engine.anagrams.signatures import anagram_rings, trie_columns
from wordindex.engine.arrays import Ints
from wordindex.engine.boards.board import LONGEST_LINE
from wordindex.engine.boards.wordgraph import MOST_LETTERS, graph_columns
from wordindex.engine.ladders.graph import EDGE_PAGE_WORDS, edge_starts
from wordindex.engine.squares.forest import prefix_columns
from wordindex.engine.words import PAGE_WORDS, pages_of
from wordindex.lexicon.packs import SHORT_WORD
from wordindex.store.blobs import compressed, packed
from wordindex.store.format import OFFENSIVE, PHRASE, PROPER
from wordindex.store.rows import Pack
from wordindex.store.tables import EdgeColumns, PrefixColumns, ShelfColumns, WordColumns

_LONG_WORD = 10  # letters


def every_pack(shelves: Iterable[ShelfColumns], alphabet: Alphabet, builtin_id: int | None) -> Iterator[Pack]:
    """Longer words' packs are most of the bytes, and few queries read them, so they are compressed."""
    short, playable = list[str](), list[str]()
    for shelf in shelves:
        playable += playable_keys(shelf, builtin_id)
        pages = word_packs(shelf.ids, shelf.words)
        yield from map(compressed, pages) if shelf.length >= _LONG_WORD else pages
        others = [*edge_packs(shelf.ids, shelf.edges), prefix_pack(shelf.ids, shelf.prefixes)]
        if shelf.length <= SHORT_WORD:
            short += shelf.words.signatures
            yield from others
        else:
            yield from map(compressed, [*others, signature_pack(shelf.ids.start, shelf.words.signatures, alphabet)])
    if short:
        yield signature_pack(1, short, alphabet)
    if alphabet.scored and len(alphabet.letters) < MOST_LETTERS:
        yield compressed(word_graph_pack(playable, alphabet))


def playable_keys(shelf: ShelfColumns, builtin_id: int | None) -> Iterator[str]:
    """Those of the usual scope, in which an offensive word counts only if a list of the user's has it."""
    words = shelf.words
    is_playable = [not flags & (PROPER | PHRASE) for flags in words.flags]
    if builtin_id is not None:
        listed = {
            word for word, number, proper in zip(*shelf.entries, strict=True) if number != builtin_id and not proper
        }
        for word in compress(shelf.ids, map(OFFENSIVE.__and__, words.flags)):
            is_playable[word - shelf.ids.start] = word in listed
    return compress(words.keys, is_playable)


def word_graph_pack(keys: Iterable[str], alphabet: Alphabet) -> Pack:
    """The prefixes of all lengths as one graph. It is of no one shelf, so has an id that no word does."""
    return packed("prefixes", 0, word_graph_columns(keys, alphabet))


def word_graph_columns(keys: Iterable[str], alphabet: Alphabet) -> list["array[Any]"]:
    return graph_columns(as_graph_words(keys, alphabet))


def as_graph_words(keys: Iterable[str], alphabet: Alphabet) -> list[str]:
    """The keys that fit on a board, sorted, and spelt as a word graph takes them."""
    places = {ord(letter): place for place, letter in enumerate(alphabet.letters)} | {ord(" "): MOST_LETTERS + 1}
    text = " ".join([key for key in keys if 1 < len(key) <= LONGEST_LINE]).translate(places)
    return sorted(text.split(chr(MOST_LETTERS + 1))) if text else []


def word_packs(ids: range, words: WordColumns) -> Iterator[Pack]:
    scores = [score or 0 for score in words.scores]
    rings, frequencies = anagram_rings(words.signatures, ids.start), [int(each or 0) for each in words.frequencies]
    numbers = [array("i", column) for column in (scores, words.flags, words.components, rings, frequencies)]
    for page in pages_of(ids, PAGE_WORDS):
        rows = slice(page.start - ids.start, page.stop - ids.start)
        spellings = _spellings(words.keys[rows], words.spellings[rows], words.variants[rows])
        keys, rarities = "".join(words.keys[rows]), array("d", words.rarities[rows])
        yield packed("words", page.start, [keys, *spellings, rarities, *(column[rows] for column in numbers)])


def edge_packs(ids: range, edges: EdgeColumns) -> Iterator[Pack]:
    for page in pages_of(ids, EDGE_PAGE_WORDS):
        rows = slice(bisect_left(edges.word_ids, page.start), bisect_left(edges.word_ids, page.stop))
        starts = edge_starts(page, Ints.of(edges.word_ids[rows]), Ints.of(edges.moves[rows]))
        yield packed("edges", page.start, [starts, edges.neighbour_ids[rows]])


def prefix_pack(ids: range, rows: PrefixColumns) -> Pack:
    first_ids, last_ids = Ints.of(array("i", rows.first_ids)), Ints.of(array("i", rows.last_ids))
    return packed(
        "prefixes", ids.start, prefix_columns(rows.prefixes, first_ids, last_ids, rows.next_letters, ids.start)
    )


def signature_pack(first_id: int, signatures: Sequence[str], alphabet: Alphabet) -> Pack:
    return packed("signatures", first_id, trie_columns(signatures, first_id, alphabet.letters))


def _spellings(
    keys: Sequence[str], spellings: Sequence[str], variants: Sequence[str | None]
) -> tuple[str, "array[int]"]:
    """The spellings of the words that are more than their keys, as one text, and where each word's start."""
    places, texts = range(len(keys)), [""] * len(keys)
    for place in {*compress(places, map(ne, keys, spellings)), *compress(places, variants)}:
        texts[place] = "\t".join([spellings[place], *json.loads(variants[place] or "[]")])
    return "".join(texts), array("i", accumulate(map(len, texts), initial=0))

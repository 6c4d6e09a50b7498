"""A .kwg word graph, as wolges, MAGPIE and Macondo keep a lexicon.

It is 32-bit little-endian nodes. Each is a tile, counted from 1, with whether a word ends there, whether it is the last
of its siblings, and where its children start. Node 0 leads to the graph of whole words.
"""

import sys
from array import array
from collections.abc import Iterator
from functools import cache

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.ingest import limits
from wordindex.ingest.listing import Listing, Report
from wordindex.messages import Named
from wordindex.store.format import WORD_LETTERS

_ENDS_A_WORD, _IS_LAST, _CHILDREN, _TILE_SHIFT = 1 << 23, 1 << 22, (1 << 22) - 1, 24
_ENGLISH = "abcdefghijklmnopqrstuvwxyz"
_DAMAGED = "it is not a whole .kwg word graph. Download it again, or give the list as text."


def is_word_graph(name: str) -> bool:
    return "kwg" in name.lower().split(".")[1:]


def read_word_graph(data: bytes, alphabet: Alphabet | None, report: Report) -> Listing:
    """The file does not name its letters. They are those of the alphabet that have tiles, in order."""
    if len(data) < 8 or len(data) % 4:
        raise BadInput(_DAMAGED)
    nodes = array("I", data)
    if sys.byteorder == "big":
        nodes.byteswap()
    letters = [each for each in alphabet.rules.letters if each in alphabet.rules.tiles] if alphabet else _ENGLISH

    @cache
    def siblings(first: int) -> list[tuple[str, bool, int]]:
        found = []
        for node in (nodes[place] for place in range(first, min(first + 256, len(nodes)))) if first else ():
            if not 0 < node >> _TILE_SHIFT <= len(letters):
                raise BadInput(
                    f"it has more tiles than the {len(letters)} of this alphabet, or is no .kwg word graph. Pass its ",
                    Named("language"),
                    ".",
                )
            found.append((letters[(node >> _TILE_SHIFT) - 1], bool(node & _ENDS_A_WORD), node & _CHILDREN))
            if node & _IS_LAST:
                return found
        if first:
            raise BadInput(_DAMAGED)
        return found

    @cache
    def paths(first: int, depth: int) -> int:
        if depth > WORD_LETTERS:
            raise BadInput(_DAMAGED)
        return sum((ends or not children) + paths(children, depth + 1) for _, ends, children in siblings(first))

    def words(beginning: str, first: int) -> Iterator[str]:
        for letter, ends, children in siblings(first):
            if ends:
                yield beginning + letter
            if children:
                yield from words(beginning + letter, children)

    root = nodes[0] & _CHILDREN
    if not root:
        raise BadInput("it is a .kwg with no graph of whole words. Give one that has, or the list as text.")
    limits.require(paths(root, 0), limits.ENTRIES, "entries")
    if not alphabet:
        report.note("read its tiles as A to Z; for another language's, pass ", Named("language"), ".")
    return Listing(list(words("", root)))

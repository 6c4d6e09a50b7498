"""Reading a crossword from a .puz, .ipuz or text file."""

from collections.abc import Callable

from wordindex.games.crossword.document import Crossword, is_ipuz

MOST_BYTES = 5_000_000
_PUZ_MARK = b"ACROSS&DOWN\0"


def read_crossword(data: bytes, decode: Callable[[bytes], str]) -> str:
    """Read a file, going by what is in it, as the text that the queries take: a document's JSON, or a grid's rows."""
    if _PUZ_MARK in data[:1000]:
        from wordindex.games.crossword.across_lite import read_puz

        return read_puz(data).to_ipuz()
    text = decode(data).strip()
    return Crossword.from_ipuz(text).to_ipuz() if is_ipuz(text) else text

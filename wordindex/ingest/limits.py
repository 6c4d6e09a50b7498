"""Limits above any real word list, so that a wrong file is refused before it fills the memory."""

from wordindex.errors import BadInput

LINE_CHARACTERS = 5_000_000
ENTRIES = 10_000_000
CELLS = 30_000_000
UNPACKED_BYTES = 256_000_000
JSON_DEPTH = 50
EDGES_OF_A_LENGTH = 40_000_000


def require(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise BadInput(f"it is over the limit of {limit:,} {what}. Check that it is a word list, or split it.")

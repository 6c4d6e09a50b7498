"""Limits above any real word list, so that a wrong file is refused before it fills the memory."""

from wordindex.errors import BadInput

LINE_CHARACTERS = 5_000_000
ENTRIES = 10_000_000
CELLS = 30_000_000
COLUMNS = 16_384  # as many as a spreadsheet has
RATING = 1_000_000_000  # above or below zero
JOINED_DEFINITIONS = 1_000  # characters, after which a word that is listed again gains no more
EXTRACT_SECONDS = 5  # and as long again for each million characters
EXTRACT_REPEATS = 1_000_000  # counts such as {5}, multiplied together, since compiling writes them out
UNPACKED_BYTES = 256_000_000
JSON_DEPTH = 50
EDGES_OF_A_LENGTH = 40_000_000


def require(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise BadInput(f"it is over the limit of {limit:,} {what}. Check that it is a word list, or split it.")

"""Reading and writing the table of the user's own edits."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from wordindex.errors import BadIndex
from wordindex.store import format
from wordindex.store.reader import Reader
from wordindex.store.rows import EditRow

_EVERY_EDIT = (
    "SELECT key, action, word, base, rating, rarity, vocab FROM edits ORDER BY action, coalesce(base, word), base, word"
)


def edits_of(reader: Reader) -> list[EditRow]:
    return list(map(EditRow._make, reader.rows(_EVERY_EDIT)))


def rescued_edits(path: Path) -> list[EditRow]:
    """The edits of an index that may be missing or damaged, if its table of them can be read."""
    with suppress(BadIndex, sqlite3.Error, UnicodeDecodeError), closing(format.connect(path)) as connection:
        return list(map(EditRow._make, connection.execute(_EVERY_EDIT)))
    return []


def spelling_of(reader: Reader, key: str) -> str | None:
    """That of a key, if the index has it."""
    return next((spelling for (spelling,) in reader.rows("SELECT spelling FROM words WHERE key = ?", (key,))), None)

"""What makes a file an index, and what its columns mean."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath

from wordindex.errors import BadIndex
from wordindex.messages import Named

APPLICATION_ID = int.from_bytes(b"WIDX", "big")
FORMAT = 3  # the newest migration's revision, as a number
OLDEST_SQLITE = (3, 27)  # the first whose full-text index can fold every accent

BUILTIN = "builtin"  # the built-in dictionary, among a recipe's lists
UNKNOWN_PART = "unknown"  # of speech. A list's own definition has null
PARTS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb", "x": UNKNOWN_PART}  # by their letters in the data
WORD_LETTERS = 100  # the most in a key

# Bits of words.flags. A word that is unfit is not for a classroom, and so is every offensive one.
PROPER, UNFIT, PHRASE, OFFENSIVE = 1, 2, 4, 8
GRADED = UNFIT | OFFENSIVE
ADD, BAN, RATE = "add", "ban", "rate"  # edits.action
USUAL_RATING = 50  # of an entry that nothing rates
KINDS = (("word", "name"), ("phrase", "named phrase"))  # of entry, as bitsets name them: by table, then by `proper`
EDGE_MOVES = ("substitute", "insert", "delete")  # edges.move is a place in this tuple

# Rarity follows SCOWL's levels: the lower, the better known.
VOCAB_RARITY = {"basic": 20, "common": 35, "familiar": 55}
UNRANKED = 100

REVISION = "SELECT max(version_num) FROM alembic_version"

PathArgument = str | os.PathLike[str]


def vocab_of(rarity: float) -> str:
    return next((vocab for vocab, most in VOCAB_RARITY.items() if rarity <= most), "full")


def grade_of(flags: int) -> str | None:
    return "offensive" if flags & OFFENSIVE else "unfit" if flags & UNFIT else None


def default_path() -> Path:
    """WORDINDEX_DB, or else a file in the user's data folder."""
    if named := os.environ.get("WORDINDEX_DB"):
        return Path(named).expanduser()
    import platformdirs

    return platformdirs.user_data_path("wordindex", appauthor=False) / "index.db"


def index_path(path: PathArgument | None) -> Path:
    return default_path() if path is None else Path(path).expanduser()


def is_default(path: PathArgument | None) -> bool:
    """Whether the user named no index, so means the one in their data folder."""
    return path is None and not os.environ.get("WORDINDEX_DB")


def needs_first_build(path: PathArgument | None) -> bool:
    return is_default(path) and not default_path().exists()


def is_index(path: Path) -> bool:
    """Whether wordindex made this file, whatever state it is in now."""
    return _header(path)[68:72] == APPLICATION_ID.to_bytes(4, "big")


def require_whole(path: Path) -> None:
    """Require an index file that has not been cut short."""
    header = _header(path)
    if not is_index(path):
        kind = "another program's SQLite database" if header.startswith(b"SQLite format 3") else "some other file"
        raise BadIndex(
            f"{path} is not a wordindex index: it is {kind if header else 'empty'}. Point ",
            Named("db"),
            " at an index, or make one with `wordindex build LIST --db NEW_FILE`.",
        )
    page_size, pages = int.from_bytes(header[16:18], "big"), int.from_bytes(header[28:32], "big")
    if path.stat().st_size < page_size * pages:
        raise BadIndex(f"{path} is truncated. Copy it again, or rebuild it with {rebuilding(path)}.")


def format_of(path: Path) -> int:
    """The format of a whole index."""
    require_whole(path)
    with closing(connect(path)) as connection, blamed(path):
        return known_format(path, connection.execute(REVISION).fetchone()[0])


def known_format(path: Path, revision: str) -> int:
    """The format that a migration's revision stands for, if it is no newer than this release knows."""
    if not str(revision).isdecimal() or int(revision) > FORMAT:
        raise NewerFormat(
            f"{path} is in a newer format ({revision}) than this release reads ({FORMAT}). "
            f"Install a newer wordindex, or rebuild it with {rebuilding(path)}."
        )
    return int(revision)


class NewerFormat(BadIndex):
    """An index from a later release."""


class OlderFormat(BadIndex):
    """An index from an earlier release, which must be migrated before it is read."""


def require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise BadIndex(
            f"wordindex needs SQLite {'.'.join(map(str, OLDEST_SQLITE))} or later, and this Python has "
            f"{sqlite3.sqlite_version}. Install a Python with a newer SQLite, such as one from python.org, uv or conda."
        )


def uri_of(path: PurePath) -> str:
    """For reading only. SQLite allows no host in a URI, so a Windows network path has its server in the path."""
    uri = (path.resolve() if isinstance(path, Path) else path).as_uri()
    return f"{uri if uri.startswith('file:///') else uri.replace('file://', 'file:////', 1)}?mode=ro"


def connect(path: Path) -> sqlite3.Connection:
    require_recent_sqlite()
    try:
        return sqlite3.connect(uri_of(path), uri=True, check_same_thread=False)
    except sqlite3.Error as error:
        raise BadIndex(f"Cannot open {path} ({error}). Check that it is there and readable.") from None


def copy(path: Path, target: Path) -> None:
    """Copy an index as SQLite sees it, with whatever another program's log holds. A failure to write is an OSError."""
    with closing(connect(path)) as source, blamed(path):
        try:
            with closing(sqlite3.connect(target)) as other:
                other.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")  # `swap_in` syncs
                source.backup(other)
        except sqlite3.OperationalError as error:
            raise OSError(str(error)) from None


@contextmanager
def blamed(path: Path) -> Iterator[None]:
    """Around SQL that any sound index can answer."""
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise damaged(path, error) from None


def rebuilding(path: Path) -> str:
    """The command that replaces this index, rather than the default one."""
    return f"`wordindex build LIST --force --db {path}`"


def damaged(path: Path, error: object) -> BadIndex:
    return BadIndex(f"{path} is damaged ({error}). Rebuild it with {rebuilding(path)}.")


def _header(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(100)
    except FileNotFoundError:
        raise BadIndex(f"There is no index at {path}. Make one with `wordindex build --db {path}`.") from None
    except OSError as error:
        raise BadIndex(f"Cannot read {path}: {error.strerror}. Point ", Named("db"), " at an index file.") from None

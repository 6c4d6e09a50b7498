"""The tables, views, indexes and triggers that a user added to an index: keeping them through rebuilds and upgrades."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from wordindex.store import format

# A view or trigger may need a table, and copying rows must not fire a trigger.
_ORDER = ("table", "index", "view", "trigger")
_NAMES_NEW_IN = {
    2: ("packs", "phrases", "ratings", "senses", "word_senses", "meanings", "rating_list", "phrase_list"),
    3: ("listings", "exclusions", "edits", "offensive_words"),
}
_NEW_ID = "(SELECT fresh.id FROM old.words was JOIN main.words fresh USING (key) WHERE was.id = own.{})"


class Addition(NamedTuple):
    kind: str
    name: str
    sql: str


class Carried(NamedTuple):
    kept: list[str]  # the names of the tables and views
    lost: list[str]  # each described, for a message


def carry_over(old: Path, draft: Path) -> Carried:
    """Copy into a finished draft whatever the old index has and a new one does not."""
    with closing(sqlite3.connect(draft, isolation_level=None, uri=True)) as connection:
        try:
            connection.execute("ATTACH ? AS old", [format.uri_of(old)])
            additions = _additions(connection)
        except sqlite3.DatabaseError:  # too damaged for any program to get anything out of it
            return Carried([], [])
        connection.executescript("PRAGMA main.journal_mode = MEMORY; PRAGMA main.synchronous = OFF; BEGIN")
        carried = Carried([], list(_added_columns(connection)))
        for addition in additions:
            try:
                carried.lost.extend(_copy(connection, addition))
            except sqlite3.DatabaseError as error:
                carried.lost.append(f"your {addition.kind} {addition.name} ({error})")
            else:
                if addition.kind in ("table", "view"):
                    carried.kept.append(addition.name)
        _copy_counters(connection)
        connection.execute("COMMIT")
        return carried


def make_way(draft: Path, was: int) -> dict[str, str]:
    """Rename whatever of the user's has a name that a later format uses. Gives each new name by the old."""
    needed = {name for number, names in _NAMES_NEW_IN.items() if number > was for name in names}
    renamed = {}
    with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
        there = list(map(Addition._make, connection.execute("SELECT type, name, sql FROM sqlite_master")))
        taken = {each.name.lower() for each in there}
        for kind, name, sql in there:
            if name.lower() in needed and kind != "trigger":
                new = renamed[name] = next(each for n in count(2) if (each := f"{name}_{n}").lower() not in taken)
                if kind == "table":
                    connection.execute(f"ALTER TABLE {name} RENAME TO {new}")
                else:
                    connection.execute(f"DROP {kind} {name}")
                    connection.execute(re.sub(rf"\b{name}\b", new, sql, count=1))
    return renamed


def _additions(connection: sqlite3.Connection) -> list[Addition]:
    query = """SELECT type, name, sql FROM old.sqlite_master
        WHERE name NOT GLOB 'sqlite_*' AND lower(name) NOT IN (SELECT lower(name) FROM main.sqlite_master)
        ORDER BY rootpage <> 0"""  # a virtual table comes before the tables that it makes for itself
    return sorted(map(Addition._make, connection.execute(query)), key=lambda each: _ORDER.index(each.kind))


def _added_columns(connection: sqlite3.Connection) -> Iterator[str]:
    for (table,) in connection.execute("SELECT name FROM main.sqlite_master WHERE type = 'table'").fetchall():
        ours = _columns(connection, "main", table)
        with suppress(sqlite3.DatabaseError):
            yield from (
                f"the column {column} that you added to {table}"
                for column in _columns(connection, "old", table)
                if column not in ours
            )


def _copy(connection: sqlite3.Connection, addition: Addition) -> list[str]:
    """Make one addition again, with any rows. Describes the rows that could not be copied."""
    if not connection.execute("SELECT 1 FROM main.sqlite_master WHERE name = ?", [addition.name]).fetchall():
        connection.execute(addition.sql)
    if addition.kind != "table" or addition.sql.upper().startswith("CREATE VIRTUAL"):
        return []
    table = _quoted(addition.name)
    references = _references_to_words(connection, addition.name)
    columns = _columns(connection, "old", addition.name)
    if not references and _has_rowid(connection, table):
        columns.insert(0, "rowid")
    values = [_NEW_ID.format(_quoted(name)) if name in references else _quoted(name) for name in columns]
    still_there = [f"({_quoted(name)} IS NULL OR {_NEW_ID.format(_quoted(name))} NOT NULL)" for name in references]
    connection.execute(f"DELETE FROM main.{table}")
    copied = connection.execute(
        f"INSERT INTO main.{table} ({', '.join(map(_quoted, columns))}) "
        f"SELECT {', '.join(values)} FROM old.{table} own WHERE {' AND '.join(still_there) or 1}"
    ).rowcount
    (total,) = connection.execute(f"SELECT count(*) FROM old.{table}").fetchone()
    if copied < total:
        return [f"the rows of your table {addition.name} that refer to words that have gone ({total - copied:,})"]
    return []


def _copy_counters(connection: sqlite3.Connection) -> None:
    """Copy the user's own version number, and how far each AUTOINCREMENT has got."""
    (version,) = connection.execute("PRAGMA old.user_version").fetchone()
    connection.execute(f"PRAGMA main.user_version = {version}")
    with suppress(sqlite3.OperationalError):  # the table exists only if one of theirs needs it
        connection.execute("DELETE FROM main.sqlite_sequence")
        connection.execute("INSERT INTO main.sqlite_sequence SELECT * FROM old.sqlite_sequence")


def _references_to_words(connection: sqlite3.Connection, table: str) -> list[str]:
    """The columns that are declared to hold a word's id, which each build gives out afresh."""
    query = """SELECT "from" FROM pragma_foreign_key_list(?, 'old')
        WHERE lower("table") = 'words' AND lower(coalesce("to", 'id')) = 'id'"""
    return [name for (name,) in connection.execute(query, [table])]


def _columns(connection: sqlite3.Connection, database: str, table: str) -> list[str]:
    return [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?, ?)", [table, database])]


def _has_rowid(connection: sqlite3.Connection, table: str) -> bool:
    try:
        connection.execute(f"SELECT rowid FROM old.{table} LIMIT 0")
    except sqlite3.OperationalError:
        return False
    return True


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'

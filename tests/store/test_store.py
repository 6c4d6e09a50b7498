"""The file itself: its schema, its tables' contents, and users' SQL."""

import re
import sqlite3
from contextlib import closing

import pytest
import twins
from hypothesis import given
from sqlalchemy import create_engine

from wordindex import BadIndex, BadInput, Index, TimedOut
from wordindex.store import schema


def rows(path, query, parameters=()):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query, parameters).fetchall()


def test_the_migrations_make_the_declared_schema(index_of, tmp_path):
    engine = create_engine(f"sqlite:///{tmp_path}/declared.db")
    with engine.begin() as connection:
        schema.create_tables(connection)
        for name, query in schema.VIEWS.items():
            connection.exec_driver_sql(f"CREATE VIEW {name} AS {query}")
    engine.dispose()

    def definitions(path):
        found = rows(path, "SELECT name, sql FROM sqlite_master WHERE sql NOT NULL AND name <> 'alembic_version'")
        return {name: sorted(re.split(r"[\s,]+", sql)) for name, sql in found}

    assert definitions(index_of("cat").path) == definitions(tmp_path / "declared.db")


@given(twins.dictionaries(1, 4, "abc"))
def test_the_tables_hold_what_brute_force_derives(toy_index, words):
    path, ordered = toy_index(words).path, sorted(words, key=lambda word: (len(word), word))
    assert rows(path, "SELECT id, key, signature FROM words") == [
        (n, w, "".join(sorted(w))) for n, w in enumerate(ordered, 1)
    ]
    moves = ("substitute", "insert", "delete")
    edges = [(a, move, b) for a in words for b in words for move in moves if twins.is_step(a, b, [move])]
    assert sorted(rows(path, "SELECT word, move, neighbour FROM neighbours")) == sorted(edges)
    prefixes = []
    for length, prefix in sorted({(len(word), word[:n]) for word in words for n in range(len(word))}):
        ids = [n for n, word in enumerate(ordered, 1) if len(word) == length and word.startswith(prefix)]
        if len(ids) > 1 or not prefix:
            prefixes.append(
                (length, prefix, ids[0], ids[-1], "".join(sorted({ordered[n - 1][len(prefix)] for n in ids})))
            )
    assert rows(path, "SELECT * FROM prefixes") == prefixes
    lowest = [min(ordered.index(other) for other in twins.distances(words, word)) + 1 for word in ordered]
    assert [component for (component,) in rows(path, "SELECT component FROM words")] == lowest


@pytest.mark.parametrize(
    "ask",
    [
        lambda index: index.word("care"),
        lambda index: index.rack("retain?", hooks=True, definitions=True),
        lambda index: index.ladder("cat", "heart", moves="substitute,insert,anagram"),
        lambda index: next(index.squares("heart")),
        lambda index: list(index.puzzles(related=True, length=3)),
    ],
)
def test_lookups_never_scan(builtin, ask):
    with Index(builtin.path) as index:
        asked = set()
        index._reader._connection.set_trace_callback(asked.add)
        ask(index)
    plans = [step for query in asked for *_, step in rows(builtin.path, f"EXPLAIN QUERY PLAN {query}")]
    # The user's edits are read whole, and so is the partial index of offensive words.
    assert plans and all(step.startswith("SEARCH") or step == "SCAN e" or "offensive_words" in step for step in plans)


def test_a_closed_index_says_so(index_of):
    with index_of("cat cot") as index:
        assert index.word("cat").valid
    with pytest.raises(BadIndex, match="closed"):
        index.pattern("c?t")


@pytest.mark.parametrize(
    "statement",
    [
        "DELETE FROM words",
        "CREATE TEMP TABLE t (n)",
        "ATTACH '{}/new.db' AS other",
        "VACUUM INTO '{}/new.db'",
        "PRAGMA journal_mode = WAL",
        "SELECT 1; DROP TABLE words",
        "SELECT load_extension('{}/x')",
        "SELECT zeroblob(1000000000)",
        "SELECT * FROM pragma_database_list",
        "SELECT nothing FROM nowhere",
        "",
    ],
)
def test_sql_can_only_read(index_of, tmp_path, statement):
    index = index_of("cat")
    before = index.path.read_bytes()
    with pytest.raises(BadInput):
        list(index.sql(statement.format(tmp_path)))
    assert (index.path.read_bytes(), list(tmp_path.iterdir())) == (before, [])


def test_sql_heeds_its_timeout(index_of):
    with pytest.raises(TimedOut):
        list(
            index_of("cat").sql(
                "WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT * FROM n) SELECT count(*) FROM n", timeout=0.1
            )
        )


def test_sql_loses_no_column_or_value(index_of):
    index = index_of("cat")
    assert list(index.sql("SELECT 1 a, 2 a, x'ff' b, value FROM json_each('[7]')")) == [
        {"a": 1, "a_2": 2, "b": "ff", "value": 7}
    ]
    assert next(index.sql("PRAGMA table_info(edges)"))["name"] == "word_id"

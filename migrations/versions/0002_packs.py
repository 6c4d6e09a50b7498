"""Packs, phrases, ratings and senses. `wordindex.upgrade` fills the new tables in the same transaction."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

# The first three leave phrases out, so that a query written without them in mind gives what it did.
VIEWS = {
    "word_list": """
        SELECT w.spelling AS word, w.key, w.length, w.score, w.vocab, w.flags & 1 AS proper, d.definition
        FROM words w LEFT JOIN definitions d ON d.word_id = w.id WHERE NOT w.flags & 4""",
    "neighbours": """
        SELECT w.spelling AS word,
               CASE e.move WHEN 0 THEN 'substitute' WHEN 1 THEN 'insert' ELSE 'delete' END AS move,
               n.spelling AS neighbour, w.key, n.key AS neighbour_key
        FROM words w JOIN edges e ON e.word_id = w.id JOIN words n ON n.id = e.neighbour_id
        WHERE NOT (w.flags | n.flags) & 4""",
    "anagrams": """
        SELECT w.spelling AS word, a.spelling AS anagram, w.key, w.signature
        FROM words w JOIN signatures s ON s.signature = w.signature AND s.word_id <> w.id
        JOIN words a ON a.id = s.word_id WHERE NOT (w.flags | a.flags) & 4""",
    "rating_list": """
        SELECT w.spelling AS word, w.key, w.length, r.rating, d.name AS dictionary
        FROM ratings r JOIN words w ON w.id = r.word_id JOIN dictionaries d ON d.id = r.dictionary_id""",
    "phrase_list": """
        SELECT p.spelling AS phrase, w.key, w.length, p.proper, d.name AS dictionary
        FROM phrases p JOIN words w ON w.id = p.word_id JOIN dictionaries d ON d.id = p.dictionary_id""",
}


def key(name: str, kind: Any, refers_to: str | None = None) -> sa.Column[Any]:
    return sa.Column(name, kind, *([sa.ForeignKey(refers_to)] if refers_to else []), primary_key=True)


def required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def upgrade() -> None:
    op.create_table(
        "packs",
        key("name", sa.Text),
        key("first_id", sa.Integer),
        required("checksum", sa.Integer),
        required("data", sa.LargeBinary),
    )
    op.create_table(
        "phrases",
        key("word_id", sa.Integer, "words.id"),
        key("dictionary_id", sa.Integer, "dictionaries.id"),
        key("spelling", sa.Text),
        required("proper", sa.Boolean),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "ratings",
        key("word_id", sa.Integer, "words.id"),
        key("dictionary_id", sa.Integer, "dictionaries.id"),
        required("rating", sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_table("senses", key("id", sa.Integer), sa.Column("part", sa.Text), required("definition", sa.Text))
    op.create_table(
        "word_senses",
        key("word_id", sa.Integer, "words.id"),
        key("spelling", sa.Text),
        required("main", sa.Text),
        required("others", sa.Text),
        sqlite_with_rowid=False,
    )
    op.execute(
        "CREATE VIRTUAL TABLE meanings USING "
        "fts5(gloss, synonyms, related, content='', tokenize='porter unicode61 remove_diacritics 2')"
    )
    for name, query in VIEWS.items():
        op.execute(f"DROP VIEW IF EXISTS {name}")
        op.execute(f"CREATE VIEW {name} AS {query}")

"""The first format."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

VIEWS = {
    "word_list": """
        SELECT w.spelling AS word, w.key, w.length, w.score, w.vocab, w.flags & 1 AS proper, d.definition
        FROM words w LEFT JOIN definitions d ON d.word_id = w.id""",
    "neighbours": """
        SELECT w.spelling AS word,
               CASE e.move WHEN 0 THEN 'substitute' WHEN 1 THEN 'insert' ELSE 'delete' END AS move,
               n.spelling AS neighbour, w.key, n.key AS neighbour_key
        FROM words w JOIN edges e ON e.word_id = w.id JOIN words n ON n.id = e.neighbour_id""",
    "anagrams": """
        SELECT w.spelling AS word, a.spelling AS anagram, w.key, w.signature
        FROM words w JOIN signatures s ON s.signature = w.signature AND s.word_id <> w.id
        JOIN words a ON a.id = s.word_id""",
    "dictionary_words": """
        SELECT d.name AS dictionary, w.spelling AS word, w.key, e.proper
        FROM words w JOIN entries e ON e.word_id = w.id JOIN dictionaries d ON d.id = e.dictionary_id""",
}


def key(name: str, kind: Any, refers_to: str | None = None) -> sa.Column[Any]:
    return sa.Column(name, kind, *([sa.ForeignKey(refers_to)] if refers_to else []), primary_key=True)


def column(name: str, kind: Any, nullable: bool = False) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=nullable)


def upgrade() -> None:
    op.execute(f"PRAGMA application_id = {int.from_bytes(b'WIDX', 'big')}")
    op.create_table("settings", key("name", sa.Text), column("value", sa.Text), sqlite_with_rowid=False)
    op.create_table(
        "dictionaries",
        key("id", sa.Integer),
        column("name", sa.Text),
        column("path", sa.Text, nullable=True),
        column("checksum", sa.Text),
        column("stamp", sa.Text, nullable=True),
        column("options", sa.Text),
        column("words", sa.Integer),
        column("ranked", sa.Boolean),
    )
    op.create_table(
        "words",
        key("id", sa.Integer),
        column("key", sa.Text),
        column("spelling", sa.Text),
        column("variants", sa.Text, nullable=True),
        column("length", sa.Integer),
        column("signature", sa.Text),
        column("score", sa.Integer, nullable=True),
        column("rarity", sa.Float),
        column("vocab", sa.Text),
        column("flags", sa.Integer),
        column("component", sa.Integer),
    )
    op.create_index("words_by_key", "words", ["key"], unique=True)
    op.create_table(
        "entries",
        key("word_id", sa.Integer, "words.id"),
        key("dictionary_id", sa.Integer, "dictionaries.id"),
        column("proper", sa.Boolean),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "signatures",
        key("signature", sa.Text),
        key("word_id", sa.Integer, "words.id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "prefixes",
        key("length", sa.Integer),
        key("prefix", sa.Text),
        column("first_id", sa.Integer),
        column("last_id", sa.Integer),
        column("next_letters", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "edges",
        key("word_id", sa.Integer, "words.id"),
        key("move", sa.Integer),
        key("neighbour_id", sa.Integer, "words.id"),
        sqlite_with_rowid=False,
    )
    op.create_table("bitsets", key("length", sa.Integer), key("name", sa.Text), column("bits", sa.LargeBinary))
    op.create_table(
        "definitions",
        key("word_id", sa.Integer, "words.id"),
        column("definition", sa.Text),
        column("base", sa.Text, nullable=True),
        column("clue", sa.Text, nullable=True),
    )
    op.create_table(
        "relations",
        key("word_id", sa.Integer, "words.id"),
        key("other_id", sa.Integer, "words.id"),
        column("relation", sa.Text),
        sqlite_with_rowid=False,
    )
    for name, query in VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query}")

"""The tables and views of an index. A test holds this and the migrations to the same schema."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Connection,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()


def _required(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


def _word(name: str = "word_id") -> Column[int]:
    return Column(name, Integer, ForeignKey("words.id"), primary_key=True)


settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    _required("value", Text),
    sqlite_with_rowid=False,
)

dictionaries = Table(
    "dictionaries",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("name", Text),
    Column("path", Text),
    _required("checksum", Text),
    Column("stamp", Text),
    _required("options", Text),
    _required("words", Integer),
    _required("ranked", Boolean),
)

words = Table(
    "words",
    metadata,
    Column("id", Integer, primary_key=True),
    _required("key", Text),
    _required("spelling", Text),
    Column("variants", Text),
    _required("length", Integer),
    _required("signature", Text),
    Column("score", Integer),
    _required("rarity", Float),
    _required("vocab", Text),
    _required("flags", Integer),
    _required("component", Integer),
    Column("frequency", Integer),
    Index("words_by_key", "key", unique=True),
    Index("offensive_words", "key", sqlite_where=text("flags & 8")),
)

entries = Table(
    "entries",
    metadata,
    _word(),
    Column("dictionary_id", Integer, ForeignKey("dictionaries.id"), primary_key=True),
    _required("proper", Boolean),
    sqlite_with_rowid=False,
)

phrases = Table(
    "phrases",
    metadata,
    _word(),
    Column("dictionary_id", Integer, ForeignKey("dictionaries.id"), primary_key=True),
    Column("spelling", Text, primary_key=True),
    _required("proper", Boolean),
    sqlite_with_rowid=False,
)

ratings = Table(
    "ratings",
    metadata,
    _word(),
    Column("dictionary_id", Integer, ForeignKey("dictionaries.id"), primary_key=True),
    _required("rating", Integer),
    sqlite_with_rowid=False,
)

signatures = Table(
    "signatures",
    metadata,
    Column("signature", Text, primary_key=True),
    _word(),
    sqlite_with_rowid=False,
)

prefixes = Table(
    "prefixes",
    metadata,
    Column("length", Integer, primary_key=True),
    Column("prefix", Text, primary_key=True),
    _required("first_id", Integer),
    _required("last_id", Integer),
    _required("next_letters", Text),
    sqlite_with_rowid=False,
)

edges = Table(
    "edges",
    metadata,
    _word(),
    Column("move", Integer, primary_key=True),
    _word("neighbour_id"),
    sqlite_with_rowid=False,
)

bitsets = Table(
    "bitsets",
    metadata,
    Column("length", Integer, primary_key=True),
    Column("name", Text, primary_key=True),
    _required("bits", LargeBinary),
)

packs = Table(
    "packs",
    metadata,
    Column("name", Text, primary_key=True),
    Column("first_id", Integer, primary_key=True),
    _required("checksum", Integer),
    _required("data", LargeBinary),
)

definitions = Table(
    "definitions",
    metadata,
    _word(),
    _required("definition", Text),
    Column("base", Text),
    Column("clue", Text),
)

relations = Table(
    "relations",
    metadata,
    _word(),
    _word("other_id"),
    _required("relation", Text),
    sqlite_with_rowid=False,
)

senses = Table(
    "senses",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("part", Text),
    _required("definition", Text),
)

word_senses = Table(
    "word_senses",
    metadata,
    _word(),
    Column("spelling", Text, primary_key=True),
    _required("main", Text),
    _required("others", Text),
    sqlite_with_rowid=False,
)

listings = Table(
    "listings",
    metadata,
    Column("dictionary_id", Integer, ForeignKey("dictionaries.id"), primary_key=True),
    _required("entries", LargeBinary),
)

exclusions = Table(
    "exclusions",
    metadata,
    Column("list", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    sqlite_with_rowid=False,
)

edits = Table(
    "edits",
    metadata,
    Column("key", Text, primary_key=True),
    Column("action", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("base", Text),
    Column("rating", Integer),
    Column("rarity", Float),
    Column("vocab", Text),
    sqlite_with_rowid=False,
)


def create_tables(connection: Connection) -> None:
    """`meanings` has a row for each sense. It keeps no text, only where each word is."""
    metadata.create_all(connection)
    connection.exec_driver_sql(
        "CREATE VIRTUAL TABLE meanings USING "
        "fts5(gloss, synonyms, related, content='', tokenize='porter unicode61 remove_diacritics 2')"
    )


VIEWS = {
    "word_list": """
        SELECT w.spelling AS word, w.key, w.length, w.score,
               coalesce((SELECT vocab FROM edits WHERE key = w.key AND action = 'rate'), w.vocab) AS vocab,
               w.flags & 1 AS proper, d.definition,
               coalesce((SELECT rating FROM edits WHERE key = w.key AND action = 'rate'),
                 (SELECT rating FROM ratings WHERE word_id = w.id ORDER BY dictionary_id DESC LIMIT 1)) AS rating,
               CASE WHEN w.flags & 8 THEN 'offensive' WHEN w.flags & 2 THEN 'unfit' END AS grade,
               w.frequency / 100.0 AS frequency
        FROM words w LEFT JOIN definitions d ON d.word_id = w.id
        WHERE NOT w.flags & 4 AND w.key NOT IN (SELECT key FROM edits WHERE action = 'ban')""",
    "phrase_list": """
        SELECT p.spelling AS phrase, w.key, w.length, p.proper, d.name AS dictionary
        FROM phrases p JOIN words w ON w.id = p.word_id JOIN dictionaries d ON d.id = p.dictionary_id
        WHERE w.key NOT IN (SELECT key FROM edits WHERE action = 'ban')""",
    "neighbours": """
        SELECT w.spelling AS word,
               CASE e.move WHEN 0 THEN 'substitute' WHEN 1 THEN 'insert' ELSE 'delete' END AS move,
               n.spelling AS neighbour, w.key, n.key AS neighbour_key
        FROM words w JOIN edges e ON e.word_id = w.id JOIN words n ON n.id = e.neighbour_id
        WHERE NOT (w.flags | n.flags) & 4
          AND NOT EXISTS (SELECT 1 FROM edits WHERE key IN (w.key, n.key) AND action = 'ban')""",
    "anagrams": """
        SELECT w.spelling AS word, a.spelling AS anagram, w.key, w.signature
        FROM words w JOIN signatures s ON s.signature = w.signature AND s.word_id <> w.id
        JOIN words a ON a.id = s.word_id WHERE NOT (w.flags | a.flags) & 4
          AND NOT EXISTS (SELECT 1 FROM edits WHERE key IN (w.key, a.key) AND action = 'ban')""",
    "dictionary_words": """
        SELECT d.name AS dictionary, w.spelling AS word, w.key, e.proper
        FROM words w JOIN entries e ON e.word_id = w.id JOIN dictionaries d ON d.id = e.dictionary_id""",
}

"""What each list said, the excluded words, the user's edits, frequencies, and views that show all those."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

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
}


def upgrade() -> None:
    op.create_table(
        "listings",
        sa.Column("dictionary_id", sa.Integer, sa.ForeignKey("dictionaries.id"), primary_key=True),
        sa.Column("entries", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "exclusions",
        sa.Column("list", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "edits",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("action", sa.Text, primary_key=True),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("base", sa.Text),
        sa.Column("rating", sa.Integer),
        sa.Column("rarity", sa.Float),
        sa.Column("vocab", sa.Text),
        sqlite_with_rowid=False,
    )
    # A column of the user's may have the new one's name.
    if "frequency" in {column["name"].lower() for column in sa.inspect(op.get_bind()).get_columns("words")}:
        op.execute("ALTER TABLE words RENAME COLUMN frequency TO frequency_2")
    op.add_column("words", sa.Column("frequency", sa.Integer))
    op.create_index("offensive_words", "words", ["key"], sqlite_where=sa.text("flags & 8"))
    for name, query in VIEWS.items():
        op.execute(f"DROP VIEW IF EXISTS {name}")
        op.execute(f"CREATE VIEW {name} AS {query}")
    # If a view or trigger of the user's reads rating_list, it stays, and from then on counts as one of theirs.
    readers = "SELECT name FROM sqlite_master WHERE name <> 'rating_list' AND instr(lower(sql), 'rating_list')"
    if not op.get_bind().exec_driver_sql(readers).all():
        op.execute("DROP VIEW IF EXISTS rating_list")

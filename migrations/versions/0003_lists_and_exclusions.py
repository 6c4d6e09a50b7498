"""What each list said, the excluded words, and the rating in `word_list`."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

WORD_LIST = """
        SELECT w.spelling AS word, w.key, w.length, w.score, w.vocab, w.flags & 1 AS proper, d.definition,
               (SELECT rating FROM ratings WHERE word_id = w.id ORDER BY dictionary_id DESC LIMIT 1) AS rating
        FROM words w LEFT JOIN definitions d ON d.word_id = w.id WHERE NOT w.flags & 4"""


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
    op.execute("DROP VIEW IF EXISTS word_list")
    op.execute(f"CREATE VIEW word_list AS {WORD_LIST}")
    # If a view or trigger of the user's reads rating_list, it stays, and from then on counts as one of theirs.
    readers = "SELECT name FROM sqlite_master WHERE name <> 'rating_list' AND instr(lower(sql), 'rating_list')"
    if not op.get_bind().exec_driver_sql(readers).all():
        op.execute("DROP VIEW IF EXISTS rating_list")

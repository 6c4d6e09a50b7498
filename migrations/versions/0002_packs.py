"""Packs: the tables' rows as arrays. `wordindex.upgrade` fills the new table in the same transaction."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "packs",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("first_id", sa.Integer, primary_key=True),
        sa.Column("checksum", sa.Integer, nullable=False),
        sa.Column("data", sa.LargeBinary, nullable=False),
    )

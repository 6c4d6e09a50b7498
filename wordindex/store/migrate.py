"""Bringing a file to the newest format by the Alembic migrations."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from wordindex import bundled
from wordindex.store.format import require_recent_sqlite
from wordindex.store.swap import unwritable


@contextmanager
def migrated(draft: Path, path: Path) -> Iterator[Connection]:
    """One transaction on the draft of the index at `path`, begun by bringing it to the newest format."""

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(draft, isolation_level=None)
        # A draft that fails is thrown away, so it needs no journal; `swap_in` syncs one that does not.
        connection.executescript("PRAGMA page_size = 16384")  # a pack is then few reads; an old file keeps its own
        connection.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -65536")
        return connection

    require_recent_sqlite()
    engine = create_engine("sqlite://", creator=connect, poolclass=NullPool)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    try:
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(bundled.MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
            yield connection
    except DBAPIError as error:
        raise unwritable(path, str(error.orig)) from None

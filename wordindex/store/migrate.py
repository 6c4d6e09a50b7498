"""Bringing a file to the newest format by the Alembic migrations."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from wordindex import bundled
from wordindex.store.swap import unwritable
from wordindex.store.writer import open_draft


def migrate(draft: Path, path: Path) -> None:
    """Migrate the draft of the index at `path`, in one transaction."""
    engine = create_engine("sqlite://", creator=lambda: open_draft(draft), poolclass=NullPool)
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    try:
        with engine.begin() as connection:
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(bundled.MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
    except DBAPIError as error:
        raise unwritable(path, str(error.orig)) from None

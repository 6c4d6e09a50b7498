"""Bringing an index from an earlier release to the newest format, from its own tables."""

import shutil
from contextlib import closing
from typing import NamedTuple

from wordindex.lexicon.packing import every_pack
from wordindex.store import format
from wordindex.store.reader import Reader
from wordindex.store.swap import swap_in, writing
from wordindex.store.tables import Tables


class Upgrade(NamedTuple):
    """The format that an index had, and the one it has now."""

    was: int
    format: int


def upgrade(db: format.PathArgument | None = None) -> Upgrade:
    """Bring an index to the newest format, all or nothing: a copy is migrated, then swapped in."""
    path = format.index_path(db)
    with closing(Reader(path)) as old:
        was = old.format
    if was < format.FORMAT:
        from wordindex.store.writer import upgraded_index  # SQLAlchemy is slow to import, and only now needed

        with writing(path) as draft:
            shutil.copyfile(path, draft)
            with closing(Reader(path)) as old, upgraded_index(draft, path) as writer, old.blamed():
                writer.replace_packs(every_pack(Tables(old).shelves(), old.alphabet))
            swap_in(draft, path)
    return Upgrade(was, format.FORMAT)

"""Bringing an index from an earlier release to the newest format, from its own tables."""

import shutil
from contextlib import closing
from typing import TYPE_CHECKING, NamedTuple

from wordindex.ingest.builtin import Annotations, Builtin
from wordindex.ingest.credits import credits_for
from wordindex.ingest.meanings import write_meanings
from wordindex.lexicon.packing import every_pack
from wordindex.store import format
from wordindex.store.reader import Reader
from wordindex.store.swap import swap_in, writing
from wordindex.store.tables import Tables

if TYPE_CHECKING:
    from wordindex.store.writer import Writer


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
                if was < format.FIRST_WITH_SENSES:
                    _add_meanings(writer, old)
            swap_in(draft, path)
    return Upgrade(was, format.FORMAT)


def own_definitions(old: Reader, known: Annotations) -> dict[str, str]:
    """By key. Format 1 does not say whose they are, so any but the built-in one is taken for a list's."""
    if old.format >= format.FIRST_WITH_SENSES:
        return Tables(old).own_definitions()
    return {
        key: text
        for key, spelling, text in Tables(old).definitions()
        if text not in (known.definition(key, spelling, is_name=False) or ())
    }


def _add_meanings(writer: "Writer", old: Reader) -> None:
    known, tables = Annotations(old.alphabet, Builtin() if old.is_english else None), Tables(old)
    own = own_definitions(old, known)
    write_meanings(writer, tables.ids() if old.is_english or own else {}, own, known)
    writer.set("credits", credits_for(english=old.is_english, frequencies=False))

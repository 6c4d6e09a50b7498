"""Bringing an index from an earlier release to the current format, from its own tables and without its lists."""

import atexit
import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from wordindex.errors import BadInput
from wordindex.ingest.builtin import Annotations, Builtin, Meanings
from wordindex.ingest.cache import cache_folder
from wordindex.ingest.credits import credits_for
from wordindex.ingest.loose import entries_of
from wordindex.ingest.meanings import write_senses
from wordindex.ingest.recipe import Part, exclusion_record, named, own_options
from wordindex.ingest.regrading import Regraded
from wordindex.ingest.source import STDIN, Source, has_changed, is_gone
from wordindex.lexicon.packing import every_pack
from wordindex.query.request import Progress
from wordindex.store import format
from wordindex.store.additions import make_way
from wordindex.store.reader import Reader
from wordindex.store.scratch import scratch_folder
from wordindex.store.swap import Unwritable, swap_in, writing
from wordindex.store.tables import ShelfColumns, Tables
from wordindex.store.writer import Writer, filling

_LABEL = "Upgrading the index"


class Upgrade(NamedTuple):
    """The format that an index had, and the one it has now."""

    was: int
    format: int


def upgrade(db: format.PathArgument | None = None, *, progress: Progress | None = None) -> Upgrade:
    """Bring an index to the current format, all or nothing. Opening it does that too."""
    path = format.index_path(db)
    if (was := format.format_of(path)) < format.FORMAT:
        _migrate_to(path, path, progress)
    return Upgrade(was, format.FORMAT)


def migrated_file(path: Path, progress: Progress | None) -> Path:
    """Migrate an older index, and give the file to read: the index itself or, if that cannot be written, a copy."""
    with suppress(Unwritable):
        if os.access(path, os.W_OK) and path.stat().st_mode & 0o222:
            _migrate_to(path, path, progress)
            return path
    with suppress(Unwritable, OSError):
        return _cached_copy(path, progress)
    folder, remove = scratch_folder()
    atexit.register(remove)
    _migrate_to(path, copy := folder / path.name, progress)
    return copy


@contextmanager
def as_current(path: Path, progress: Progress | None) -> Iterator[Reader]:
    """Read an index of any format without changing it, through a passing copy if it is an older one."""
    if format.format_of(path) == format.FORMAT:
        with closing(Reader(path)) as reader:
            yield reader
        return
    with tempfile.TemporaryDirectory(prefix="wordindex-") as folder:
        _migrate_to(path, copy := Path(folder) / path.name, progress)
        with closing(Reader(path, copy)) as reader:
            yield reader


def _cached_copy(path: Path, progress: Progress | None) -> Path:
    """A migrated copy in the user's cache folder, which lasts until the index changes."""
    place, status = hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:16], path.stat()
    folder = cache_folder() / place
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    copy = folder / f"{format.FORMAT}-{status.st_ino}-{status.st_size}-{status.st_mtime_ns}.db"
    if not copy.exists():
        for stale in folder.glob("*.db"):
            if stale != copy:
                stale.unlink(missing_ok=True)
        _migrate_to(path, copy, progress)
    return copy


def _migrate_to(path: Path, target: Path, progress: Progress | None) -> None:
    """Migrate a copy of the index, and then swap that in as the target, which may be the index itself."""
    with writing(target) as draft:
        if target.exists() and format.format_of(target) == format.FORMAT:  # another process got there first
            return
        format.copy(path, draft)
        _migrate(draft, path, progress or (lambda *_: None))
        swap_in(draft, target)


def _migrate(draft: Path, path: Path, progress: Progress) -> None:
    from wordindex.store.migrate import migrate  # SQLAlchemy is slow to import, and only now needed

    progress(_LABEL, 0, 0)
    was = format.format_of(path)
    with format.blamed(path):
        renamed = make_way(draft, was)
    migrate(draft, path)
    if was < 3:
        _complete(draft, path, was, progress)
    if renamed:
        import logging

        for name, new in renamed.items():
            logging.getLogger("wordindex").warning(f"The index now needs the name {name}, so yours is renamed {new}.")


def _complete(draft: Path, path: Path, was: int, progress: Progress) -> None:
    """Fill what the second and third formats added.

    The draft has every table, so can be read as any index is. What is missing is read from it, and then written.
    """
    with closing(Reader(path, draft)) as old, old.blamed():
        known, exclusions = Annotations(old.alphabet, Builtin() if old.is_english else None), _exclusions(old)
        regraded = Regraded(old, known)
        packs = list(every_pack(map(regraded.shelf, _shelves(old, progress)), old.alphabet, old.builtin_id))
        meanings = _meanings(old, known) if was < 2 else None
        with filling(draft, path) as writer:
            _write_exclusions(writer, old.settings["recipe"], exclusions)
            regraded.write(writer)
            writer.replace_packs(packs)
            if meanings:
                write_senses(writer, *meanings)
                writer.set("credits", credits_for(english=old.is_english, frequencies=False))
            else:
                writer.refold_meanings()


def _shelves(old: Reader, progress: Progress) -> Iterator[ShelfColumns]:
    for shelf in Tables(old).shelves():
        progress(_LABEL, shelf.ids.start, old.last_id)
        yield shelf


def _meanings(old: Reader, known: Annotations) -> tuple[dict[str, int], dict[str, str], Meanings]:
    """What format 1's senses are made from. It does not say whose a definition is: any but ours is a list's own."""
    tables = Tables(old)
    definitions = list(tables.definitions())
    ids = tables.ids() if old.is_english or definitions else {}
    meanings = known.meanings_of(chain(ids, (spelling for _, spelling, _ in definitions)))
    own = {
        key: text
        for key, spelling, text in definitions
        if text not in (meanings.definition(key, spelling, is_name=False) or ())
    }
    return ids, own, meanings


def _exclusions(old: Reader) -> list[tuple[Part, list[str]]]:
    """Each list of excluded words. Formats 1 and 2 have only its path, so its words are lost unless it is unchanged."""
    recipe, found = old.settings["recipe"], []
    files = {path: (stamp, checksum) for path, stamp, checksum in recipe["excluded"]}
    sources = [Source(given, b"", None) for given in recipe["options"].get("exclude", ())]
    for part in named([Part(source, "", {}) for source in sources]):
        given, words = part.source.given, []
        stamp, checksum = files.get(given, (None, ""))
        if given != STDIN and not is_gone(given) and not has_changed(given, stamp, checksum):
            with suppress(BadInput):
                words = entries_of(given, old.alphabet)
        found.append((part._replace(source=Source(given, b"", stamp), checksum=checksum, is_lost=not words), words))
    return found


def _write_exclusions(writer: Writer, recipe: dict[str, Any], exclusions: list[tuple[Part, list[str]]]) -> None:
    """Store the excluded words, and the recipe in today's form. Its fingerprint stays, so checkpoints still resume."""
    own = recipe.get("own") or [own_options(recipe["options"])] * len(recipe["lists"])
    kept = {name: recipe[name] for name in ("lists", "options", "fingerprint")}
    writer.set("recipe", kept | {"own": own, "exclusions": [exclusion_record(part) for part, _ in exclusions]})
    writer.add_rows("exclusions", sorted({(part.name, word) for part, words in exclusions for word in words}))

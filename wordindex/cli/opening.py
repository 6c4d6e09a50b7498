"""Opening the index for a command, and saying what the user should know about it."""

from wordindex.cli.progress import ProgressBar
from wordindex.index import Index
from wordindex.ingest.source import has_an_earlier_builtin
from wordindex.store.format import default_path, needs_first_build
from wordindex.terminal import note


def open_index(db: str | None) -> Index:
    if needs_first_build(db):
        note(f"There is no index yet: building one from the built-in dictionary at {default_path()}")
    with ProgressBar(patience=0) as progress:
        index = Index(db, progress=progress)
    if index.earlier:
        note("The index has refreshed itself, with this edition of the built-in dictionary.")
        note(f"Unless you have a checkpoint to resume on it, you may delete the earlier one: {index.earlier}")
    for path in index.changed_lists():
        note(f"{path} has changed since the index was built. To refresh it: wordindex build --db {index.path}")
    if db is None and has_an_earlier_builtin(index.lexicon().reader):
        note("The index has an earlier edition of the built-in dictionary. To refresh it: wordindex build")
    return index

"""Building an index from word lists, or leaving it alone when nothing has changed."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from wordindex.errors import BadIndex
from wordindex.ingest.builtin import Lore
from wordindex.ingest.clean import Words
from wordindex.ingest.gather import gather
from wordindex.ingest.listing import Report
from wordindex.ingest.recipe import Recipe, recipe_for, repeated
from wordindex.ingest.source import BUILTIN
from wordindex.ingest.write import write_words
from wordindex.options import BuildOptions, Progress, checked
from wordindex.store import format
from wordindex.store.format import PathArgument
from wordindex.store.reader import Dictionary, Reader
from wordindex.store.swap import swap_in, writing


class Built(NamedTuple):
    """What a build decided and made."""

    path: str
    changed: bool
    words: int
    alphabet: str
    dictionaries: dict[str, int]
    skipped: dict[str, int]
    examples: dict[str, list[str]]
    notes: list[str]


def build(
    lists: Sequence[PathArgument] | PathArgument = (),
    db: PathArgument | None = None,
    **options: Unpack[BuildOptions],
) -> Built:
    """Load word lists into an index; `"builtin"` names the built-in dictionary and `"-"` standard input.

    With no lists, refresh the index from those it recorded, or make a new one from the built-in dictionary.
    """
    choices: dict[str, Any] = dict(checked(BuildOptions, options))
    force, progress = choices.pop("force", False), choices.pop("progress", lambda *_: None)
    names = [os.fspath(name) for name in ([lists] if isinstance(lists, str | os.PathLike) else lists)]
    path = format.index_path(db)
    with writing(path) as draft:
        recorded = _recorded(path, force, needed=not names)
        recipe = (
            repeated(recorded["recipe"], choices) if recorded and not names else recipe_for(names or [BUILTIN], choices)
        )
        if recorded and not force and recorded["recipe"]["fingerprint"] == recipe.record()["fingerprint"]:
            return Built(str(path), False, **recorded["report"])
        summary = _write(draft, path, recipe, progress)
        swap_in(draft, path)
    return Built(str(path), True, **summary)


def _recorded(path: Path, force: bool, needed: bool) -> dict[str, Any] | None:
    """The settings of the index that is there now. Refuses to go on if the file is anything else."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return None
    if not format.is_index(path):
        raise BadIndex(f"{path} is not a wordindex index, so it was left alone. Choose another --db.")
    try:
        reader = Reader(path)
    except BadIndex as error:
        if needed or (isinstance(error, format.NewerFormat) and not force):
            raise
        return None
    reader.close()
    return reader.settings


def _write(draft: Path, path: Path, recipe: Recipe, progress: Progress) -> dict[str, Any]:
    progress("Reading lists", 0, 0)
    report = Report()
    alphabet, lists = gather(recipe, report)
    lore = Lore(alphabet, wanted=alphabet.rules.builtin or any(source.given == BUILTIN for source in recipe.lists))
    dictionaries = _dictionaries(recipe, lists)
    from wordindex.store.writer import new_index  # SQLAlchemy is slow to import, and only now needed

    with new_index(draft, path) as writer:
        writer.add("dictionaries", dictionaries)
        summary = {
            "words": write_words(writer, lists, alphabet, lore, progress),
            "alphabet": alphabet.rules.name,
            "dictionaries": {dictionary.name: dictionary.words for dictionary in dictionaries},
            "skipped": dict(report.skipped),
            "examples": report.examples,
            "notes": report.notes,
        }
        settings = {"alphabet": alphabet.rules._asdict(), "recipe": recipe.record(), "report": summary}
        writer.add("settings", [(name, json.dumps(value)) for name, value in settings.items()])
    return summary


def _dictionaries(recipe: Recipe, lists: list[Words]) -> list[Dictionary]:
    """Each is named after its file, less the endings, and numbered if two are alike."""
    found: list[Dictionary] = []
    options = json.dumps(recipe.options)
    for number, (source, words) in enumerate(zip(recipe.lists, lists, strict=True), 1):
        stem = source.label.split(".")[0] or source.label
        taken = {dictionary.name.casefold() for dictionary in found}
        name = next(
            name for name in (stem, *(f"{stem}-{n}" for n in range(2, number + 1))) if name.casefold() not in taken
        )
        size = len(words.spellings)
        found.append(Dictionary(number, name, source.path, source.checksum, source.stamp, options, size, words.ranked))
    return found

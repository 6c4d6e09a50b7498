"""Building an index from word lists, or leaving it alone when nothing has changed."""

import json
import os
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from wordindex.errors import BadIndex
from wordindex.ingest.builtin import Annotations, Builtin
from wordindex.ingest.clean import Cleaned
from wordindex.ingest.credits import credits_for
from wordindex.ingest.frequencies import rank_by_frequency
from wordindex.ingest.gather import gather
from wordindex.ingest.listing import Report
from wordindex.ingest.meanings import annotate
from wordindex.ingest.recipe import Recipe, choices_of, recipe_for, repeated
from wordindex.ingest.source import BUILTIN
from wordindex.messages import Named, with_flags
from wordindex.options import BuildOptions, Progress
from wordindex.requests import BuildRequest
from wordindex.store import format
from wordindex.store.format import PathArgument
from wordindex.store.reader import Reader
from wordindex.store.rows import Dictionary
from wordindex.store.swap import swap_in, writing

_WORTH_A_PROCESS = 10_000  # words, for their meanings to be written on another core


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
    request = BuildRequest(options)
    names = [os.fspath(name) for name in ([lists] if isinstance(lists, str | os.PathLike) else lists)]
    path = format.index_path(db)
    with writing(path) as draft:
        old, choices = _index_there(path, request.force, needed=not names), choices_of(request)
        recipe = (
            repeated(old.settings["recipe"], choices) if old and not names else recipe_for(names or [BUILTIN], choices)
        )
        if old and not request.force and _is_current(old, recipe):
            return Built(str(path), False, **old.settings["report"])
        summary = _write(draft, path, recipe, _progress_of(request))
        swap_in(draft, path)
    return Built(str(path), True, **summary)


def _is_current(old: Reader, recipe: Recipe) -> bool:
    return old.format == format.FORMAT and old.settings["recipe"]["fingerprint"] == recipe.record()["fingerprint"]


def _progress_of(request: BuildRequest) -> Progress:
    def progress(label: str, done: int, total: int) -> None:
        request.budget.check()
        if request.progress:
            request.progress(label, done, total)

    return progress


def _index_there(path: Path, force: bool, needed: bool) -> Reader | None:
    """The index that is there now, closed. Refuses to go on if the file is anything else."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return None
    if not format.is_index(path):
        raise BadIndex(f"{path} is not a wordindex index, so it was left alone. Choose another ", Named("db"), ".")
    try:
        reader = Reader(path)
    except BadIndex as error:
        if needed or (isinstance(error, format.NewerFormat) and not force):
            raise
        return None
    reader.close()
    return reader


def _write(draft: Path, path: Path, recipe: Recipe, progress: Progress) -> dict[str, Any]:
    progress("Reading lists", 0, 0)
    report, builtin = Report(), Builtin()
    alphabet, lists = gather(recipe, builtin, report)
    own = next((each for source, each in zip(recipe.lists, lists, strict=True) if source.given == BUILTIN), ())
    annotations = Annotations(alphabet, builtin if own or alphabet.rules.builtin else None)
    dictionaries, every = _dictionaries(recipe, lists), [words for each in lists for words in each]
    from wordindex.ingest.write import write_words  # SQLAlchemy is slow to import, and only now needed
    from wordindex.store.alongside import alongside
    from wordindex.store.writer import new_index

    with new_index(draft, path) as writer, ExitStack() as others:
        if annotations.apply or any(words.definitions for words in every):
            is_large = sum(each.words for each in dictionaries) > _WORTH_A_PROCESS
            others.enter_context(alongside(writer, partial(annotate, lists, annotations), is_large))
        if alphabet.rules.frequencies:
            rank_by_frequency(every, own, alphabet, annotations)
        writer.add_rows("dictionaries", dictionaries)
        summary = {
            "words": write_words(writer, lists, alphabet, annotations, progress),
            "alphabet": alphabet.rules.name,
            "dictionaries": {dictionary.name: dictionary.words for dictionary in dictionaries},
            "skipped": dict(report.skipped),
            "examples": report.examples,
            "notes": list(map(with_flags, report.notes)),
        }
        writer.set("alphabet", alphabet.rules._asdict())
        writer.set("recipe", recipe.record())
        writer.set("report", summary)
        writer.set("credits", credits_for(english=annotations.apply, frequencies=bool(alphabet.rules.frequencies)))
    return summary | {"notes": report.notes}


def _dictionaries(recipe: Recipe, lists: list[Cleaned]) -> list[Dictionary]:
    """Each is named after its file, less the endings, and numbered if two are alike."""
    found: list[Dictionary] = []
    options = json.dumps(recipe.options)
    for number, (source, (words, phrases)) in enumerate(zip(recipe.lists, lists, strict=True), 1):
        stem = source.label.split(".")[0] or source.label
        taken = {dictionary.name.casefold() for dictionary in found}
        name = next(
            name for name in (stem, *(f"{stem}-{n}" for n in range(2, number + 1))) if name.casefold() not in taken
        )
        size = len(words.spellings) + sum(key not in words.spellings for key in phrases.spellings)
        found.append(Dictionary(number, name, source.path, source.checksum, source.stamp, options, size, words.ranked))
    return found

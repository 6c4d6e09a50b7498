"""Building an index from word lists, or leaving it alone when nothing has changed."""

import json
import os
from collections.abc import Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import chain, compress, count
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from wordindex.alphabet import Alphabet
from wordindex.errors import BadIndex, BadInput
from wordindex.ingest.amend import amended
from wordindex.ingest.builtin import Annotations, Builtin
from wordindex.ingest.clean import Cleaned
from wordindex.ingest.credits import credits_for
from wordindex.ingest.frequencies import rank_by_frequency
from wordindex.ingest.gather import gather
from wordindex.ingest.listing import Report
from wordindex.ingest.meanings import annotate
from wordindex.ingest.recipe import Recipe, choices_of, recipe_for, repeated
from wordindex.ingest.source import BUILTIN
from wordindex.messages import Message, Named, Remedy, with_flags
from wordindex.options import BuildOptions, Progress
from wordindex.phrasing import counted, listed
from wordindex.requests import BuildRequest
from wordindex.store import format
from wordindex.store.format import PathArgument
from wordindex.store.reader import Reader, checksum_of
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
    readings: Sequence[str] = ()  # in a dry run, what was made of each list's first lines


def build(
    lists: Sequence[PathArgument] | PathArgument = (),
    db: PathArgument | None = None,
    **options: Unpack[BuildOptions],
) -> Built:
    """Load word lists into an index; `"builtin"` names the built-in dictionary and `"-"` standard input.

    They replace those that it has, unless `add`. With no lists, refresh the index from those it recorded, or make a
    new one from the built-in dictionary.
    """
    request = BuildRequest(options)
    names = [os.fspath(name) for name in ([lists] if isinstance(lists, str | os.PathLike) else lists)]
    path = format.index_path(db)
    if request.dry_run:
        return _dry_run(path, *_plan(path, names, request, is_default=db is None))
    with writing(path) as draft:
        recipe, old = _plan(path, names, request, is_default=db is None)
        if old and not request.force and _is_current(old, recipe):
            return Built(str(path), False, **old.settings["report"])
        summary = _write(draft, path, recipe, _progress_of(request))
        swap_in(draft, path)
    summary["notes"] += _dropped(old, recipe, "Dropped")
    return Built(str(path), True, **summary)


def _plan(path: Path, names: list[str], request: BuildRequest, is_default: bool) -> tuple[Recipe, Reader | None]:
    """The recipe, and the index that is there now, closed."""
    choices, amends = choices_of(request), request.add or bool(request.remove)
    if request.add != bool(names) and amends:
        raise BadInput("Lists go with ", Named("add", True), " here. Give both, or neither.")
    if not (old := _index_there(path, request.force, needed=amends or not names)):
        if request.remove:
            raise BadIndex(f"There is no index at {path} to remove from. Check ", Named("db"), ".")
        return recipe_for([BUILTIN] * (not names or (request.add and is_default)) + names, choices), None
    with closing(old):
        if amends:
            return amended(old, names, request.remove, choices), old
        return recipe_for(names, choices) if names else repeated(old, choices), old


def _dropped(old: Reader | None, recipe: Recipe, verb: str) -> list[str]:
    kept = {part.source.given for part in recipe.parts}
    had = zip(old.settings["recipe"]["lists"], old.dictionaries, strict=True) if old and not recipe.earlier else ()
    if not (lost := [f"{each.name} ({counted(each.words, 'word')})" for given, each in had if given not in kept]):
        return []
    return [Message(f"{verb} {listed(lost)} from the index. To keep what it has, pass ", Remedy("add", True), ".")]


def _dry_run(path: Path, recipe: Recipe, old: Reader | None) -> Built:
    alphabet, lists = gather(recipe, Builtin(), report := Report())
    words = len({key for each in lists for words in each for key in words.spellings})
    report.notes += _dropped(old, recipe, "It would drop")
    summary = _summary(words, alphabet, _dictionaries(recipe, lists), report)
    return Built(str(path), False, **summary, readings=report.preview)


def _summary(words: int, alphabet: Alphabet, dictionaries: list[Dictionary], report: Report) -> dict[str, Any]:
    return {
        "words": words,
        "alphabet": alphabet.rules.name,
        "dictionaries": {dictionary.name: dictionary.words for dictionary in dictionaries},
        "skipped": dict(report.skipped),
        "examples": report.examples,
        "notes": report.notes,
    }


def _is_current(old: Reader, recipe: Recipe) -> bool:
    return old.format == format.FORMAT and old.settings["recipe"]["fingerprint"] == recipe.record()["fingerprint"]


def _progress_of(request: BuildRequest) -> Progress:
    def progress(label: str, done: int, total: int) -> None:
        request.budget.check()
        if request.progress:
            request.progress(label, done, total)

    return progress


def _index_there(path: Path, force: bool, needed: bool) -> Reader | None:
    """The index that is there now. Refuses to go on if the file is anything else."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return None
    if not format.is_index(path):
        raise BadIndex(f"{path} is not a wordindex index, so it was left alone. Choose another ", Named("db"), ".")
    try:
        return Reader(path)
    except BadIndex as error:
        if needed or (isinstance(error, format.NewerFormat) and not force):
            raise
        return None


def _write(draft: Path, path: Path, recipe: Recipe, progress: Progress) -> dict[str, Any]:
    progress("Reading lists", 0, 0)
    report, builtin = Report(), Builtin()
    alphabet, lists = gather(recipe, builtin, report)
    own = next((each for part, each in zip(recipe.parts, lists, strict=True) if part.source.given == BUILTIN), ())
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
        summary = _summary(write_words(writer, lists, alphabet, annotations, progress), alphabet, dictionaries, report)
        for name, field in (("defining", "definitions"), ("rated", "ratings")):
            having = [any(getattr(words, field) for words in each) for each in lists]
            writer.set(name, [dictionary.name for dictionary in compress(dictionaries, having)])
        writer.set("alphabet", alphabet.rules._asdict())
        writer.set("alphabet checksum", checksum_of(alphabet.rules._asdict()))
        writer.set("recipe", recipe.record())
        writer.set("report", summary | {"notes": list(map(with_flags, report.notes))})
        writer.set("credits", credits_for(english=annotations.apply, frequencies=bool(alphabet.rules.frequencies)))
    return summary


def _dictionaries(recipe: Recipe, lists: list[Cleaned]) -> list[Dictionary]:
    """A new one is named after its file, less the endings, and numbered if two are alike."""
    found: list[Dictionary] = []
    taken = {part.name.casefold() for part in recipe.parts}
    for number, (part, (words, phrases)) in enumerate(zip(recipe.parts, lists, strict=True), 1):
        source, options = part.source, json.dumps(recipe.options | part.options)
        stem = source.label.split(".")[0] or source.label
        free = (name for name in chain([stem], (f"{stem}-{n}" for n in count(2))) if name.casefold() not in taken)
        name = part.name or next(free)
        taken.add(name.casefold())
        size = len(words.spellings) + sum(key not in words.spellings for key in phrases.spellings)
        found.append(Dictionary(number, name, source.path, part.checksum, source.stamp, options, size, words.ranked))
    return found

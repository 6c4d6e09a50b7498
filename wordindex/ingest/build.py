"""Building an index from word lists, or leaving it alone when nothing has changed."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

from wordindex.errors import BadIndex, BadInput
from wordindex.ingest.builtin import Annotations, Builtin
from wordindex.ingest.credits import credits_for
from wordindex.ingest.edits import rekeyed
from wordindex.ingest.frequencies import rank_by_frequency
from wordindex.ingest.gather import Gathered, gather
from wordindex.ingest.listing import Report
from wordindex.ingest.meanings import annotate
from wordindex.ingest.plan import Intent, first_build, rebuild, refusal_to_lose
from wordindex.ingest.recipe import Recipe
from wordindex.ingest.request import BuildRequest
from wordindex.ingest.source import BUILTIN
from wordindex.ingest.upgrade import as_current
from wordindex.ingest.write import write_words
from wordindex.messages import Message, Named, Remedy, with_flags
from wordindex.phrasing import listed
from wordindex.query.form import form_of
from wordindex.query.request import Progress
from wordindex.query.signatures import spell_out
from wordindex.store import format
from wordindex.store.additions import carry_over
from wordindex.store.alongside import alongside
from wordindex.store.edits import edits_of, rescued_edits
from wordindex.store.format import PathArgument
from wordindex.store.reader import Reader, checksum_of
from wordindex.store.rows import Dictionary
from wordindex.store.swap import Unwritable, swap_in, writing
from wordindex.store.writer import new_index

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
    **options: Any,
) -> Built:
    """Load word lists into an index; `"builtin"` names the built-in dictionary and `"-"` standard input.

    They replace those that it has, unless `add`. With no lists, refresh the index from those it recorded, or make a
    new one from the built-in dictionary.
    """
    request = BuildRequest(options)
    names = [os.fspath(name) for name in ([lists] if isinstance(lists, str | os.PathLike) else lists)]
    path = format.index_path(db)
    if (request.add and not names) or (request.remove and names and not request.add):
        raise BadInput("Lists go with ", Named("add", True), " here. Give both, or neither.")
    if request.dry_run:
        with _index_there(path, names, request) as old:
            return _dry_run(path, _plan(path, old, names, request, is_default=db is None), request)
    with writing(path) as draft:
        with _index_there(path, names, request) as old:
            plan = _plan(path, old, names, request, is_default=db is None)
            if plan.lost and not request.replace:
                raise refusal_to_lose(plan.lost, could_add=bool(plan.dropped))
            if old and not request.force and _is_current(old, plan.recipe):
                return Built(str(path), False, **old.settings["report"])
            summary = write_draft(draft, path, old, plan, request)
        swap_in(draft, path)
    return Built(str(path), True, **summary)


spell_out(build, list(form_of(BuildRequest).fields.values()), Built, {})


def write_draft(draft: Path, path: Path, old: Reader | None, plan: Intent, request: BuildRequest) -> dict[str, Any]:
    """Write the index that a plan describes, with whatever the user added to the old one. Gives its summary."""
    summary = _write(draft, path, plan.recipe, _progress_of(request))
    summary["notes"] += [*plan.notes, *_about_dropping(plan, "Dropped")]
    if path.exists():
        summary["notes"] += _keep_additions(old.file if old else path, draft, request.replace)
    return summary


@contextmanager
def _index_there(path: Path, names: list[str], request: BuildRequest) -> Iterator[Reader | None]:
    """The index that is there now, unless it is damaged and not needed. Refuses if the file is anything else."""
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        yield None
        return
    if not format.is_index(path):
        raise BadIndex(f"{path} is not a wordindex index, so it was left alone. Choose another ", Named("db"), ".")
    with ExitStack() as stack:
        try:
            old = stack.enter_context(as_current(path, request.progress))
        except BadIndex as error:
            is_needed = request.add or request.remove or not names
            is_sound = isinstance(error, Unwritable) or (isinstance(error, format.NewerFormat) and not request.force)
            if is_needed or is_sound:
                raise
            old = None
        yield old


def _plan(path: Path, old: Reader | None, names: list[str], request: BuildRequest, is_default: bool) -> Intent:
    """Whatever else changes, the user's edits stay."""
    plan = _plan_for_lists(path, old, names, request, is_default)
    edits = edits_of(old) if old and not request.force else rescued_edits(old.file if old else path)
    return plan._replace(recipe=plan.recipe._replace(edits=edits))


def _plan_for_lists(
    path: Path, old: Reader | None, names: list[str], request: BuildRequest, is_default: bool
) -> Intent:
    if old:
        return rebuild(old, names, request)
    if request.remove:
        raise BadIndex(f"There is no index at {path} to remove from. Check ", Named("db"), ".")
    starts_from_builtin = not names or (request.add and is_default)
    return first_build([BUILTIN, *names] if starts_from_builtin else names, request)


def _about_dropping(plan: Intent, verb: str) -> list[str]:
    if not plan.dropped:
        return []
    dropped = f"{verb} {listed(plan.dropped)} from the index."
    return [Message(dropped, " To keep what it has, pass ", Remedy("add", True), ".")]


def _keep_additions(old: Path, draft: Path, replace: bool) -> list[str]:
    """Carry the user's own tables and views over to the draft, and give any notes on that."""
    kept, lost = carry_over(old, draft)
    if lost and not replace:
        raise refusal_to_lose(lost)
    notes = [f"Kept your own {listed(kept)}."] if kept else []
    return [*notes, f"Dropped {listed(lost)}."] if lost else notes


def _dry_run(path: Path, plan: Intent, request: BuildRequest) -> Built:
    gathered = gather(plan.recipe, Builtin(), report := Report())
    words = len({key for each in gathered.lists for words in each for key in words.spellings})
    report.notes += [*plan.notes, *_about_dropping(plan, "It would drop")]
    if plan.lost and not request.replace:
        report.note(f"It would lose {listed(plan.lost)}, so it needs ", Remedy("replace", True), ".")
    summary = _summary(words, gathered, _dictionaries(plan.recipe, gathered), report)
    return Built(str(path), False, **summary, readings=report.preview)


def _summary(words: int, gathered: Gathered, dictionaries: list[Dictionary], report: Report) -> dict[str, Any]:
    return {
        "words": words,
        "alphabet": gathered.alphabet.rules.name,
        "dictionaries": {dictionary.name: dictionary.words for dictionary in dictionaries},
        "skipped": dict(report.skipped),
        "examples": report.examples,
        "notes": report.notes,
    }


def _is_current(old: Reader, recipe: Recipe) -> bool:
    return old.file == old.path and old.settings["recipe"]["fingerprint"] == recipe.record()["fingerprint"]


def _progress_of(request: BuildRequest) -> Progress:
    def progress(label: str, done: int, total: int) -> None:
        request.budget.check()
        if request.progress:
            request.progress(label, done, total)

    return progress


def _write(draft: Path, path: Path, recipe: Recipe, progress: Progress) -> dict[str, Any]:
    progress("Reading lists", 0, 0)
    report, builtin = Report(), Builtin()
    gathered = gather(recipe, builtin, report)
    alphabet, lists = gathered.alphabet, gathered.lists
    builtin_id = next((number for number, part in enumerate(recipe.parts, 1) if part.source.given == BUILTIN), None)
    own = lists[builtin_id - 1] if builtin_id else ()
    annotations = Annotations(alphabet, builtin if own or alphabet.rules.builtin else None)
    dictionaries, every = _dictionaries(recipe, gathered), [words for each in lists for words in each]

    with new_index(draft, path) as writer, ExitStack() as others:
        if annotations.apply or any(words.definitions for words in every):
            is_large = sum(each.words for each in dictionaries) > _WORTH_A_PROCESS
            others.enter_context(alongside(writer, partial(annotate, lists, annotations), is_large))
        if alphabet.rules.frequencies:
            rank_by_frequency(every, own, alphabet, annotations)
        writer.add_rows("dictionaries", dictionaries)
        writer.add_rows("listings", gathered.listings.items())
        writer.add_rows("exclusions", gathered.excluded)
        writer.add_rows("edits", rekeyed(recipe.edits, alphabet))
        total = write_words(writer, lists, alphabet, annotations, builtin_id, progress)
        summary = _summary(total, gathered, dictionaries, report)
        is_rated = [any(words.ratings for words in each) for each in lists]
        writer.set("rated", [dictionary.name for dictionary in compress(dictionaries, is_rated)])
        writer.set("alphabet", alphabet.rules._asdict())
        writer.set("alphabet checksum", checksum_of(alphabet.rules._asdict()))
        writer.set("recipe", recipe.record())
        writer.set("report", summary | {"notes": list(map(with_flags, report.notes))})
        writer.set("credits", credits_for(english=annotations.apply, frequencies=bool(alphabet.rules.frequencies)))
    return summary


def _dictionaries(recipe: Recipe, gathered: Gathered) -> list[Dictionary]:
    found = []
    for number, (part, (words, phrases)) in enumerate(zip(recipe.dictionaries, gathered.lists, strict=True), 1):
        source, options = part.source, json.dumps(recipe.options | part.options)
        size = len(words.spellings) + sum(key not in words.spellings for key in phrases.spellings)
        found.append(
            Dictionary(number, part.name, source.path, part.checksum, source.stamp, options, size, words.ranked)
        )
    return found

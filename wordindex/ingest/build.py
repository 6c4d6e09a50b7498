"""Building an index from word lists, or leaving it alone when nothing has changed."""

import hashlib
import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from wordindex.alphabet import Alphabet
from wordindex.bundled import DATA
from wordindex.errors import BadIndex, BadInput
from wordindex.ingest import language
from wordindex.ingest.builtin import Lore, builtin_listing
from wordindex.ingest.clean import Words, clean
from wordindex.ingest.listing import Listing, Reading, Report
from wordindex.ingest.read import read
from wordindex.ingest.source import BUILTIN, STDIN, Source, load
from wordindex.ingest.write import write_words
from wordindex.options import BuildOptions, Progress, checked
from wordindex.store import format
from wordindex.store.format import PathArgument
from wordindex.store.reader import Reader
from wordindex.store.swap import swap_in, writing
from wordindex.version import __version__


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
        if not names:
            names, choices = _refreshed(recorded, choices) if recorded else ([BUILTIN], choices)
        sources = list({source.given: source for source in map(load, names)}.values())
        excludes = [load(os.fspath(name)) for name in choices.pop("exclude", ())]
        recipe = _recipe(sources, excludes, choices)
        if recorded and recorded["recipe"]["fingerprint"] == recipe["fingerprint"] and not force:
            return Built(str(path), False, **recorded["report"])
        report = _write(draft, path, sources, excludes, recipe, progress)
        swap_in(draft, path)
    return Built(str(path), True, **report)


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


def _refreshed(recorded: dict[str, Any], choices: dict[str, Any]) -> tuple[list[str], dict[str, Any]]:
    """The lists that an index recorded, and its options under any given now."""
    names, choices = recorded["recipe"]["lists"], recorded["recipe"]["options"] | choices
    for name in (*names, *choices.get("exclude", ())):
        if name == STDIN or not (name == BUILTIN or Path(name).expanduser().exists()):
            gone = "standard input, which cannot be read again" if name == STDIN else f"{name}, which is gone"
            raise BadInput(f"The index was built from {gone}, so it was left alone. Name the lists to rebuild it.")
    return names, choices


def _recipe(sources: list[Source], excludes: list[Source], choices: dict[str, Any]) -> dict[str, Any]:
    """How to build this index again, with a fingerprint of everything that went into it."""
    options = dict(choices)
    inputs = [*sorted(DATA.glob("*.xz")), *sorted((DATA / "alphabets").iterdir())]
    if "language" in options:
        inputs.append(language.alphabet_file(os.fspath(options["language"])))
        options["language"] = inputs[-1].stem if inputs[-1] in inputs[:-1] else str(inputs[-1])
    if excludes:
        options["exclude"] = [source.given for source in excludes]
    recipe = {"lists": [source.given for source in sources], "options": options}
    checksums = [source.checksum for source in (*sources, *excludes)]
    digest = hashlib.sha256(json.dumps([__version__, recipe, checksums], sort_keys=True).encode())
    for file in inputs:
        digest.update(file.read_bytes())
    excluded = [[source.path, source.stamp, source.checksum] for source in excludes if source.path]
    return recipe | {"fingerprint": digest.hexdigest(), "excluded": excluded}


def _write(
    draft: Path,
    path: Path,
    sources: list[Source],
    excludes: list[Source],
    recipe: dict[str, Any],
    progress: Progress,
) -> dict[str, Any]:
    progress("Reading lists", 0, 0)
    report = Report()
    alphabet, lists = _read_all(sources, excludes, recipe["options"], report)
    names = _dictionary_names(sources)
    summary: dict[str, Any] = {
        "alphabet": alphabet.rules.name,
        "dictionaries": {name: len(words.spellings) for name, words in zip(names, lists, strict=True)},
        "skipped": dict(report.skipped),
        "examples": report.examples,
        "notes": report.notes,
    }
    lore = Lore(alphabet, wanted=alphabet.rules.builtin or BUILTIN in recipe["lists"])
    from wordindex.store.writer import new_index  # SQLAlchemy is slow to import, and only now needed

    with new_index(draft, path) as writer:
        options = json.dumps(recipe["options"])
        writer.add(
            "dictionaries",
            [
                (
                    number,
                    name,
                    _storable(source.path),
                    source.checksum,
                    source.stamp,
                    options,
                    len(words.spellings),
                    words.ranked,
                )
                for number, (name, source, words) in enumerate(zip(names, sources, lists, strict=True), 1)
            ],
        )
        summary["words"] = write_words(writer, lists, alphabet, lore, progress)
        settings = {"alphabet": alphabet.rules._asdict(), "recipe": recipe, "report": summary}
        writer.add("settings", [(name, json.dumps(value)) for name, value in settings.items()])
    return summary


def _read_all(
    sources: list[Source], excludes: list[Source], options: dict[str, Any], report: Report
) -> tuple[Alphabet, list[Words]]:
    rules = language.named(options["language"]) if "language" in options else None
    possible = [Alphabet(each) for each in ([rules] if rules else map(language.named, language.languages()))]

    def listing_of(source: Source, reading: Reading) -> Listing:
        with _about(source, report) as notes:
            return (
                builtin_listing()
                if source.given == BUILTIN
                else read(source.data, source.label, reading, possible, notes)
            )

    column = options.get("column")
    reading = Reading(
        options.get("format"),
        None if column is None else str(column),
        options.get("encoding"),
        options.get("punctuation") == "strip",
    )
    listings = [listing_of(source, reading) for source in sources]
    rules = rules or language.guessed([listing.words for listing in listings], report)
    rules = rules._replace(strip_punctuation=options.get("punctuation") == "strip")
    capitals = options.get("capitals")
    alphabet = Alphabet(language.with_capitals(rules) if capitals == "keep" else rules)
    excluded: set[str] = set()
    for source in excludes:
        with _about(source, report) as notes:
            unused = Report()
            listing = read(source.data, source.label, Reading(phrases=reading.phrases), possible, notes)
            excluded |= clean(listing, alphabet, "fold", (), unused).spellings.keys()
            for reason in unused.skipped.keys() - {"duplicate"}:
                notes.note(f"{unused.examples[reason][0]!r} excludes nothing ({reason}). Put one word on each line.")
    lists = []
    for source in sources:
        with _about(source, report) as notes:
            own = "proper" if source.given == BUILTIN else None
            lists.append(clean(listings.pop(0), alphabet, capitals or own, excluded, notes))
            if not lists[-1].spellings:
                raise BadInput(_why_no_words(notes))
    if report.skipped.keys() & {"phrase", "punctuation"}:
        report.note("To keep words with spaces, hyphens or apostrophes, pass --punctuation strip.")
    return alphabet, lists


@contextmanager
def _about(source: Source, report: Report) -> Iterator[Report]:
    """Put the list's name before whatever is noted or refused."""
    notes = Report()
    try:
        yield notes
    except BadInput as error:
        raise BadInput(f"{_storable(source.label)}: {error}") from None
    report.absorb(notes, str(_storable(source.label)))


def _why_no_words(notes: Report) -> str:
    if not notes.skipped:
        return "it has no words. Give a list with one word on each line."
    reason, count = notes.skipped.most_common(1)[0]
    remedy = {
        "phrase": "Pass --format words or definitions; or, if those are phrases, --punctuation strip.",
        "punctuation": "To keep them, pass --punctuation strip.",
        "letter outside the alphabet": "Check --language and --encoding.",
        "excluded": "Check --exclude.",
    }.get(reason, "If they are in a table, name theirs with --column; or pass --format words.")
    example = notes.examples[reason][0]
    return f"it has no words that can be used ({count:,} skipped: {reason}, such as {example!r}). {remedy}"


def _dictionary_names(sources: list[Source]) -> list[str]:
    """Each file's name without its endings, numbered if two are alike."""
    names: list[str] = []
    for source in sources:
        stem = str(_storable(source.label.split(".")[0] or source.label))
        candidates = (stem, *(f"{stem}-{number}" for number in range(2, len(sources) + 1)))
        names.append(next(name for name in candidates if name.casefold() not in map(str.casefold, names)))
    return names


def _storable(name: str | None) -> str | None:
    """A file name that may have bytes which are no text."""
    return name and os.fsencode(name).decode(errors="replace")

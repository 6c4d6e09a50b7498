"""How an index is built: enough to build it again, and to tell whether that would change anything."""

import hashlib
import json
import os
from collections.abc import Iterable, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple

from wordindex.alphabet import Rules
from wordindex.bundled import DATA
from wordindex.ingest import language
from wordindex.ingest.listing import Listing
from wordindex.ingest.request import BuildRequest
from wordindex.ingest.source import EDITS, Source, load
from wordindex.store.format import ADD
from wordindex.store.rows import EditRow
from wordindex.version import __version__

Options = dict[str, Any]  # as JSON can hold them, with paths made absolute

_OF_A_LIST = ("capitals", "punctuation", "format", "column", "encoding", "sheet", "extract")
_OF_THE_INDEX = ("language", "exclude")


class Part(NamedTuple):
    """One list of a recipe: a dictionary, or some words to exclude."""

    source: Source
    checksum: str
    options: Options
    name: str = ""
    kept: Listing | None = None  # its entries, where they come from the index and not from the source
    is_lost: bool = False  # for excluded words that an earlier release did not store, and whose file has gone


class Recipe(NamedTuple):
    parts: list[Part]
    exclusions: list[Part]
    language: str | None
    earlier: Rules | None = None  # the alphabet of the index that this goes on from
    keeps_alphabet: bool = False
    edits: Sequence[EditRow] = ()

    @property
    def added(self) -> list[str]:
        """The words that the user's edits add."""
        return sorted({edit.word for edit in self.edits if edit.action == ADD})

    @property
    def dictionaries(self) -> list[Part]:
        """The lists; and last, if there are any, the added words."""
        return named([*self.parts, Part(Source(EDITS, b"", None), "", {})]) if self.added else self.parts

    @property
    def options(self) -> Options:
        options = {"language": self.language, "exclude": [each.source.given for each in self.exclusions]}
        return {name: value for name, value in options.items() if value}

    def record(self) -> dict[str, Any]:
        """What the index stores of the recipe, with a fingerprint of everything that goes into it."""
        lists, own = [part.source.given for part in self.parts], [part.options for part in self.parts]
        given = {"lists": lists, "options": self.options, "own": own}
        checksums = [*(part.checksum for part in (*self.parts, *self.exclusions)), *self.added]
        digest = hashlib.sha256(json.dumps([__version__, given, checksums], sort_keys=True).encode())
        files = [*sorted(DATA.glob("*.xz")), *sorted(DATA.glob("alphabets/*")), Path(self.language or "")]
        for data in (*(file.read_bytes() for file in files if file.is_file()), *(p.source.affixes for p in self.parts)):
            digest.update(data or b"")
        return given | {"fingerprint": digest.hexdigest(), "exclusions": list(map(exclusion_record, self.exclusions))}


def exclusion_record(part: Part) -> dict[str, Any]:
    """What the index stores of a list of excluded words, beside the words themselves."""
    source = part.source
    return {
        "name": part.name,
        "given": source.given,
        "stamp": source.stamp,
        "checksum": part.checksum,
        "lost": part.is_lost,
    }


def choices_of(request: BuildRequest) -> Options:
    """Those of a request's options that were given and that shape the index."""
    given = {name: value for name in (*_OF_A_LIST, *_OF_THE_INDEX) if (value := getattr(request, name)) is not None}
    choices: Options = {name: list(map(os.fspath, v)) if name == "exclude" else str(v) for name, v in given.items()}
    if "language" in choices:
        file = language.alphabet_file(choices["language"])
        choices["language"] = file.stem if file.is_relative_to(DATA) else str(file)
    return choices


def own_options(options: Options) -> Options:
    """The options that belong to one list, and not to the whole index."""
    return {name: options[name] for name in _OF_A_LIST if name in options}


def parts_of(names: Iterable[str], options: Options) -> list[Part]:
    """Load some files. One that is named twice counts once."""
    sources = {source.given: source for source in map(load, names)}
    return [Part(source, source.checksum, own_options(options)) for source in sources.values()]


def named(parts: Sequence[Part]) -> list[Part]:
    """Give each part that has no name its file's, less the endings, and with a number if that is taken."""
    taken, found = {part.name.casefold() for part in parts}, []
    for part in parts:
        stem = part.source.label.split(".")[0] or part.source.label
        free = (name for name in chain([stem], (f"{stem}-{n}" for n in count(2))) if name.casefold() not in taken)
        found.append(part._replace(name=part.name or next(free)))
        taken.add(found[-1].name.casefold())
    return found

"""How an index was built: enough to build it again, and to tell whether that would change anything."""

import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from wordindex.alphabet import Rules
from wordindex.bundled import DATA
from wordindex.errors import BadInput
from wordindex.ingest import language
from wordindex.ingest.listing import Listing
from wordindex.ingest.source import BUILTIN, STDIN, Source, load
from wordindex.requests import BuildRequest
from wordindex.store.reader import Reader
from wordindex.version import __version__

Options = dict[str, Any]  # as JSON can hold them, with paths made absolute

_OF_A_LIST = ("capitals", "punctuation", "format", "column", "encoding", "sheet", "extract")
_OF_THE_INDEX = ("language", "exclude")


class Part(NamedTuple):
    """What becomes one dictionary."""

    source: Source
    checksum: str
    options: Options
    name: str = ""  # if it has one already
    kept: Listing | None = None  # its entries, where they come from the index rather than the source


class Recipe(NamedTuple):
    parts: list[Part]
    excludes: list[Source]
    language: str | None
    earlier: Rules | None = None  # the alphabet of the index that this goes on from
    keeps_alphabet: bool = False

    @property
    def options(self) -> Options:
        options = {"language": self.language, "exclude": [source.given for source in self.excludes]}
        return {name: value for name, value in options.items() if value}

    def record(self) -> dict[str, Any]:
        """What the index stores, with a fingerprint of everything that goes into it."""
        lists, own = [part.source.given for part in self.parts], [part.options for part in self.parts]
        given = {"lists": lists, "options": self.options, "own": own}
        checksums = [part.checksum for part in self.parts] + [source.checksum for source in self.excludes]
        digest = hashlib.sha256(json.dumps([__version__, given, checksums], sort_keys=True).encode())
        files = [*sorted(DATA.glob("*.xz")), *sorted(DATA.glob("alphabets/*")), Path(self.language or "")]
        for data in (*(file.read_bytes() for file in files if file.is_file()), *(p.source.affixes for p in self.parts)):
            digest.update(data or b"")
        excluded = [[source.path, source.stamp, source.checksum] for source in self.excludes if source.path]
        return given | {"fingerprint": digest.hexdigest(), "excluded": excluded}


def choices_of(request: BuildRequest) -> Options:
    """Those of a request's options that were given and that shape the index."""
    given = {name: value for name in (*_OF_A_LIST, *_OF_THE_INDEX) if (value := getattr(request, name)) is not None}
    choices: Options = {name: list(map(os.fspath, v)) if name == "exclude" else str(v) for name, v in given.items()}
    if "language" in choices:
        file = language.alphabet_file(choices["language"])
        choices["language"] = file.stem if file.is_relative_to(DATA) else str(file)
    return choices


def own_options(options: Options) -> Options:
    return {name: options[name] for name in _OF_A_LIST if name in options}


def parts_of(names: Sequence[str], options: Options) -> list[Part]:
    sources = {source.given: source for source in map(load, names)}
    return [Part(source, source.checksum, own_options(options)) for source in sources.values()]


def recipe_for(names: Sequence[str], options: Options) -> Recipe:
    return Recipe(parts_of(names, options), list(map(load, options.get("exclude", ()))), options.get("language"))


def recorded_lists(old: Reader) -> list[tuple[str, Options]]:
    """Each dictionary's list and its options. The first release had one set of those for all."""
    record = old.settings["recipe"]
    own = record.get("own") or [own_options(record["options"])] * len(record["lists"])
    return list(zip(record["lists"], own, strict=True))


def is_gone(name: str) -> bool:
    return name == STDIN or not (name == BUILTIN or Path(name).expanduser().exists())


def repeated(old: Reader, changes: Options) -> Recipe:
    """The recipe that an index recorded, with some options changed."""
    options, lists = old.settings["recipe"]["options"] | changes, recorded_lists(old)
    for name in filter(is_gone, (*(name for name, _ in lists), *options.get("exclude", ()))):
        gone = "standard input, which cannot be read again" if name == STDIN else f"{name}, which is gone"
        raise BadInput(f"The index was built from {gone}, so it was left alone. Name the lists to rebuild it.")
    parts = [
        parts_of([name], own | changes)[0]._replace(name=dictionary.name)
        for (name, own), dictionary in zip(lists, old.dictionaries, strict=True)
    ]
    return recipe_for([], options)._replace(parts=parts, earlier=old.alphabet.rules)

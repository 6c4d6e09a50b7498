"""How an index was built: enough to build it again, and to tell whether that would change anything."""

import hashlib
import json
import os
from pathlib import Path
from typing import Any, NamedTuple

from wordindex.bundled import DATA
from wordindex.errors import BadInput
from wordindex.ingest import language
from wordindex.ingest.source import BUILTIN, STDIN, Source, load
from wordindex.requests import BuildRequest
from wordindex.version import __version__


class Recipe(NamedTuple):
    lists: list[Source]
    excludes: list[Source]
    options: dict[str, Any]  # as JSON can hold them, with paths made absolute

    def record(self) -> dict[str, Any]:
        """What the index stores, with a fingerprint of everything that goes into it."""
        given = {"lists": [source.given for source in self.lists], "options": self.options}
        checksums = [source.checksum for source in (*self.lists, *self.excludes)]
        digest = hashlib.sha256(json.dumps([__version__, given, checksums], sort_keys=True).encode())
        own_alphabet = [language.alphabet_file(self.options["language"])] if "language" in self.options else []
        for file in (*sorted(DATA.glob("*.xz")), *sorted(DATA.glob("alphabets/*")), *own_alphabet):
            digest.update(file.read_bytes())
        excluded = [[source.path, source.stamp, source.checksum] for source in self.excludes if source.path]
        return given | {"fingerprint": digest.hexdigest(), "excluded": excluded}


def choices_of(request: BuildRequest) -> dict[str, Any]:
    """Those of a request's options that were given and that shape the index."""
    names = ("language", "capitals", "punctuation", "exclude", "format", "column", "encoding")
    return {name: value for name in names if (value := getattr(request, name)) is not None}


def recipe_for(names: list[str], options: dict[str, Any]) -> Recipe:
    lists = list({source.given: source for source in map(load, names)}.values())
    excludes = [load(os.fspath(name)) for name in options.get("exclude", ())]
    options = {name: str(value) for name, value in options.items() if name != "exclude"}
    if excludes:
        options["exclude"] = [source.given for source in excludes]
    if "language" in options and options["language"] not in language.languages():
        options["language"] = str(language.alphabet_file(options["language"]))
    return Recipe(lists, excludes, options)


def repeated(record: dict[str, Any], changes: dict[str, Any]) -> Recipe:
    """The recipe that an index recorded, with some options changed."""
    options = record["options"] | changes
    for name in (*record["lists"], *options.get("exclude", ())):
        if name == STDIN or not (name == BUILTIN or Path(name).expanduser().exists()):
            gone = "standard input, which cannot be read again" if name == STDIN else f"{name}, which is gone"
            raise BadInput(f"The index was built from {gone}, so it was left alone. Name the lists to rebuild it.")
    return recipe_for(record["lists"], options)

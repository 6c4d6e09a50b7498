"""A pytest plugin, `-p uncompiled`, that makes this process run the engine's source as Python."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1] / "wordindex"

for folder in {types.parent for types in PACKAGE.rglob("*.pxd")}:
    sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (SourceFileLoader, [".py"]))


def pytest_sessionstart():
    from wordindex import engine

    assert not engine.COMPILED

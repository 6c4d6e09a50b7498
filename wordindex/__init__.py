"""Word ladders, squares, racks, boards, crosswords, anagrams and spirals from one SQLite index.

with wordindex.Index() as index:
    index.ladder("cold", "warm")
"""

from importlib import import_module
from typing import Any

from wordindex.catalogue import GAMES
from wordindex.version import __version__ as __version__

_NAMES_BY_MODULE = {
    "errors": "BadIndex BadInput Cancelled TimedOut WordIndexError",
    "index": "Index",
    "ingest.build": "build Built",
    "ingest.editing": "Edit",
    "ingest.upgrade": "upgrade Upgrade",
    "ingest.verify": "Verdict",
    "query.results": "Listed Results to_json",
} | {game.module: game.results for game in GAMES}
_HOMES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    """Import a name on first use, so that a query never pays for the libraries that building needs."""
    if name not in _HOMES:
        raise AttributeError(f"module 'wordindex' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"wordindex.{_HOMES[name]}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

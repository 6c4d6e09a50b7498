"""Word ladders, squares, racks, anagrams, patterns and spirals from one SQLite index.

with wordindex.Index() as index:
    index.ladder("cold", "warm")
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordindex.errors import BadIndex, BadInput, Cancelled, TimedOut, WordIndexError
from wordindex.version import __version__ as __version__

if TYPE_CHECKING:
    from wordindex.index import Index
    from wordindex.ingest.build import build
    from wordindex.ingest.upgrade import upgrade

__all__ = ["BadIndex", "BadInput", "Cancelled", "Index", "TimedOut", "WordIndexError", "build", "upgrade"]

# Imported on first use, so that a query never pays for the libraries that building needs.
_HOMES = {"Index": "index", "build": "ingest.build", "upgrade": "ingest.upgrade"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'wordindex' has no attribute {name!r}")
    return getattr(import_module(f"wordindex.{_HOMES[name]}"), name)

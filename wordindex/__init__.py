"""Word ladders, squares, racks, anagrams, patterns and spirals from one SQLite index.

with wordindex.Index() as index:
    index.ladder("cold", "warm")
"""

from importlib import import_module
from typing import Any

from wordindex.version import __version__ as __version__

# Each is imported on first use, so that a query never pays for the libraries that building needs.
_HOMES = {
    name: home
    for home, names in {
        "errors": "BadIndex BadInput Cancelled TimedOut WordIndexError",
        "index": "Index",
        "info": "Info",
        "ingest.build": "build Built",
        "ingest.upgrade": "upgrade Upgrade",
        "ingest.verify": "Verdict",
        "puzzles.hints": "Hint NextWord",
        "puzzles.judge": "Check",
        "puzzles.puzzle": "Puzzle",
        "queries.anagram": "Anagram",
        "queries.board": "Play",
        "queries.board.judge": "Ruling",
        "queries.board.review": "Turn",
        "queries.card": "Card",
        "queries.fill": "Entry Fill",
        "queries.graph": "Aloof GraphStats",
        "queries.ladder": "Ladder",
        "queries.match": "Match",
        "queries.rack": "Explanation",
        "queries.spiral": "Spiral",
        "queries.square.search": "Census Square",
        "results": "Listed Results to_json",
        "store.user_sql": "Rows",
    }.items()
    for name in names.split()
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'wordindex' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"wordindex.{_HOMES[name]}"), name)
    if name in ("Index", "build"):
        from wordindex.signatures import spell_out

        for function in [value] if name == "build" else vars(value).values():
            spell_out(function)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

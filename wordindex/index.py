"""Index: an open index, with a method for each query."""

from typing import Any, Self

import wordindex
from wordindex.catalogue import GAMES, Game
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.library import Library
from wordindex.memo import cached_property
from wordindex.query.request import Progress, Request
from wordindex.store import format
from wordindex.store.reader import Reader


class Index:
    """An open index, safe to share between threads and with forked children. Pickled, it is its path.

    With no path it opens the default one, building it from the built-in dictionary if it is missing.
    An index from an earlier release is migrated first. `progress` is told how either is going.
    Options are keyword arguments named after the command line's flags.
    """

    def __init__(self, db: format.PathArgument | None = None, *, progress: Progress | None = None) -> None:
        self.path = format.index_path(db).absolute()
        if format.needs_first_build(db):
            from wordindex.ingest.build import build

            build(db=self.path, progress=progress)
        try:
            self._reader = Reader(self.path)
        except format.OlderFormat:
            from wordindex.ingest.upgrade import migrated_file

            self._reader = Reader(self.path, migrated_file(self.path, progress))

    def close(self) -> None:
        self._reader.close()
        if library := vars(self).pop("_library", None):
            library.close()

    def __reduce__(self) -> tuple[type[Self], tuple[format.PathArgument]]:
        return type(self), (self.path,)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def _library(self) -> Library[Lexicon]:
        return Library(self._reader, Lexicon)

    def lexicon(self, request: Request | None = None) -> Lexicon:
        """The words in a request's scope, or the usual words. This is how front ends reach a query."""
        return self._library.lexicons[request.scope if request else ()]

    def changed_lists(self) -> list[str]:
        """The paths of the lists that have changed since the index was built."""
        from wordindex.ingest.source import changed_files

        return changed_files(self._reader)

    def verify(self) -> "wordindex.Verdict":
        """Check SQLite's integrity, and that every derived table agrees with `words`."""
        from wordindex.ingest.verify import verify

        return verify(self._reader)


class _UnloadedMethod:
    """Stands in for a query's method until it is first used. Then it loads the game, and the method takes its place."""

    def __init__(self, game: Game, name: str) -> None:
        self._game, self._name = game, name

    def __get__(self, index: Index | None, owner: type) -> Any:
        from wordindex.query.methods import method_for

        method = method_for(next(each for each in self._game.queries() if each.function.__name__ == self._name))
        setattr(Index, self._name, method)
        return method.__get__(index, owner)


for _game in GAMES:
    for _name in _game.methods.split():
        setattr(Index, _name, _UnloadedMethod(_game, _name))

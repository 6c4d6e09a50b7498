"""Index: an open index, with a method for each query."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Self

import wordindex
from wordindex.catalogue import GAMES, Game
from wordindex.ingest.source import changed_files, has_an_earlier_builtin
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.library import Library
from wordindex.memo import cached_property
from wordindex.query.request import Progress, Request
from wordindex.store import format
from wordindex.store.reader import Reader


class Index:
    """An open index, safe to share between threads and with forked children. Pickled, it is its path.

    With no path it opens the default one. It builds that if it is missing, or has only an earlier built-in dictionary.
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
        self.earlier: Path | None = None  # where the index was kept as it had been, if it has just refreshed itself
        if format.is_default(db) and len(self._reader.lists) == 1 and has_an_earlier_builtin(self._reader):
            from wordindex.ingest.refresh import refresh

            file, self.earlier = self._reader.file, refresh(self._reader, progress)
            self._reader = Reader(self.path, file)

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
        return changed_files(self._reader)

    def edit(
        self,
        *,
        add: Iterable[str] | str = (),
        ban: Iterable[str] | str = (),
        rate: Mapping[str, int] | Iterable[str] | str = (),
        forget: Iterable[str] | str = (),
        progress: Progress | None = None,
    ) -> "wordindex.Listed[wordindex.Edit]":
        """Add, ban and rate words, or forget such edits. Gives every edit, with `notes` that say what was done.

        This index sees the change at once. Any other that is open goes on reading the file as it was.
        """
        from wordindex.ingest.editing import edit, listed_edits
        from wordindex.ingest.request import EditRequest

        rated = [f"{word}={rating}" for word, rating in rate.items()] if isinstance(rate, Mapping) else rate
        request = EditRequest({"add": add, "ban": ban, "rate": rated, "forget": forget, "progress": progress})
        self._reader.require_open()
        if not (request.add or request.ban or request.rate or request.forget):
            return listed_edits(self._reader)
        file = self._reader.file
        if sys.platform == "win32":  # which cannot replace a file that is open
            self.close()
        try:
            notes = edit(self.path, request)
        finally:
            self._reader = Reader(self.path, file)
            vars(self).pop("_library", None)
        return listed_edits(self._reader, notes)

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

"""A list of matches, held as the engine's arrays. Its records are made only when they are read."""

from collections.abc import Callable, Mapping
from typing import Any

from wordindex.engine.found import Found
from wordindex.games.words.match import Match
from wordindex.lexicon.records import Records
from wordindex.memo import cached_property
from wordindex.query.results import Listed


class Matches(Listed[Match]):
    """The words at some places of what was found. `bonus` is the length of a word that earns one, and its points."""

    added: Mapping[str, list[Any]] = {}  # columns that the engine does not have, or that take the place of its own

    def __init__(self, maker: Records, found: Found, start: int, stop: int, bonus: tuple[int, int]) -> None:
        self._maker, self._found, self._start, self._stop, self._bonus = maker, found, start, stop, bonus

    def __len__(self) -> int:
        return self._stop - self._start

    def __getitem__(self, place: Any) -> Any:
        if "_records" in vars(self) or (isinstance(place, slice) and place.step):
            return self._records[place]
        chosen = range(len(self))[place]
        if isinstance(chosen, range):
            return self.part(chosen.start, chosen.stop)._records
        return self.part(chosen, chosen + 1)._records[0]

    def ids(self) -> list[int]:
        return self._found.ids()[self._start : self._stop]

    def part(self, start: int, stop: int) -> "Matches":
        places = range(self._start, self._stop)[start:stop]
        part = Matches(self._maker, self._found, places.start, places.start + len(places), self._bonus)
        part.added = {name: column[start:stop] for name, column in self.added.items()}
        return part

    @property
    def words(self) -> list[str]:
        """The words, as they are spelt."""
        if "word" in self.added:
            return list(self.added["word"])
        return self._maker.spellings(self._found, self._start, self._stop)

    def column(self, name: str) -> list[Any]:
        if name in self.added:
            return list(self.added[name])
        if read := _FROM_THE_ENGINE.get(name):
            return read(self._maker, self._found, self._start, self._stop)
        if name == "bonus":
            return self._maker.bonuses(self._found, self._start, self._stop, *self._bonus)
        return [None] * len(self) if name in _ONLY_IF_ADDED else super().column(name)

    @cached_property
    def _records(self) -> list[Match]:  # type: ignore[override]
        records = self._maker.matches(Match, self._found, self._start, self._stop, *self._bonus)
        if not self.added or not records:
            return records
        columns = dict(zip(Match._fields, zip(*records, strict=True), strict=True))
        return list(map(Match._make, zip(*{**columns, **self.added}.values(), strict=True)))


_FROM_THE_ENGINE: dict[str, Callable[[Records, Found, int, int], list[Any]]] = {
    "word": Records.spellings,
    "score": Records.scores,
    "blanks": Records.blanks,
    "offensive": Records.offensive,
    "frequency": Records.frequencies,
    "length": Records.lengths,
    "variants": Records.variants_of,
}
_ONLY_IF_ADDED = frozenset(name for name, default in Match._field_defaults.items() if default is None)

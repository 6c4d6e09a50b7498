"""The words that belong on a children's worksheet, each with a written clue. Only English has them.

They are read from `data/` rather than the index, so an index of any list or release has those of them that it holds.
"""

from wordindex.bundled import data_rows
from wordindex.engine.arrays import Mask
from wordindex.engine.words import Words
from wordindex.lexicon.shelf import Shelf
from wordindex.memo import cached_property
from wordindex.store.reader import Reader

YOUNGER, OLDER = 8, 11  # the ages by which a child knows a word. Any other word has just a clue, for the classics
CLASSROOM_LENGTHS = range(3, 7)


class Classroom:
    def __init__(self, reader: Reader, words: Words) -> None:
        self._fold, self._words = reader.alphabet.fold, words
        self.applies = reader.is_english

    @cached_property
    def _rows(self) -> dict[str, tuple[int, str]]:
        rows = data_rows("classroom.tsv") if self.applies else []
        return {self._fold(word): (int(age), clue) for word, age, clue in rows}

    @cached_property
    def _spelling_clues(self) -> dict[str, str]:
        """For the other words that schools set, which are not for new puzzles."""
        return dict(data_rows("spelling.tsv")) if self.applies else {}

    def clue(self, key: str) -> str | None:
        return self._rows[key][1] if key in self._rows else self._spelling_clues.get(key)

    def clue_as_spelt(self, spelling: str) -> str | None:
        """The clue for a word that has a capital or an apostrophe, such as February or don't, however that is typed."""
        spelling = spelling.replace("’", "'")
        ways = [spelling] if spelling.lower() in self._rows else [spelling, spelling.lower(), spelling.capitalize()]
        return next(filter(None, map(self._spelling_clues.get, ways)), None)

    def has(self, key: str, age: int = OLDER) -> bool:
        return key in self._rows and 0 < self._rows[key][0] <= age

    def known_by(self, age: int, shelf: Shelf) -> Mask:
        keys = (key for key in self._rows if len(key) == shelf.length and self.has(key, age))
        return shelf.mask_of(filter(None, map(self._words.find, keys)))

    @cached_property
    def groups(self) -> list[list[str]]:
        """Keys that go together, any two of which make a pair."""
        lines = data_rows("pairs.txt") if self.applies else []
        return [list(map(self._fold, group.split("/"))) for (line,) in lines for group in line.split()]

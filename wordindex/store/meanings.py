"""Reading words' senses, and searching those with FTS5."""

import json
from collections.abc import Iterable, Sequence

from wordindex.errors import BadInput
from wordindex.messages import Named
from wordindex.store.reader import Reader
from wordindex.store.rows import SenseRow, WordSenses


class Meanings:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader

    def require(self) -> None:
        if not self._reader.rows("SELECT 1 FROM senses LIMIT 1"):
            raise BadInput(
                Named("means"),
                " needs definitions, and this index has none. Build it from a list that has, or in English.",
            )

    def scores(self, terms: Iterable[str], weights: Sequence[float]) -> dict[int, float]:
        """The BM25 of each sense that has any of the terms, given a weight for each column. Higher is better."""
        query = "SELECT rowid, -bm25(meanings, ?, ?, ?) FROM meanings WHERE meanings MATCH ?"
        quoted = ('"{}"'.format(term.replace('"', '""')) for term in terms)
        return dict(self._reader.rows(query, (*weights, " OR ".join(quoted))))

    def of_words(self, words: Sequence[int]) -> list[WordSenses]:
        """The rows of each word, together."""
        query = "SELECT s.* FROM json_each(?) CROSS JOIN word_senses s ON word_id = value"
        return self._parsed(self._reader.rows(query, (json.dumps(words),)))

    def of_word(self, word: int) -> list[WordSenses]:
        query = "SELECT * FROM word_senses WHERE word_id = ?"
        return self._parsed(self._reader.rows(query, (word,)))

    def first_senses(self) -> dict[tuple[int, str], str]:
        """The first definition of every word and spelling, which is empty if it is just the key."""
        query = "SELECT word_id, spelling, definition FROM word_senses JOIN senses ON id = json_extract(main, '$[0]')"
        return {(word, spelling): text for word, spelling, text in self._reader.rows(query)}

    def is_own(self, word: int) -> bool:
        """Whether a word's definition is a list's own."""
        return any(self.sense(row.main[0]).part is None for row in self.of_word(word))

    def sense(self, sense: int) -> SenseRow:
        with self._reader.blamed():
            return SenseRow(*self._reader.rows("SELECT part, definition FROM senses WHERE id = ?", (sense,))[0])

    def _parsed(self, rows: list[tuple[int, str, str, str]]) -> list[WordSenses]:
        with self._reader.blamed():
            lists = json.loads("[" + ",".join([f"[{main},{others}]" for _, _, main, others in rows]) + "]")
            return [WordSenses(*row[:2], *pair) for row, pair in zip(rows, lists, strict=True)]

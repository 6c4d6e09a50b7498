"""Giving an earlier release's words what the third format has: two grades, a further vocab, and frequencies."""

import json
from collections.abc import Sequence

from wordindex.ingest.builtin import Annotations
from wordindex.ingest.clean import Vocabulary
from wordindex.ingest.derive import band_bitsets
from wordindex.ingest.frequencies import frequencies_of
from wordindex.ingest.grading import grades_of
from wordindex.ingest.write import compressed_bits
from wordindex.memo import Memo
from wordindex.store.format import GRADED, PHRASE, vocab_of
from wordindex.store.reader import Reader
from wordindex.store.tables import ShelfColumns, WordColumns
from wordindex.store.writer import Writer


class Regraded:
    """Shelves are brought up to date as they are read, and what changed is written once they all have been."""

    def __init__(self, old: Reader, known: Annotations) -> None:
        self._old, self._known = old, known
        self._changes: list[tuple[range, Sequence[str], Sequence[int], Sequence[int | str | None]]] = []
        self._bitsets: list[tuple[int, str, bytes | None]] = []

    def shelf(self, shelf: ShelfColumns) -> ShelfColumns:
        words = _up_to_date(shelf.words, self._old, self._known)
        self._changes.append((shelf.ids, words.vocabs, words.flags, words.frequencies))
        for name, bits in band_bitsets(shelf.ids, words).items():
            self._bitsets.append((shelf.length, name, compressed_bits(bits) if bits else None))
        return shelf._replace(words=words)

    def write(self, writer: Writer) -> None:
        for columns in self._changes:
            writer.regrade(zip(*columns, strict=True))
        for row in self._bitsets:
            writer.replace_bitset(*row)


def _up_to_date(words: WordColumns, old: Reader, known: Annotations) -> WordColumns:
    grades = grades_of(set(words.keys), known.builtin, known.key) if known.builtin else {}
    frequencies = frequencies_of(_vocabulary(words), old.alphabet) if old.alphabet.rules.frequencies else {}
    return words._replace(
        vocabs=list(map(Memo(vocab_of).__getitem__, words.rarities)),
        flags=[flags & ~GRADED | grades.get(key, 0) for key, flags in zip(words.keys, words.flags, strict=True)],
        frequencies=[frequencies.get(key, "") for key in words.keys],
    )


def _vocabulary(words: WordColumns) -> Vocabulary:
    """The spellings of those that are not only phrases."""
    vocabulary = Vocabulary()
    for key, spelling, variants, flags in zip(words.keys, words.spellings, words.variants, words.flags, strict=True):
        if not flags & PHRASE:
            vocabulary.spellings[key] = spelling
            if variants:
                vocabulary.variants[key] = json.loads(variants)
    return vocabulary

"""What a word means, under the spelling that is in question: go on is no goon."""

from typing import NamedTuple

from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.format import PHRASE, UNKNOWN_PART
from wordindex.store.meanings import Meanings
from wordindex.store.rows import WordSenses


class Sense(NamedTuple):
    word: str  # the spelling that has this sense; for an inflected form, the word that it is from
    part: str | None  # of speech; None if unknown, as in a list's own definition
    definition: str


def definition(lexicon: Lexicon, word: int, spelling: str) -> str | None:
    found = lexicon.reader.definition(word)
    if spelling != lexicon.records.spelling(word) or (not found and lexicon.words.flags(word) & PHRASE):
        rows = [row for row in _rows(lexicon, word, spelling) if (row.spelling or lexicon.words.key(word)) == spelling]
        if rows:
            return Meanings(lexicon.reader).sense(rows[0].main[0]).definition
    if not found and lexicon.scope.proper:
        return next((sense.definition for sense in main_senses(lexicon, word, spelling)), None)
    if not found or _is_contraction(lexicon, word, spelling):
        return None
    return f"from {found.base}: {found.text}" if found.base else found.text


def main_senses(lexicon: Lexicon, word: int, spelling: str) -> tuple[Sense, ...]:
    """With names in scope, those of Turkey follow those of turkey."""
    found, meanings = lexicon.reader.definition(word), Meanings(lexicon.reader)
    is_apart = _is_contraction(lexicon, word, spelling)
    rows = [
        row for row in _rows(lexicon, word, spelling) if found or row.spelling or lexicon.words.flags(word) & PHRASE
    ]
    headword = found.base if found and found.base else lexicon.records.spelling(word)
    senses: dict[int, Sense] = {}
    for row in rows if lexicon.scope.proper else rows[:1]:
        for sense in () if is_apart and row.spelling != spelling else row.main:
            part, text = meanings.sense(sense)
            senses.setdefault(sense, Sense(row.spelling or headword, None if part == UNKNOWN_PART else part, text))
    return tuple(senses.values())


def _is_contraction(lexicon: Lexicon, word: int, spelling: str) -> bool:
    """We'll has the letters of well, and nothing of its meaning."""
    return "'" in spelling and "'" not in lexicon.records.spelling(word)


def _rows(lexicon: Lexicon, word: int, spelling: str) -> list[WordSenses]:
    """Those whose spellings break as this one does, its own first; or, if there are none, any."""
    keys_of, key = lexicon.alphabet.keys_of, lexicon.words.key(word)
    rows = sorted(Meanings(lexicon.reader).of_word(word), key=lambda row: (row.spelling or key) != spelling)
    return [row for row in rows if (keys_of(row.spelling) or (key,)) == keys_of(spelling)] or rows

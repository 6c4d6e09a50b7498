"""What a word means, under the spelling that is in question: go on is no goon."""

from itertools import islice
from typing import NamedTuple

from wordindex import glosses
from wordindex.games.words.forms import irregular_forms
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.format import PHRASE, UNFIT, UNKNOWN_PART
from wordindex.store.meanings import Meanings
from wordindex.store.rows import Definition, WordSenses

_MOST_OF_A_BASE = 2  # senses


class Sense(NamedTuple):
    word: str  # the spelling that has this sense; for an inflected form, the word that it is from
    part: str | None  # of speech; None if unknown, as in a list's own definition
    definition: str


def may_show(lexicon: Lexicon, word: int, text: str) -> bool:
    """Whether a definition suits the scope. A harmless word's use as a slur is given only with the offensive words."""
    if lexicon.scope.clean:
        return not glosses.is_unfit(text)
    return lexicon.scope.offensive or bool(lexicon.words.flags(word) & UNFIT) or not glosses.is_offensive(text)


def definition(lexicon: Lexicon, word: int, spelling: str) -> str | None:
    text = _definition(lexicon, word, spelling)
    return text if text is None or may_show(lexicon, word, text) else None


def _definition(lexicon: Lexicon, word: int, spelling: str) -> str | None:
    found = lexicon.reader.definition(word)
    if spelling != lexicon.records.spelling(word) or (not found and lexicon.words.flags(word) & PHRASE):
        rows = [row for row in _rows(lexicon, word, spelling) if (row.spelling or lexicon.words.key(word)) == spelling]
        if rows:
            return Meanings(lexicon.reader).sense(rows[0].main[0]).definition
    if not found and lexicon.scope.proper:
        return next((sense.definition for sense in main_senses(lexicon, word, spelling)), None)
    if not found or _is_contraction(lexicon, word, spelling):
        return None
    return worded(found)


def worded(found: Definition) -> str:
    return f"from {found.base}: {found.text}" if found.base else found.text


def main_senses(lexicon: Lexicon, word: int, spelling: str) -> tuple[Sense, ...]:
    """Its own, then those of each other word that it is a form of, and then those of a name: turkey, then Turkey."""
    found, meanings = lexicon.reader.definition(word), Meanings(lexicon.reader)
    rows = [
        row for row in _rows(lexicon, word, spelling) if found or row.spelling or lexicon.words.flags(word) & PHRASE
    ]
    if is_apart := _is_contraction(lexicon, word, spelling):
        rows = [row for row in rows if row.spelling == spelling]
    if not lexicon.scope.proper:
        rows[1:] = [row for row in rows[1:] if row.spelling.isalpha() and row.spelling.istitle()]
    headword = found.base if found and found.base else lexicon.records.spelling(word)
    senses: dict[int, Sense] = {}

    def add(number: int, of: str) -> None:
        part, text = meanings.sense(number)
        senses.setdefault(number, Sense(of, None if part == UNKNOWN_PART else part, text))

    for row in rows:
        for number in row.main:
            add(number, row.spelling or headword)
        for base, part in () if row.spelling or is_apart else _bases_of(lexicon, word):
            for number in _senses_as(lexicon, base, part):
                add(number, base)
    return tuple(sense for sense in senses.values() if may_show(lexicon, word, sense.definition))


def is_a_name(lexicon: Lexicon, word: int, spelling: str) -> bool:
    """Whether a word is known as a name in just this spelling."""
    return spelling[:1].isupper() and any(row.spelling == spelling for row in Meanings(lexicon.reader).of_word(word))


def _bases_of(lexicon: Lexicon, word: int) -> list[tuple[str, str]]:
    """The words that one is a form of though its definition may not say so, each with its part of speech."""
    return irregular_forms().get(lexicon.words.key(word), []) if lexicon.reader.is_english else []


def _senses_as(lexicon: Lexicon, base: str, part: str) -> list[int]:
    """A word's first few senses as one part of speech."""
    meanings = Meanings(lexicon.reader)
    own = [row for row in meanings.of_word(lexicon.words.find(base)) if not row.spelling]
    main = [number for row in own for number in row.main if meanings.sense(number).part == part]
    others = (number for row in own for number in row.others if meanings.sense(number).part == part)
    return main[:_MOST_OF_A_BASE] or list(islice(others, 1))


def _is_contraction(lexicon: Lexicon, word: int, spelling: str) -> bool:
    """We'll has the letters of well, and nothing of its meaning."""
    return "'" in spelling and "'" not in lexicon.records.spelling(word)


def _rows(lexicon: Lexicon, word: int, spelling: str) -> list[WordSenses]:
    """Those whose spellings break as this one does, its own first; or, if there are none, any."""
    keys_of, key = lexicon.alphabet.keys_of, lexicon.words.key(word)
    rows = sorted(Meanings(lexicon.reader).of_word(word), key=lambda row: (row.spelling or key) != spelling)
    return [row for row in rows if (keys_of(row.spelling) or (key,)) == keys_of(spelling)] or rows

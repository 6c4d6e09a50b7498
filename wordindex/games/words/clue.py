"""Reading a meaning, or a crossword's clue, for what it says of its answer."""

import re

from wordindex.bundled import data_rows
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.fields import refusal
from wordindex.store.rows import Definition

MOST_WORDS = 30

_WORD = re.compile(r"[^\W_]+")
_GAP = re.compile(r"(?:(?<![^\W_])([^\W_]++)[ -])?_{2,}(?:[ -]([^\W_]+))?")
_ENDINGS = ("s", "ed", "ing", "er", "est")
_CLUE_TALK = "e g eg s perhaps maybe say briefly informally slangily abbr var"


class Clue:
    def __init__(self, lexicon: Lexicon, text: str) -> None:
        self._lexicon = lexicon
        fold, said = lexicon.alphabet.fold, _WORD.findall(lexicon.alphabet.lower(text))
        if not 0 < len(said) <= MOST_WORDS:
            raise refusal("means", text, f"Give from 1 to {MOST_WORDS} words, such as a crossword's clue.")
        self.idle = _idle_words() if lexicon.alphabet.rules.builtin else set()
        telling = [word for word in said if word not in self.idle] or said
        bases = {word: base for word in telling if (base := self.base(fold(word)))}
        # The stemmer knows that stopped is stop, but not that tore is tear.
        self.terms = [*dict.fromkeys(telling), *(base for word, base in bases.items() if not word.endswith(_ENDINGS))]
        self.keys = set(map(fold, (*said, *bases.values())))
        self._endings = set(map(self._ending, bases))
        gap = _GAP.search(text)
        self._around_the_gap = (fold(gap[1] or ""), fold(gap[2] or "")) if gap else ("", "")

    def base(self, key: str) -> str | None:
        """The word that a key is an inflected form of."""
        return self._definition(key).base

    def agrees_with(self, form: str) -> bool:
        """Whether one of its words is inflected as a form is."""
        return self._ending(form.split()[0]) in self._endings

    def is_completed_by(self, key: str) -> bool:
        """Whether a key in its gap makes a word or phrase with what is beside that: red ___."""
        before, after = self._around_the_gap
        return any(map(self._lexicon.words.find, {before + key, key + after, before + key + after} - {key}))

    def _ending(self, form: str) -> str:
        """An irregular form that is no plural is mostly a past."""
        irregular = "s" if self._definition(self._lexicon.alphabet.fold(form)).text.endswith("(plural)") else "ed"
        return next((ending for ending in _ENDINGS if form.endswith(ending)), irregular)

    def _definition(self, key: str) -> Definition:
        word = self._lexicon.words.find(key)
        return (self._lexicon.reader.definition(word) if word else None) or Definition("", None, None)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def _idle_words() -> set[str]:
    return {
        *_CLUE_TALK.split(),
        *(w for part, words in data_rows("function-words.tsv") if part != "adjective" for w in words.split()),
    }

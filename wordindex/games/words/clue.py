"""Reading a meaning, or a crossword's clue, for what it says of its answer."""

import re
from collections.abc import Iterator
from functools import cache

from wordindex.bundled import data_rows
from wordindex.games.words.forms import usual_kind
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.query.fields import refusal
from wordindex.searchable import words_to_search
from wordindex.store.rows import Definition

MOST_WORDS = 30

_WORD = re.compile(r"[^\W_]+")
_GAP = re.compile(r"(?:(?<![^\W_])([^\W_]++)[ -])?_{2,}(?:[ -]([^\W_]+))?")
_ENDINGS = ("s", "ed", "ing", "er", "est")
_CLUE_TALK = "e g eg s perhaps maybe say briefly informally slangily abbr var"
_SHORTENED = re.compile(r"\babbr\b|for short|in brief|briefly|\binits\b|initially|\b(org|grp|agcy|dept|assn)\b")
_OPPOSITE = re.compile(r"(?:the )?(?:opposite|antonym|reverse) of (.+)|not (\w+)|(.+?)(?:'s)? (?:opposite|antonym)")
_BEFORE = re.compile(r"^(?:(?:an?|the|to|one|certain|(?:kind|type|sort|variety) of) )+")
_AFTER = re.compile(
    r"[,:]? (?:for (?:one|example|instance|short)|e\.g\.|say|perhaps|maybe|briefly|informally|abbr\.?)$"
)
_AFTER_THE_HEAD = re.compile(r"[,:;(]| (?:of|in|on|for|with|from|at|by|to|that|who|which|whose|used|made|as) ")
_LONGEST_TERM = 3  # words


class Clue:
    """`core` is its text less "a kind of" or "for one", and `head` the word that the rest describes."""

    def __init__(self, lexicon: Lexicon, text: str) -> None:
        self._lexicon, self._definitions = lexicon, Memo(self._definition)
        fold, lowered = lexicon.alphabet.fold, " ".join(lexicon.alphabet.lower(text).replace("’", "'").split())
        if not 0 < len(said := words_to_search(lowered)) <= MOST_WORDS:
            raise refusal("means", text, f"Give from 1 to {MOST_WORDS} words, such as a crossword's clue.")
        self.text, self.is_english = text, lexicon.alphabet.rules.builtin
        self.idle = _idle_words() if self.is_english else frozenset()
        self.whole = lowered.strip(' .?!"“”')
        opposite = _OPPOSITE.fullmatch(self.whole) if self.is_english else None
        self.is_opposite, self.is_shortened = bool(opposite), bool(_SHORTENED.search(lowered))
        self.core = _BEFORE.sub(
            "", _AFTER.sub("", opposite[opposite.lastindex or 0] if opposite else lowered.strip(' ?!"“”'))
        ).rstrip(".")
        self.telling = list(dict.fromkeys([word for word in said if word not in self.idle] or said))
        bases = {word: base for word in self.telling if (base := self.base(fold(word)))}
        # The stemmer knows that stopped is stop, but not that tore is tear.
        self.terms = [*self.telling, *(base for word, base in bases.items() if not word.endswith(_ENDINGS))]
        self.keys = set(map(fold, (*said, *words_of(lowered), *bases.values())))
        self.head, self.part = self._head_and_part(lowered.startswith("to "))
        self.ending = self.ending_of(self.head) if self.head in bases else None
        gap = _GAP.search(text)
        self.has_gap = bool(gap)
        self._around_the_gap = (fold(gap[1] or ""), fold(gap[2] or "")) if gap else ("", "")

    def runs(self) -> Iterator[list[str]]:
        """Each run of a few of its words that says something."""
        words = words_of(self.core)
        for size in range(1, _LONGEST_TERM + 1):
            runs = (words[start : start + size] for start in range(len(words) - size + 1))
            yield from (run for run in runs if not self.idle.issuperset(run))

    def base(self, key: str) -> str | None:
        """The word that a key is an inflected form of."""
        return self._definitions[key].base

    def is_completed_by(self, key: str) -> bool:
        """Whether a key in its gap makes a word or phrase with what is beside that: red ___."""
        before, after = self._around_the_gap
        return self.has_gap and any(
            map(self._lexicon.words.find, {before + key, key + after, before + key + after} - {key})
        )

    def ending_of(self, form: str) -> str:
        """An irregular form that is no plural is mostly a past."""
        irregular = "s" if self._definitions[self._lexicon.alphabet.fold(form)].text.endswith("(plural)") else "ed"
        return next((ending for ending in _ENDINGS if form.endswith(ending)), irregular)

    def _head_and_part(self, is_infinitive: bool) -> tuple[str, str | None]:
        """A clue that begins with a verb is for a verb. Otherwise its head is the last word before any preposition."""
        words = words_of(_AFTER_THE_HEAD.split(self.core)[0]) or words_of(self.core) or self.telling
        if not self.is_english:
            return words[-1], None
        kinds = [usual_kind(word).partition("-")[0] for word in words]
        describes = (
            len(words) > 1 and kinds[-1] == "noun" and words[0].endswith(("ing", "ed")) and words[1] not in self.idle
        )
        if is_infinitive or (kinds[0] == "verb" and not describes):
            return words[0], "verb"
        head = next((word for word in reversed(words) if word not in self.idle), words[-1])
        part = "noun" if len(words) > 1 and kinds[words.index(head)] == "verb" else kinds[words.index(head)]
        return head, part if part in ("noun", "adjective", "adverb") else None

    def _definition(self, key: str) -> Definition:
        word = self._lexicon.words.find(key)
        return (self._lexicon.reader.definition(word) if word else None) or Definition("", None, None)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


@cache
def _idle_words() -> frozenset[str]:
    rows = data_rows("function-words.tsv")
    telling = ("adjective", "number", "and")
    return frozenset(
        [*_CLUE_TALK.split(), *(word for part, words in rows if part not in telling for word in words.split())]
    )

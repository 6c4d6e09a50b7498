"""Ranking words by how well they answer a clue: BM25 over their senses, and then what a solver also knows."""

from collections.abc import Callable, Iterator
from heapq import nlargest
from itertools import groupby
from math import log
from operator import attrgetter
from typing import NamedTuple

from wordindex.engine.found import Found
from wordindex.frequency import zipf_of
from wordindex.games.words import senses
from wordindex.games.words.clue import Clue, words_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.query.budget import Budget
from wordindex.store.format import OFFENSIVE, UNFIT
from wordindex.store.meanings import Meanings
from wordindex.store.rows import WordSenses

# These are in BM25's units, where one fairly rare word of the clue is worth about 7. docs/performance.md says how
# they were chosen.
_COLUMN_WEIGHTS = (1.0, 2.0, 0.7)  # gloss, synonyms, related words
_LEAST_BEST = 8.0  # in a short list no word is rare, so scores are scaled up until the best is this
_A_STEP_OF_ZIPF = 0.9
_A_LATER_SENSE = 1.2  # lost for each tripling of its place among a word's senses
_AGREEING = 2.0  # for an ending that the clue has too; lost for one that it lacks
_FILLING_THE_GAP = 6.0
_UNFIT = 5.0  # lost, so that such a word comes early only if the clue is plainly for it
_IN_THE_CLUE = 20.0  # lost: a clue does not hold its answer
_BEST_SENSES, _MENTION = 15, 0.3  # a word in the definition of one of the clue's best senses has a share of its score

_WORDS_A_READ = 5_000


class Fit(NamedTuple):
    score: float
    sense: int
    spelling: str  # that the sense belongs to


class Meaning:
    """`suits` says whether a spelling is of the shape that is wanted."""

    def __init__(self, lexicon: Lexicon, text: str, suits: Callable[[str], bool], budget: Budget) -> None:
        self._lexicon, self._suits, self._budget = lexicon, suits, budget
        self._meanings = Meanings(lexicon.reader)
        self._meanings.require()
        self._clue = Clue(lexicon, text)
        scores = self._meanings.scores(self._clue.terms, _COLUMN_WEIGHTS)
        scale = max(1, _LEAST_BEST / max(scores.values(), default=1))
        self._scores = {sense: score * scale for sense, score in scores.items()}
        self._texts: Memo[int, str] = Memo(lambda sense: self._meanings.sense(sense).definition)
        self._mentions = dict(sorted(self._mentioned(), key=lambda pair: pair[1]))
        self._fits: dict[int, Fit] = {}

    def rank(self, found: Found, only_matches: bool) -> None:
        """Put the best first. Those with nothing of the meaning go by frequency alone, unless they are dropped."""
        words = found.ids()
        for start in range(0, len(words), _WORDS_A_READ):
            self._budget.check()
            rows = self._meanings.of_words(words[start : start + _WORDS_A_READ])
            for word, its_rows in groupby(rows, attrgetter("word")):
                if fit := max(self._fits_of(word, list(its_rows)), default=None):
                    self._fits[word] = fit
        if only_matches:
            found.keep(lambda word, _: word in self._fits)
        found.sort(lambda word: (self._lexicon.words.flags(word) & OFFENSIVE, -self._merit(word)))

    def has_matched(self) -> bool:
        return bool(self._fits or self._mentions)

    def shown(self, word: int, spelling: str | None) -> dict[str, object]:
        """A word's spelling and definition: those of the sense that fitted, if any did."""
        lexicon, fit = self._lexicon, self._fits.get(word)
        spellings = lexicon.spellings(word)
        is_a_name = fit is not None and fit.spelling.isalpha() and fit.spelling[0].isupper()  # Orange, the river
        spelling = fit.spelling if fit and (is_a_name or fit.spelling in spellings) else spelling or spellings[0]
        definition = self._texts[fit.sense] if fit else senses.definition(lexicon, word, spelling)
        return {"word": spelling, "definition": definition or "", "fits_meaning": self._is_relevant(word)}

    def _is_relevant(self, word: int) -> bool:
        key = self._lexicon.words.key(word)
        return word in self._fits or key in self._mentions or self._clue.is_completed_by(key)

    def _mentioned(self) -> Iterator[tuple[str, float]]:
        """A bushel is defined in pecks. Each word or two of the best senses' definitions, with a score."""
        for sense in nlargest(_BEST_SENSES, self._scores, key=self._scores.__getitem__):
            keys = words_of(self._lexicon.alphabet.fold(self._texts[sense]))
            bases = filter(None, map(self._clue.base, keys))
            for key in {*keys, *bases, *map(str.__add__, keys, keys[1:])} - self._clue.idle:
                yield key, _MENTION * self._scores[sense]

    def _fits_of(self, word: int, rows: list[WordSenses]) -> Iterator[Fit]:
        for row in rows:
            hits = [(place, sense) for place, sense in enumerate(row.main + row.others) if sense in self._scores]
            hits = [(place, sense) for place, sense in hits if senses.may_show(self._lexicon, word, self._texts[sense])]
            if hits and self._counts(word, spelling := row.spelling or self._lexicon.words.key(word), len(rows) == 1):
                for place, sense in hits:
                    yield Fit(self._scores[sense] - _A_LATER_SENSE * log(place + 1, 3), sense, spelling)

    def _counts(self, word: int, spelling: str, is_alone: bool) -> bool:
        """Turkey says something of turkey, and red tape of a crossword list's REDTAPE; but go on nothing of goon."""
        return self._suits(spelling) and (spelling.isalpha() or is_alone or spelling in self._lexicon.spellings(word))

    def _merit(self, word: int) -> float:
        self._budget.check()
        words, clue, fit = self._lexicon.words, self._clue, self._fits.get(word)
        key = words.key(word)
        base = clue.base(key) if fit else None
        merit = fit.score if fit else 0
        merit += max(self._mentions.get(key, 0), self._mentions.get(base or key, 0))
        merit += _A_STEP_OF_ZIPF * zipf_of(words.rarity(word))
        if clue.is_completed_by(key):
            merit += _FILLING_THE_GAP
        if fit and base:
            merit += _AGREEING if clue.agrees_with(fit.spelling) else -_AGREEING
        if words.flags(word) & UNFIT:
            merit -= _UNFIT
        if key in clue.keys or base in clue.keys:
            merit -= _IN_THE_CLUE
        return merit

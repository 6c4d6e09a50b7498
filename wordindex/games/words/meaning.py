"""Ranking words by how well they answer a clue: by their senses, by WordNet's links, and by what a solver knows."""

from collections.abc import Callable, Iterator
from heapq import nlargest
from itertools import groupby
from math import log
from operator import attrgetter
from typing import Any, NamedTuple

from wordindex import sentences
from wordindex.engine.found import Found
from wordindex.frequency import zipf_of
from wordindex.games.words import evidence, senses
from wordindex.games.words.clue import Clue, words_of
from wordindex.games.words.evidence import OfALeader, OfASense, OfAWord, OfTheModel, merit
from wordindex.games.words.forms import regular_bases
from wordindex.games.words.links import Links
from wordindex.games.words.lore import Lore
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.query.budget import Budget
from wordindex.store.format import OFFENSIVE, PHRASE, PROPER, UNFIT
from wordindex.store.meanings import Meanings
from wordindex.store.rows import WordSenses

NOTHING_MATCHED = "Nothing that fits is known to have that meaning, so these are just the commonest."

_COLUMN_WEIGHTS = (1.0, 2.0, 0.7)  # gloss, synonyms, related words
_A_RARE_WORD = 7.0  # of the clue, in BM25's units
_LEAST_BEST = 8.0  # in a short list no word is rare, so scores are scaled up until the best is this
_BEST_SENSES = 15  # whose definitions may mention the answer
_GLUE = 5.3  # on the Zipf scale
_LEADERS, _FOR_THE_MODEL = 100, 50  # words
_WORDS_A_READ = 5_000


class Fit(NamedTuple):
    merit: float
    sense: int
    spelling: str  # that the sense belongs to
    evidence: OfASense


class Meaning:
    """`suits` says whether a spelling is of the shape that is wanted."""

    def __init__(self, lexicon: Lexicon, text: str, suits: Callable[[str], bool], budget: Budget) -> None:
        self._lexicon, self._suits, self._budget = lexicon, suits, budget
        self._meanings = Meanings(lexicon.reader)
        self._meanings.require()
        self._clue = clue = Clue(lexicon, text)
        self._model = sentences.model(budget.require) if clue.is_english else None
        self._links, self._lore = Links(lexicon, clue), Lore(clue)
        # An opposite has little to do with its clue's words, and is too like them for a model to tell.
        self._is_opposite = clue.is_opposite and bool(self._links.whole)
        if self._is_opposite:
            self._lore.forget_associations()
        scores = {} if self._is_opposite else self._meanings.scores(clue.terms, _COLUMN_WEIGHTS)
        scale = max(1, _LEAST_BEST / max(scores.values(), default=1)) / _A_RARE_WORD
        self._scores = {sense: score * scale for sense, score in scores.items()}
        self._telling = {*scores, *self._links.whole, *self._links.head, *self._links.parts}  # senses
        self._senses = Memo(self._meanings.sense)
        self._mentions = dict(sorted(self._mentioned(), key=lambda pair: pair[1]))
        self.fits: dict[int, Fit] = {}
        self._matched = set[int]()

    def rank(self, found: Found, only_matches: bool) -> None:
        """Put the best first. Those with nothing of the meaning go by frequency alone, unless they are dropped."""
        words = found.ids()
        for start in range(0, len(words), _WORDS_A_READ):
            self._budget.check()
            rows = self._meanings.of_words(words[start : start + _WORDS_A_READ])
            for word, its_rows in groupby(rows, attrgetter("word")):
                if fit := max(self._fits_of(word, list(its_rows)), default=None):
                    self.fits[word] = fit
        merits = {word: self._merit(word) for word in self._budget.paced(words)}
        self.leaders = nlargest(_LEADERS, words, key=merits.__getitem__)
        best = {word: merits[word] + merit(self.of_a_leader(word), evidence.FOR_A_LEADER) for word in self.leaders}
        self._prefer_agreeing_forms(best)
        self.leaders.sort(key=best.__getitem__, reverse=True)
        self.likeness = self._of_the_model(self.leaders[:_FOR_THE_MODEL])
        reranked = {
            word: evidence.BESIDE_THE_MODEL * best[word] + merit(likeness, evidence.FOR_THE_MODEL)
            for word, likeness in zip(self.leaders, self.likeness, strict=False)
        }
        if only_matches:
            found.keep(lambda word, _: word in self._matched)
        flags = self._lexicon.words.flags
        places = {word: place for place, word in enumerate(sorted(reranked, key=reranked.__getitem__, reverse=True))}
        places = {word: place for place, word in enumerate(self.leaders)} | places
        itself = self._lexicon.words.find("".join(self._clue.keys)) if len(self._clue.keys) == 1 else None
        found.sort(lambda word: (flags(word) & OFFENSIVE, word == itself, places.get(word, _LEADERS), -merits[word]))

    def notes(self) -> list[str]:
        return [] if self._matched else [NOTHING_MATCHED]

    def shown(self, word: int, spelling: str | None) -> dict[str, Any]:
        """A word's spelling and definition: those of the sense that fitted, if any did."""
        lexicon, fit = self._lexicon, self.fits.get(word)
        spellings, known = lexicon.spellings(word), self._lore.spelling_of(lexicon.words.key(word))
        is_a_name = fit is not None and fit.spelling.isalpha() and fit.spelling[0].isupper()  # Orange, the river
        if fit and (is_a_name or fit.spelling in spellings):
            spelling = fit.spelling
        elif known and self._suits(known) and (known in spellings or lexicon.scope.proper):
            spelling = known
        spelling = spelling or spellings[0]
        definition = self._senses[fit.sense].definition if fit else senses.definition(lexicon, word, spelling)
        if not fit and spelling.isupper() and lexicon.words.key(word) in self._lore.named:
            definition = f"in crosswords, stands for {self._clue.core}"
        return {"word": spelling, "definition": definition or "", "fits_meaning": word in self._matched}

    def of_a_word(self, word: int) -> OfAWord:
        words, clue, lore = self._lexicon.words, self._clue, self._lore
        key, zipf = words.key(word), zipf_of(words.rarity(word))
        # The lore has a form only where that is clued in its own way.
        bases = regular_bases(key) if clue.ending and key.endswith(clue.ending) else []
        base = next(
            (each for each in bases if each in lore.usual or each in lore.named or each in lore.of_the_head), key
        )
        clued = base if lore.associated.get(base, 0) > lore.associated.get(key, 0) else key
        return OfAWord(
            min(zipf, _GLUE),
            max(zipf - _GLUE, 0),
            base in lore.usual or key in lore.usual,
            lore.associated.get(clued, 0) / _A_RARE_WORD,
            lore.shares.get(clued, 0),
            lore.named.get(base, 0),
            lore.of_the_head.get(base, 0),
            max(self._mentions.get(key, 0), self._mentions.get(base, 0)),
            clue.is_completed_by(key),
            word in self.fits,
            bool(words.flags(word) & UNFIT),
            key in clue.keys,
        )

    def of_a_leader(self, word: int) -> OfALeader:
        clue, key, fit = self._clue, self._lexicon.words.key(word), self.fits.get(word)
        spelling = str(self.shown(word, None)["word"])
        base = clue.base(key) if spelling.islower() else None
        ending = clue.ending_of((fit.spelling if fit else key).split()[0]) if base else None
        is_shortened = len(spelling) > 1 and (spelling.isupper() or "." in spelling)
        return OfALeader(
            bool(ending) and ending == clue.ending,
            ending != clue.ending and not clue.has_gap,
            base in clue.keys and key not in clue.keys,
            is_shortened and clue.is_shortened,
            is_shortened and not clue.is_shortened,
        )

    def _prefer_agreeing_forms(self, merits: dict[int, float]) -> None:
        """Whatever makes goose an answer to "honking birds" makes geese a better one."""
        words = self._lexicon.words
        for word in merits if self._clue.ending else ():
            base = self._clue.base(words.key(word))
            if base and (other := words.find(base)) in merits and self.of_a_leader(word).agrees:
                merits[word] = max(merits[word], merits[other] + evidence.FOR_A_LEADER.agrees)

    def _of_the_model(self, words: list[int]) -> list[OfTheModel]:
        """For each word; or for none, if there is no model."""
        if not self._model or not words or self._is_opposite:
            return []
        shown = [self.shown(word, None) for word in words]
        descriptions = [
            f"{each['word']}: {self._description(word, each['definition'])}"
            for word, each in zip(words, shown, strict=True)
        ]
        likeness = self._model.likeness(
            self._clue.text, [*(str(each["word"]) for each in shown), *descriptions], self._budget.check
        )
        pairs = zip(words, map(OfTheModel, likeness[: len(shown)], likeness[len(shown) :]), strict=True)
        return [OfTheModel() if self._is_in_the_clue(word) else found for word, found in pairs]

    def _is_in_the_clue(self, word: int) -> bool:
        """Such a word is as like the clue as can be, and is never its answer."""
        key = self._lexicon.words.key(word)
        return not self._clue.keys.isdisjoint((key, self._clue.base(key)))

    def _description(self, word: int, definition: str) -> str:
        """Its definition; or the words that it is usually clued by, if those fit the clue better."""
        key, fit = self._lexicon.words.key(word), self.fits.get(word)
        is_by_its_sense = fit and fit.evidence.matched * _A_RARE_WORD >= self._lore.associated.get(key, 0)
        return definition if is_by_its_sense else self._lore.usual.get(key) or definition

    def _merit(self, word: int) -> float:
        own, fit = self.of_a_word(word), self.fits.get(word)
        if fit or own.associated or own.named or own.named_by_the_head or own.mentioned or own.fills_the_gap:
            self._matched.add(word)
        return merit(own, evidence.FOR_A_WORD) + (fit.merit if fit else 0)

    def _mentioned(self) -> Iterator[tuple[str, float]]:
        """A bushel is defined in pecks. Each word or two of the best senses' definitions, with a score."""
        for sense in nlargest(_BEST_SENSES, self._scores, key=self._scores.__getitem__):
            keys = words_of(self._lexicon.alphabet.fold(self._senses[sense].definition))
            bases = filter(None, map(self._clue.base, keys))
            for key in {*keys, *bases, *map(str.__add__, keys, keys[1:])} - self._clue.idle:
                yield key, self._scores[sense]

    def _fits_of(self, word: int, rows: list[WordSenses]) -> Iterator[Fit]:
        for row in rows:
            hits = [(place, sense) for place, sense in enumerate(row.main + row.others, 1) if sense in self._telling]
            hits = [hit for hit in hits if senses.may_show(self._lexicon, word, self._senses[hit[1]].definition)]
            if hits and self._counts(word, spelling := row.spelling or self._lexicon.words.key(word), len(rows) == 1):
                is_a_namesake = spelling[0].isupper() and not self._lexicon.words.flags(word) & (PROPER | PHRASE)
                for place, sense in hits:
                    found = self._of_a_sense(sense, place, is_a_namesake)
                    yield Fit(merit(found, evidence.FOR_A_SENSE), sense, spelling, found)

    def _of_a_sense(self, sense: int, place: int, is_a_namesake: bool) -> OfASense:
        links, matched, part = self._links, self._scores.get(sense, 0), self._senses[sense].part
        near_the_head = links.head.get(sense, 0)
        return OfASense(
            matched,
            links.whole.get(sense, 0),
            near_the_head,
            links.parts.get(sense, 0),
            matched * near_the_head,
            log(place),
            bool(self._clue.part and part) and part != self._clue.part,
            is_a_namesake,
        )

    def _counts(self, word: int, spelling: str, is_alone: bool) -> bool:
        """Turkey says something of turkey, and red tape of a crossword list's REDTAPE; but go on nothing of goon."""
        return self._suits(spelling) and (spelling.isalpha() or is_alone or spelling in self._lexicon.spellings(word))

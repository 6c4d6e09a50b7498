"""Choosing the ends of new puzzles, or saying what could be asked for instead."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice
from random import Random
from typing import get_args

from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.messages import Adjusted, Message, Named, Remedy, not_offering
from wordindex.options import Difficulty
from wordindex.phrasing import counted
from wordindex.puzzles.survey import Pairing, survey
from wordindex.queries.lookup import why_missing
from wordindex.requests import PuzzleRequest
from wordindex.store.format import VOCAB_RARITY

MOST_PUZZLES = 10_000
USUAL_LENGTH, USUAL_STEPS = 4, range(3, 7)
RELATED_LENGTHS, RELATED_STEPS = range(3, 7), range(2, 11)  # related ends are scarce
_ANY_STEPS = range(1, 10_000)
_FIRST_STARTS, _MOST_STARTS = 48, 4096  # surveyed together: a few are nearly always enough
_SAMPLE = 300  # pairs of each group, enough to show which difficulties it has


class Chooser:
    """Chooses among the pairs of words in `fit` that make fair puzzles."""

    def __init__(self, fit: Lexicon, request: PuzzleRequest) -> None:
        self._fit, self._request = fit, request
        self._random = Random(None if request.seed is None else str(request.seed))
        self._number = request.number or 1
        if self._number > MOST_PUZZLES:
            raise BadInput(Named("number"), f" cannot be above {MOST_PUZZLES:,}. Ask for fewer.")
        self._start, self._end = (0 if end is None else self._end_word(end) for end in (request.start, request.end))
        lengths = sorted({*map(fit.words.length, {self._start, self._end} - {0}), request.length or 0} - {0})
        if len(lengths) > 1:
            options = Message(Named("start"), ", ", Named("end"), " and ", Named("length"))
            raise BadInput(options, f" ask for both {lengths[0]} and {lengths[1]} letters. Drop one.")
        self._length = min(lengths, default=USUAL_LENGTH)
        self.relations = {
            (one, other): relation
            for length in ((lengths or RELATED_LENGTHS) if request.related else ())
            for one, other, relation in fit.reader.relations(fit.shelves[length].ids)
            if fit.allowed[length].has(one) and fit.allowed[length].has(other)
        }
        self._headwords: Memo[int, set[int]] = Memo(lambda length: fit.reader.headwords(fit.shelves[length].ids))
        self._demerits = Memo(self._demerits_of)

    def choose(self) -> list[tuple[int, int]]:
        pool: dict[frozenset[int], Pairing] = {}
        for starts in self._batches():
            for pairing in self._allowed(
                chain.from_iterable(survey(self._fit, starts, self._steps(), self._request.budget))
            ):
                if self._request.difficulty in (None, pairing.difficulty):
                    pool.setdefault(frozenset(pairing[:2]), pairing)
            if len({pairing.start for pairing in pool.values()}) >= self._number:
                break
        if len(pool) < self._number:
            raise BadInput(self._refusal(len(pool)))
        surveyed_backwards = self._end and not self._start
        return [(p.end, p.start) if surveyed_backwards else (p.start, p.end) for p in self._varied(pool.values())]

    def _end_word(self, typed: str) -> int:
        key = self._fit.alphabet.key(typed)
        if word := self._fit.find(key):
            return word
        raise BadInput(not_offering("proper", why_missing(self._fit, key, typed)))

    def _steps(self) -> range:
        if wanted := self._request.steps:
            return range(min(wanted, _ANY_STEPS.stop), min(wanted + 1, _ANY_STEPS.stop))
        if self._start and self._end:
            return _ANY_STEPS
        return RELATED_STEPS if self.relations else USUAL_STEPS

    def _batches(self) -> Iterator[list[int]]:
        """The possible starts in a random order, the best first, in growing batches."""
        if fixed := self._start or self._end:
            yield [fixed]
        elif self._request.related:
            yield sorted({one for one, _ in self.relations})
        else:
            words = self._fit.allowed[self._length].members()
            self._random.shuffle(words)
            words.sort(key=self._demerits.__getitem__)
            size = _FIRST_STARTS + 2 * self._number
            while words:
                yield words[:size]
                words, size = words[size:], min(size * 16, _MOST_STARTS)

    def _allowed(self, pairings: Iterable[Pairing]) -> Iterator[Pairing]:
        for pairing in pairings:
            self._request.budget.check()
            joined = not self._request.related or pairing[:2] in self.relations
            if joined and (not (self._start and self._end) or pairing.end == self._end):
                yield pairing

    def _demerits_of(self, word: int) -> int:
        """How poor an end a word makes: plurals and rarer words look odd at the top of a puzzle."""
        self._request.budget.check()
        words = self._fit.words
        return (words.rarity(word) > VOCAB_RARITY["basic"]) + 2 * (word not in self._headwords[words.length(word)])

    def _varied(self, pool: Collection[Pairing]) -> list[Pairing]:
        """A random choice that spreads over the step counts, and repeats no end until it has to."""
        alike = Counter(pairing.steps for pairing in pool)

        def preference(pairing: Pairing) -> tuple[int, bool, float]:
            demerits = self._demerits[pairing.start] + self._demerits[pairing.end]
            synonyms = self.relations.get(pairing[:2]) == "synonym"  # opposites make the better puzzle
            return demerits, synonyms, self._random.random() * alike[pairing.steps]

        fresh, rest = [], []
        used: set[int] = set()
        for pairing in sorted(sorted(pool), key=preference):
            if used.isdisjoint(pairing[:2]):
                fresh.append(pairing)
                used |= set(pairing[:2]) - {self._start, self._end}
            else:
                rest.append(pairing)
        return (fresh + rest)[: self._number]

    def _refusal(self, found: int) -> Message:
        if self._request.related and not self.relations:
            cause = "This index knows no related words of that length."
            return Message(f"{cause} Try another ", Named("length"), ", or the built-in dictionary.")
        if found:
            cause = f"There can be only {counted(found, 'puzzle')} like that."
            return Message(f"{cause} Lower ", Adjusted("number", found), ", or loosen the options.")
        vocab = self._fit.scope.vocab
        words = "these words" if vocab == "full" else f"{vocab} words"
        wider = "" if vocab == "full" else Message(" ", Remedy("vocab", "full"), " allows more.")
        if offers := self._offers():
            return Message(f"No puzzle in {words} fits that. At that length you can have: {offers}.", wider)
        cause = f"No ladder of {words} fits that and is as short as any."
        return Message(f"{cause} Try other ends or another ", Named("length"), ".", wider)

    def _offers(self) -> str:
        """What is possible, from the first batches of starts if there are many."""
        possible: dict[str, set[int]] = {level: set() for level in get_args(Difficulty)}
        starts = [word for batch in islice(self._batches(), 2) for word in batch]
        for group in survey(self._fit, starts, _ANY_STEPS, self._request.budget):
            for pairing in islice(self._allowed(group), _SAMPLE):
                possible[pairing.difficulty].add(pairing.steps)
        return "; ".join(
            f"{level} in {f'{min(steps)} to ' * (len(steps) > 1)}{counted(max(steps), 'step')}"
            for level, steps in possible.items()
            if steps
        )

"""Choosing the ends of new puzzles, or saying what could be asked for instead."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice
from random import Random
from typing import get_args

from wordindex.budget import Budget
from wordindex.errors import BadInput
from wordindex.memo import Memo
from wordindex.options import Difficulty, PuzzleOptions
from wordindex.phrasing import counted
from wordindex.puzzles.survey import Pairing, Step, survey
from wordindex.queries.lookup import require
from wordindex.store.format import VOCAB_RARITY
from wordindex.store.lexicon import Lexicon

MOST_PUZZLES = 10_000
USUAL_LENGTH, USUAL_STEPS = 4, range(3, 7)
RELATED_LENGTHS, RELATED_STEPS = range(3, 7), range(2, 11)  # related ends are scarce
_ANY_STEPS = range(1, 10_000)
_FIRST_STARTS, _MOST_STARTS = 48, 4096  # surveyed together: a few are nearly always enough
_SAMPLE = 3_000  # pairs of each step count, enough to show which difficulties it has


class Chooser:
    """Chooses among the pairs of words in `fit` that make fair puzzles."""

    def __init__(self, fit: Lexicon, options: PuzzleOptions, budget: Budget) -> None:
        self._fit, self._options, self._budget = fit, options, budget
        self._random = Random(str(options["seed"]) if "seed" in options else None)
        self._number = options.get("number", 1)
        if self._number > MOST_PUZZLES:
            raise BadInput(f"--number cannot be above {MOST_PUZZLES:,}. Ask for fewer.")
        self._start = require(fit, options["start"]).key if "start" in options else ""
        self._end = require(fit, options["end"]).key if "end" in options else ""
        lengths = sorted({len(self._start), len(self._end), options.get("length", 0)} - {0})
        if len(lengths) > 1:
            raise BadInput(f"--start, --end and --length ask for both {lengths[0]} and {lengths[1]} letters. Drop one.")
        self._length = min(lengths, default=USUAL_LENGTH)
        self.relations = {
            (one, other): relation
            for length in ((lengths or RELATED_LENGTHS) if options.get("related") else ())
            for one, other, relation in fit.reader.relations(fit.shelves[length].ids)
            if fit.find(one) and fit.find(other)
        }
        self._inflected: Memo[int, set[int]] = Memo(lambda length: fit.reader.inflected(fit.shelves[length].ids))
        self._demerits = Memo(self._demerits_of)

    def choose(self) -> list[tuple[str, str]]:
        steps, difficulty = self._steps(), self._options.get("difficulty")
        pool: dict[frozenset[str], Pairing] = {}
        for starts in self._batches():
            for step in islice(survey(self._fit, starts, self._budget), steps.start - 1, steps.stop - 1):
                for pairing in self._allowed(step):
                    if difficulty in (None, pairing.difficulty):
                        pool.setdefault(frozenset(pairing[:2]), pairing)
            if len({pairing.start for pairing in pool.values()}) >= self._number:
                break
        if len(pool) < self._number:
            raise BadInput(self._refusal(len(pool)))
        surveyed_backwards = self._end and not self._start
        return [(p.end, p.start) if surveyed_backwards else (p.start, p.end) for p in self._varied(pool.values())]

    def _steps(self) -> range:
        if wanted := self._options.get("steps"):
            return range(min(wanted, _ANY_STEPS.stop), min(wanted + 1, _ANY_STEPS.stop))
        if self._start and self._end:
            return _ANY_STEPS
        return RELATED_STEPS if self.relations else USUAL_STEPS

    def _batches(self) -> Iterator[list[str]]:
        """The possible starts in a random order, the best first, in growing batches."""
        if fixed := self._start or self._end:
            yield [fixed]
        elif self._options.get("related"):
            yield sorted({one for one, _ in self.relations})
        else:
            keys = [word.key for word in self._fit.words(self._length)]
            self._random.shuffle(keys)
            keys.sort(key=self._demerits.__getitem__)
            size = _FIRST_STARTS + 2 * self._number
            while keys:
                yield keys[:size]
                keys, size = keys[size:], min(size * 16, _MOST_STARTS)

    def _allowed(self, step: Step) -> Iterator[Pairing]:
        for pairing in step.pairings():
            self._budget.check()
            joined = not self._options.get("related") or pairing[:2] in self.relations
            if joined and (not (self._start and self._end) or pairing.end == self._end):
                yield pairing

    def _demerits_of(self, key: str) -> int:
        """How poor an end a word makes: plurals and rarer words look odd at the top of a puzzle."""
        self._budget.check()
        word = self._fit.library.find(key)
        plain = word and word.id not in self._inflected[len(key)] and self._fit.reader.definition(word)
        return (not word or word.rarity > VOCAB_RARITY["basic"]) + 2 * (not plain)

    def _varied(self, pool: Collection[Pairing]) -> list[Pairing]:
        """A random choice that spreads over the step counts, and repeats no end until it has to."""
        alike = Counter(pairing.steps for pairing in pool)

        def preference(pairing: Pairing) -> tuple[int, bool, float]:
            demerits = self._demerits[pairing.start] + self._demerits[pairing.end]
            synonyms = self.relations.get(pairing[:2]) == "synonym"  # opposites make the better puzzle
            return demerits, synonyms, self._random.random() * alike[pairing.steps]

        fresh, rest = [], []
        used: set[str] = set()
        for pairing in sorted(sorted(pool), key=preference):
            if used.isdisjoint(pairing[:2]):
                fresh.append(pairing)
                used |= set(pairing[:2]) - {self._start, self._end}
            else:
                rest.append(pairing)
        return (fresh + rest)[: self._number]

    def _refusal(self, found: int) -> str:
        """Say what is possible, from the first batches of starts if there are many."""
        if self._options.get("related") and not self.relations:
            return "This index knows no related words of that length. Try another --length, or the built-in dictionary."
        if found:
            return f"There can be only {counted(found, 'puzzle')} like that. Lower --number, or loosen the options."
        possible: dict[str, set[int]] = {level: set() for level in get_args(Difficulty)}
        starts = [key for batch in islice(self._batches(), 2) for key in batch]
        for step in survey(self._fit, starts, self._budget):
            for pairing in islice(self._allowed(step), _SAMPLE):
                possible[pairing.difficulty].add(step.steps)
        offers = "; ".join(
            f"{level} in {f'{min(steps)} to ' * (len(steps) > 1)}{counted(max(steps), 'step')}"
            for level, steps in possible.items()
            if steps
        )
        vocab = self._fit.scope.vocab
        words, wider = ("these words", "") if vocab == "full" else (f"{vocab} words", " --vocab full allows more.")
        if not offers:
            return f"No ladder of {words} fits that and is as short as any. Try other ends or another --length.{wider}"
        return f"No puzzle in {words} fits that. At that length you can have: {offers}.{wider}"

"""Choosing the ends of new puzzles. They come one at a time, in an order that a seed alone decides."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, permutations
from random import Random
from typing import TypeVar, get_args

from wordindex.games.ladder.moves import backwards
from wordindex.games.ladder.setting.brief import ANY_STEPS, RELATED_LENGTHS, Brief
from wordindex.games.ladder.setting.puzzle import Maker, Puzzle
from wordindex.games.ladder.setting.requests import Difficulty
from wordindex.games.ladder.setting.survey import Pairing, survey
from wordindex.lots import lots
from wordindex.memo import Memo, cached_property
from wordindex.store.format import VOCAB_RARITY

T = TypeVar("T")

_RELATIONS = ("opposite", "pair", "synonym")  # the better puzzle first
_SAMPLED_STARTS = 192  # enough to show which difficulties are possible


class Chooser:
    def __init__(self, maker: Maker) -> None:
        self.maker = maker
        self._fit = fit = maker.fit
        self._headwords: Memo[int, set[int]] = Memo(lambda length: fit.reader.headwords(fit.shelves[length].ids))
        self.demerits = Memo(self._demerits_of)

    def puzzles(self, brief: Brief) -> Iterator[Puzzle]:
        """Those with related ends first. No end comes twice until it has to, but a puzzle may."""
        used: set[str] = set()
        if brief.start and brief.end:
            yield from filter(None, [self.between(brief.start, brief.end, brief)])
        elif brief.related:
            yield from self._related(brief, used, again=True)
        else:
            if not brief.is_dated:  # related ends are too few for each day to draw its own
                yield from self._related(brief, used, again=False)
            yield from self._any(brief, used)

    def between(self, start: str, end: str, brief: Brief) -> Puzzle | None:
        keys = self.maker.solved(start, end, brief.step_range().stop - 1)
        if not (keys and brief.is_met_by(puzzle := self.maker.puzzle(keys))):
            return None
        relation = self.relations.get((start, end))
        return None if brief.related and not relation else puzzle._replace(relation=relation)

    def possible(self, brief: Brief) -> dict[str, set[int]]:
        """The steps that each difficulty can have, with the same ends or length."""
        found: dict[str, set[int]] = {level: set() for level in get_args(Difficulty)}
        key = self._fit.words.key
        for fixed, pairings in islice(self._surveyed(brief._replace(steps=ANY_STEPS)), _SAMPLED_STARTS):
            for pairing in pairings:
                ends = key(fixed), key(pairing.end)
                if not (brief.start and brief.end not in ("", ends[1])) and (
                    not brief.related or ends in self.relations
                ):
                    found[pairing.difficulty(*ends)].add(pairing.steps)
        return found

    @cached_property
    def relations(self) -> dict[tuple[str, str], str]:
        fit, key = self._fit, self._fit.words.key
        known = {
            (key(one), key(other)): relation
            for length in fit.lengths(1, 2 * RELATED_LENGTHS.stop)
            for one, other, relation in fit.reader.relations(fit.shelves[length].ids)
            if fit.allowed[length].has(one) and fit.allowed[length].has(other)
        }
        groups = (filter(fit.find, group) for group in fit.library.classroom.groups)
        return {pair: "pair" for group in groups for pair in permutations(group, 2)} | known

    def _related(self, brief: Brief, used: set[str], again: bool) -> Iterator[Puzzle]:
        """With `again`, the pairs that were passed over follow the rest."""
        later = []
        for pair in self._related_ends(brief):
            if not used.isdisjoint(pair):
                later.append(pair)
            elif puzzle := self.between(*pair, brief):
                used |= set(pair) - {brief.start, brief.end}
                yield puzzle
        yield from filter(None, (self.between(*pair, brief) for pair in later if again))

    def _related_ends(self, brief: Brief) -> list[tuple[str, str]]:
        lengths = brief.first_lengths(self.maker.resizes)
        pairs = sorted(
            (one, other)
            for (one, other), relation in self.relations.items()
            if len(one) in lengths and brief.start in ("", one) and brief.end in ("", other)
            if brief.related or (relation != "synonym" and self.maker.resizes == (len(one) != len(other)))
        )
        _shuffle(pairs, brief, " ".join)
        return sorted(pairs, key=lambda pair: _RELATIONS.index(self.relations[pair])) if brief.related else pairs

    def _any(self, brief: Brief, used: set[str]) -> Iterator[Puzzle]:
        """A puzzle from each start in turn, and then round again."""
        key, waiting = self._fit.words.key, deque[Iterator[Puzzle]]()
        for word, pairings in self._surveyed(brief):
            puzzles = self._from(key(word), pairings, brief, used)
            waiting.append(puzzles)
            if key(word) not in used and (puzzle := next(puzzles, None)):
                used |= {puzzle.keys[0], puzzle.keys[-1]} - {brief.start, brief.end}
                yield puzzle
        yield from in_turn(waiting)

    def _from(self, fixed: str, pairings: Sequence[Pairing], brief: Brief, used: set[str]) -> Iterator[Puzzle]:
        """In a random order that spreads over the step counts. Where letters may be added or dropped, some are."""
        key, random = self._fit.words.key, Random(f"{brief.seed} {fixed}")
        lot = lots(f"{brief.seed} {fixed}")
        if brief.difficulty:
            pairings = [each for each in pairings if each.difficulty(fixed, key(each.end)) == brief.difficulty]
        alike = Counter(pairing.steps for pairing in pairings)

        def preference(pairing: Pairing) -> tuple[bool, bool, int, float]:
            other = key(pairing.end)
            is_plain = self.maker.resizes and len(other) == len(fixed)
            chance = int.from_bytes(lot(other)) if brief.is_dated else random.random() * alike[pairing.steps]
            return is_plain, other in used, self.demerits[pairing.end], chance

        self.maker.budget.check()
        for pairing in sorted(pairings, key=preference):
            ends = (key(pairing.end), fixed) if brief.end else (fixed, key(pairing.end))
            yield from filter(None, [self.between(*ends, brief)])

    def _surveyed(self, brief: Brief) -> Iterator[tuple[int, list[Pairing]]]:
        """From the fixed end, if there is one; or from every start, the best first."""
        fit, maker = self._fit, self.maker
        if brief.start or brief.end:
            starts = list(filter(None, [fit.find(brief.start or brief.end)]))
        else:
            starts = fit.allowed[brief.first_lengths(maker.resizes).start].members()
            _shuffle(starts, brief, fit.words.key)
            starts.sort(key=self.demerits.__getitem__)
        return survey(
            maker if brief.start or not brief.end else maker.moving(backwards(maker.moves)), starts, brief.step_range()
        )

    def _demerits_of(self, word: int) -> int:
        """How poor an end a word makes: plurals and rarer words look odd at the top of a puzzle."""
        self.maker.budget.check()
        words = self._fit.words
        for_rarity = 1 if words.rarity(word) > VOCAB_RARITY["basic"] else 0
        return for_rarity if word in self._headwords[words.length(word)] else for_rarity + 2


def _shuffle(items: list[T], brief: Brief, name_of: Callable[[T], str]) -> None:
    """For a day's puzzle, no item's place may depend on what others there are."""
    if brief.is_dated:
        lot = lots(brief.seed)
        items.sort(key=lambda item: lot(name_of(item)))
    else:
        Random(brief.seed).shuffle(items)


def in_turn(streams: Iterable[Iterator[Puzzle]]) -> Iterator[Puzzle]:
    """Take a puzzle from each stream, and go round again."""
    waiting = deque(streams)
    while waiting:
        if puzzle := next(waiting[0], None):
            yield puzzle
            waiting.rotate(-1)
        else:
            waiting.popleft()

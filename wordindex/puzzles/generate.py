"""Making puzzles: new ones, Carroll's, or a ladder of the user's own."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import get_args

from wordindex.budget import Budget
from wordindex.bundled import data_rows
from wordindex.errors import BadInput
from wordindex.memo import Memo
from wordindex.options import Difficulty, PuzzleOptions, budget_of, flag, split
from wordindex.puzzles import judge
from wordindex.puzzles.puzzle import Puzzle, puzzle_of, rungs_between, tiers
from wordindex.puzzles.survey import Pairing, Step, survey
from wordindex.queries import routes
from wordindex.queries.lookup import require
from wordindex.queries.moves import costs, graph
from wordindex.results import Results
from wordindex.store.format import VOCAB_RARITY
from wordindex.store.lexicon import Lexicon

USUAL_LENGTH, USUAL_STEPS = 4, range(3, 7)
MOST_PUZZLES = 10_000
_FIRST_STARTS, _MOST_STARTS = 48, 4096  # surveyed together: a few are nearly always enough


def puzzles(whole: Lexicon, options: PuzzleOptions) -> Results[Puzzle]:
    """`whole` is the index's full vocab, in the dictionary that the puzzles' words are to come from."""
    budget, notes = budget_of(options), []
    own_clues = _own_clues(whole, options.get("clue", ()))
    if "words" in options:
        return _own_ladder(whole, options, own_clues, budget)
    if options.get("classic"):
        fit = whole.but(classroom=True, vocab=options.get("vocab", "full"))
        found = _classics(fit, options, own_clues, budget)
    else:
        if not whole.library.ranked:
            notes.append(
                "This index does not say which words are common, so any may appear. Building with `builtin` beside your list would tell it."
            )
        fit = whole.but(
            classroom=True, vocab=options.get("vocab", "common" if whole.library.ranked else "full")
        )
        found = _Generator(fit, options, own_clues, budget).puzzles()
    return Results(found, notes=notes)


def _own_clues(lexicon: Lexicon, given: Sequence[str]) -> dict[str, str]:
    clues = {}
    for text in given:
        word, _, clue = text.partition("=")
        if not clue.strip():
            raise BadInput(
                f'--clue cannot be {text!r}. Give the word, = and its clue: --clue "cot=a small bed"'
            )
        clues[lexicon.alphabet.key(word)] = clue.strip()
    return clues


def _own_ladder(
    lexicon: Lexicon, options: PuzzleOptions, clues: dict[str, str], budget: Budget
) -> Results[Puzzle]:
    for name in ("length", "steps", "difficulty", "number", "start", "end", "related", "classic"):
        if options.get(name):
            raise BadInput(
                f"--words gives the whole ladder, so {flag(name)} has nothing to choose. Drop one."
            )
    found = []
    for words in (split([ladder]) for ladder in options["words"]):
        verdict = judge.check(lexicon, words, None, {})
        if not verdict.valid:
            raise BadInput(f"Rung {verdict.rung} of --words is wrong: {verdict.message}")
        found.append(puzzle_of(lexicon, tuple(map(lexicon.alphabet.key, words)), clues, budget))
    notes = [f"{p.start} to {p.end} can also be done in {p.par} steps." for p in found if p.par < p.steps]
    if unused := clues.keys() - {key for puzzle in found for key in puzzle.keys[1:-1]}:
        raise BadInput(
            f"There is a --clue for {min(unused)!r}, which is not an empty rung. Check its spelling."
        )
    return Results(found, notes=notes)


def _solved(fit: Lexicon, start: str, end: str, clues: dict[str, str], budget: Budget) -> Puzzle | None:
    """The puzzle between two keys, if the lexicon has a ladder as short as any in the whole index."""
    shortest = rungs_between(
        fit.but(vocab="full", dictionary=None, classroom=False), start, end, None, budget
    )
    for tier in tiers(fit) if len(shortest) > 1 else ():
        if rungs := rungs_between(tier, start, end, len(shortest) - 1, budget):
            return puzzle_of(fit, routes.best_route(graph(tier), rungs, costs(tier)), clues, budget)
    return None


def _classics(fit: Lexicon, options: PuzzleOptions, clues: dict[str, str], budget: Budget) -> list[Puzzle]:
    """Easiest first, unless a seed shuffles them."""
    key = fit.alphabet.fold
    solved = (
        _solved(fit, key(start), key(end), clues, budget) for start, end, _ in data_rows("doublets.tsv")[1:]
    )
    every = sorted(filter(None, solved), key=lambda p: (get_args(Difficulty).index(p.difficulty), p.steps))
    found = [
        puzzle
        for puzzle in every
        if len(puzzle.keys[0]) == options.get("length", len(puzzle.keys[0]))
        and puzzle.steps == options.get("steps", puzzle.steps)
        and puzzle.difficulty == options.get("difficulty", puzzle.difficulty)
        and puzzle.keys[0] == key(options.get("start", puzzle.start))
        and puzzle.keys[-1] == key(options.get("end", puzzle.end))
    ]
    if len(found) < options.get("number", 1):
        raise BadInput(
            f"Only {len(found)} of the classics fit that, of {len(every)} that this index can solve. Ask for less."
        )
    if "seed" in options:
        Random(str(options["seed"])).shuffle(found)
    return found[: options.get("number")]


class _Generator:
    def __init__(self, fit: Lexicon, options: PuzzleOptions, clues: dict[str, str], budget: Budget) -> None:
        self._options, self._clues, self._budget = options, clues, budget
        self._random = Random(str(options["seed"]) if "seed" in options else None)
        self._number = options.get("number", 1)
        if self._number > MOST_PUZZLES:
            raise BadInput(f"--number cannot be above {MOST_PUZZLES:,}. Ask for fewer.")
        self._start, self._end = (
            require(fit, options[name]).key if name in options else None for name in ("start", "end")
        )
        lengths = {len(key) for key in (self._start, self._end) if key} | (
            {options["length"]} if "length" in options else set()
        )
        if len(lengths) > 1:
            raise BadInput(
                f"--start, --end and --length ask for {' and '.join(map(str, sorted(lengths)))} letters. Make them agree."
            )
        self._length = min(lengths, default=USUAL_LENGTH)
        self._fit = fit
        self._relations = {}
        if options.get("related"):
            pairs = [
                pair
                for length in lengths or range(3, 7)
                for pair in fit.reader.relations(fit.shelves[length].ids)
            ]
            self._relations = {
                (one, other): kind for one, other, kind in pairs if fit.find(one) and fit.find(other)
            }

    def puzzles(self) -> list[Puzzle]:
        found = []
        for pairing in self._choose():
            ends = (
                (pairing.end, pairing.start)
                if self._end and not self._start
                else (pairing.start, pairing.end)
            )
            if puzzle := _solved(self._fit, *ends, self._clues, self._budget):
                found.append(puzzle._replace(relation=self._relations.get(ends)))
        return found

    def _choose(self) -> list[Pairing]:
        wanted = self._options.get("steps")
        steps = (
            range(wanted, wanted + 1)
            if wanted
            else range(1, 1000)
            if self._start and self._end
            else USUAL_STEPS
        )
        pool: dict[frozenset[str], Pairing] = {}
        for starts in self._batches():
            for step in survey(self._fit, starts, self._budget):
                if step.steps in steps:
                    for pairing in self._allowed(step):
                        if pairing.difficulty == self._options.get("difficulty", pairing.difficulty):
                            pool.setdefault(frozenset(pairing[:2]), pairing)
                if step.steps >= steps[-1]:
                    break
            if len({pairing.start for pairing in pool.values()}) >= self._number:
                break
        if len(pool) < self._number:
            raise BadInput(self._refusal(len(pool)))
        return self._varied(sorted(pool.values()))

    def _batches(self) -> Iterator[list[str]]:
        """The possible starts in a random order, the best known first, in growing batches."""
        if fixed := self._start or self._end:
            yield [fixed]
            return
        if self._options.get("related"):
            yield sorted({one for one, _ in self._relations})
            return
        keys = [word.key for word in self._fit.words(self._length)]
        self._random.shuffle(keys)
        keys.sort(key=self._unappealing().__getitem__)
        size = _FIRST_STARTS + 2 * self._number
        while keys:
            yield keys[:size]
            keys, size = keys[size:], min(size * 16, _MOST_STARTS)

    def _allowed(self, step: Step) -> Iterator[Pairing]:
        self._budget.check()
        for pairing in step.pairings():
            joined = not self._options.get("related") or pairing[:2] in self._relations
            if joined and (not (self._start and self._end) or pairing.end == self._end):
                yield pairing

    def _unappealing(self) -> Mapping[str, int]:
        """How poor an end each word makes: plurals and rarer words look odd at the top of a puzzle."""
        fit = self._fit
        inflected: Memo[int, set[int]] = Memo(lambda length: fit.reader.inflected(fit.shelves[length].ids))

        def demerits(key: str) -> int:
            word = fit.library.known[key]
            plain = word.id not in inflected[len(key)] and fit.reader.definition(word) is not None
            return (word.rarity > VOCAB_RARITY["basic"]) + 2 * (not plain)

        return Memo(demerits)

    def _varied(self, pool: list[Pairing]) -> list[Pairing]:
        """A random choice that spreads over the step counts, and repeats no end until it has to."""
        unappealing, random = self._unappealing(), self._random.random
        alike = Counter(pairing.steps for pairing in pool)
        pool.sort(
            key=lambda p: (
                unappealing[p.start] + unappealing[p.end],
                self._relations.get(p[:2]) == "synonym",
                random() * alike[p.steps],
            )
        )
        fresh, rest = [], []
        used: set[str | None] = set()
        for pairing in pool:
            if used.isdisjoint(pairing[:2]):
                fresh.append(pairing)
                used |= set(pairing[:2]) - {self._start, self._end}
            else:
                rest.append(pairing)
        return (fresh + rest)[: self._number]

    def _refusal(self, found: int) -> str:
        """Say what is possible, from the first batches of starts if there are many."""
        if self._options.get("related") and not self._relations:
            return "This index knows no related words of that length. Try another --length, or the built-in dictionary."
        vocab = "these" if self._fit.scope.vocab == "full" else self._fit.scope.vocab
        if found:
            return f"Only {found:,} puzzle{'s' * (found > 1)} in {vocab} words fit{'s' * (found == 1)} that. Ask for --number {found} or fewer, or loosen the other options."
        possible: dict[str, set[int]] = {level: set() for level in get_args(Difficulty)}
        starts = [key for batch in islice(self._batches(), 2) for key in batch]
        for step in survey(self._fit, starts, self._budget):
            # A sample of each step's pairs shows its difficulties, unless the options allow few of them.
            for pairing in islice(self._allowed(step), 3000):
                possible[pairing.difficulty].add(step.steps)
        offers = [
            f"{level} in {min(steps)}{f' to {max(steps)}' * (len(steps) > 1)} steps"
            for level, steps in possible.items()
            if steps
        ]
        wider = "" if vocab == "these" else " --vocab full allows rarer words."
        if not offers:
            return f"No ladder of {vocab} words fits that while being as short as any. Try other ends or another --length.{wider}"
        return f"No puzzle in {vocab} words fits that. With these words you can have: {'; '.join(offers)}.{wider}"

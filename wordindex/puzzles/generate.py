"""Making puzzles: new ones, Carroll's, or a ladder of the user's own."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import get_args

from wordindex.budget import Budget
from wordindex.bundled import data_rows
from wordindex.errors import BadInput
from wordindex.options import Difficulty, PuzzleOptions, budget_of, flag, split
from wordindex.puzzles import judge
from wordindex.puzzles.ends import Chooser
from wordindex.puzzles.puzzle import Puzzle, puzzle_of, rungs_between, tiers
from wordindex.queries import routes
from wordindex.queries.moves import costs, graph
from wordindex.results import Results
from wordindex.store.lexicon import Lexicon

_UNRANKED = "No list in this index says which words are common, so any may appear. Build with `builtin` beside yours."
_RARE_CLASSICS = "Some of these need rare words. --vocab common gives everyday solutions, even if longer than par."


def puzzles(whole: Lexicon, options: PuzzleOptions) -> Results[Puzzle]:
    """`whole` is the index's full vocab, in the dictionary that the puzzles' words are to come from."""
    budget, ranked = budget_of(options), whole.library.ranked
    clues = _own_clues(whole, options.get("clue", ()))
    if "words" in options:
        return _own_ladder(whole, options, clues, budget)
    if options.get("classic"):
        found = _classics(whole.but(classroom=True, vocab=options.get("vocab", "full")), options, clues, budget)
        rare = ranked and not all(whole.but(vocab="common").find(key) for puzzle in found for key in puzzle.keys)
        return Results(found, notes=[_RARE_CLASSICS] * rare)
    fit = whole.but(classroom=True, vocab=options.get("vocab", "common" if ranked else "full"))
    chooser = Chooser(fit, options, budget)
    solved = filter(None, (_solved(fit, *ends, clues, budget) for ends in chooser.choose()))
    found = [puzzle._replace(relation=chooser.relations.get((puzzle.keys[0], puzzle.keys[-1]))) for puzzle in solved]
    return Results(found, notes=[_UNRANKED] * (not ranked))


def _own_clues(lexicon: Lexicon, given: Sequence[str]) -> dict[str, str]:
    clues = {}
    for text in given:
        word, _, clue = text.partition("=")
        if not clue.strip():
            raise BadInput(f'--clue cannot be {text!r}. Give the word, = and its clue: --clue "cot=a small bed"')
        clues[lexicon.alphabet.key(word)] = clue.strip()
    return clues


def _own_ladder(lexicon: Lexicon, options: PuzzleOptions, clues: dict[str, str], budget: Budget) -> Results[Puzzle]:
    for name in ("length", "steps", "difficulty", "number", "start", "end", "related", "classic"):
        if options.get(name):
            raise BadInput(f"--words gives the whole ladder, so {flag(name)} has nothing to choose. Drop one.")
    found = []
    for words in (split([ladder]) for ladder in options["words"]):
        verdict = judge.check(lexicon, words, None, {})
        if not verdict.valid:
            raise BadInput(f"Rung {verdict.rung} of --words is wrong: {verdict.message}")
        found.append(puzzle_of(lexicon, tuple(map(lexicon.alphabet.key, words)), clues, budget))
    notes = [f"{p.start} to {p.end} can also be done in {p.par} steps." for p in found if p.par < p.steps]
    notes += [
        f"The clue for {key} has the word in it." for key, clue in clues.items() if key in lexicon.alphabet.fold(clue)
    ]
    if unused := clues.keys() - {key for puzzle in found for key in puzzle.keys[1:-1]}:
        raise BadInput(f"There is a --clue for {min(unused)!r}, which is not an empty rung. Check its spelling.")
    return Results(found, notes=notes)


def _solved(fit: Lexicon, start: str, end: str, clues: dict[str, str], budget: Budget) -> Puzzle | None:
    """The puzzle between two keys: the lexicon's shortest ladder, in the best-known words that allow one."""
    shortest = rungs_between(fit, start, end, None, budget)
    for tier in tiers(fit) if len(shortest) > 1 else ():
        if rungs := rungs_between(tier, start, end, len(shortest) - 1, budget):
            return puzzle_of(fit, routes.best_route(graph(tier), rungs, costs(tier)), clues, budget)
    return None


def _classics(fit: Lexicon, options: PuzzleOptions, clues: dict[str, str], budget: Budget) -> list[Puzzle]:
    """Easiest first, unless a seed shuffles them."""
    key = fit.alphabet.fold
    solved = (_solved(fit, key(start), key(end), clues, budget) for start, end, _ in data_rows("doublets.tsv")[1:])
    fair = (puzzle for puzzle in solved if puzzle and (puzzle.steps == puzzle.par or "vocab" in options))
    every = sorted(fair, key=lambda p: (get_args(Difficulty).index(p.difficulty), p.steps))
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
        levels = ", ".join(f"{count} {level}" for level, count in Counter(p.difficulty for p in every).items())
        raise BadInput(f"{len(found)} of the classics fit that. This index can solve {levels or 'none'}. Ask for less.")
    if "seed" in options:
        Random(str(options["seed"])).shuffle(found)
    return found[: options.get("number")]

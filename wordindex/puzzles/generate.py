"""Making puzzles: new ones, Carroll's, or a ladder of the user's own."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import get_args

from wordindex.budget import Budget
from wordindex.bundled import data_rows
from wordindex.checks import refusal
from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Named, Remedy, not_offering
from wordindex.options import Difficulty
from wordindex.puzzles import judge
from wordindex.puzzles.ends import Chooser
from wordindex.puzzles.puzzle import Puzzle, best_ladder, puzzle_of, tiers
from wordindex.queries.breaks import words_in
from wordindex.requests import MoveRequest, PuzzleRequest
from wordindex.results import Results

_UNRANKED = "No list in this index says which words are common, so any may appear. Build with `builtin` beside yours."
_UNCOMMON = "The common words of this index make no such puzzle, so any of its words may appear."
_RARE_CLASSICS = Message(
    "Some of these need rare words. ", Remedy("vocab", "common"), " gives everyday solutions, even if longer than par."
)


def puzzles(whole: Lexicon, request: PuzzleRequest) -> Results[Puzzle]:
    """`whole` is the index's full vocab, in the dictionary that the puzzles' words are to come from."""
    clues = _own_clues(whole, request.clue)
    if request.words is not None:
        return _own_ladders(whole, request.words, request, clues)
    if request.classic:
        found = _classics(whole.rescoped(classroom=True, vocab=request.vocab or "full"), request, clues)
        rare = whole.ranked and not all(whole.rescoped(vocab="common").find(key) for each in found for key in each.keys)
        return Results(found, notes=[_RARE_CLASSICS] if rare else [])
    if not whole.ranked:
        return Results(_new(whole, request.vocab or "full", request, clues), notes=[_UNRANKED])
    try:
        return Results(_new(whole, request.vocab or "common", request, clues))
    except BadInput:
        # A short list of one's own was chosen for its purpose, and may have too few words that are common at large.
        if request.vocab or any(each.ranked for each in whole.reader.dictionaries):
            raise
        return Results(_new(whole, "full", request, clues), notes=[_UNCOMMON])


def _new(whole: Lexicon, vocab: str, request: PuzzleRequest, clues: dict[str, str]) -> list[Puzzle]:
    fit = whole.rescoped(classroom=True, vocab=vocab)
    chooser = Chooser(fit, request)
    return [
        puzzle._replace(relation=chooser.relations.get((start, end)))
        for start, end in chooser.choose()
        if (puzzle := _solved(fit, fit.words.key(start), fit.words.key(end), clues, request.budget))
    ]


def _own_clues(lexicon: Lexicon, given: Sequence[str]) -> dict[str, str]:
    clues = {}
    for text in given:
        word, _, clue = text.partition("=")
        if not clue.strip():
            raise refusal("clue", text, 'Give the word, = and its clue, as in "cot=a small bed".')
        clues[lexicon.alphabet.key(word)] = clue.strip()
    return clues


def _own_ladders(
    lexicon: Lexicon, ladders: Sequence[str], request: PuzzleRequest, clues: dict[str, str]
) -> Results[Puzzle]:
    for name in ("length", "steps", "difficulty", "number", "start", "end", "related", "classic"):
        if getattr(request, name):
            raise BadInput(
                Named("words"), " gives the whole ladder, so ", Named(name), " has nothing to choose. Drop one."
            )
    found = []
    for words in (words_in(lexicon, [ladder]) for ladder in ladders):
        verdict = judge.check(lexicon, words, None, request.as_a(MoveRequest))
        if not verdict.valid:
            raise BadInput(
                f"Rung {verdict.rung} of ", Named("words"), " is wrong: ", not_offering("proper", verdict.message)
            )
        found.append(puzzle_of(lexicon, tuple(map(lexicon.alphabet.key, words)), clues, request.budget))
    notes = [f"{p.start} to {p.end} can also be done in {p.par} steps." for p in found if p.par < p.steps]
    notes += [
        f"The clue for {key} has the word in it." for key, clue in clues.items() if key in lexicon.alphabet.fold(clue)
    ]
    if unused := clues.keys() - {key for puzzle in found for key in puzzle.keys[1:-1]}:
        raise BadInput(
            "There is a ", Named("clue"), f" for {min(unused)!r}, which is not an empty rung. Check its spelling."
        )
    return Results(found, notes=notes)


def _solved(fit: Lexicon, start: str, end: str, clues: dict[str, str], budget: Budget) -> Puzzle | None:
    """The puzzle between two keys: the lexicon's shortest ladder, in the best-known words that allow one."""
    shortest = best_ladder(fit, start, end, None, budget)
    if not (shortest and shortest.steps):
        return None
    ladders = filter(None, (best_ladder(tier, start, end, shortest.steps, budget) for tier in tiers(fit)))
    return puzzle_of(fit, next(ladders).keys, clues, budget)


def _classics(fit: Lexicon, request: PuzzleRequest, clues: dict[str, str]) -> list[Puzzle]:
    """Easiest first, unless a seed shuffles them."""
    key = fit.alphabet.fold
    doublets = data_rows("doublets.tsv")[1:]
    solved = (_solved(fit, key(start), key(end), clues, request.budget) for start, end, _ in doublets)
    fair = (puzzle for puzzle in solved if puzzle and (puzzle.steps == puzzle.par or request.vocab))
    every = sorted(fair, key=lambda p: (get_args(Difficulty).index(p.difficulty), p.steps))
    found = [
        puzzle
        for puzzle in every
        if request.length in (None, len(puzzle.keys[0]))
        and request.steps in (None, puzzle.steps)
        and request.difficulty in (None, puzzle.difficulty)
        and (request.start is None or key(request.start) == puzzle.keys[0])
        and (request.end is None or key(request.end) == puzzle.keys[-1])
    ]
    if len(found) < (request.number or 1):
        levels = ", ".join(f"{count} {level}" for level, count in Counter(p.difficulty for p in every).items())
        raise BadInput(f"{len(found)} of the classics fit that. This index can solve {levels or 'none'}. Ask for less.")
    if request.seed is not None:
        Random(str(request.seed)).shuffle(found)
    return found[: request.number]

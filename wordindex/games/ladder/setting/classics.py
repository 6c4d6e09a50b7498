"""Lewis Carroll's own puzzles."""

from collections import Counter
from random import Random
from typing import get_args

from wordindex.bundled import data_rows
from wordindex.errors import BadInput
from wordindex.games.ladder.everyday import is_everyday
from wordindex.games.ladder.setting.puzzle import Maker, Puzzle
from wordindex.games.ladder.setting.requests import Difficulty, PuzzleRequest
from wordindex.lexicon.classroom import OLDER, YOUNGER
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Remedy

_RARE = Message(
    "Some of these need rare words. ", Remedy("vocab", "common"), " gives everyday solutions, even if longer than par."
)


def classics(whole: Lexicon, request: PuzzleRequest, notes: list[str]) -> list[Puzzle]:
    """Easiest first, unless a seed shuffles them."""
    maker = Maker(whole.rescoped(clean=True, vocab=request.vocab or "full"), request.moves, request.budget)
    key = whole.alphabet.fold
    makers = [maker]
    if request.vocab in ("basic", "common") and whole.library.classroom.applies:
        age = YOUNGER if request.vocab == "basic" else OLDER
        makers.insert(0, Maker(maker.fit.rescoped(classroom=age), request.moves, request.budget))
    solved = (_solved(makers, key(start), key(end)) for start, end, _ in data_rows("doublets.tsv")[1:])
    fair = (puzzle for puzzle in filter(None, solved) if puzzle.steps == puzzle.par or request.vocab)
    every = sorted(fair, key=lambda p: (get_args(Difficulty).index(p.difficulty), p.steps))
    found = [
        puzzle
        for puzzle in every
        if request.length in (None, len(puzzle.keys[0]))
        and request.steps in (None, puzzle.steps)
        and request.difficulty in (None, puzzle.difficulty)
        and (not request.start or puzzle.keys[0] in map(key, request.start))
        and (not request.end or puzzle.keys[-1] in map(key, request.end))
    ]
    if len(found) < (request.number or 1):
        levels = ", ".join(f"{count} {level}" for level, count in Counter(p.difficulty for p in every).items())
        raise BadInput(f"{len(found)} of the classics fit that. This index can solve {levels or 'none'}. Ask for less.")
    if request.seed is not None:
        Random(str(request.seed)).shuffle(found)
    found = found[: request.number]
    if whole.ranked and not all(whole.rescoped(vocab="common").find(key) for each in found for key in each.keys):
        notes.append(_RARE)
    return found


def _solved(makers: list[Maker], start: str, end: str) -> Puzzle | None:
    """By the first maker that can. Its ends are Carroll's own, so they need not be words for children."""
    for maker in makers:
        ends = frozenset(filter(None, map(makers[-1].fit.find, (start, end))))
        if keys := Maker(maker.fit.rescoped(extra=ends), maker.moves, maker.budget).solved(start, end):
            puzzle = makers[-1].puzzle(keys)
            rare = (word for word, key in zip(puzzle.solution, keys, strict=True) if not is_everyday(maker.whole, key))
            return puzzle._replace(rare=tuple(rare) or None)
    return None

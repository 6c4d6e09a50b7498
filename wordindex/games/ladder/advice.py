"""What to try when two words have no ladder: looser rules, or other ends that mean much the same."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple, get_args

from wordindex.errors import BadInput
from wordindex.games.ladder import Ladder
from wordindex.games.ladder.moves import Move
from wordindex.games.ladder.requests import LadderRequest
from wordindex.games.ladder.search import LadderSearch
from wordindex.games.words.pattern import pattern
from wordindex.games.words.requests import PatternRequest
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.declaration import PAGE, query

_OFFERED, _STAND_INS = 3, 12
_STEPS = range(2, 11)
_ROOMY = 4  # letters: words of this length have the most ladders


class Advice(NamedTuple):
    loosest: int | None = None  # the steps that it takes with any word and every move
    others: tuple[tuple[str, str, int], ...] = ()  # other ends, and their steps, a changed letter at a time


@query(name="ladder-advice", ways=[PAGE])
def advice(lexicon: Lexicon, request: LadderRequest) -> Advice:
    """Say what to try instead of a ladder that cannot be done. There is no advice unless both ends are words."""
    widest = lexicon.rescoped(vocab="full", proper=True)
    start, end = (lexicon.alphabet.fold(text) for text in (request.start, request.end))
    if not (widest.find(start) and widest.find(end)):
        return Advice()
    plain = LadderRequest({"start": request.start, "end": request.end}).as_a(LadderRequest, budget=request.budget)
    if found := LadderSearch(
        widest, request.start, request.end, plain.as_a(LadderRequest, moves=frozenset(get_args(Move)))
    ).first():
        return Advice(found.steps)
    others = islice(_between_stand_ins(lexicon, plain, len(start), len(end)), _OFFERED)
    return Advice(None, tuple((each.words[0], each.words[-1], each.steps) for each in others))


def _between_stand_ins(lexicon: Lexicon, request: LadderRequest, *lengths: int) -> Iterator[Ladder]:
    """Ladders that keep one end, and then those that keep neither."""
    start, end = request.start, request.end

    def pairs() -> Iterator[tuple[str, str]]:
        yield from ((start, other) for other in _stand_ins(lexicon, end, lengths[0], request))
        yield from ((other, end) for other in _stand_ins(lexicon, start, lengths[1], request))
        yield from zip(*(_stand_ins(lexicon, word, _ROOMY, request) for word in (start, end)), strict=False)
        commonest = _words_of_length(lexicon, _ROOMY, request)
        yield from zip(commonest[::2], commonest[1::2], strict=False)

    for one, other in pairs():
        with suppress(BadInput):  # the end that is kept may be out of scope
            if (found := LadderSearch(lexicon, one, other, request).first()) and found.steps in _STEPS:
                yield found


def _stand_ins(lexicon: Lexicon, word: str, length: int, request: LadderRequest) -> list[str]:
    """Words of a length that have to do with a word. There are none in an index without meanings."""
    try:
        return _words_of_length(lexicon, length, request, means=word)
    except BadInput:
        return []


def _words_of_length(lexicon: Lexicon, length: int, request: LadderRequest, means: str | None = None) -> list[str]:
    scope = lexicon.rescoped(clean=True, vocab="common" if lexicon.ranked else "full", proper=False)
    options = {"means": means, "no_proper": True, "no_phrases": True} if means else {}
    asked = PatternRequest({"pattern": "?" * length, "limit": _STAND_INS, **options})
    found = pattern(scope, asked.as_a(PatternRequest, budget=request.budget))
    return [each.word for each in found if each.fits_meaning or not means]

"""A batch of new puzzles. Each is made without regard to those after it, so a longer batch begins with a shorter."""

import datetime
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from random import Random

from wordindex.errors import BadInput
from wordindex.games.ladder.moves import RESIZING, can_resize
from wordindex.games.ladder.setting.brief import ANY_STEPS, Brief
from wordindex.games.ladder.setting.daily import Calendar
from wordindex.games.ladder.setting.ends import in_turn
from wordindex.games.ladder.setting.own import OwnClues
from wordindex.games.ladder.setting.placing import Placing
from wordindex.games.ladder.setting.puzzle import Puzzle
from wordindex.games.ladder.setting.requests import PuzzleRequest
from wordindex.games.ladder.setting.setter import Setter
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Named, Remedy
from wordindex.phrasing import listed
from wordindex.query.fields import refusal
from wordindex.store.format import WORD_LETTERS

MOST_PUZZLES = 10_000


def batch(whole: Lexicon, request: PuzzleRequest, notes: list[str]) -> Iterator[Puzzle]:
    """Set the puzzles that a request asks for. Several starts or ends take turns."""
    setter = Setter(whole, request)
    briefs = _briefs(setter, request)
    if (first_day := _day_of(request)) is not None:
        puzzles = Calendar(whole, request, setter, briefs[0]).puzzles(first_day)
    else:
        puzzles = in_turn(_at_least_one(setter, brief) for brief in briefs)
    yield from _exactly(request.number or len(briefs), puzzles, setter, briefs[0])
    notes += setter.notes


def featuring_batch(
    whole: Lexicon, typed: Sequence[str], request: PuzzleRequest, own: OwnClues, notes: list[str]
) -> Iterator[Puzzle]:
    """Enough puzzles to place each word once, or the number asked for."""
    fit = whole.rescoped(clean=True)
    spellings = {fit.alphabet.fold_word(word): word for word in typed}
    keys = [key for key in spellings if fit.find(key)]
    setter = Setter(whole, request, frozenset(map(fit.find, keys)), own.for_word)
    brief, *others = _briefs(setter, request)
    if others:
        raise BadInput(Named("featuring"), " goes with one ", Named("start"), " and one ", Named("end"), " at most.")
    placing = Placing(setter, keys)

    def puzzles() -> Iterator[Puzzle]:
        yield from placing.as_rungs(brief)
        yield from placing.as_ends(brief)
        if not placing.written | placing.printed:
            raise BadInput(*(Message(reason, " ") for reason in reasons()), "So there is no puzzle.")
        if request.number:
            yield from in_turn(placing.more(key, brief) for key in keys)

    def reasons() -> Iterator[Message]:
        if printed := [spellings[key] for key in keys if key in placing.printed - placing.written]:
            yield Message(f"Only printed as an end, so not practised: {listed(printed)}.")
        causes: list[tuple[str, Iterable[str]]] = [
            ("not in the dictionary as ordinary words", (key for key in spellings if not whole.find(key))),
            ("not fit for a classroom", (key for key in spellings if whole.find(key) and key not in keys)),
            (_why_unplaced(request, setter), (key for key in keys if key not in placing.written | placing.printed)),
        ]
        for cause, some in causes:
            if words := [spellings[key] for key in some]:
                yield Message(f"Could not place {listed(words)}: ", cause, ".")

    yield from _exactly(request.number, puzzles(), setter, brief) if request.number else puzzles()
    notes += [*reasons(), *setter.notes]


def _why_unplaced(request: PuzzleRequest, setter: Setter) -> Message:
    cause = Message("in no such ladder that has new answers")
    if request.number:
        cause = Message(cause, ", or beyond ", Named("number", request.number))
    if request.moves.isdisjoint(RESIZING):
        return Message(cause, "; ", Remedy("moves", "substitute,insert,delete"), " may find one")
    return Message(cause, "; ", Remedy("vocab", "common"), " may find one") if setter.keeps_to_the_classroom else cause


def _exactly(number: int, puzzles: Iterator[Puzzle], setter: Setter, brief: Brief) -> Iterator[Puzzle]:
    if number > MOST_PUZZLES:
        raise BadInput(Named("number"), f" cannot be above {MOST_PUZZLES:,}. Ask for fewer.")
    made = 0
    for puzzle in islice(puzzles, number):
        made += 1
        yield puzzle
    if made < number:
        raise BadInput(setter.refusal(brief, made))


def _at_least_one(setter: Setter, brief: Brief) -> Iterator[Puzzle]:
    puzzles = setter.puzzles(brief)
    if not (first := next(puzzles, None)):
        raise BadInput(setter.refusal(brief, 0))
    yield first
    yield from puzzles


def _briefs(setter: Setter, request: PuzzleRequest) -> list[Brief]:
    """One for each start and end. One start goes with every end, and one end with every start."""
    starts, ends = (list(map(setter.end_key, typed)) or [""] for typed in (request.start, request.end))
    size = max(len(starts), len(ends))
    if {len(starts), len(ends)} - {1, size}:
        raise BadInput("Give as many of ", Named("start"), " as of ", Named("end"), ", or just one of either.")
    seed = str(Random().random() if request.seed is None else request.seed)
    steps = ANY_STEPS[request.steps - 1 : request.steps] if request.steps else None
    pairs = zip(starts * (size // len(starts)), ends * (size // len(ends)), strict=True)
    briefs = [Brief(seed, *pair, request.length, steps, request.difficulty, request.related) for pair in pairs]
    for brief in briefs:
        first = brief.start or "?" * min(brief.length or 0, WORD_LETTERS + 1)
        clash = bool(brief.start) and len(first) != (brief.length or len(first))
        if clash or (first and brief.end and not can_resize(first, brief.end, request.moves)):
            sizes = sorted((len(first), brief.length if clash and brief.length else len(brief.end)))
            options = Message(Named("start"), ", ", Named("end"), " and ", Named("length"))
            advice = "." if clash else Message(", or use ", Remedy("moves", "substitute,insert,delete"), ".")
            raise BadInput(options, f" ask for both {sizes[0]} and {sizes[1]} letters. Drop one", advice)
    return briefs


def _day_of(request: PuzzleRequest) -> datetime.date | None:
    """A seed that is a date gives that day's puzzle too."""
    if request.date == "today":
        return datetime.date.today()
    text = str(request.seed if request.date is None else request.date)
    try:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return datetime.date.fromisoformat(text)
    except ValueError:
        pass
    if request.date is not None:
        raise refusal("date", request.date, "Give a day as year-month-day, such as 2030-01-31, or today.")
    return None

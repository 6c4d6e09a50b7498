"""The queries for a player: judging a ladder, hints, and the game itself."""

import time
from operator import attrgetter
from typing import Annotated

from wordindex.games import LADDERS
from wordindex.games.ladder import judge
from wordindex.games.ladder.judge import Check
from wordindex.games.ladder.playing import hints
from wordindex.games.ladder.playing.climb import Climb
from wordindex.games.ladder.playing.draft import Draft, draft
from wordindex.games.ladder.playing.hints import Hint, NextWord
from wordindex.games.ladder.playing.prompts import play_game
from wordindex.games.ladder.requests import MoveRequest
from wordindex.games.ladder.setting.generate import puzzles
from wordindex.games.ladder.setting.requests import OnePuzzleRequest, PuzzleRequest
from wordindex.games.words.breaks import words_in
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import with_flags
from wordindex.query.declaration import COMMAND, PAGE, Cells, Columns, query
from wordindex.query.fields import Argument
from wordindex.query.request import Paged
from wordindex.query.results import Results
from wordindex.terminal import draw, note

Rungs = Annotated[tuple[str, ...], Argument("The rungs in order, perhaps with commas or spaces between.", "WORD")]


class RungsRequest(MoveRequest):
    words: Rungs
    end: Annotated[str | None, Argument("The word that an unfinished ladder is heading for.", "WORD")] = None


class NextRequest(RungsRequest, Paged):
    pass


class HintRequest(MoveRequest):
    words: Rungs
    end: Annotated[str, Argument("The word that the ladder is heading for.", "WORD")]
    level: Annotated[int, Argument("1 says where to change, 2 gives a clue, and 3 the word.", "N")] = 1


def _said_of(verdict: Check) -> str:
    message = with_flags(verdict.message)
    return message if verdict.valid else f"Rung {verdict.rung}: {message}"


def _cells(verdict: Check) -> Cells:
    return "valid" if verdict.valid else "invalid", verdict.steps, verdict.par, _said_of(verdict)


@query(
    group=LADDERS,
    example="check cat cot dot dog",
    columns=Columns(("verdict", "steps", "par", "message"), _cells),
    view=lambda _lexicon, _request, verdict: draw.say((_said_of(verdict), draw.GOOD if verdict.valid else draw.BAD)),
    verdict=attrgetter("valid"),
    is_quick=True,
)
def check(lexicon: Lexicon, request: RungsRequest) -> Check:
    """Judge a ladder: its first wrong rung and why, or its steps against par."""
    return judge.check(lexicon, words_in(lexicon, request.words), request.end, request)


@query(
    group=LADDERS,
    example="hint cat cot --end dog --level 2",
    columns=Columns(["hint"], lambda given: [given.hint]),
    view=lambda _lexicon, _request, given: draw.say(given.hint),
    is_quick=True,
)
def hint(lexicon: Lexicon, request: HintRequest) -> Hint:
    """Give help from the last rung of an unfinished ladder."""
    return hints.hint(lexicon, words_in(lexicon, request.words), request.end, request.level, request)


@query(
    name="next",
    group=LADDERS,
    example="next cat --end dog",
    columns=Columns(("word", "distance", "clue"), attrgetter("word", "distance", "clue")),
    none="No word can come next.",
    is_quick=True,
)
def next_words(lexicon: Lexicon, request: NextRequest) -> Results[NextWord]:
    """List the words that could be a ladder's next rung, each with its distance to the end."""
    found = hints.next_words(lexicon, words_in(lexicon, request.words), request.end, request)
    return Results(found, request.limit, request.offset)


@query(name="draft", ways=[PAGE], is_quick=True)
def judged_draft(lexicon: Lexicon, request: RungsRequest) -> Draft:
    """Judge each rung of a ladder that may have blanks."""
    return draft(lexicon, request.words, request)


@query(ways=[COMMAND], group=LADDERS, example="play --length 4 --difficulty easy")
def play(lexicon: Lexicon, request: OnePuzzleRequest) -> bool:
    """Play a ladder puzzle in the terminal."""
    seed = time.time_ns() if request.classic and request.seed is None else request.seed
    made = puzzles(lexicon, request.as_a(PuzzleRequest, seed=seed))
    for text in made.notes:
        note(text)
    return play_game(Climb(lexicon.rescoped(dictionary=None), next(made)), lexicon.alphabet)

"""The options of ladders."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from wordindex.games.ladder.moves import SUBSTITUTE, Move, Moves
from wordindex.query.fields import Argument, Option, refusal
from wordindex.query.request import Paged, Scoped, Timed, split


def _moves(given: Sequence[str]) -> Moves:
    moves = frozenset(move.lower() for move in split(given))
    if not moves or not moves <= set(get_args(Move)):
        raise refusal("moves", ",".join(given), f"Choose from {','.join(get_args(Move))}.")
    return moves


class Moving(Timed):
    moves: Annotated[Moves, Option("Any of substitute,insert,delete,anagram.", "MOVES", parse=_moves)] = SUBSTITUTE


class MoveRequest(Moving, Scoped):
    pass


class LadderRequest(MoveRequest, Paged):
    start: Annotated[str, Argument("The first word.", "FROM")]
    end: Annotated[str, Argument("The last word.", "TO")]
    strategy: Annotated[
        Literal["shortest", "friendly", "depth-first"],
        Option("The fewest steps, the best-known words, or the first ladder found."),
    ] = "shortest"
    max_steps: Annotated[int | None, Option("The most steps.")] = None
    avoid: Annotated[tuple[str, ...], Option("A word to keep out. Repeatable.", "WORD")] = ()
    via: Annotated[tuple[str, ...], Option("A word to pass through. Repeatable, in order.", "WORD")] = ()
    unlisted: Annotated[bool, Option("Let the two ends be words that are not in the dictionary.")] = False
    min_length: Annotated[
        int | None, Option("The fewest letters in a rung (default: 2, or those of a shorter end).", minimum=1)
    ] = None
    max_length: Annotated[int | None, Option("The most letters in a rung.", minimum=1)] = None

"""The options of a board."""

from os import PathLike
from typing import Annotated, Literal

from wordindex.query.fields import Argument, Option
from wordindex.query.request import Paged, Reporting, Request, Scoped

PositionText = Annotated[str, Argument("A CGP string, a grid of text, or the text of a .gcg game.", long=True)]
Rack = Annotated[str | None, Argument("The tiles, if not the position's own; ? is a blank.")]


class RulesRequest(Scoped):
    turn: Annotated[int | None, Option("In a game's record, the position before this turn.", minimum=1)] = None
    rules: Annotated[
        Literal["standard", "super", "friends", "wordfeud"] | None,
        Option("The board, tiles and bonus: of Scrabble, Super Scrabble, Words With Friends or Wordfeud."),
    ] = None
    layout: Annotated[
        str | PathLike[str] | None, Option("Another board's size and premium squares.", "FILE", local=True)
    ] = None


class PositionRequest(RulesRequest):
    position: PositionText
    rack: Rack = None


class BoardRequest(RulesRequest, Paged):
    sort: Annotated[
        Literal["score", "equity"],
        Option("By score; or by equity, which counts the tiles kept too, and adds exchanges."),
    ] = "score"


class Simulating(Request):
    iterations: Annotated[int, Option("The most draws of the tiles to try each play with.", minimum=1)] = 1000
    plies: Annotated[int, Option("The turns to look ahead, after the play.", minimum=1)] = 2
    candidates: Annotated[int, Option("How many plays to try, of the best by equity.", minimum=1)] = 12
    seed: Annotated[str | int | None, Option("Draw other tiles. One seed always gives one answer.", "SEED")] = None
    jobs: Annotated[int | None, Option("Threads to simulate with (default: all cores).", minimum=1, local=True)] = None


class SimulateRequest(PositionRequest, Simulating, Paged, Reporting):
    pass


class EndgameRequest(PositionRequest, Reporting):
    pass


class ReviewRequest(BoardRequest, Simulating):
    game: Annotated[str, Argument("The text of a .gcg file.", long=True)]
    turn: Annotated[int | None, Option("Review only this turn.", minimum=1)] = None
    simulate: Annotated[bool, Option("Find each best play by simulation, and the chance of winning that was lost.")] = (
        False
    )

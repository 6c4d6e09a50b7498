"""The queries that look ahead from a position: an endgame's solution, and a simulation."""

from collections.abc import Iterable, Iterator

from wordindex.games import TILE_GAMES
from wordindex.games.board.analyser import notes_on
from wordindex.games.board.arguments import POSITION, set_up
from wordindex.games.board.chances import as_a_chance
from wordindex.games.board.endgame import Endgame, named, other_rack, solved, valued_plays
from wordindex.games.board.requests import EndgameRequest, SimulateRequest
from wordindex.games.board.simulation import Simulated, Simulation
from wordindex.games.board.view import draw_board, draw_line
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Named
from wordindex.phrasing import marked
from wordindex.query.declaration import Cells, Columns, query
from wordindex.query.results import Results
from wordindex.terminal import draw


def _line_rows(answer: Endgame) -> Iterator[Cells]:
    yield answer.value, "exact" if answer.exact else "not proven"
    yield from (play[:-1] for play in answer.plays)


def _draw_endgame(lexicon: Lexicon, request: EndgameRequest, answer: Endgame) -> None:
    draw_board(*set_up(lexicon, request), named(answer.plays[0]))
    draw_line(answer)


def _endgame_advice(lexicon: Lexicon, request: EndgameRequest, answer: Endgame) -> Iterator[str]:
    yield from notes_on(lexicon)
    if not answer.exact:
        more = [" To prove it, raise ", Named("timeout"), "."] if request.timeout is not None else []
        yield Message("This is the best line so far, and is not proven.", *more)


@query(
    group=TILE_GAMES,
    example="endgame '15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 DOS/QUV 300/320 0'",
    input=POSITION,
    columns=Columns(("word", "square", "score", "leave"), rows=_line_rows),
    view=_draw_endgame,
    advice=_endgame_advice,
)
def endgame(lexicon: Lexicon, request: EndgameRequest) -> Endgame:
    """Solve an endgame: what the player to move gains with best play, and the line.

    The other rack is the tiles that are unseen. Out of time, it gives the best line so far.
    """
    return solved(*set_up(lexicon, request), request.budget, request.progress)


def _draw_simulated(lexicon: Lexicon, request: SimulateRequest, found: Iterable[Simulated]) -> None:
    def drawn(plays: list[Simulated]) -> None:
        draw_board(*set_up(lexicon, request), f"{plays[0].square} {plays[0].word}")
        rows = (
            (
                play.square,
                marked(play.word, play.offensive),
                play.score,
                play.leave,
                f"{play.win:5.1f} ± {play.win_error:.1f}",
                f"{play.equity:5.1f} ± {play.equity_error:.1f}",
                play.iterations,
            )
            for play in plays
        )
        draw.table(("square", "word", "score", "leave", "win %", "equity", "draws"), rows)

    plays: list[Simulated] = []
    try:
        plays.extend(found)
    finally:  # what a simulation had found when it was stopped
        drawn(plays)


@query(
    group=TILE_GAMES,
    example="simulate game.gcg --turn 1 --iterations 200",
    input=POSITION,
    columns=Columns(Simulated._fields[:-1], lambda play: play[:-1]),
    view=_draw_simulated,
)
def simulate(lexicon: Lexicon, request: SimulateRequest) -> Results[Simulated]:
    """Play the best plays out with many draws of the tiles, and give each one's chance of winning."""
    analyser, position = set_up(lexicon, request)
    notes = list(analyser.notes)
    if not position.scores:
        notes.append("The position has no scores, so they are taken to be level.")

    def by_the_solver() -> Iterator[Simulated]:
        plays = valued_plays(analyser, position, request.budget.check)
        notes.extend(["The bag is empty, so these are the endgame's values.", *plays.notes[len(analyser.notes) :]])
        for play in plays[: request.candidates]:
            yield Simulated(
                *play[:4], as_a_chance(position.lead + play.equity), 0.0, play.equity, 0.0, 1, play.offensive
            )

    def by_simulation() -> Iterator[Simulated]:
        simulation = Simulation(analyser, position, request)
        yield from simulation.ranked(simulation.candidates(), request.progress)
        if simulation.stop:
            raise simulation.stop

    is_endgame = position.rack and other_rack(analyser, position)
    return Results(by_the_solver() if is_endgame else by_simulation(), request.limit, request.offset, notes=notes)

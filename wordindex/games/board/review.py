"""Going through a game: for each turn, what was played, what was best, and the scores."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.board import Play
from wordindex.games.board.accounts import Accounts, result_of
from wordindex.games.board.analyser import Analyser
from wordindex.games.board.endgame import advised, other_rack
from wordindex.games.board.gcg import Adjustment, Record, Recorded
from wordindex.games.board.placing import Placed, words_formed
from wordindex.games.board.records import EXCHANGE, PASS
from wordindex.games.board.requests import ReviewRequest
from wordindex.games.board.rules import is_record
from wordindex.games.board.ruling import ruling_on
from wordindex.games.board.tiles import from_the_bag
from wordindex.messages import Message, Named
from wordindex.phrasing import counted
from wordindex.query.results import Results

ENDGAME, ESTIMATE, SIMULATION = "endgame", "endgame, not proven", "simulation"


class Turn(NamedTuple):
    turn: int
    player: str
    rack: str
    played: str  # as 8D WORD, exchange ABC or pass
    score: int
    best: Play | None = None  # unless the record lacks the rack, or it has no play
    missed: float | None = None  # in points, by the method
    note: str | None = None
    method: str | None = None  # score, equity, simulation, endgame, or "endgame, not proven"
    missed_win: float | None = None  # in chance of winning, by simulation
    scores: dict[str, int] | None = None  # each player's, after the turn and its adjustments
    adjustments: tuple[Adjustment, ...] = ()
    result: str | None = None  # on the last turn


def reviewed(analyser: Analyser, request: ReviewRequest) -> Results[Turn]:
    """The turns. Once they have been read, the notes have the result and each player's losses."""
    if not is_record(request.game):
        raise BadInput("That is not a game's record. Give the text of a .gcg file.")
    record, notes = Record(request.game, analyser.layout, analyser.tiles), list(analyser.notes)

    def turns() -> Iterator[Turn]:
        accounts, by_player = Accounts(record, analyser.tiles), defaultdict(list)
        for number, move in enumerate(record.moves, 1):
            faults = accounts.faults_in(move)
            if request.turn in (None, number):
                turn = _as_played(analyser, number, move, faults)._replace(
                    scores=dict(accounts.totals), result=result_of(record) if move is record.moves[-1] else None
                )
                by_player[move.player].append(turn := _judged(analyser, turn, move, request, len(record.totals) <= 2))
                yield turn
        if record.moves and request.turn is None:
            notes.extend(_summary(record, by_player, request))

    return Results(turns(), request.limit, request.offset, notes=notes)


def _summary(record: Record, by_player: dict[str, list[Turn]], request: ReviewRequest) -> Iterator[str]:
    yield result_of(record)
    unit = "in equity" if request.simulate or request.sort == "equity" else "points"
    for player, turns in by_player.items():
        if known := [turn for turn in turns if turn.missed is not None]:
            worst = max(known, key=lambda turn: turn.missed or 0)
            wins = [turn.missed_win for turn in known if turn.missed_win is not None]
            yield (
                f"{player} missed {sum(turn.missed or 0 for turn in known):.0f} {unit} in all"
                + (f", and {sum(wins):.1f} in chance of winning" if wins else "")
                + (f"; the most was {worst.missed:.0f}, on turn {worst.turn}." if worst.missed else ".")
            )
        if lacking := sum(move.player == player and len(move.before.rack) < move.before.held for move in record.moves):
            yield f"The record lacks {player}'s whole rack on {counted(lacking, 'turn')}, so there may be more."
    wrong = sum("It scores" in (turn.note or "") for each in by_player.values() for turn in each)
    if wrong > max(len(record.moves) // 3, 2):
        yield Message(f"{wrong} scores differ from the record's. Check ", Named("rules"), ", and the index's language.")
    if record.lexicon and any("in the dictionary" in (turn.note or "") for each in by_player.values() for turn in each):
        yield f"The game was played with {record.lexicon}. To judge its words by that, build an index from it."


def _as_played(analyser: Analyser, number: int, move: Recorded, faults: list[str]) -> Turn:
    notes = ["withdrawn"] if move.withdrawn else []
    if move.placed:
        ruling = ruling_on(analyser, move.before, move.placed)
        notes += [ruling.reason] if ruling.reason and not move.withdrawn else []
        notes += [f"It scores {ruling.score}."] if ruling.score != move.score else []
    elif move.score:
        notes.append("It scores 0.")
    note = " ".join([*notes, *faults]).replace("withdrawn ", "withdrawn. ", move.withdrawn) or None
    rack, score = analyser.tiles.written(move.before.rack), 0 if move.withdrawn else move.score
    return Turn(number, move.player, rack, _name(analyser, move), score, note=note, adjustments=tuple(move.adjustments))


def _judged(analyser: Analyser, turn: Turn, move: Recorded, request: ReviewRequest, is_for_two: bool) -> Turn:
    if not move.before.rack:
        return turn
    if is_for_two and other_rack(analyser, move.before):
        return _by_the_solver(analyser, turn, move, request)
    if not (
        plays := analyser.plays(
            move.before, request.simulate or request.sort == "equity", range(1), request.budget.check
        )
    ):
        return turn
    if request.simulate and is_for_two and analyser.in_bag(move.before) > 0:
        return _by_simulation(analyser, turn, move, request)
    if request.simulate or request.sort == "equity":
        missed = plays[0].equity - turn.score - analyser.worth_of(_kept(analyser, move), move.before)
        return turn._replace(best=plays[0], missed=max(round(missed, 2), 0), method="equity")
    return turn._replace(best=plays[0], missed=max(plays[0].score - turn.score, 0), method="score")


def _by_the_solver(analyser: Analyser, turn: Turn, move: Recorded, request: ReviewRequest) -> Turn:
    before, kept, placed = move.before, _kept(analyser, move), {} if move.withdrawn else move.placed
    best, other = advised(analyser, before, request.budget.check), other_rack(analyser, before) or ""
    if not kept:
        value, is_exact = turn.score + 2 * analyser.tiles.points_of(other), True
    else:
        scoreless = 0 if placed else analyser.rules.most_scoreless - 1  # after a pass, another ends the game
        after = before.with_tiles(placed)._replace(rack=other, other_rack=kept, scoreless=scoreless, held=0)
        reply = advised(analyser, after, request.budget.check)
        value, is_exact = turn.score - reply.value, reply.exact
    play, method = best.plays[0], ENDGAME if best.exact and is_exact else ESTIMATE
    return turn._replace(
        best=Play(*play[:4], float(best.value), play.offensive), missed=max(best.value - value, 0), method=method
    )


def _by_simulation(analyser: Analyser, turn: Turn, move: Recorded, request: ReviewRequest) -> Turn:
    from wordindex.games.board.simulation import Move, Simulation

    simulation, kept = Simulation(analyser, move.before, request), _kept(analyser, move)
    moves, placed = simulation.candidates(), {} if move.withdrawn else move.placed
    made = next((each for each in moves if (each.kept, _tiles_of(each.placed)) == (kept, _tiles_of(placed))), None)
    if not made:
        square, _, word = (PASS if move.withdrawn else turn.played).partition(" ")
        moves.append(made := Move(Play(word, square, turn.score, analyser.tiles.written(kept), 0), placed, kept))
    ranked = simulation.ranked(moves)
    if simulation.stop:
        raise simulation.stop
    best, own = ranked[0], next(each for each in ranked if each[:4] == made.play[:4])
    return turn._replace(
        best=Play(*best[:4], best.equity, best.offensive),
        missed=max(round(best.equity - own.equity, 1), 0),
        missed_win=round(best.win - own.win, 1),
        method=SIMULATION,
    )


def _tiles_of(placed: Placed) -> dict[tuple[int, int], str]:
    """A play's tiles by row and column. One tile is the same play, whichever way it is written."""
    return {square[:2]: cell for square, cell in placed.items()}


def _kept(analyser: Analyser, move: Recorded) -> str:
    """A move's leave. An exchange whose tiles the record only counts is taken to have been the best of so many."""
    rack = move.before.rack
    if isinstance(move.exchanged, int):
        leaves = map("".join, combinations(rack, max(len(rack) - move.exchanged, 0)))
        return max(leaves, key=lambda leave: analyser.worth_of(leave, move.before))
    placed = "" if move.withdrawn else "".join(move.placed.values())
    return "".join((Counter(rack) - from_the_bag(move.exchanged + placed)).elements())


def _name(analyser: Analyser, move: Recorded) -> str:
    tiles = analyser.tiles
    if not move.placed:
        exchanged = move.exchanged if isinstance(move.exchanged, int) else tiles.written(move.exchanged)
        return f"{EXCHANGE} {exchanged}" if exchanged else PASS
    words = [(each.square, each.cells) for each in words_formed(move.placed, move.before, tiles)]
    square, cells = (*words, *move.placed.items())[0]
    return f"{square} {tiles.written(cells)}"

"""Reading a game's record, as Quackle and Woogles write it."""

import re
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.board.layout import Coordinate, Layout
from wordindex.games.board.placing import Placed, placed_by
from wordindex.games.board.position import Position, empty_position
from wordindex.games.board.rules import as_operations
from wordindex.games.board.tiles import TileSet
from wordindex.messages import Named
from wordindex.phrasing import counted

MOST_TURNS = 1_000
CHALLENGE, TIME, WITHDRAWN, OTHER_RACK, OWN_RACK = "challenge", "time", "withdrawn", "other rack", "own rack"

_SCORES = re.compile(r"\+?([+-]?[0-9]{1,9}) (-?[0-9]{1,9})")  # for the turn, and in all
_SQUARE = re.compile(r"\d++[A-Za-z]|[A-Za-z]\d++")
_BETWEEN_BARS = re.compile(r"\|([^|\s]{1,8})\|")  # as Quackle writes a tile of several letters
_HOW = "Write one as >name: RACK 8D WORD +24 24"


class Adjustment(NamedTuple):
    """Points that are no turn's own."""

    player: str
    reason: str  # challenge, time or withdrawn; or, at the end, other rack or own rack
    points: int
    total: int  # the player's, afterwards
    tiles: str | None = None  # of a rack at the end


class Recorded(NamedTuple):
    player: str
    before: Position  # with the player's rack, if the record has it
    placed: Placed
    exchanged: str | int  # the tiles, or how many. Empty for a play or a pass
    score: int
    total: int
    adjustments: list[Adjustment]  # those that follow it

    @property
    def withdrawn(self) -> bool:
        return any(each.reason == WITHDRAWN for each in self.adjustments)


class Record:
    """`moves` has each play, exchange and pass, and `totals` each player's last score, in their order of play."""

    def __init__(self, text: str, layout: Layout, tiles: TileSet) -> None:
        self._tiles, self._position = tiles, empty_position(layout)._replace(operations=as_operations(text))
        self.moves: list[Recorded] = []
        self.totals: dict[str, int] = {}
        self.lexicon: str | None = None
        self._numbers: dict[str, str] = {}  # of the players, by name
        self._racks: dict[str, str] = {}  # by a player's number, as given since the last move; the mover's under ""
        lines = [_BETWEEN_BARS.sub(r"[\1]", line.strip()) for line in text.splitlines()]
        # Where a file brackets its digraphs, letters without brackets are separate tiles.
        self._joining = not any("[" in line.partition(" ")[2] for line in lines if line.startswith((">", "#tile ")))
        is_in_note = False
        for number, line in enumerate(lines, 1):
            try:
                if line.startswith("#"):
                    name, *values = line[1:].split() or [""]
                    is_in_note = name in ("note", "description")
                    self._take_pragma(name, values)
                elif line.startswith(">") and (not is_in_note or self._is_by_a_player(line)):
                    is_in_note = False
                    self._take_event(line)
            except BadInput as error:
                raise BadInput(f"Line {number} of the game: ", error.message) from None
            if len(self.moves) > MOST_TURNS:
                raise BadInput(f"The game is over the limit of {MOST_TURNS:,} turns. Give one game at a time.")

    def position_at(self, turn: int | None) -> Position:
        """Before a turn, counting from 1; or as the record ends."""
        if turn is not None and turn > len(self.moves) + 1:
            raise BadInput(f"The game has {counted(len(self.moves), 'turn')}. Lower ", Named("turn"), ".")
        if turn is not None and turn <= len(self.moves):
            return self.moves[turn - 1].before
        players = list(self.totals)
        last = players.index(self.moves[-1].player) if self.moves else -1
        mover = (last + 1) % max(len(players), 2)
        rack = self._racks.get("") or self._racks.get(str(mover + 1), "")
        return self._seen_by(players[mover] if mover < len(players) else "", rack)

    def _seen_by(self, player: str, rack: str) -> Position:
        """The position as it stands. The other score is the best of the other players'."""
        other = max((total for name, total in self.totals.items() if name != player), default=0)
        return self._position._replace(
            rack=rack, scores=(self.totals.get(player, 0), other), held=self._held_by(player)
        )

    def _held_by(self, player: str) -> int:
        """How many tiles a player has, from the tiles that each move has drawn."""
        full = self._tiles.alphabet.rules.rack_size
        in_bag, held = max(self._tiles.bag.total() - full * max(len(self.totals), 2), 0), full
        for move in self.moves:
            played = 0 if move.withdrawn else len(move.placed)
            drawn = min(played, in_bag)
            in_bag, held = in_bag - drawn, held + drawn - played if move.player == player else held
        return held

    def _is_by_a_player(self, line: str) -> bool:
        """Tell a move from a line of a note that quotes something."""
        player, colon, rest = line[1:].partition(":")
        return player.strip() in self.totals if self._numbers else bool(colon and _SCORES.search(rest))

    def _take_pragma(self, name: str, values: list[str]) -> None:
        if not values:
            return
        if re.fullmatch(r"player\d", name):
            self._numbers[values[0]] = name[-1]
            self.totals = {
                each: self.totals.get(each, 0) for each in sorted(self._numbers, key=self._numbers.__getitem__)
            } | self.totals
        elif re.fullmatch(r"rack\d|incomplete", name):
            self._racks[name[4:] if name != "incomplete" else ""] = self._rack(values[0])
        elif name == "lexicon":
            self.lexicon = values[0]

    def _take_event(self, line: str) -> None:
        player, _, rest = line[1:].partition(":")
        player, tokens = player.strip(), rest.split()
        while tokens and not tokens[-1][-1].isdecimal():  # Quackle may list the words made, after the total
            tokens.pop()
        fields, scores = tokens[:-2], _SCORES.fullmatch(" ".join(tokens[-2:]))
        if not (player and fields and scores):
            raise BadInput(f"it is not a move. {_HOW}")
        points, total = int(scores[1]), int(scores[2])
        is_play = len(fields) > 1 and bool(_SQUARE.fullmatch(fields[-2]))
        if fields[-1] == "--" or (not is_play and fields[-1].startswith("(")):
            self._adjust(player, fields, points, total)
        else:
            self._move(player, fields, is_play, points, total)
        self.totals[player] = total

    def _move(self, player: str, fields: list[str], is_play: bool, score: int, total: int) -> None:
        *racks, _ = fields[:-1] if is_play else fields
        if racks[1:] or not (is_play or fields[-1].startswith("-")):
            raise BadInput(f"it is not a play, an exchange or a pass. {_HOW}")
        before = self._seen_by(player, self._rack("".join(racks)))
        placed, exchanged = Placed(), "" if is_play else fields[-1][1:]
        if is_play:
            placed = placed_by(Coordinate.named(fields[-2]), fields[-1], before, self._tiles, self._joining)
        tiles = int(exchanged[:2]) if exchanged.isdecimal() else self._rack(exchanged)
        self.moves.append(Recorded(player, before, placed, tiles, score, total, []))
        self._position = self._position.with_tiles(placed)._replace(scoreless=0 if placed else before.scoreless + 1)
        self._racks = {}

    def _adjust(self, player: str, fields: list[str], points: int, total: int) -> None:
        if not self.moves:
            raise BadInput("it adjusts a score before any move. Put it after one.")
        last, reason, tiles = self.moves[-1], fields[-1].strip("()"), None
        if reason == "--":
            points = points or -last.score  # Quackle may write +0, and still take the score from the total
            reason, self._position = WITHDRAWN, last.before._replace(rack="", scoreless=last.before.scoreless + 1)
        elif reason not in (CHALLENGE, TIME):
            reason, tiles = (
                OWN_RACK if points < 0 or fields[1:] else OTHER_RACK,
                self._tiles.written(self._rack(reason)),
            )
        last.adjustments.append(Adjustment(player, reason, points, total, tiles))

    def _rack(self, text: str) -> str:
        return self._tiles.rack(text, self._joining)

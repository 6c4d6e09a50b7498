"""Judging one play: its score, its words, and why it is illegal if it is."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from wordindex.games.board.analyser import Analyser
from wordindex.games.board.layout import Coordinate
from wordindex.games.board.placing import Formed, Misfit, Placed, placed_by, words_formed
from wordindex.games.board.position import Position
from wordindex.games.board.tiles import EMPTY, ON_A_RACK, from_the_bag, natural
from wordindex.phrasing import listed
from wordindex.query.fields import refusal


class WordFormed(NamedTuple):
    word: str
    square: str
    score: int
    valid: bool


class Ruling(NamedTuple):
    valid: bool
    score: int  # with any bonus; what it would score, if it is illegal
    words: tuple[WordFormed, ...] = ()
    bonus: int = 0
    reason: str | None = None
    position: str | None = None  # afterwards, as CGP with the tiles kept


def ruling(analyser: Analyser, position: Position, play: str) -> Ruling:
    """Score and judge a play such as 8D WORD. If the position has no rack, any tiles will do."""
    if len(parts := play.split()) != 2:
        raise refusal("check", play, 'Give a square and a word, as in "8D WORD".')
    try:
        placed = placed_by(Coordinate.named(parts[0]), parts[1], position, analyser.tiles)
    except Misfit as misfit:
        return Ruling(False, 0, reason=misfit.message)
    if not placed:
        return Ruling(False, 0, reason="It places no tile.")
    if parts[1].islower() and len(placed) > position.rack.count(ON_A_RACK):
        placed = _without_the_shift_key(placed, position.rack)
    return ruling_on(analyser, position, placed)


def _without_the_shift_key(placed: Placed, rack: str) -> Placed:
    """Each is its letter's own tile, unless the rack has only a blank for it."""
    left, tiles = Counter(rack), {}
    for square, cell in placed.items():
        is_blank = left[natural(cell)] <= 0 < left[ON_A_RACK]
        tiles[square] = cell if is_blank else natural(cell)
        left[ON_A_RACK if is_blank else natural(cell)] -= 1
    return tiles


def ruling_on(analyser: Analyser, position: Position, placed: Placed) -> Ruling:
    tiles = analyser.tiles
    formed, bonus = words_formed(placed, position, tiles), analyser.bonus if len(placed) == analyser.rack_size else 0
    words = tuple(
        WordFormed(
            tiles.written(each.cells), str(each.square), each.score, bool(analyser.lexicon.find(tiles.key(each.cells)))
        )
        for each in formed
    )
    unknown = [each.word for each in words if not each.valid]
    faults = [*_faults_of_place(placed, formed, position), *_faults_of_tiles(analyser, placed, position)]
    faults += [f"{listed(unknown)} {'are' if unknown[1:] else 'is'} not in the dictionary."] if unknown else []
    kept = "".join((Counter(position.rack) - from_the_bag("".join(placed.values()))).elements())
    score = sum(each.score for each in words) + bonus
    scores = position.scores and (position.scores[0] + score, position.scores[1])
    after = position.with_tiles(placed)._replace(rack=kept, scores=scores, scoreless=0).as_cgp(tiles)
    return Ruling(not faults, score, words, bonus, " ".join(faults) or None, after)


def _faults_of_place(placed: Placed, formed: list[Formed], position: Position) -> Iterator[str]:
    if not position.cells.strip(EMPTY):
        start = position.layout.start
        if start[:2] not in (each[:2] for each in placed):
            yield f"The first play must cover {start}."
        if not formed:
            yield "A word has at least two letters."
    elif sum(len(each.cells) for each in formed) <= len(placed):
        yield "It touches no tile on the board."


def _faults_of_tiles(analyser: Analyser, placed: Placed, position: Position) -> Iterator[str]:
    tiles, cells = analyser.tiles, "".join(placed.values())
    if len(placed) > tiles.alphabet.rules.rack_size:
        yield f"It places {len(placed)} tiles, which is more than a rack has."
    elif position.rack and (lacking := from_the_bag(cells) - Counter(position.rack)):
        advice = " Write a blank in lower case." if ON_A_RACK in position.rack and ON_A_RACK not in lacking else ""
        yield f"The rack lacks {listed(list(map(tiles.written, lacking.elements())))}.{advice}"
    for cell in cells:
        if cell != natural(cell) and tiles.key(cell) in tiles.alphabet.not_for_blanks:
            yield f"A blank may not stand for {tiles.written(natural(cell))}."

"""What the tiles that a play keeps are worth, in points. `docs/board.md` gives the rules."""

from array import array
from collections.abc import Callable, Mapping
from itertools import product

from wordindex.bundled import DATA, data_rows
from wordindex.engine.boards.hand import Worth
from wordindex.games.board.tiles import ON_A_RACK, TileSet

_BLANK, _A_HARD_POINT, _A_REPEAT, _OUT_OF_BALANCE = 25, -1, -4, -1.5
_NOT_GOING_OUT = -10
_MOST_OF_A_KIND = 16  # vowels or consonants, as the engine's table has room for


def usual_worth(tiles: TileSet) -> Worth:
    """Learnt, if there is a file of values for the tiles; otherwise by rule of thumb."""
    name = f"leaves/{tiles.name}.tsv"
    if (DATA / name).is_file():
        values = {feature: float(value) for feature, value in data_rows(name)}
        if {feature for feature in values if len(feature) == 1} == set(map(tiles.written, tiles.bag)):
            return learnt_worth(tiles, values)
    return _worth(
        tiles,
        lambda tile: _BLANK if tile == ON_A_RACK else _A_HARD_POINT * max(tiles.points[ord(tile)] - 3, 0),
        lambda one, other: _A_REPEAT if one == other else 0,
        lambda vowels, consonants: _OUT_OF_BALANCE * abs(vowels - consonants) * (abs(vowels - consonants) - 1) / 2,
    )


def learnt_worth(tiles: TileSet, values: Mapping[str, float]) -> Worth:
    """Given values by name: A for a tile, AB for two together, and 2v3c for a balance."""
    return _worth(
        tiles,
        lambda tile: values.get(tiles.faces[tile], 0),
        lambda one, other: values.get(tiles.faces[min(one, other)] + tiles.faces[max(one, other)], 0),
        lambda vowels, consonants: values.get(f"{vowels}v{consonants}c", 0),
    )


def endgame_worth(tiles: TileSet) -> Worth:
    """A tile that is never played counts against its owner, and for the other player."""
    return _worth(tiles, lambda tile: -2 * tiles.points[ord(tile)], lambda *_: 0, lambda *_: _NOT_GOING_OUT)


def _worth(
    tiles: TileSet,
    alone: Callable[[str], float],
    together: Callable[[str, str], float],
    balance: Callable[[int, int], float],
) -> Worth:
    ones, twos = array("i", [0]) * 64, array("i", [0]) * (64 * 64)
    for tile in tiles.bag:
        ones[ord(tile) - 1] = round(100 * alone(tile))
    for one, other in product(tiles.bag, repeat=2):
        twos[(ord(one) - 1) * 64 + ord(other) - 1] = round(100 * together(one, other))
    balances = array("i", [round(100 * balance(*counts)) for counts in product(range(_MOST_OF_A_KIND), repeat=2)])
    return Worth(ones, twos, balances, tiles.set_of(tiles.alphabet.vowels))

"""Tiles as players write them, and as cells: a character for each, with the engine's number for its code."""

import re
import unicodedata
from array import array
from collections import Counter

from wordindex.alphabet import UNKNOWNS, Alphabet
from wordindex.bundled import data_rows
from wordindex.engine.boards.hand import BLANK, MOST_TILES
from wordindex.engine.boards.wordgraph import MOST_LETTERS
from wordindex.errors import BadInput
from wordindex.games.board.rules import STANDARD
from wordindex.memo import Memo
from wordindex.messages import Named

EMPTY, ON_A_RACK = "\0", chr(BLANK + 1)  # an empty square; a blank that is not yet any letter
AS_BLANK = 64  # added to a letter's cell
NO_TILE = "\x7f"

_FIRST_STAND_IN = 0x100000


class TileSet:
    """An alphabet's own tiles, or those of another game in it. `name` is that of its learnt values."""

    def __init__(self, alphabet: Alphabet, game: str) -> None:
        rules = alphabet.rules
        if (
            not alphabet.scored
            or rules.keep_capitals
            or len(rules.letters) >= MOST_LETTERS
            or rules.rack_size > MOST_TILES
        ):
            raise BadInput(
                f"A board needs tiles with points: under {MOST_LETTERS} letters, whose case means nothing, and at most "
                f"{MOST_TILES} to a rack. The {rules.name} alphabet is not so. Build the index with a ",
                Named("language"),
                " that is.",
            )
        self.alphabet = alphabet
        self._cells = {letter: chr(place) for place, letter in enumerate(alphabet.letters, 1)}
        self.faces = {ON_A_RACK: "?"}
        for letter, cell in self._cells.items():
            small = alphabet.written(letter)
            self.faces |= {cell: "".join(map(alphabet.upper, small)), chr(ord(cell) + AS_BLANK): small}
        self.points = array("i", [0, *alphabet.points.values()] + [0] * (2 * AS_BLANK - len(alphabet.letters)))
        self.bag = Counter({self._cells[letter]: count for letter, count in alphabet.counts.items()})
        self.bag[ON_A_RACK] = rules.blanks
        self.name = rules.name if game == STANDARD else game
        if game != STANDARD:
            self._take_tiles_of(game)
        self.for_blanks = self.set_of(set(alphabet.letters) - alphabet.not_for_blanks)
        long = [re.escape(letter) for letter in sorted(rules.letters, key=len, reverse=True) if len(letter) > 1]
        self._pieces = re.compile("|".join([r"\[[^\[\]]*\]", *long, "."]), re.IGNORECASE | re.DOTALL)
        self._by_character: Memo[int, str] = Memo(lambda code: self._cell(chr(code)), most=1 << 12)
        self.has_long = bool(long)

    def _take_tiles_of(self, game: str) -> None:
        for name, letter, points, count in data_rows("boards/tiles.tsv"):
            if name == game:
                cell = self._cells.get(letter, ON_A_RACK)
                self.points[ord(cell)], self.bag[cell] = int(points), int(count)

    def points_of(self, cells: str) -> int:
        return sum(self.points[ord(cell)] for cell in cells)

    def set_of(self, letters: set[str] | frozenset[str]) -> int:
        return sum(1 << ord(self._cells[letter]) - 1 for letter in letters)

    def cells(self, text: str, joining: bool = True) -> str:
        """A dot is an empty square. Unless `joining`, only brackets make one tile of several letters."""
        if not text.isascii():
            text = unicodedata.normalize("NFC", text)
        if "[" not in text and not (joining and self.has_long):
            return text.translate(self._by_character)
        return "".join(map(self._cell, self._pieces.findall(text) if joining else re.findall(r"\[[^\[\]]*\]|.", text)))

    def rack(self, text: str, joining: bool = True) -> str:
        """Sorted, in any case. A space or a comma ends a tile."""
        marked = text.replace(",", " ")
        for sign in UNKNOWNS:
            marked = marked.replace(sign, "?")
        cells = "".join(self.cells(part, joining) for part in marked.split())
        if NO_TILE in cells or len(cells) > self.alphabet.rules.rack_size:
            most = self.alphabet.rules.rack_size
            raise BadInput(f"{text[:40]!r} is no rack. Give up to {most} tiles, as letters, with ? for a blank.")
        return "".join(sorted(cells.translate(_NATURAL)))

    def key(self, cells: str) -> str:
        return "".join(self.alphabet.letters[ord(cell) - 1] for cell in natural(cells))

    def written(self, cells: str) -> str:
        return "".join(map(self.faces.__getitem__, cells))

    def in_groups(self, cells: str) -> str:
        """Sorted tiles, with a space after each kind."""
        return " ".join(self.faces[cell] * count for cell, count in Counter(cells).items())

    def stand_ins(self) -> tuple["array[int]", dict[int, str]]:
        """A character for each cell, and the text for those that stand in for a face of several."""
        codes, long = array("i", [0] * len(self.points)), dict[int, str]()
        for cell, face in self.faces.items():
            codes[ord(cell)] = ord(face) if len(face) == 1 else _FIRST_STAND_IN + ord(cell)
            long |= {codes[ord(cell)]: face} if len(face) > 1 else {}
        return codes, long

    def _cell(self, piece: str) -> str:
        if piece in (".", "?"):
            return EMPTY if piece == "." else ON_A_RACK
        cell = self._cells.get(self.alphabet.fold(piece := piece.strip("[]")), NO_TILE)
        return chr(ord(cell) + AS_BLANK) if cell != NO_TILE and piece.islower() else cell


_NATURAL = {code: code - AS_BLANK for code in range(AS_BLANK + 1, 2 * AS_BLANK - 1)}


def natural(cells: str) -> str:
    """With each blank that is a letter as that letter's own tile."""
    return cells.translate(_NATURAL)


def from_the_bag(cells: str) -> Counter[str]:
    return Counter(ON_A_RACK if ord(cell) > AS_BLANK else cell for cell in cells if cell != EMPTY)


def places_of(rack: str) -> list[int]:
    """Tiles as the engine has them in a hand or a bag."""
    return [ord(cell) - 1 for cell in rack]

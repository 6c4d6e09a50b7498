"""Reading an equation: its parts, and the conditions on its variables."""

import re
from collections.abc import Callable, Iterator
from string import ascii_uppercase
from typing import NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.engine.equations import LONGEST, Piece
from wordindex.engine.patterns import ANY, STAR
from wordindex.errors import BadInput
from wordindex.games.words import notation

MOST_PARTS, MOST_PIECES = 10, 40

_SIZES = r"(\d{1,3})?(-)?(\d{1,3})?"
_LENGTH = re.compile(rf"\|([A-Z]+)\|(?:(<=|>=|<|>)(\d{{1,3}})|={_SIZES})")
_DIFFERENT = re.compile(r"!=([A-Z]+)|([A-Z]) ?!= ?([A-Z])")
_DEFINED = re.compile(r"([A-Z])=\((.+)\)")
_SIZED = re.compile(rf"{_SIZES}:(.*)")
_PIECE = re.compile(r"~?[A-Z]|(?:\[[^\[\]]*\]|[^A-Z~])+|~")
_SYNTAX = "Write patterns with capitals for runs of letters, and ; between them, as in AB;BA;|A|=3."

Bindings = list[str]  # the letters of each variable, by its place in A to Z


class Part(NamedTuple):
    """One word. `mixed` is what follows a /, whose letters may come in any order."""

    pieces: list[Piece]
    lengths: range
    is_mixed: bool = False

    def variables(self) -> set[int]:
        return {piece.variable for piece in self.pieces if piece.variable >= 0}


class Equation:
    """`tests` are the conditions that a solution must meet, beyond each variable's `lengths`."""

    def __init__(self, text: str, alphabet: Alphabet) -> None:
        self._alphabet = alphabet
        self.parts: list[Part] = []
        self.lengths = [range(1, LONGEST)] * len(ascii_uppercase)
        self.shapes: list[tuple[int, Part]] = []  # the pattern that a variable must fit
        self.tests: list[Callable[[Bindings], bool]] = []
        self._named = set[int]()
        for clause in filter(None, "".join(text.split()).split(";")):
            self._take(clause)
        self._require_sense()

    def _take(self, clause: str) -> None:
        if found := _LENGTH.fullmatch(clause):
            self._take_length(
                self._variables(found[1]), _compared(*found.group(2, 3)) if found[2] else _range(*found.group(4, 5, 6))
            )
        elif found := _DIFFERENT.fullmatch(clause):
            some = self._variables(found[1] or found[2] + found[3])
            self.tests.append(lambda bound: len({bound[each] for each in some}) == len(set(some)))
        elif found := _DEFINED.fullmatch(clause):
            (variable,), shape = self._variables(found[1]), self._part(found[2])
            if shape.variables() or shape.is_mixed:
                raise BadInput(
                    f"{clause!r} has a variable or a / in its brackets. Give a plain pattern, as in A=(3:a*)."
                )
            self._take_length([variable], shape.lengths)
            self.shapes.append((variable, shape))
        elif re.search(r"[|=<>()]|!(?![^\[]*\])", clause):
            raise BadInput(f"{clause!r} is no condition. Write one as |A|=3, |AB|>5, |A|=2-4, !=AB or A=(a*).")
        elif re.search(r",(?![^\[]*\])", clause):
            raise BadInput(f"{clause[:60]!r} has a comma. {_SYNTAX}")
        else:
            self.parts.append(self._part(clause))

    def _variables(self, names: str) -> list[int]:
        self._named.update(found := list(map(ascii_uppercase.index, names)))
        return found

    def _take_length(self, variables: list[int], lengths: range) -> None:
        for each in variables:
            own = self.lengths[each]
            self.lengths[each] = range(
                own.start if variables[1:] else max(own.start, lengths.start), min(own.stop, lengths.stop)
            )
        if variables[1:]:
            self.tests.append(lambda bound: sum(len(bound[each]) for each in variables) in lengths)

    def _part(self, clause: str) -> Part:
        sized = _SIZED.fullmatch(clause)
        text, lengths = (sized[4] or STAR, _range(*sized.group(1, 2, 3))) if sized else (clause, range(1, LONGEST))
        if "/" in text[1:]:
            raise BadInput(
                f"{clause!r} has a / inside it. Put that first, to mix all of a word's letters, as in /Aing."
            )
        pieces = [piece for each in _PIECE.findall(text.removeprefix("/")) for piece in self._pieces(each, clause)]
        if not 0 < len(pieces) <= MOST_PIECES:
            raise BadInput(f"{clause[:60]!r} has {len(pieces)} letters and signs. Give from 1 to {MOST_PIECES}.")
        return Part(pieces, lengths, text.startswith("/"))

    def _pieces(self, text: str, clause: str) -> Iterator[Piece]:
        if text[-1] in ascii_uppercase:
            yield Piece(ascii_uppercase.index(text[-1]), text[0] == "~", "", False)
            return
        if text == "~":
            raise BadInput(f"A ~ in {clause!r} has no variable after it. Write ~A for A backwards.")
        for token in notation.parse(text, self._alphabet):
            if notation.is_variable(token):
                raise BadInput(f"{clause!r} has a digit. For a letter that comes again, use a capital, with |A|=1.")
            yield Piece(-1, False, "" if token in (ANY, STAR) else "".join(sorted(token)), token == STAR)

    def _require_sense(self) -> None:
        if not 0 < len(self.parts) <= MOST_PARTS:
            raise BadInput(f"The equation has {len(self.parts)} patterns. Give from 1 to {MOST_PARTS}. {_SYNTAX}")
        in_order = set[int]().union(*(part.variables() for part in self.parts if not part.is_mixed))
        if loose := self._named.union(*(part.variables() for part in self.parts)) - in_order:
            name = ascii_uppercase[min(loose)]
            raise BadInput(
                f"Nothing says what {name} is. Put it in a pattern that has no /, as in {name};/{name}s. "
                "For the letter itself, write it small."
            )


def _compared(sign: str, number: str) -> range:
    size = int(number)
    return {"<": range(size), "<=": range(size + 1), ">": range(size + 1, LONGEST), ">=": range(size, LONGEST)}[sign]


def _range(least: str | None, dash: str | None, most: str | None) -> range:
    if not (least or most):
        raise BadInput("A length has no number. Write it as 5, 3-5, 3- or -5.")
    return range(int(least or 1), int(most or 0) + 1 if most else LONGEST if dash else int(least or 1) + 1)

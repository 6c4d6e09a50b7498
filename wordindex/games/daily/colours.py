"""Wordle's clues: what each guess's colours say of the answer, and where two of them cannot both be right."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from wordindex.alphabet import Alphabet
from wordindex.errors import BadInput
from wordindex.phrasing import counted, listed

GREEN, YELLOW, BLACK = "gyb"

_SQUARES = str.maketrans(
    {"🟩": GREEN, "🟧": GREEN, "🟨": YELLOW, "🟦": YELLOW, "⬛": BLACK, "⬜": BLACK, "\ufe0f": None}
)
_ALSO_BLACK = str.maketrans(dict.fromkeys("x.-_", BLACK))
_HOW = "Write a guess, = and a colour for each letter: g for green, y for yellow and b for grey, as in crane=bybbg."


class Clue:
    """`fewest` and `most` are the times that the answer can have each of the guess's letters."""

    def __init__(self, text: str, alphabet: Alphabet) -> None:
        guess, sign, colours = text.partition("=")
        self.colours = colours.lower().translate(_SQUARES).translate(_ALSO_BLACK)
        if not sign or self.colours.strip(GREEN + YELLOW + BLACK):
            raise BadInput(f"{text[:40]!r} is no clue. {_HOW}")
        self.key, self.name, self._alphabet = alphabet.key(guess), f"{guess}={self.colours}", alphabet
        if len(self.key) != len(self.colours):
            sizes = f"{counted(len(self.key), 'letter')}, but {counted(len(self.colours), 'colour')}"
            raise BadInput(f"{text[:40]!r} has {sizes}. Give one colour for each letter.")
        pairs = list(zip(self.key, self.colours, strict=True))
        self.greens = {place: letter for place, (letter, colour) in enumerate(pairs) if colour == GREEN}
        self.misses = {place: letter for place, (letter, colour) in enumerate(pairs) if colour != GREEN}
        self.fewest = Counter(letter for letter, colour in pairs if colour != BLACK)
        self.most = {letter: self.fewest[letter] for letter, colour in pairs if colour == BLACK}
        for place, (letter, colour) in enumerate(pairs):
            if colour == YELLOW and (letter, BLACK) in pairs[:place]:
                cause = f"In {self.name}, a grey {self.named(letter)} comes before a yellow one"
                raise BadInput(f"{cause}, but the game colours the first of them. Check its colours.")

    def named(self, letter: str) -> str:
        return self._alphabet.in_capitals(letter)

    def allows(self, key: str) -> bool:
        return (
            self.is_used_by(key)
            and all(key[place] != letter for place, letter in self.misses.items())
            and all(key.count(letter) <= most for letter, most in self.most.items())
        )

    def is_used_by(self, key: str) -> bool:
        """Whether a guess keeps its greens in place and has its yellows, as hard mode demands."""
        return all(key[place] == letter for place, letter in self.greens.items()) and all(
            key.count(letter) >= fewest for letter, fewest in self.fewest.items()
        )


def clues_in(texts: Sequence[str], alphabet: Alphabet) -> list[Clue]:
    """Read some clues, and refuse them if they cannot all be right, whatever the words."""
    clues = [
        Clue(each, alphabet) for text in texts for each in re.sub(r" ?[=:] ?", "=", text).replace(",", " ").split()
    ]
    for size in (1, 2):
        for some in combinations(clues, size):
            if fault := next(_faults(some), None):
                names = f"{some[0].name} contradicts {some[1].name if some[1:] else 'itself'}"
                raise BadInput(f"{names}: {fault}. Check the letters and colours.")
    if clues and (fault := next(_faults_of_room(clues), None)):
        raise BadInput(f"{listed([each.name for each in clues])} cannot all be right: {fault}. Check the colours.")
    return clues


def _faults(clues: Sequence[Clue]) -> Iterator[str]:
    if len(clues[0].key) != len(clues[-1].key):
        yield "they differ in length"
    for one, other in ((clues[0], clues[-1]), (clues[-1], clues[0])):
        for place, letter in one.greens.items():
            if other.greens.get(place, letter) != letter:
                yield f"letter {place + 1} cannot be both {one.named(letter)} and {one.named(other.greens[place])}"
            if other.misses.get(place) == letter:
                yield f"letter {place + 1} is {one.named(letter)} in one, and is not in the other"
        for letter, most in other.most.items():
            if one.fewest[letter] > most:
                has = f"only {most}" if most else "none"
                needs = f"{one.fewest[letter]} or more of {one.named(letter)}"
                yield f"one says that the word has {needs}, and the other {has}"
    yield from _faults_of_room(clues)


def _faults_of_room(clues: Sequence[Clue]) -> Iterator[str]:
    places, greens, needed = range(len(clues[0].key)), dict[int, str](), Counter[str]()
    for clue in clues:
        greens |= clue.greens
        needed |= clue.fewest
    needed |= Counter(greens.values())
    if needed.total() > len(places):
        yield f"the word would need {needed.total()} letters, and has {len(places)}"
    for letter, count in needed.items():
        missed = {place for clue in clues for place, other in clue.misses.items() if other == letter}
        if sum(greens.get(place, letter) == letter and place not in missed for place in places) < count:
            yield f"{clues[0].named(letter)} has no place left to go"
        if any(clue.most.get(letter, count) < count for clue in clues):
            yield f"{clues[0].named(letter)} is green in more places than the word has it"

"""Ladders on a terminal."""

from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

from wordindex.alphabet import Alphabet
from wordindex.games.ladder import Ladder
from wordindex.phrasing import counted
from wordindex.query.declaration import Columns
from wordindex.terminal import draw

COLUMNS = Columns(["ladder"], attrgetter("words"))


def draw_upright(ladders: Iterable[Ladder], alphabet: Alphabet) -> None:
    for ladder in ladders:
        for rung in zip(ladder.words, ladder.keys, ladder.changes, strict=True):
            draw.say("  ", *_marked(*rung, alphabet))
        draw.say((_about(ladder), draw.QUIET))


def draw_in_lines(ladders: Iterable[Ladder], alphabet: Alphabet) -> None:
    for ladder in ladders:
        draw.say(*in_a_line(ladder, alphabet), " ", (_about(ladder), draw.QUIET))


def _about(ladder: Ladder) -> str:
    return counted(ladder.steps, "step") + (", with an offensive word" if ladder.offensive else "")


def in_a_line(ladder: Ladder, alphabet: Alphabet) -> Iterator[draw.Piece]:
    for number, rung in enumerate(zip(ladder.words, ladder.keys, ladder.changes, strict=True)):
        if number:
            yield " → "
        yield from _marked(*rung, alphabet)


def _marked(word: str, key: str, places: Sequence[int], alphabet: Alphabet) -> list[draw.Piece]:
    """A word with its new letters in capitals, which marks them even without colour."""
    letters = word if len(word) == len(key) else alphabet.spell(key)
    return [(alphabet.upper(letter), draw.MARK) if place in places else letter for place, letter in enumerate(letters)]

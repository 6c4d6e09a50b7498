"""Letter Boxed: a chain of words that uses every letter round a square, never two in a row from one side."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from operator import attrgetter
from typing import Annotated, NamedTuple

from wordindex.errors import BadInput
from wordindex.games import TODAYS
from wordindex.games.daily.hints import Hinting, Hints, draw_hints_first, hints_for
from wordindex.games.daily.letters import by_fame, is_offensive, letters_in, require_different, words_from
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo
from wordindex.messages import Adjusted, Message
from wordindex.phrasing import counted, listed, marked
from wordindex.query.declaration import Columns, query
from wordindex.query.fields import Argument, Option, refusal
from wordindex.query.request import Paged, Scoped
from wordindex.query.results import Results
from wordindex.terminal import draw

SIDES, SHORTEST, MOST_WORDS = 4, 3, 3


class Chain(NamedTuple):
    words: tuple[str, ...]
    keys: tuple[str, ...]
    offensive: bool = False


class BoxedRequest(Scoped, Paged):
    sides: Annotated[tuple[str, ...], Argument("The letters of each of the four sides.", "SIDE")]
    max_words: Annotated[int, Option("The most words in a solution, up to 3.", minimum=1)] = MOST_WORDS


class BoxedHintsRequest(BoxedRequest, Hinting):
    pass


class _Word(NamedTuple):
    rank: int  # from 0, for the best known
    word: int
    key: str
    letters: int  # a bit for each that it uses


def _draw(lexicon: Lexicon, request: BoxedRequest, found: Iterable[Chain]) -> None:
    draw_hints_first(boxed_hints(lexicon, request.as_a(BoxedHintsRequest)))
    draw.lines([marked(" → ".join(each.words), each.offensive)] for each in found)


@query(
    group=TODAYS,
    example="boxed rme wcl tgk api --limit 5",
    columns=Columns(["words"], attrgetter("words")),
    view=_draw,
    screenful=lambda _: 20,
)
def boxed(lexicon: Lexicon, request: BoxedRequest) -> Results[Chain]:
    """Solve a Letter Boxed in one, two or three words: the fewest first, and then the best known."""
    if request.max_words > MOST_WORDS:
        raise refusal("max_words", request.max_words, f"Give from 1 to {MOST_WORDS}.")
    side_of = _sides_of(lexicon, request.sides)
    bits, words, notes = {letter: 1 << place for place, letter in enumerate(side_of)}, list[_Word](), list[str]()
    sides = ("".join(letter for letter in side_of if side_of[letter] == side) for side in range(SIDES))
    stays_on_a_side = re.compile("|".join(f"[{re.escape(side)}]{{2}}" for side in sides)).search
    made, key_of = words_from(lexicon, "".join(side_of), SHORTEST, request), lexicon.words.key
    for word in by_fame(lexicon, [word for word in made if not stays_on_a_side(key_of(word))]):
        key = key_of(word)
        words.append(_Word(len(words), word, key, sum(map(bits.__getitem__, set(key)))))
    spellings = Memo[int, str](lambda word: lexicon.spellings(word)[0])
    offensive = {each.word for each in words if is_offensive(lexicon, each.word)}

    def chains() -> Iterator[Chain]:
        whole, some = sum(bits.values()), tuple[_Word, ...]()
        searches = (_alone, _in_twos, _in_threes)[: request.max_words]
        for some in chain.from_iterable(search(words, whole, request.budget.check) for search in searches):
            _, numbers, keys, _ = zip(*some, strict=True)
            yield Chain(tuple(map(spellings.__getitem__, numbers)), keys, not offensive.isdisjoint(numbers))
        if not some:
            notes.append(_why_none(lexicon, "".join(side_of), words, request.max_words))

    return Results(chains(), request.limit, request.offset, notes=notes)


@hints_for(boxed)
def boxed_hints(lexicon: Lexicon, request: BoxedHintsRequest) -> Hints:
    """Give hints, and no answer: the lengths and first letters of the best solution's words."""
    found = boxed(lexicon, request.as_a(BoxedRequest, limit=None, offset=0))
    if not (best := next(found, None)):
        return Hints(tuple(found.notes))

    def beginnings(size: int) -> str:
        return listed([lexicon.alphabet.in_capitals(key[:size]) for key in best.keys])

    lengths = listed([str(len(key)) for key in best.keys])
    return Hints(
        (
            f"It can be done in {counted(len(best.keys), 'word')}, of {lengths} letters.",
            f"Begin with {beginnings(1)}.",
            f"Begin with {beginnings(2)}.",
        )
    )


def _sides_of(lexicon: Lexicon, given: Sequence[str]) -> dict[str, int]:
    """Each letter's side. The letters may also be given in one run, round the square."""
    sides = [letters_in(lexicon, side) for side in given]
    if len(sides) == 1:
        parts = [
            letters_in(lexicon, side) for side in given[0].translate(dict.fromkeys(map(ord, ",/|;-"), " ")).split()
        ]
        size = len(sides[0]) // SIDES
        in_one_run = [sides[0][n * size : (n + 1) * size] for n in range(SIDES)]
        sides = in_one_run if len(parts) in (1, len(sides[0])) and size * SIDES == len(sides[0]) else parts
    if len(sides) != SIDES or len(set(map(len, sides))) > 1 or not sides[0]:
        sizes = listed([str(len(side)) for side in sides] or ["no"])
        raise BadInput(
            f"The sides have {sizes} letters, but the box has four sides of one size. Give them as: rme wcl tgk api"
        )
    require_different(lexicon, "".join(sides), "the box")
    return {letter: number for number, side in enumerate(sides) for letter in side}


def _alone(words: list[_Word], whole: int, _: Callable[[], None]) -> Iterator[tuple[_Word, ...]]:
    return ((each,) for each in words if each.letters == whole)


def _in_twos(words: list[_Word], whole: int, check: Callable[[], None]) -> Iterator[tuple[_Word, ...]]:
    """By their less known word. The game ends once every letter is used, so the first word does not use them all."""
    starting, having = defaultdict[str, int](int), defaultdict[str, int](int)  # sets of words, as a bit for each rank
    for each in words:
        starting[each.key[0]] |= (bit := 1 << each.rank)
        for letter in each.key:
            having[letter] |= bit
    pairs = []
    for first in (each for each in words if each.letters != whole):
        check()
        seconds = starting[first.key[-1]] if len(having) == whole.bit_count() else 0
        for letter in having.keys() - first.key:
            seconds &= having[letter]
        while seconds:
            rank = seconds.bit_length() - 1
            pairs.append((max(first.rank, rank), min(first.rank, rank), first.rank, rank))
            seconds ^= 1 << rank
    return ((words[first], words[second]) for _, _, first, second in sorted(pairs))


def _in_threes(words: list[_Word], whole: int, check: Callable[[], None]) -> Iterator[tuple[_Word, ...]]:
    """Each word in turn joins those that are better known, so the best solutions are found first."""
    starting, ending = defaultdict[str, list[_Word]](list), defaultdict[str, list[_Word]](list)
    for new in words:
        after, before = starting[new.key[-1]], ending[new.key[0]]
        found = []
        for second in after:
            check()
            found += [
                (new, second, third)
                for third in _finishing(starting[second.key[-1]], whole & ~(new.letters | second.letters))
            ]
        for other in before:
            check()
            needed = whole & ~(new.letters | other.letters)
            found += [(other, new, third) for third in _finishing(after, needed)]
            firsts = (each for each in ending[other.key[0]] if each.letters & needed == needed)
            found += [(first, other, new) for first in firsts if first.letters | other.letters != whole]
        yield from sorted((some for some in found if len(set(some)) == len(some)), key=_fame)
        starting[new.key[0]].append(new)
        ending[new.key[-1]].append(new)


def _finishing(words: list[_Word], needed: int) -> list[_Word]:
    return [each for each in words if each.letters & needed == needed] if needed else []


def _fame(some: tuple[_Word, ...]) -> list[int]:
    return sorted((each.rank for each in some), reverse=True)


def _why_none(lexicon: Lexicon, letters: str, words: list[_Word], most: int) -> str:
    used = set("".join(each.key for each in words))
    if unused := [lexicon.alphabet.in_capitals(letter) for letter in letters if letter not in used]:
        return f"No word that can be played has {listed(list(islice(unused, 6)), 'or')}. Check the sides."
    more = Message(" Raise ", Adjusted("max_words", MOST_WORDS), ".") if most < MOST_WORDS else " Check the sides."
    return Message(f"No chain of up to {counted(most, 'word')} uses every letter.", more)

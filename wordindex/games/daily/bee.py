"""Spelling Bee: words of seven letters, reused freely, that all have the centre one."""

from collections.abc import Iterable
from typing import Annotated, NamedTuple

from wordindex.errors import BadInput
from wordindex.games import TODAYS
from wordindex.games.daily.hints import (
    Hinting,
    Hints,
    counts_of,
    draw_hints_first,
    hints_for,
)
from wordindex.games.daily.letters import by_fame, is_offensive, letters_in, require_different, words_from
from wordindex.lexicon.lexicon import Lexicon
from wordindex.phrasing import counted, marked
from wordindex.query.declaration import Columns, query
from wordindex.query.fields import Argument
from wordindex.query.request import Paged, Scoped
from wordindex.query.results import Listed
from wordindex.terminal import draw

LETTERS, SHORTEST = 7, 4


class BeeWord(NamedTuple):
    word: str
    points: int
    pangram: bool
    likely: bool  # that the game takes it
    key: str
    offensive: bool = False


class BeeRequest(Scoped, Paged):
    letters: Annotated[str, Argument("The seven letters, with the centre one first.", spread=True)]


class BeeHintsRequest(BeeRequest, Hinting):
    pass


def _draw(lexicon: Lexicon, request: BeeRequest, found: Iterable[BeeWord]) -> None:
    words = list(found)
    draw_hints_first(bee_hints(lexicon, request.as_a(BeeHintsRequest)))
    groups = {
        "Pangrams": [each for each in words if each.pangram],
        "Likely": [each for each in words if each.likely and not each.pangram],
        "Long shots": [each for each in words if not (each.likely or each.pangram)],
    }
    for name, some in groups.items():
        if some:
            draw.say((name, draw.MARK if name == "Pangrams" else draw.BOLD))
            shots = {each.word: " (a long shot)" for each in some if each.pangram and not each.likely}
            draw.across(f"{marked(each.word, each.offensive)} {each.points}{shots.get(each.word, '')}" for each in some)


@query(
    group=TODAYS,
    example="bee eaclnow",
    columns=Columns(
        ("word", "points", "pangram", "likely"),
        lambda each: (
            each.word,
            each.points,
            "pangram" if each.pangram else "",
            "likely" if each.likely else "long shot",
        ),
    ),
    view=_draw,
    none="No word of four letters or more has the centre letter, and only those others. Is the centre letter first?",
)
def bee(lexicon: Lexicon, request: BeeRequest) -> Listed[BeeWord]:
    """Solve a Spelling Bee: the pangrams, then the likely words, and then the long shots."""
    letters = letters_in(lexicon, request.letters)
    if len(letters) != LETTERS:
        raise BadInput(
            f"A Spelling Bee has {LETTERS} letters, and that is {len(letters)}. Give the centre one, and then the rest."
        )
    require_different(lexicon, letters, "a Spelling Bee")
    keys = {word: lexicon.words.key(word) for word in words_from(lexicon, letters, SHORTEST, request)}
    keys = {word: keys[word] for word in by_fame(lexicon, [word for word in keys if letters[0] in keys[word]])}
    familiar = lexicon.rescoped(vocab="familiar") if lexicon.ranked else lexicon
    pangrams = [word for word, key in keys.items() if len(set(key)) == LETTERS]

    def record(word: int) -> BeeWord:
        key, is_pangram = keys[word], word in pangrams
        points = (1 if len(key) == SHORTEST else len(key)) + (LETTERS if is_pangram else 0)
        # Every Bee has a pangram, so the best known is likely however rare it is.
        is_likely = (familiar.admits(word) or word in pangrams[:1]) and not is_offensive(lexicon, word)
        return BeeWord(lexicon.spellings(word)[0], points, is_pangram, is_likely, key, is_offensive(lexicon, word))

    found = sorted(map(record, keys), key=lambda each: (each.offensive, not each.pangram, not each.likely))
    listed = Listed(found).cut_to(request.limit, request.offset)
    listed.notes = (
        [] if pangrams or not found else ["No word has all seven letters, as one does in every Bee. Check them."]
    )
    return listed


@hints_for(bee)
def bee_hints(lexicon: Lexicon, request: BeeHintsRequest) -> Hints:
    """Give hints, and no answer: the likely words, counted by first letter and length."""
    likely = [each for each in bee(lexicon, request.as_a(BeeRequest, limit=None, offset=0)) if each.likely]
    pangrams = [each.key for each in likely if each.pangram]
    points = counted(sum(each.points for each in likely), "point")
    hints = [f"{counted(len(likely), 'likely word')}, worth {points}, with {counted(len(pangrams), 'pangram')}."]
    hints[0] += "" if pangrams else " Every Bee has one, so check the letters."
    hints += [
        f"A pangram has {len(key)} letters, and begins with {lexicon.alphabet.in_capitals(key[0])}."
        for key in pangrams[:1]
    ]
    return Hints(tuple(hints), counts_of((each.key for each in likely), lexicon.alphabet))

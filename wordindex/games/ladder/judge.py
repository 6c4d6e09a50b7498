"""The rules of the game: whether a ladder is sound, and how good."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordindex.engine.ladders.detours import differences
from wordindex.errors import BadInput
from wordindex.games.ladder.moves import Moves, can_resize, changed, move_between
from wordindex.games.ladder.requests import LadderRequest, MoveRequest
from wordindex.games.ladder.search import LadderSearch
from wordindex.games.words.breaks import is_phrase
from wordindex.games.words.lookup import why_missing, why_no_key
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Remedy
from wordindex.phrasing import counted
from wordindex.query.request import MIN_LENGTH


class Check(NamedTuple):
    valid: bool
    steps: int
    par: int | None  # the fewest steps to the goal, if both ends are words and any ladder joins them
    message: str
    solved: bool  # valid, and at the goal
    stars: int  # 3 for par, 2 for up to two steps over, 1 for any other solution
    changes: tuple[tuple[int, ...], ...]  # for each sound rung, the places of its new letters
    rung: int | None = None  # the first wrong one, counting from 1


def check(lexicon: Lexicon, words: Sequence[str], end: str | None, request: MoveRequest) -> Check:
    """Judge a whole ladder or, given the `end` that it is heading for, the rungs so far."""
    if len(words) < (2 if end is None else 1):
        raise BadInput("A ladder has at least two words. Give every rung, as in: cat cot dot dog")
    moves = request.moves
    keys = [lexicon.alphabet.fold_word(word) for word in words]
    goal = keys[-1] if end is None else lexicon.alphabet.fold_word(end)
    steps, par = len(words) - 1, None
    ends_are_words = all(lexicon.alphabet.is_key(key) and lexicon.find(key) for key in (keys[0], goal))
    if ends_are_words and can_resize(keys[0], goal, moves):
        any_short = request.as_a(LadderRequest, min_length=min(MIN_LENGTH, *map(len, keys)) or 1)
        shortest = LadderSearch(lexicon, words[0], end or words[-1], any_short).first()
        par = shortest.steps if shortest else None
    changes = ((), *(changed(before, after) for before, after in pairwise(keys)))
    for rung in range(len(words)):
        request.budget.check()
        if fault := fault_of_last(lexicon, words[: rung + 1], keys[: rung + 1], moves):
            return Check(False, steps, par, fault, False, 0, changes[:rung], rung + 1)
    taken = counted(steps, "step")
    if keys[-1] != goal or par is None:
        return Check(True, steps, par, f"{taken} so far.", False, 0, changes)
    over = steps - par
    message = f"{taken}: {over} over par of {par}." if over else f"{taken}: that is par!"
    return Check(True, steps, par, message, True, 3 - (over > 0) - (over > 2), changes)


def fault_of_last(lexicon: Lexicon, words: Sequence[str], keys: list[str], moves: Moves) -> str | None:
    """What is wrong with the last of some rungs."""
    word, key = words[-1], keys[-1]
    if not lexicon.alphabet.is_key(key):
        return why_no_key(lexicon, word)
    if len(keys) > 1 and (move := move_between(keys[-2], key)) not in moves and key != keys[-2]:
        both = f"{words[-2]} {word}"
        if not move and not is_phrase(lexicon, both) and is_phrase(lexicon.rescoped(phrases=True), both):
            return Message(
                f"{words[-2]!r} to {word!r} changes more than one letter. If {both!r} is one rung, use ",
                Remedy("phrases", True),
                ".",
            )
        if move and move != "anagram":
            return f"{words[-2]!r} to {word!r} would {move} a letter, which is not a move in this game."
        if len(keys[-2]) != len(key):
            return f"{word!r} has {counted(len(key), 'letter')}, but {words[-2]!r} has {len(keys[-2])}."
        return f"{words[-2]!r} to {word!r} changes {differences(keys[-2], key)} letters; a step changes one."
    if key in keys[:-1]:
        return f"{word!r} is already on the ladder."
    return None if lexicon.find(key) else why_missing(lexicon, key, word)

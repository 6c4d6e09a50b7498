"""The rules of the game: whether a ladder is sound, where a player may go next, and hints."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from wordindex.engine.detours import differences
from wordindex.engine.rings import Rings
from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Remedy
from wordindex.options import MIN_LENGTH
from wordindex.phrasing import counted
from wordindex.puzzles.clues import clue
from wordindex.queries.breaks import is_phrase
from wordindex.queries.ladder.course import Course
from wordindex.queries.ladder.moves import RESIZING, can_resize, changed, move_between
from wordindex.queries.ladder.search import LadderSearch
from wordindex.queries.lookup import require, why_missing, why_no_key
from wordindex.requests import LadderRequest, MoveRequest, Moves

HINT_LEVELS = 3


class Check(NamedTuple):
    valid: bool
    steps: int
    par: int | None  # the fewest steps to the goal, if both ends are words and any ladder joins them
    message: str
    solved: bool  # valid, and at the goal
    stars: int  # 3 for par, 2 for up to two steps over, 1 for any other solution
    changes: tuple[tuple[int, ...], ...]  # for each sound rung, the places of its new letters
    rung: int | None = None  # the first wrong one, counting from 1


class Hint(NamedTuple):
    hint: str
    level: int
    steps_left: int | None  # None at a dead end
    word: str | None = None  # at the last level


class NextWord(NamedTuple):
    word: str
    distance: int | None  # to the goal, if one was named and can be reached
    clue: str | None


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
        if fault := _fault(lexicon, words[: rung + 1], keys[: rung + 1], moves):
            return Check(False, steps, par, fault, False, 0, changes[:rung], rung + 1)
    taken = counted(steps, "step")
    if keys[-1] != goal or par is None:
        return Check(True, steps, par, f"{taken} so far.", False, 0, changes)
    over = steps - par
    message = f"{taken}: {over} over par of {par}." if over else f"{taken}: that is par!"
    return Check(True, steps, par, message, True, 3 - (over > 0) - (over > 2), changes)


def _fault(lexicon: Lexicon, words: Sequence[str], keys: list[str], moves: Moves) -> str | None:
    """What is wrong with the last of some rungs."""
    word, key = words[-1], keys[-1]
    if not lexicon.alphabet.is_key(key):
        return why_no_key(lexicon, word)
    if len(keys) > 1 and (move := move_between(keys[-2], key)) not in moves and key != keys[-2]:
        both = f"{words[-2]} {word}"
        if not move and not is_phrase(lexicon, both) and is_phrase(lexicon.rescoped(phrases=True), both):
            return Message(
                f"{words[-2]!r} to {word!r} is no step. If {both!r} is one rung, use ", Remedy("phrases", True), "."
            )
        if move and move != "anagram":
            return f"{words[-2]!r} to {word!r} would {move} a letter, which is not a move in this game."
        if len(keys[-2]) != len(key):
            return f"{word!r} has {len(key)} letters, but {words[-2]!r} has {len(keys[-2])}."
        return f"{words[-2]!r} to {word!r} changes {differences(keys[-2], key)} letters; a step changes one."
    if key in keys[:-1]:
        return f"{word!r} is already on the ladder."
    return None if lexicon.find(key) else why_missing(lexicon, key, word)


def hint(lexicon: Lexicon, words: Sequence[str], end: str, level: int, request: MoveRequest) -> Hint:
    """Help from the last of the player's rungs: where to change, then a clue, then the word."""
    if not words or level not in range(1, HINT_LEVELS + 1):
        raise BadInput(f"A hint needs the rungs so far, and a level from 1 to {HINT_LEVELS}.")
    goal, *behind, here = (lexicon.words.key(require(lexicon, word)) for word in (end, *words))
    if here == goal:
        return Hint("You are there already.", level, 0)
    avoid = tuple(word for word, key in zip(words, behind, strict=False) if key not in (here, goal))
    onwards = request.as_a(LadderRequest, avoid=avoid)
    ladder = LadderSearch(lexicon.rescoped(classroom=True), words[-1], end, onwards).first()
    if not ladder:
        return Hint("This is a dead end. Undo a step.", level, None)
    word, key = ladder.words[1], ladder.keys[1]
    if level == HINT_LEVELS:
        return Hint(f"Try {word}.", level, ladder.steps, word)
    move, places = move_between(here, key), changed(here, key)
    action = {"insert": "Add a letter", "delete": "Drop a letter", "anagram": "Mix the letters"}.get(
        move or ""
    ) or f"Change letter {places[0] + 1}"
    if level == 1:
        return Hint(f"{action}. The goal is {counted(ladder.steps, 'step')} away.", level, ladder.steps)
    meaning = clue(lexicon, key)
    if not meaning and move == "substitute":
        meaning = f"it becomes a {'vowel' if key[places[0]] in lexicon.alphabet.vowels else 'consonant'}"
    return Hint(f"{action}: {meaning}." if meaning else f"{action}.", level, ladder.steps)


def next_words(lexicon: Lexicon, words: Sequence[str], end: str | None, request: MoveRequest) -> list[NextWord]:
    """The classroom words that could follow some rungs, nearest the goal first."""
    if not words:
        raise BadInput("Give the rungs so far: at least the first word.")
    whole, fit = lexicon.rescoped(vocab="full"), lexicon.rescoped(classroom=True)
    *behind, here = (lexicon.words.key(require(whole, word)) for word in words)
    stops = [here, lexicon.words.key(require(whole, end))] if end else [here]
    lengths = fit.lengths(1) if request.moves & RESIZING else fit.lengths(len(here), len(here))
    course = Course.of_lengths(fit, lengths, request.moves, map(len, stops)).admitting(dict.fromkeys(stops, ""))
    course = course.without(map(course.node, [*behind, here]))
    choices = course.graph.neighbours(course.node(here))
    distances = _distances(course, choices, course.node(stops[-1]), request) if end else {}
    ranked = sorted(
        (node not in distances, distances.get(node), course.graph.cost(node), course.graph.key(node), node)
        for node in choices
    )
    return [NextWord(course.spelling(node), distance, clue(lexicon, key)) for _, distance, _, key, node in ranked]


def _distances(course: Course, nodes: list[int], goal: int, request: MoveRequest) -> dict[int, int]:
    """The steps to the goal from those of some nodes that can reach it."""
    rings = Rings(course.graph, True, request.budget.check)
    rings.begin(goal)
    while None in map(rings.steps, nodes) and rings.grow():
        pass
    return {node: steps for node in nodes if (steps := rings.steps(node)) is not None}

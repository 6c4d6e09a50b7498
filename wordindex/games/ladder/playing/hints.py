"""Help for a player: hints, and the words that could come next. Both prefer everyday words."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from wordindex.engine.ladders.rings import Rings
from wordindex.errors import BadInput
from wordindex.games.ladder.course import Course
from wordindex.games.ladder.everyday import is_everyday
from wordindex.games.ladder.moves import ACTIONS, RESIZING, changed, move_between
from wordindex.games.ladder.requests import LadderRequest, MoveRequest
from wordindex.games.ladder.search import LadderSearch
from wordindex.games.words.clueing import clue
from wordindex.games.words.lookup import require
from wordindex.lexicon.classroom import OLDER
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named
from wordindex.phrasing import counted

HINT_LEVELS = 3
_DETOUR = 2  # the most steps that a hint will add to keep to classroom words


class Hint(NamedTuple):
    hint: str
    level: int
    steps_left: int | None  # by the way that it points; None at a dead end
    word: str | None = None  # at the last level
    everyday: bool | None = None  # whether the word that it points to is


class NextWord(NamedTuple):
    word: str
    distance: int | None  # to the goal, if one was named and can be reached
    clue: str | None
    everyday: bool = True
    everyday_distance: int | None = None  # to the goal by classroom words alone, if it is one and they reach it


def _require_rungs(words: Sequence[str]) -> None:
    if not words:
        raise BadInput("Give the rungs so far: at least the first word.")


def hint(lexicon: Lexicon, words: Sequence[str], end: str, level: int, request: MoveRequest) -> Hint:
    """Help from the last of the player's rungs: where to change, then a clue, then the word."""
    _require_rungs(words)
    if level not in range(1, HINT_LEVELS + 1):
        raise BadInput(Named("level"), f" cannot be {level}. Give a level from 1 to {HINT_LEVELS}.")
    goal, *behind, here = (lexicon.words.key(require(lexicon, word)) for word in (end, *words))
    if here == goal:
        return Hint("You are there already.", level, 0)
    avoid = tuple(word for word, key in zip(words, behind, strict=False) if key not in (here, goal))
    fit, onwards = lexicon.rescoped(clean=True), request.as_a(LadderRequest, avoid=avoid)
    if not (shortest := LadderSearch(fit, words[-1], end, onwards).first()):
        return Hint("This is a dead end. Undo a step.", level, None)
    near_enough = onwards.as_a(LadderRequest, max_steps=shortest.steps + _DETOUR)
    familiar = (LadderSearch(each, words[-1], end, near_enough).first() for each in _familiar(fit))
    ladder = next(filter(None, familiar), shortest)
    word, key = ladder.words[1], ladder.keys[1]
    everyday = key == goal or is_everyday(lexicon, key)
    if level == HINT_LEVELS:
        text = f"Try {word}."
    elif level == 1:
        way = " in everyday words" if ladder.steps > shortest.steps else ""
        text = f"{_action(here, key)}. The goal is {counted(ladder.steps, 'step')} away{way}."
    else:
        text = ": ".join(filter(None, [_action(here, key), _meaning(lexicon, here, key)])) + "."
    text += "" if everyday else " It is not an everyday word."
    return Hint(text, level, ladder.steps, word if level == HINT_LEVELS else None, everyday)


def _familiar(fit: Lexicon) -> list[Lexicon]:
    """The classroom words, and then the common ones."""
    common = [fit.rescoped(vocab="common")] if fit.ranked and fit.scope.vocab == "full" else []
    return [fit.rescoped(classroom=OLDER), *common] if fit.library.classroom.applies else common


def _action(here: str, key: str) -> str:
    move = move_between(here, key) or "substitute"
    return f"Change letter {changed(here, key)[0] + 1}" if move == "substitute" else ACTIONS[move].capitalize()


def _meaning(lexicon: Lexicon, here: str, key: str) -> str | None:
    if (meaning := clue(lexicon, key)) or move_between(here, key) != "substitute":
        return meaning
    return f"it becomes a {'vowel' if key[changed(here, key)[0]] in lexicon.alphabet.vowels else 'consonant'}"


def next_words(lexicon: Lexicon, words: Sequence[str], end: str | None, request: MoveRequest) -> list[NextWord]:
    """The inoffensive words that could follow some rungs. Everyday ways to the goal come first, the nearest first."""
    _require_rungs(words)
    whole, fit = lexicon.rescoped(vocab="full"), lexicon.rescoped(clean=True)
    rungs = [lexicon.words.key(require(whole, word)) for word in words]
    goal = lexicon.words.key(require(whole, end)) if end else None
    distances = _onwards(fit, rungs, goal, request)
    familiar = _onwards(fit.rescoped(classroom=OLDER), rungs, goal, request)
    found = {
        key: NextWord(
            fit.records.spelling(fit.words.find(key)),
            distance,
            clue(lexicon, key),
            is_everyday(lexicon, key),
            familiar.get(key),
        )
        for key, distance in distances.items()
    }

    def rank(key: str) -> tuple[object, ...]:
        _, distance, _, everyday, everyday_distance = found[key]
        nearness = inf if everyday_distance is None else everyday_distance, distance is None, not everyday, distance
        return *nearness, fit.words.rarity(fit.words.find(key)), key

    return [found[key] for key in sorted(found, key=rank)]


def _onwards(fit: Lexicon, rungs: Sequence[str], goal: str | None, request: MoveRequest) -> dict[str, int | None]:
    """Each key that could follow some rungs, with its steps to the goal if it can reach that."""
    here, stops = rungs[-1], [rungs[-1], goal or rungs[-1]]
    lengths = fit.lengths(1) if request.moves & RESIZING else fit.lengths(len(here), len(here))
    course = Course.of_lengths(fit, lengths, request.moves, map(len, stops)).admitting(dict.fromkeys(stops, ""))
    course = course.without(map(course.node, rungs))
    nodes = course.graph.neighbours(course.node(here))
    if not goal:
        return dict.fromkeys(map(course.graph.key, nodes))
    rings = Rings(course.graph, True, request.budget.check)
    rings.begin(course.node(goal))
    while None in map(rings.steps, nodes) and rings.grow():
        pass
    return {course.graph.key(node): rings.steps(node) for node in nodes}

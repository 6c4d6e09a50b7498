"""The moves of a ladder, between keys."""

from typing import Literal

from wordindex.alphabet import signature
from wordindex.engine.ladders.detours import differences

Move = Literal["substitute", "insert", "delete", "anagram"]
Moves = frozenset[str]

SUBSTITUTE: Moves = frozenset({"substitute"})
RESIZING: Moves = frozenset({"insert", "delete"})
ACTIONS = {
    "substitute": "change a letter",
    "insert": "add a letter",
    "delete": "drop a letter",
    "anagram": "mix the letters",
}
_UNDONE_BY = {"insert": "delete", "delete": "insert"}


def backwards(moves: Moves) -> Moves:
    return frozenset(_UNDONE_BY.get(move, move) for move in moves)


def can_resize(start: str, end: str, moves: Moves) -> bool:
    """Whether the moves can make up any difference in length between two keys."""
    return len(start) == len(end) or ("insert" if len(end) > len(start) else "delete") in moves


def fewest_changes(one: str, other: str) -> int:
    """The letters that must change: those that differ, or between lengths the edit distance."""
    if len(one) == len(other):
        return differences(one, other)
    row = list(range(len(other) + 1))
    for letter in one:
        above, row = row, [row[0] + 1]
        for place, its in enumerate(other):
            row.append(min(above[place] + (letter != its), above[place + 1] + 1, row[-1] + 1))
    return row[-1]


def move_between(one: str, other: str) -> str | None:
    """The move that turns one key into another, if any does."""
    if len(one) == len(other):
        if one != other and signature(one) == signature(other):
            return "anagram"
        return "substitute" if differences(one, other) == 1 else None
    short, long = sorted((one, other), key=len)
    if any(long[:place] + long[place + 1 :] == short for place in range(len(long))):
        return "insert" if long is other else "delete"
    return None


def changed(before: str, after: str) -> tuple[int, ...]:
    """The places in a key whose letters a move put there."""
    places = tuple(place for place, letter in enumerate(after) if letter != before[place : place + 1])
    return places if len(before) == len(after) else places[: len(after) > len(before)]

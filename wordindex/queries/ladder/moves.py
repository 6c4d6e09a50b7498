"""The moves of a ladder, between keys."""

from wordindex.alphabet import signature
from wordindex.engine.detours import differences
from wordindex.requests import Moves

SUBSTITUTE: Moves = frozenset({"substitute"})
RESIZING: Moves = frozenset({"insert", "delete"})
_UNDONE_BY = {"insert": "delete", "delete": "insert"}


def backwards(moves: Moves) -> Moves:
    return frozenset(_UNDONE_BY.get(move, move) for move in moves)


def can_resize(start: str, end: str, moves: Moves) -> bool:
    """Whether the moves can make up any difference in length between two keys."""
    return len(start) == len(end) or ("insert" if len(end) > len(start) else "delete") in moves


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

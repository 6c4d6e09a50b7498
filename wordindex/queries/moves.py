"""The word graph: which words are one move from which."""

from collections.abc import Callable, Collection, Iterable, Mapping
from sys import intern
from typing import get_args

from wordindex.alphabet import signature
from wordindex.errors import BadInput
from wordindex.memo import Memo
from wordindex.options import Move, split
from wordindex.queries.lookup import edits
from wordindex.store.format import EDGE_MOVES, UNRANKED
from wordindex.store.lexicon import Lexicon
from wordindex.store.shelf import Rent

Graph = Mapping[str, tuple[str, ...]]  # key -> the keys one move on; filled as it is read
Moves = frozenset[str]

SUBSTITUTE: Moves = frozenset({"substitute"})
_ROWS_A_WORD = 12  # the price of loading a word with its edges, in rows
_UNDONE_BY = {"insert": "delete", "delete": "insert"}


def parse_moves(given: Iterable[str] | None) -> Moves:
    if given is None:
        return SUBSTITUTE
    moves = frozenset(move.lower() for move in split(list(given)))
    if not moves or not moves <= set(get_args(Move)):
        raise BadInput(f"--moves cannot be {','.join(given)!r}. Choose from {','.join(get_args(Move))}.")
    return moves


def backwards(moves: Moves) -> Moves:
    return moves if moves is SUBSTITUTE else frozenset(_UNDONE_BY.get(move, move) for move in moves)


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


def differences(one: str, other: str) -> int:
    return sum(map(str.__ne__, one, other)) + abs(len(one) - len(other))


def changed(before: str, after: str) -> tuple[int, ...]:
    """The places in a key whose letters a move put there."""
    places = tuple(place for place, letter in enumerate(after) if letter != before[place : place + 1])
    return places if len(before) == len(after) else places[: len(after) > len(before)]


def graph(lexicon: Lexicon, moves: Moves = SUBSTITUTE) -> "WordGraph":
    return lexicon.kept(_graphs)[moves]


def costs(lexicon: Lexicon) -> Mapping[str, int]:
    """What it costs to use each word: about 1,000 for an everyday one, seven times that for an obscure one."""
    return lexicon.kept(_costs)


def _graphs(lexicon: Lexicon) -> Memo[Moves, "WordGraph"]:
    return Memo(lambda moves: WordGraph(lexicon, moves))


def _costs(lexicon: Lexicon) -> Memo[str, int]:
    def cost(key: str) -> int:
        word = lexicon.library.find(key)
        return 900 + int((word.rarity if word else UNRANKED) ** 2)

    return Memo(cost, most=1 << 20)


class WordGraph(dict[str, tuple[str, ...]]):
    """Reads `edges` a word at a time, until a length is used enough to be worth loading whole."""

    def __init__(self, lexicon: Lexicon, moves: Moves) -> None:
        super().__init__()
        self._lexicon = lexicon
        self._moves = moves
        self._edge_moves = [number for number, move in enumerate(EDGE_MOVES) if move in moves]
        self._rents: Memo[int, Rent] = Memo(lambda _: Rent())
        self._loaded: dict[int, list[str]] = {}

    def __missing__(self, key: str) -> tuple[str, ...]:
        lexicon, length = self._lexicon, len(key)
        if length not in self._loaded and self._rents[length].time_to_buy(
            0, of=_ROWS_A_WORD * len(lexicon.shelves[length].ids)
        ):
            self.load(length)
            return self[key]
        found = [
            intern(other)
            for move, number, other in lexicon.reader.neighbours(key)
            if move in self._edge_moves and lexicon.admits(number, other)
        ]
        if "anagram" in self._moves:
            found += [word.key for word in lexicon.anagrams(key)]
        neighbours = self[key] = tuple(found)
        return neighbours

    def load(self, length: int) -> list[str]:
        """Load the edges of every word of a length, and give those words' keys in order."""
        if length not in self._loaded:
            lexicon = self._lexicon
            keys = {word.id: word.key for word in lexicon.words(length)}
            found: dict[int, list[str]] = {number: [] for number in keys}
            for move in self._edge_moves:
                others = {word.id: word.key for word in lexicon.words(length + (0, 1, -1)[move])} if move else keys
                for number, neighbours in lexicon.reader.edges(lexicon.shelves[length].ids, move):
                    if number in keys:
                        found[number] += filter(None, map(others.get, neighbours))
            if "anagram" in self._moves:
                alike: dict[str, list[str]] = {}
                for key in keys.values():
                    alike.setdefault(signature(key), []).append(key)
                for number, key in keys.items():
                    found[number] += [other for other in alike[signature(key)] if other != key]
            self.update((keys[number], tuple(neighbours)) for number, neighbours in found.items())
            self._loaded[length] = list(keys.values())
        return self._loaded[length]


def amended(lexicon: Lexicon, moves: Moves, guests: Collection[str], wanted: Callable[[str], bool]) -> Graph:
    """The graph with some words from outside the lexicon let in, and only the wanted ones kept."""
    usual = graph(lexicon, moves)

    def neighbours(key: str) -> tuple[str, ...]:
        if key in guests:
            near = [
                other
                for move, others in edits(key, lexicon.alphabet.letters).items()
                if move in moves
                for other in others
            ]
            words = lexicon.find_all(near) + (lexicon.anagrams(key) if "anagram" in moves else [])
            found: Iterable[str] = sorted(word.key for word in words)
        else:
            found = usual[key]
        return tuple(filter(wanted, (*found, *(guest for guest in guests if move_between(key, guest) in moves))))

    return Memo(neighbours)

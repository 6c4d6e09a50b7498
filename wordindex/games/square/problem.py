"""A grid as the engine searches it: a trie for each line, where the lines meet, and the parts of the search."""

from array import array
from collections.abc import Callable, Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from wordindex.engine.squares.forest import Forest, Tries
from wordindex.engine.squares.search import Cursor, Kernel, Plan
from wordindex.engine.squares.sieve import Sieve, sieve_of
from wordindex.games.square.frame import Line
from wordindex.games.square.request import SquareRequest
from wordindex.hunts.workers import Slice
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo

SIEVE_BYTES, BRIEF_SIEVE_BYTES = 16 << 20, 1 << 18  # more takes longer to make than it saves
_PARTS = 64  # enough to keep the cores level and the progress bar moving
_WORDS_A_RECORDED_PART = 32  # at most, where a part is what a crash loses


class Planned(NamedTuple):
    plan: Plan
    tries: Tries

    def prepared(self, brief: bool, check: Callable[[], None]) -> "Sieved":
        return Sieved(self.plan, self.tries, sieve_of(self.tries, BRIEF_SIEVE_BYTES if brief else SIEVE_BYTES, check))


class Sieved(NamedTuple):
    plan: Plan
    tries: Tries
    sieve: Sieve

    def advance(self, part: range, cursor: Cursor | None, room: int, effort: int) -> Slice:
        kernel = Kernel(self.plan, self.tries, self.sieve, cursor or Cursor.at_start(self.plan, part))
        found, words, cursor = kernel.run(room, effort)
        return Slice(found, words, cursor if cursor.line >= 0 else None)


class Posed(NamedTuple):
    problem: Planned
    keys: list[str]  # by the engine's word numbers
    parts: list[range]  # of the words of the first line that has a choice

    def description(self, listing: bool) -> str:
        """All that decides what is found, and in what order. Checkpoints hold its hash, so it must never change."""
        plan, tries = self.problem
        sizes = [len(plan.roots), tries.width, tries.pages, len(self.keys) // 64 + 1]
        shape = array("i", [*sizes, bool(plan.identities), plan.first_only, plan.split])
        return repr((self.keys, self.parts, plan.roots, shape, plan.crossings, listing))


def pose(lexicon: Lexicon, lines: Sequence[Line], request: SquareRequest, first_only: bool) -> Posed:
    """Words are tried in the alphabet's order; a seed shuffles the letters, and the parts."""
    keys = _keys_by_line(lexicon, lines)
    order = sorted(set("".join(map("".join, dict.fromkeys(keys)))), key=lexicon.alphabet.collate)
    shuffle = _shuffler(request.seed)
    shuffle(order)
    with lexicon.reader.blamed():
        forest = Forest(order, max(len(line.cells) for line in lines), request.budget.check)
        roots = _planted(forest, lexicon, lines, keys)
        tries = forest.tries()
    split = next((number for number, some in enumerate(keys) if len(some) > 1), 0)
    numbers: dict[str, int] = {}
    identities = array("i", [numbers.setdefault(key, len(numbers)) for key in forest.keys] if request.distinct else [])
    plan = Plan(roots, split, *_meetings(lines, look_ahead=tries.pages == 1), identities, first_only)
    parts = _parts(range(first := tries.spans[2 * roots[split]], first + len(keys[split])), request)
    shuffle(parts)
    return Posed(Planned(plan, tries), forest.keys, parts)


def _keys_by_line(lexicon: Lexicon, lines: Sequence[Line]) -> list[tuple[str, ...]]:
    keys: Memo[tuple[int, ...], tuple[str, ...]] = Memo(lambda words: tuple(map(lexicon.words.key, words)))
    return [(line.given,) if line.given else keys[tuple(line.words.members())] for line in lines]


def _shuffler(seed: str | int | None) -> Callable[[list[str] | list[range]], None]:
    if seed is None:
        return lambda _: None
    from random import Random

    return Random(str(seed)).shuffle


def _planted(forest: Forest, lexicon: Lexicon, lines: Sequence[Line], keys: list[tuple[str, ...]]) -> list[int]:
    """The root of each line's trie. Lines with the same words share one."""
    roots: dict[tuple[str, ...], int] = {}
    for line, some in zip(lines, keys, strict=True):
        if some not in roots and len(some) == 1:
            roots[some] = forest.plant_word(some[0])
        elif some not in roots:
            roots[some] = forest.plant(lexicon.library.packs.prefixes[len(line.cells)], line.words, list(some))
    return [roots[some] for some in keys]


def _meetings(lines: Sequence[Line], look_ahead: bool) -> tuple["array[int]", "array[int]", "array[int]", "array[int]"]:
    """For each line, where later lines cross it; and for each crossing, the later meetings that it settles.

    A meeting is settled once both of its lines have whatever letters they get from the word.
    """
    meetings = [
        (one, lines[one].cells.index(cell), other, lines[other].cells.index(cell))
        for one, other in combinations(range(len(lines)), 2)
        for cell in set(lines[one].cells) & set(lines[other].cells)
    ]
    crossings = [[meeting[1:] for meeting in meetings if meeting[0] == line] for line in range(len(lines))]
    pairs = []
    for line, some in enumerate(crossings):
        later = [meeting for meeting in meetings if meeting[0] > line and look_ahead]
        waiting = {other for _, other, _ in some}
        for _, other, _ in some:
            waiting.discard(other)
            pairs.append([pair for pair in later if other in pair[::2] and waiting.isdisjoint(pair[::2])])
    return *_flattened(crossings), *_flattened(pairs)


def _flattened(by_line: Sequence[Sequence[Sequence[int]]]) -> tuple["array[int]", "array[int]"]:
    numbers = [number for meetings in by_line for meeting in meetings for number in meeting]
    return array("i", accumulate(map(len, by_line), initial=0)), array("i", numbers)


def _parts(words: range, request: SquareRequest) -> list[range]:
    step = -(-len(words) // _PARTS) if request.seed is None else 1
    if request.is_hunt:
        step = min(step, _WORDS_A_RECORDED_PART)
    return [words[start : start + step] for start in range(0, len(words), step)]

"""Puzzles that have a given word: between the ends, where a child has to write it, or else as an end."""

from collections.abc import Container, Iterator
from itertools import islice
from random import Random
from typing import get_args

from wordindex.engine.ladders.rings import Rings
from wordindex.games.ladder.moves import fewest_changes
from wordindex.games.ladder.setting.brief import Brief
from wordindex.games.ladder.setting.ends import Chooser
from wordindex.games.ladder.setting.puzzle import Puzzle
from wordindex.games.ladder.setting.requests import Difficulty

_FARTHEST = 5  # steps from the word to either end
_ENDS_A_RING, _COMPARED = 8, 12
_FEWEST_STEPS = range(2, 3)  # that leave a rung to fill in


def shorter(brief: Brief) -> list[Brief]:
    """For a word that few others are near."""
    return [] if brief.steps and not brief.may_be_short else [brief._replace(steps=_FEWEST_STEPS)]


def ending(chooser: Chooser, key: str, brief: Brief) -> Iterator[Puzzle]:
    if brief.end in ("", key):
        yield from chooser.puzzles(brief._replace(end=key))
    if brief.start in ("", key):
        yield from chooser.puzzles(brief._replace(start=key))


def through(chooser: Chooser, key: str, brief: Brief, wanted: Container[str]) -> Iterator[Puzzle]:
    """A puzzle is the better for each of its rungs that is `wanted`."""
    find = chooser.maker.fit.find

    def faults(puzzle: Puzzle) -> tuple[bool, int, int, int]:
        is_plain = chooser.maker.resizes and len(set(map(len, puzzle.keys))) == 1
        ends = sum(chooser.demerits[find(end)] for end in (puzzle.keys[0], puzzle.keys[-1]))
        return (
            is_plain,
            -sum(rung in wanted for rung in puzzle.keys[1:-1]),
            get_args(Difficulty).index(puzzle.difficulty),
            ends,
        )

    tried = _tried(chooser, key, brief, wanted)
    while some := list(islice(tried, _COMPARED)):
        yield from sorted(some, key=faults)


def _tried(chooser: Chooser, key: str, brief: Brief, wanted: Container[str]) -> Iterator[Puzzle]:
    """Ladders to the word and on from it, where no ladder between their ends is shorter."""
    maker, random = chooser.maker, Random(f"{brief.seed} {key}")
    befores, afters = (
        _ends(chooser, key, back, fixed, wanted, random, brief.step_range().stop - 1)
        for back, fixed in ((True, brief.start), (False, brief.end))
    )
    pairs = [
        (start, end, up + down) for start, up in befores for end, down in afters if up + down in brief.step_range()
    ]
    random.shuffle(pairs)
    pairs.sort(key=lambda pair: ((pair[0] in wanted) + (pair[1] in wanted), pair[:2] not in chooser.relations))
    for start, end, steps in pairs:
        if brief.difficulty == "easy" and steps > fewest_changes(start, end) + 1:
            continue
        if maker.steps(maker.whole, start, end, steps) == steps:
            puzzle = maker.puzzle(maker.solved(start, key) + maker.solved(key, end)[1:])
            if brief.is_met_by(puzzle):
                yield puzzle._replace(relation=chooser.relations.get((start, end)))


def _ends(
    chooser: Chooser, key: str, back: bool, fixed: str, wanted: Container[str], random: Random, most: int
) -> list[tuple[str, int]]:
    """The best few words at each distance from a key, for a ladder of at most so many steps."""
    graph = (course := chooser.maker.course(chooser.maker.fit, len(key))).graph
    rings, found = Rings(graph, back, chooser.maker.budget.check), []
    rings.begin(course.node(key))
    for distance in range(1, min(_FARTHEST + 1, most)):
        nodes = [node for node in rings.outer_ring() if fixed in ("", graph.key(node))] if rings.grow() else []
        random.shuffle(nodes)
        nodes.sort(key=lambda node: (graph.key(node) in wanted, chooser.demerits[graph.first + node]))
        found += [(graph.key(node), distance) for node in nodes[:_ENDS_A_RING]]
    return found

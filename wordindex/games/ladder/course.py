"""A course: the words that a ladder may use, as a graph whose nodes the engine searches."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Self

from wordindex.engine.ladders.detours import Route
from wordindex.engine.ladders.graph import Graph
from wordindex.engine.ladders.shortest import Shortest
from wordindex.games.ladder import Ladder
from wordindex.games.ladder.moves import SUBSTITUTE, Moves, move_between
from wordindex.games.words.lookup import edits
from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.budget import Budget
from wordindex.store.format import damaged


class Course:
    """`unlisted` has the spelling of each key that is a node but in no list."""

    def __init__(self, lexicon: Lexicon, moves: Moves, graph: Graph, unlisted: Mapping[str, str]) -> None:
        self._lexicon = lexicon
        self._moves = moves
        self.graph = graph
        self._unlisted = unlisted

    @classmethod
    def of_length(cls, lexicon: Lexicon, length: int, moves: Moves = SUBSTITUTE) -> Self:
        return cls(lexicon, moves, lexicon.graphs[moves, length, length], {})

    @classmethod
    def of_lengths(cls, lexicon: Lexicon, lengths: range, moves: Moves, room_for: Iterable[int]) -> Self:
        """With room to admit words of some other lengths too."""
        wanted = [*lengths, *room_for]
        span = lexicon.lengths(min(wanted), max(wanted))
        if span == lengths:
            return cls(lexicon, moves, lexicon.graphs[moves, lengths.start, lengths.stop - 1], {})
        mask = lexicon.mask_of(span, lambda shelf, words: words if shelf.length in lengths else shelf.nothing)
        return cls(lexicon, moves, lexicon.graph_of(moves, mask), {})

    def admitting(self, spellings: Mapping[str, str]) -> "Course":
        """The course with some more keys, whether out of scope or in no list at all."""
        unlisted = {key: spelling for key, spelling in spellings.items() if not self._lexicon.words.find(key)}
        graph = self.graph.changed({self.node(key): True for key in spellings if key not in unlisted})
        course = Course(self._lexicon, self._moves, graph, unlisted)
        if unlisted:
            course.graph = graph.with_unlisted(list(unlisted), course._edges_of_the_unlisted())
        return course

    def without(self, nodes: Iterable[int]) -> "Course":
        graph = self.graph.changed({node: False for node in nodes if self.graph.has(node)})
        return Course(self._lexicon, self._moves, graph, self._unlisted)

    def node(self, key: str) -> int:
        """A key's node, or -1 if it has none."""
        if key in self._unlisted:
            return self.graph.listed + list(self._unlisted).index(key)
        node = self._lexicon.words.find(key) - self.graph.first
        return node if 0 <= node < self.graph.listed else -1

    def spelling(self, node: int) -> str:
        return self.ladder((node,)).words[0]

    def ladder(self, route: Route) -> Ladder:
        return self._lexicon.records.ladder(Ladder, self.graph, route, self._unlisted)

    def shortest(self, start: int, end: int, max_steps: int | None, budget: Budget) -> Shortest:
        """The shortest routes between two nodes. Where the stored components rule one out, no step is tried."""
        if self._moves == SUBSTITUTE and not self._unlisted:
            words, first = self._lexicon.words, self.graph.first
            max_steps = max_steps if words.component(first + start) == words.component(first + end) else 0
        try:
            return Shortest(self.graph, start, end, max_steps, budget.check)
        except ValueError as error:
            raise damaged(self._lexicon.reader.path, error) from None

    def _edges_of_the_unlisted(self) -> Iterator[tuple[int, int]]:
        keys = self._unlisted.keys()
        near = {other for key in keys for other in self._near(key) if self.graph.has(self.node(other))}
        pairs = {pair for key in keys for other in near | keys for pair in ((key, other), (other, key))}
        for one, other in sorted(pairs):
            if move_between(one, other) in self._moves:
                yield self.node(one), self.node(other)

    def _near(self, key: str) -> Iterator[str]:
        """Strings that are any one move from a key, among them all the words that are."""
        lexicon = self._lexicon
        if len(key) <= lexicon.reader.longest + 1:
            yield from set().union(*edits(key, lexicon.alphabet.letters).values())
        if "anagram" in self._moves:
            shelf, lengths = lexicon.shelves[len(key)], lexicon.lengths(len(key), len(key))
            found = lexicon.made_from(key, 0, lengths, shelf.everything, Budget().check)
            yield from [lexicon.words.key(word) for word in found.ids()]

"""Every shortest route between two nodes.

Two breadth-first searches grow towards each other, the smaller first. From where they meet, the nodes that lie on
a shortest route are laid out rung by rung, each with its choices for the next: the cheapest way on first, and
among equals the first by key. So the best route is the one that always takes the first choice.
"""

from array import array
from collections.abc import Callable

from wordindex.engine import native
from wordindex.engine.arrays import Ints, Pace
from wordindex.engine.ladders.graph import Graph

# A node's label is 0 until it is reached; then 1 + its steps from the start, or -1 - its steps to the end; and
# once it is laid out, this plus its place.
_PLACED = 1 << 30
_LONGS = array("q")


class Shortest:
    """`steps` is -1 if there is no route within `max_steps`."""

    def __init__(self, graph: Graph, start: int, end: int, max_steps: int | None, check: Callable[[], None]) -> None:
        self._graph = graph
        self._graph.require(start)
        self._graph.require(end)
        self._pace = Pace(check)
        self._labels = Ints(self._graph.size)
        self._neighbours = Ints()
        self._nodes = Ints()  # by place
        self._first_choices = Ints()
        self._choices = Ints()  # places
        self._taken: Ints | None = None  # the choice at each step of the last route given
        self.steps = self._meet(start, end, self._graph.size if max_steps is None else min(max_steps, _PLACED))
        if self.steps >= 0:
            self._lay_out(start)
            self._rank_choices()

    def __iter__(self) -> "Shortest":
        return self

    def __next__(self) -> tuple[int, ...]:
        """The next route, turning first towards the cheapest remainder."""
        route = self.next_route()
        if route is None:
            raise StopIteration
        return route

    def next_route(self) -> tuple[int, ...] | None:
        self._pace.spend(16)
        step = 0
        if self._taken is None:
            self._taken = Ints(max(self.steps, 0))
        else:
            step = self._turn(self._taken)
        if step < 0 or self.steps < 0:
            return None
        route, place = [self._nodes.at[0]] * (self.steps + 1), 0
        for each in range(self.steps):
            if each >= step:
                self._taken.at[each] = self._first_choices.at[place]
            place = self._choices.at[self._taken.at[each]]
            route[each + 1] = self._nodes.at[place]
        return tuple(route)

    def count(self) -> int:
        """How many routes there are, which may be more than any machine integer holds."""
        if self.steps < 0:
            return 0
        ways = [1] + [0] * (self._nodes.size - 1)
        for place in range(self._nodes.size):
            for choice in range(self._first_choices.at[place], self._first_choices.at[place + 1]):
                ways[self._choices.at[choice]] += ways[place]
        return ways[self._nodes.size - 1]

    def _turn(self, taken: Ints) -> int:
        """Take the next choice at the last step that has one left. Give the step after it, or -1 if there is none."""
        for step in range(self.steps - 1, -1, -1):
            place = self._choices.at[taken.at[step - 1]] if step else 0
            if taken.at[step] + 1 < self._first_choices.at[place + 1]:
                taken.at[step] += 1
                return step + 1
        return -1

    def _meet(self, start: int, end: int, max_steps: int) -> int:
        """Label every node of every shortest route with its steps to the end, and say how long those routes are."""
        near, far, meeting = Ints(), Ints(), Ints()
        near.push(start)
        far.push(end)
        self._labels.at[start], self._labels.at[end] = 1, -1
        if start == end:
            return 0
        near_steps = far_steps = 0
        while near.size and far.size and near_steps + far_steps < max_steps and not meeting.size:
            if near.size <= far.size:
                near_steps += 1
                self._grow(near, near_steps + 1, -far_steps - 1, meeting)
            else:
                far_steps += 1
                self._grow(far, -far_steps - 1, near_steps + 1, meeting)
        if not meeting.size:
            return -1
        self._trace_back(meeting, near_steps, far_steps)
        return near_steps + far_steps

    def _grow(self, ring: Ints, label: int, opposite: int, meeting: Ints) -> None:
        """Replace a ring by the next; or, if that touches the other search's last ring, list where.

        Labelling takes no branch, since a wrong guess costs the processor more than the work that it would save.
        """
        self._pace.spend(ring.size)
        self._graph.gather_all(ring, label < 0, self._neighbours)
        labels, reached, count, size = self._labels.at, self._neighbours.at, self._neighbours.size, 0
        for place in range(count):
            if labels[reached[place]] == opposite:
                meeting.push(reached[place])
        ring.size = 0
        ring.reserve(count)
        grown = ring.at
        for place in range(0 if meeting.size else count):
            node = grown[size] = reached[place]
            is_new = labels[node] == 0
            labels[node] += label * is_new
            size += is_new
        ring.size = size

    def _trace_back(self, ring: Ints, from_start: int, to_end: int) -> None:
        """Carry the labels of the end's search on to the start, through the nodes that the start's reached."""
        labels = self._labels.at
        for place in range(ring.size):
            labels[ring.at[place]] = -to_end - 1
        for step in range(1, from_start + 1):
            self._graph.gather_all(ring, True, self._neighbours)
            ring.size = 0
            for place in range(self._neighbours.size):
                if labels[self._neighbours.at[place]] == from_start - step + 1:
                    labels[self._neighbours.at[place]] = -to_end - step - 1
                    ring.push(self._neighbours.at[place])

    def _lay_out(self, start: int) -> None:
        labels, rung = self._labels.at, 0
        self._nodes.push(start)
        for to_end in range(self.steps - 1, -1, -1):
            next_rung = self._nodes.size
            for place in range(rung, next_rung):
                self._first_choices.push(self._choices.size)
                self._graph.gather(self._nodes.at[place], False, self._neighbours)
                for number in range(self._neighbours.size):
                    node = self._neighbours.at[number]
                    if labels[node] == -to_end - 1:
                        labels[node] = _PLACED + self._nodes.size
                        self._nodes.push(node)
                    if labels[node] >= _PLACED + next_rung:
                        self._choices.push(labels[node] - _PLACED)
                if self._first_choices.at[place] == self._choices.size:
                    raise ValueError("an edge has no edge back")
            rung = next_rung
        self._first_choices.push(self._choices.size)
        self._first_choices.push(self._choices.size)

    def _rank_choices(self) -> None:
        held = native.zeros_like(_LONGS, self._nodes.size)
        remainders, choices = native.longs(held), self._choices.at
        for place in range(self._nodes.size - 2, -1, -1):
            first = self._first_choices.at[place]
            for choice in range(first + 1, self._first_choices.at[place + 1]):
                moved, hole = choices[choice], choice
                while hole > first and self._is_better(moved, choices[hole - 1], remainders):
                    choices[hole] = choices[hole - 1]
                    hole -= 1
                choices[hole] = moved
            remainders[place] = self._graph.cost(self._nodes.at[place]) + remainders[choices[first]]

    def _is_better(self, one: int, other: int, remainders: "array[int]") -> bool:
        if remainders[one] != remainders[other]:
            return remainders[one] < remainders[other]
        return self._graph.precedes(self._nodes.at[one], self._nodes.at[other])

"""Several ladders between the same ends, drawn as one graph: SVG, or Graphviz source."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from statistics import fmean

from wordindex.games.ladder import Ladder
from wordindex.rendering import render

_LETTER, _PADDING, _GAP, _ROW, _HEIGHT = 12, 22, 16, 72, 34  # pixels
_SWEEPS = 4

Node = tuple[int, str]  # rung, word


def _links(ladders: Iterable[Sequence[str]]) -> tuple[list[Node], list[tuple[Node, Node]]]:
    nodes: dict[Node, None] = {}
    links: dict[tuple[Node, Node], None] = {}
    for ladder in ladders:
        nodes |= dict.fromkeys(enumerate(ladder))
        links |= dict.fromkeys(pairwise(enumerate(ladder)))
    return list(nodes), list(links)


def dot(ladders: Iterable[Ladder], offensive: Container[str]) -> str:
    def quoted(node: Node) -> str:
        return '"' + node[1].replace("\\", "\\\\").replace('"', '\\"') + '"'

    nodes, links = _links(ladder.words for ladder in ladders)
    boxes = [quoted(node) + (' [xlabel="offensive", color=red]' if node[1] in offensive else "") for node in nodes]
    lines = [*boxes, *(f"{quoted(one)} -> {quoted(other)}" for one, other in links)]
    return "digraph ladders {\n  node [shape=box, style=rounded];\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def _stretched(ladders: Iterable[Ladder]) -> Iterator[Sequence[str]]:
    """Any that is shorter than the first gets empty rungs before its end, which are drawn as a line."""
    rungs = 0
    for *words, end in (ladder.words for ladder in ladders):
        rungs = rungs or len(words)
        yield *words, *[""] * (rungs - len(words)), end


def svg(ladders: Iterable[Ladder], offensive: Container[str]) -> str:
    """One row for each rung, with the first ladder picked out down the middle."""
    nodes, links = _links(_stretched(ladders))
    rows: dict[int, list[Node]] = defaultdict(list)
    for node in nodes:
        rows[node[0]].append(node)
    joined: dict[Node, list[Node]] = defaultdict(list)
    for one, other in links:
        joined[one].append(other)
        joined[other].append(one)

    # Putting each word near the mean of those it is joined to, a few times over, undoes most crossings.
    best = {row[0] for row in rows.values()}
    place = {node: n - (len(row) - 1) / 2 for row in rows.values() for n, node in enumerate(row)}
    for row in [*rows.values(), *reversed(rows.values())] * _SWEEPS:
        row.sort(key=lambda node: fmean([place[other] for other in joined[node]] or [0]))
        row.insert(len(row) // 2, row.pop(next(n for n, node in enumerate(row) if node in best)))
        place |= {node: n - (len(row) - 1) / 2 for n, node in enumerate(row)}

    box = max((len(word) for _, word in nodes), default=0) * _LETTER + _PADDING
    width = max(map(len, rows.values()), default=0) * (box + _GAP) + _GAP
    centre = {node: (width / 2 + place[node] * (box + _GAP), _GAP + _HEIGHT / 2 + node[0] * _ROW) for node in nodes}
    return render(
        Path(__file__).with_name("ladders.svg"),
        width=width,
        height=(len(rows) - 1) * _ROW + _HEIGHT + 2 * _GAP,
        box=(box, _HEIGHT),
        nodes=[(node[1], *centre[node], node in best) for node in nodes],
        offensive=[centre[node] for node in nodes if node[1] in offensive],
        links=[(*centre[one], *centre[other], {one, other} <= best) for one, other in reversed(links)],
    )

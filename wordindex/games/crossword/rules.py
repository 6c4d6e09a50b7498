"""The customs of a crossword's grid, and which of them one breaks."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wordindex.games.crossword.grid import BLOCK, Grid, Slot
from wordindex.phrasing import counted

SHORTEST_ENTRY = 3
MOST_WORDS = {(15, 15): 78, (21, 21): 140}  # by width and height

_LATTICE = 0.2  # of its squares unchecked: a grid with more is British, and meant so


def faults_of(grid: Grid) -> Iterator[str]:
    slots, blocks = grid.slots(), [cell == BLOCK for cell in grid.cells[: grid.size]]
    if blocks != blocks[::-1]:
        yield "it is not symmetric"
    if not _is_connected(slots):
        yield "it is in separate parts"
    if short := sum(len(slot.squares) < SHORTEST_ENTRY for slot in slots):
        yield f"it has {short} two-letter {'entry' if short == 1 else 'entries'}"
    crossings = Counter(square for slot in slots for square in slot.squares)
    if 0 < (unchecked := list(crossings.values()).count(1)) <= _LATTICE * len(crossings) and not grid.bars:
        yield f"it has {counted(unchecked, 'unchecked square')}"
    if len(slots) > (most := MOST_WORDS.get((grid.width, grid.size // grid.width), len(slots))):
        yield f"it has over {most} words"


def _is_connected(slots: Sequence[Slot]) -> bool:
    reached, left = set(slots[0].squares if slots else ()), list(slots)
    while joined := [slot for slot in left if not reached.isdisjoint(slot.squares)]:
        reached.update(square for slot in joined for square in slot.squares)
        left = [slot for slot in left if slot not in joined]
    return not left

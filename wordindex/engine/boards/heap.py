"""Taking items in the order of their keys, the highest first, when most will never be taken.

The heap is a run of `items`, from `first` to before `stop`. Each item is a place in `keys`.
"""

from wordindex.engine.arrays import Ints


def arrange(items: Ints, first: int, stop: int, keys: Ints) -> None:
    for place in range((stop - first) // 2 - 1, -1, -1):
        _sink(items, first, stop, keys, place)


def take(items: Ints, first: int, stop: int, keys: Ints) -> int:
    """Remove the item with the highest key. The heap then stops one place sooner."""
    taken = items.at[first]
    items.at[first] = items.at[stop - 1]
    _sink(items, first, stop - 1, keys, 0)
    return taken


def _sink(items: Ints, first: int, stop: int, keys: Ints, place: int) -> None:
    at, key_of, item, child = items.at, keys.at, items.at[first + place], 2 * place + 1
    while first + child < stop:
        if first + child + 1 < stop and key_of[at[first + child + 1]] > key_of[at[first + child]]:
            child += 1
        if key_of[at[first + child]] <= key_of[item]:
            break
        at[first + place] = at[first + child]
        place, child = child, 2 * child + 1
    at[first + place] = item

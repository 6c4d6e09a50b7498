"""The entries that should not share a grid: two forms of one word, or a long one and another that contains it."""

from collections.abc import Iterator, Mapping

from wordindex.games.crossword.grid import Slot
from wordindex.games.words.forms import bases_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.memo import Memo

LONG = 5  # letters


class Clashes:
    """Finds them among a fill's entries. The setter's own may clash with each other, as a theme's often do."""

    def __init__(self, lexicon: Lexicon, typed: Mapping[Slot, str]) -> None:
        self._lexicon, self._typed = lexicon, typed
        self._bases: Memo[str, list[str]] = Memo(lambda key: sorted(bases_of(lexicon, key)))

    def among(self, chosen: Mapping[Slot, int]) -> Iterator[tuple[Slot, Slot]]:
        """Each pair that clashes. The first of a pair is always one of those chosen."""
        keys = {slot: self._lexicon.words.key(word) for slot, word in chosen.items()} | dict(self._typed)
        everything = " ".join(keys.values())
        owners: dict[str, Slot] = {}
        for slot, key in keys.items():
            others = [owners.setdefault(base, slot) for base in self._bases[key]]
            if len(key) >= LONG and everything.count(key) > 1:
                others += [other for other, text in keys.items() if key in text]
            for other in dict.fromkeys(others):
                if other is not slot and (slot in chosen or other in chosen):
                    yield (slot, other) if slot in chosen else (other, slot)

"""The words that a child must not be able to read in a grid, a scramble or a word with gaps."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from wordindex.bundled import data_rows
from wordindex.lexicon.lexicon import Lexicon


class Spotter:
    """Finds any of some keys in a line of letters."""

    def __init__(self, keys: set[str]) -> None:
        self._keys = keys
        self._beginnings = {key[:size] for key in keys for size in range(1, len(key) + 1)}

    def spans_in(self, line: str) -> Iterator[range]:
        for start in range(len(line)):
            stop = start + 1
            while stop <= len(line) and line[start:stop] in self._beginnings:
                if line[start:stop] in self._keys:
                    yield range(start, stop)
                stop += 1


class Unfit(Spotter):
    """The index's graded and banned words; and in English the built-in ones too, which a user's list may lack."""

    def __init__(self, lexicon: Lexicon) -> None:
        graded = dict(data_rows("grades.tsv.xz")) if lexicon.reader.is_english else {}
        keys = {*graded.get("offensive", "").split(), *graded.get("unfit", "").split()}
        keys |= {*lexicon.reader.unfit(), *lexicon.edited.banned.values()}
        super().__init__({key for key in keys if len(key) > 1})
        self._by_length = defaultdict(list)
        for key in keys:
            self._by_length[len(key)].append(key)

    def __contains__(self, key: str) -> bool:
        return key in self._keys

    def fit_the_gaps(self, key: str, missing: Sequence[int]) -> bool:
        """Whether another word, which is unfit, could be made by filling in a word's gaps."""
        pattern = re.compile("".join("." if n in missing else re.escape(letter) for n, letter in enumerate(key)))
        return any(other != key and pattern.match(other) for other in self._by_length[len(key)])


def unfit_in(lexicon: Lexicon) -> Unfit:
    usual = lexicon.library.lexicons[()]
    if Unfit not in usual.prepared:
        usual.prepared[Unfit] = Unfit(usual)
    found: Unfit = usual.prepared[Unfit]
    return found

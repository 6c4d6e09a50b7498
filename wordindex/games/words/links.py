"""Following WordNet's links from the words of a clue: to synonyms, kinds, instances, opposites and the like."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from wordindex.bundled import data_lines
from wordindex.games.words.clue import Clue, words_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.meanings import Meanings

Nearness = dict[int, float]  # of each sense that has any, up to 1

# Each way from a sense to another, and the share of its nearness that gets there. A way is a letter for each link:
# g to what is more general, k a kind, i an instance, s similar, o opposite, d derived, and p a part, whole or topic.
_ALIKE = {"": 1, "s": 0.8, "ss": 0.62, "sss": 0.3, "g": 0.6, "gk": 0.3, "d": 0.3, "p": 0.3, "gg": 0.25}
_KINDS = {"i": 0.9, "k": 0.8, "ki": 0.75, "kk": 0.65, "kki": 0.55, "kkk": 0.5, "kkki": 0.4, "kkkk": 0.35}
_OPPOSITES = {"o": 1, "so": 0.7, "os": 0.65, "sos": 0.4, "do": 0.3, "od": 0.3}
_ANY = _ALIKE | _KINDS
_LATER_SENSE = 0.35  # the power of its place by which a sense counts for less
_MOST_SENSES, _MOST_REACHED = 12, 600  # of a word; and by one way from one of those


class Links:
    """How near each sense is to the clue as a `whole`, to its `head`, and to its other `parts`."""

    def __init__(self, lexicon: Lexicon, clue: Clue) -> None:
        self._lexicon, self._clue, self._meanings = lexicon, clue, Meanings(lexicon.reader)
        self.whole, self.head, self.parts = Nearness(), Nearness(), Nearness()
        if not lexicon.reader.is_english:
            return
        for alternative in clue.core.replace(" or ", ";").split(";"):
            self._spread(words_of(alternative), _OPPOSITES if clue.is_opposite else _ANY, self.whole)
        if clue.is_opposite or len(words_of(clue.core)) == 1:
            return
        for run in clue.runs():
            clue_has_head = run[-1] == clue.head or (clue.part == "verb" and run[0] == clue.head)
            self._spread(run, _ANY if clue_has_head else _ALIKE, self.head if clue_has_head else self.parts)

    def _spread(self, words: Sequence[str], ways: Mapping[str, float], nearness: Nearness) -> None:
        for place, sense in enumerate(self._senses_of(words)[:_MOST_SENSES], 1):
            for way, share in ways.items():
                near = share / place**_LATER_SENSE
                for other in _reached(sense, way):
                    if near > nearness.get(other, 0):
                        nearness[other] = near

    def _senses_of(self, words: Sequence[str]) -> list[int]:
        """Those of the entry that some words spell. A name's come after a word's."""
        alphabet = self._lexicon.alphabet
        keys = tuple(map(alphabet.fold, words))
        rows = self._meanings.of_word(word) if (word := self._lexicon.words.find("".join(keys))) else []
        fitting = (row for row in rows if (alphabet.keys_of(row.spelling) or ("".join(keys),)) == keys)
        return [sense for row in fitting for sense in row.main + row.others]


@cache
def _lines() -> list[str]:
    return ["", *data_lines("links.tsv.xz")]


@lru_cache(1 << 16)
def _reached(sense: int, way: str) -> tuple[int, ...]:
    """The senses at the end of some links. A list's own sense has none."""
    if not way:
        return (sense,)
    if len(way) > 1:
        return tuple(end for other in _reached(sense, way[:-1]) for end in _reached(other, way[-1]))[:_MOST_REACHED]
    links = _lines()[sense].split() if sense < len(_lines()) else []
    return tuple(sense + int(link[1:]) for link in links if link[0] == way)

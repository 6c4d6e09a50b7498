"""Ranking words by how often people use them, as wordfreq counts that. What a list itself says comes first.

wordfreq ignores case, so it takes john and wales for everyday words. In English, the built-in dictionary's levels
therefore decide a word's vocab, and frequency its place within that.
"""

import inspect
from collections.abc import Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import compress, filterfalse, repeat
from math import log10
from pathlib import Path

from wordindex.alphabet import JOINERS, Alphabet
from wordindex.errors import BadInput
from wordindex.frequency import rarity_of
from wordindex.ingest.builtin import Annotations
from wordindex.ingest.cache import ByWord
from wordindex.ingest.clean import Vocabulary
from wordindex.memo import Memo
from wordindex.store.format import UNRANKED, VOCAB_RARITY
from wordindex.store.reader import checksum_of

_BASIC, _COMMON, _FAMILIAR = VOCAB_RARITY["basic"], VOCAB_RARITY["common"], VOCAB_RARITY["familiar"]
_FAMILIAR_LEVEL = 50  # up to this a word is familiar, however seldom it is used, if it is used at all
_HANDICAP = 5  # of rarity, beyond that level. So up to level 60, a word is familiar from 2.2 on the Zipf scale
_NUDGE = 1e-5  # of rarity for each step of Zipf: less than parts any two counts, so it only breaks a list's ties
_PHRASE_SHARE = 0.01  # of its rarest word's frequency
_SHORT = 3  # letters. So short a string that the built-in dictionary lacks is mostly counted as an abbreviation
_DOUBTFUL_LEVEL = 70
_APOSTROPHES = str.maketrans("’‘`´", "''''")


def rank_by_frequency(
    lists: Sequence[Vocabulary], builtin: Sequence[Vocabulary], alphabet: Alphabet, known: Annotations
) -> None:
    """`builtin` has those of the lists that are from the built-in dictionary."""
    frequencies, ranked = _cached_frequencies(alphabet), [words for words in lists if words.ranked]
    rarities, zipfs, hundredths = Memo(_rarity), Memo(_zipf), Memo(_hundredths)
    for words in lists:
        keys = list(words.spellings)
        for other in () if words.ranked else ranked:
            keys = [key for key in keys if key not in other.rarities]
        found = _looked_up(keys, words, alphabet, frequencies)
        if words.ranked and words not in builtin:
            own = map(words.rarities.get, keys, repeat(UNRANKED))
            new = [max(rarity - _NUDGE * zipfs[each], 1) for rarity, each in zip(own, found, strict=True)]
        else:
            levels = list(map(words.rarities.get, keys)) if words in builtin else _levels(keys, words, known)
            new = list(map(rarities.__getitem__, zip(found, levels, strict=True)))
        words.rarities = dict(zip(keys, new, strict=True))
        words.frequencies = dict(
            zip(compress(keys, found), map(hundredths.__getitem__, filter(None, found)), strict=True)
        )


def frequencies_of(words: Vocabulary, alphabet: Alphabet) -> dict[str, int]:
    """In hundredths of Zipf, by key."""
    keys = list(words.spellings)
    found = _looked_up(keys, words, alphabet, _cached_frequencies(alphabet))
    return {key: _hundredths(frequency) for key, frequency in zip(keys, found, strict=True) if frequency}


def _cached_frequencies(alphabet: Alphabet) -> ByWord[float]:
    wordfreq = find_spec("wordfreq")  # which is slow to import
    assert wordfreq and wordfreq.origin
    sources = map(Path, (wordfreq.origin, __file__, inspect.getfile(Alphabet)))
    rules = checksum_of(alphabet.rules._replace(strip_punctuation=False)._asdict())
    return ByWord(f"frequencies-{rules:08x}", sources, partial(_frequencies, alphabet))


def _frequencies(alphabet: Alphabet) -> Mapping[str, float]:
    """The language's frequencies, by each word as the alphabet folds it. Of those that fold alike, the highest."""
    import wordfreq

    language, languages = alphabet.rules.frequencies, wordfreq.available_languages()
    if language not in languages:
        raise BadInput(
            f"The {alphabet.rules.name} alphabet asks for frequencies in {language!r}, and there are none. "
            f"Drop that line, or choose from {', '.join(sorted(languages))}."
        )
    counted: Mapping[str, float] = wordfreq.get_frequency_dict(language)
    frequencies = dict(counted)
    for word in filterfalse(alphabet.folds_to_itself, counted):
        folded = _folded(word, alphabet)
        frequencies[folded] = max(counted[word], frequencies.get(folded, 0))
    return frequencies


def _folded(text: str, alphabet: Alphabet) -> str:
    return alphabet.fold(alphabet.lower(text)).translate(_APOSTROPHES)


def _looked_up(keys: list[str], words: Vocabulary, alphabet: Alphabet, frequencies: ByWord[float]) -> list[float]:
    """Each key's frequency: that of its most used spelling."""

    def of_spelling(spelling: str) -> float:
        parts = [_folded(spelling, alphabet)]
        parts = parts if parts[0] in frequencies else list(filter(None, JOINERS.split(parts[0])))
        return min(frequencies.get(part) or 0 for part in parts) * (_PHRASE_SHARE if parts[1:] else 1)

    spellings, variants = words.spellings, words.variants
    of_keys = frequencies.covering(keys)
    return [
        of_keys.get(key, 0)
        if spellings[key] == key and key not in variants and key.lower() == key
        else max(map(of_spelling, words.all_spellings(key)))
        for key in keys
    ]


def _levels(keys: list[str], words: Vocabulary, known: Annotations) -> list[float | None]:
    """The built-in dictionary's level for each key; for an ordinary word that it has only as a name, a doubtful one."""
    if known.builtin is None:
        return [None] * len(keys)
    level = known.builtin.levels.covering(keys).get

    def doubtful(key: str) -> float | None:
        return _DOUBTFUL_LEVEL if key not in words.names and (len(key) <= _SHORT or level(key.title())) else None

    return [level(key) or doubtful(key) for key in keys]


def _zipf(frequency: float) -> float:
    return log10(frequency) + 9 if frequency else 0


def _hundredths(frequency: float) -> int:
    return max(round(100 * _zipf(frequency)), 1)


def _rarity(facts: tuple[float, float | None]) -> float:
    frequency, level = facts
    rarity = rarity_of(_zipf(frequency))
    if level is None:
        return rarity
    if level <= _COMMON:
        return _squeezed(rarity, *((0, _BASIC) if level <= _BASIC else (_BASIC, _COMMON)))
    if level <= _FAMILIAR_LEVEL and frequency:
        return _squeezed(rarity, _COMMON, _FAMILIAR)
    return _squeezed(min(rarity + _HANDICAP, UNRANKED), max(level - 15, _COMMON), min(level + 20, UNRANKED - 1))


def _squeezed(rarity: float, low: float, high: float) -> float:
    """A rarity brought above one bound and up to another. Those that lay outside keep their order, in the last unit."""
    if rarity < low + 1:
        return low + rarity / (low + 1)
    return rarity if rarity <= high - 1 else high - 1 + (rarity - high + 1) / (UNRANKED - high + 1)

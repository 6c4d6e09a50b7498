"""What the built-in dictionary and word frequencies can tell of a list that is taken for English."""

from collections.abc import Sequence
from math import log10

from wordindex.alphabet import Alphabet
from wordindex.ingest import language
from wordindex.ingest.builtin import Builtin
from wordindex.ingest.listing import Report, mostly, nearly_all
from wordindex.messages import Message, Named, Remedy
from wordindex.store.format import UNRANKED, VOCAB_RARITY

_SAMPLE = 400
_FEWEST, _MANY = 4, 50  # words: to judge by at all, and for most being English words to settle it
_FEW_KNOWN = 0.25  # a crossword list is half phrases, run together
_RARE = 1e-7  # the frequency of a word that a language's small table lacks
_MARGIN = 0.2  # of Zipf, in the mean
_RIVALS = "nl de fr es it pt sv da nb fi id ms fil ca ro pl cs hu tr sl lt"  # those written in Latin letters
_APOSTROPHE_S = ("'s", "’s", "'S", "’S")
_CONTRACTING = ("he", "she", "it", "that", "there", "here", "what", "who", "where", "when", "why", "how", "let")


def doubt_english(entries: list[str], builtin: Builtin, report: Report) -> None:
    """Many languages have few accents, so fit the English alphabet."""
    words = [entry.lower() for entry in _sample(entries) if entry.isalpha() and len(entry) > 2]
    levels = [builtin.level(word) or builtin.level(word.title()) or UNRANKED for word in words]
    known = sum(level < UNRANKED for level in levels)
    is_common = nearly_all(sum(level <= VOCAB_RARITY["common"] for level in levels), len(words))
    if len(words) < _FEWEST or is_common or (mostly(known, len(words)) and len(words) >= _MANY):
        return
    zipfs = {code: _mean_zipf(words, code) for code in ("en", *_RIVALS.split())}
    best = max(zipfs, key=zipfs.__getitem__)
    floor = log10(_RARE) + (len(words) < _MANY)  # of a few rare words, one may be common somewhere by chance
    if zipfs[best] > max(zipfs["en"], floor) + _MARGIN:
        option = Remedy("language", best) if best in language.languages() else Named("language")
        doubt = Message(f"its words are more used in {best!r}. If it is not English, pass ", option)
    elif known < _FEW_KNOWN * len(words) and len(words) >= _MANY:
        doubt = Message("few of its words are known. If it is not English, pass ", Named("language"))
    else:
        return
    report.note("English was assumed, for its definitions and points, but ", doubt, ".")


def _mean_zipf(words: list[str], code: str) -> float:
    import wordfreq

    frequencies = wordfreq.get_frequency_dict(code, "small")
    return sum(log10(frequencies.get(word, _RARE)) for word in words) / len(words)


def is_english_with_accents(lists: Sequence[list[str]], english: Alphabet, builtin: Builtin) -> bool:
    """Whether some lists are of English words, of which a minority have accents: café, naïve."""
    words = [entry for entries in lists for entry in _sample(entries) if entry.isalpha()]
    keys = list(map(english.fold, words))
    if not all(map(english.is_key, keys)) or not mostly(sum(map(str.isascii, words)), len(words)):
        return False
    return nearly_all(sum(key in builtin or key.title() in builtin for key in keys), len(keys))


def possessives(entries: list[str]) -> set[str]:
    """The entries that are only another entry with 's, as a system word list has for every noun."""
    found = [entry for entry in entries if entry[-2:] in _APOSTROPHE_S and entry[:-2].lower() not in _CONTRACTING]
    listed = set(entries) if found else set()
    return {entry for entry in found if entry[:-2] in listed}


def _sample(entries: list[str]) -> list[str]:
    return entries[:: len(entries) // _SAMPLE + 1]

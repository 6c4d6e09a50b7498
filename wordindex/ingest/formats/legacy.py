"""Which legacy encoding some words are in."""

from collections.abc import Sequence
from itertools import pairwise

from wordindex.alphabet import Alphabet
from wordindex.ingest.listing import mostly, nearly_all

LATIN = "cp1252"  # Latin-1 as Windows writes it

# The languages that were written in each, the likeliest encoding first.
_LANGUAGES = {
    LATIN: "fr de es pt it sv da is",
    "cp1250": "pl cs hu sl ro",
    "iso8859-2": "pl cs hu sl ro",
    "cp1251": "ru uk bg",
    "koi8-r": "ru",
    "koi8-u": "uk",
    "cp866": "ru",
    "iso8859-5": "ru",
    "cp1253": "el",
    "iso8859-7": "el",
    "cp1254": "tr",
    "cp1255": "he",
    "cp1256": "ar fa",
    "iso8859-6": "ar",
    "cp1257": "lt lv",
    "mac-roman": "fr de es",
    "cp850": "fr de es",
}
_ENOUGH_WORDS = 20  # fewer may fit an alphabet by chance
_SHORTEST = 3  # letters, for a word not to be found in a language by chance
_KNOWN_SHARE = 0.01  # of a large dictionary's words are everyday ones


def legacy_encoding(tokens: list[bytes], alphabets: Sequence[Alphabet]) -> str:
    """The first rule that has an answer gives it. One alphabet alone is the language that the user named."""
    named = alphabets[0].rules if len(alphabets) == 1 else None
    languages = dict.fromkeys(named.encodings, named.frequencies or "") if named else _LANGUAGES
    if known := _by_known_words(tokens, languages):
        return known
    if named or len(tokens) < _ENOUGH_WORDS or _could_be_latin(tokens):
        return _by_alphabet(tokens, alphabets) or _by_look(tokens) or _by_statistics(tokens) or LATIN
    return _by_look(tokens) or _by_statistics(tokens) or _by_alphabet(tokens, alphabets) or LATIN


def reads_as(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return ""


def latin(data: bytes) -> str:
    return reads_as(data, LATIN) or data.decode("latin-1")


def _by_known_words(tokens: list[bytes], languages: dict[str, str]) -> str | None:
    """A wrong code page gives letters too, often of a real alphabet, but not words that anyone uses."""
    import wordfreq

    def known(encoding: str) -> int:
        words = {reads_as(token, encoding).casefold() for token in tokens if len(token) >= _SHORTEST}
        usable = filter(wordfreq.available_languages("small").__contains__, languages[encoding].split())
        return max((len(words & wordfreq.get_frequency_dict(each, "small").keys()) for each in usable), default=0)

    counts = {encoding: known(encoding) for encoding in languages}
    best = max(counts, key=counts.__getitem__, default=None)
    return best if best and counts[best] >= max(2, _KNOWN_SHARE * len(tokens)) else None


def _by_alphabet(tokens: list[bytes], alphabets: Sequence[Alphabet]) -> str | None:
    fits = [(_fit(tokens, each, encoding), encoding) for each in alphabets for encoding in each.rules.encodings]
    if not fits:
        return None
    (words, _), encoding = max(fits, key=lambda fit: (fit[0][0], fit[1] == LATIN, fit[0][1]))
    is_latin = _could_be_latin(tokens)
    convincing = nearly_all(words, len(tokens)) and (words >= _ENOUGH_WORDS or not is_latin)
    return encoding if convincing or (len(alphabets) == 1 and (is_latin or encoding != LATIN)) else None


def _by_look(tokens: list[bytes]) -> str | None:
    if _could_be_latin(tokens):
        return LATIN
    from_a_mac = [token.decode("mac-roman").encode(LATIN, errors="replace") for token in tokens]
    return "mac-roman" if _could_be_latin(from_a_mac) else None


def _by_statistics(tokens: list[bytes]) -> str | None:
    from charset_normalizer import from_bytes

    guess = from_bytes(b" ".join(tokens), cp_exclusion=["utf_16", "utf_16_le", "utf_16_be"]).best()
    return guess.encoding if guess else None


def _fit(tokens: list[bytes], alphabet: Alphabet, encoding: str) -> tuple[int, int]:
    """How many tokens read as words of the alphabet, and how often a vowel meets a consonant in them.

    The second settles ties: a wrong Cyrillic code page gives Cyrillic letters too, but nothing that can be said.
    """
    own = {*"".join(alphabet.rules.letters), *alphabet.rules.fold}
    words = [alphabet.lower(word) for token in tokens if (word := reads_as(token, encoding))]
    vowels = [letter in alphabet.vowels for word in words for letter in alphabet.fold(word)]
    return sum(map(own.issuperset, words)), sum(a != b for a, b in pairwise(vowels))


def _could_be_latin(tokens: list[bytes]) -> bool:
    """Western text has its accented letters among plain ones, and few signs."""
    text = latin(b" ".join(tokens))
    high = [char for char in text if not char.isascii()]
    usual = sum(char.isalpha() or char in "‘’“”–—…•«»¡¿°£€·×¥\xa0" for char in high)
    return nearly_all(usual, len(high)) and (len(high) < 8 or not mostly(len(high), len(text)))

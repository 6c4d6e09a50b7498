"""Clues that are fit for a classroom and never give their answer away."""

import re

from wordindex.games.words.senses import definition
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.format import BUILTIN, UNFIT
from wordindex.store.meanings import Meanings

NO_CLUE = "-"  # in the data: no sense of the word is fit for a clue
GAP = "___"
_TOKEN = re.compile(r"[^\W\d_]+")
_INFLECTIONS = re.compile(r"(?<!\s)\s*+\[[^\[\]]*+\]")  # as tournament lists add: [n -S]


def clue(lexicon: Lexicon, key: str) -> str | None:
    return written_clue(lexicon, key) or _dictionary_clue(lexicon, key)


def written_clue(lexicon: Lexicon, key: str) -> str | None:
    """The one written for children, unless a list of the user's has its own definition."""
    text, reader = lexicon.library.classroom.clue(key), lexicon.reader
    may_be_own = text and reader.settings["recipe"]["lists"] != [BUILTIN]
    return None if may_be_own and Meanings(reader).is_own(lexicon.words.find(key)) else text


def _dictionary_clue(lexicon: Lexicon, key: str) -> str | None:
    """The word's definition with anything that would give it away blanked out, if that leaves a clue."""
    if found := lexicon.reader.definition(word := lexicon.words.find(key)):
        text, telling = found.clue or found.text, [found.base]
    elif word and lexicon.scope.phrases:  # a phrase has only senses
        spelling = lexicon.spellings(word)[0]
        text = definition(lexicon, word, spelling) or NO_CLUE
        telling = [each for each in lexicon.alphabet.keys_of(spelling) if len(each) > 3]
    else:
        return None
    if (text := _INFLECTIONS.sub("", text)) == NO_CLUE:
        return None
    used = filter(None, map(lexicon.words.find, map(lexicon.alphabet.fold, _TOKEN.findall(text))))
    if any(lexicon.words.flags(word) & UNFIT for word in used):
        return None
    text = masked(lexicon, text, key, *telling)
    return text if len(_TOKEN.findall(text.split(" (")[0])) > text.count(GAP) else None


def masked(lexicon: Lexicon, text: str, key: str, *others: str | None) -> str:
    def fold(text: str) -> str:
        return lexicon.alphabet.fold(text).lower()

    telling = [key.lower(), *map(fold, filter(None, others))]
    # "Baking" gives away "bake", and "dried" gives away "dry".
    stems = tuple(
        word[:-1] + ending
        for word in telling
        if len(word) > 2
        for ending in {"e": ["ing"], "y": ["ie"]}.get(word[-1], [])
    )

    stems += tuple(word[:-3] for word in telling if len(word) > 9)  # and "procrastinating", "procrastination"

    def gives_away(token: str) -> bool:
        part = token.removesuffix("s")  # and "lobsters", "rocklobster"
        is_part = len(part) > 3 and len(key) > len(part) + 2 and (key.startswith(part) or key.endswith(part))
        return is_part or any(word in token for word in telling) or token.startswith(stems)

    return _TOKEN.sub(lambda token: GAP if gives_away(fold(token[0])) else token[0], text)

"""Finding the word that a user typed, or saying why it is not there."""

from wordindex.errors import BadInput
from wordindex.store.lexicon import Lexicon
from wordindex.store.reader import Word

_SUGGESTIONS = 5
_LETTERS_TRIED = 100  # of a huge alphabet


def edits(key: str, letters: str) -> dict[str, set[str]]:
    """Every string one move from the key, by move."""
    cuts = [(key[:place], key[place:]) for place in range(len(key) + 1)]
    return {
        "substitute": {head + letter + tail[1:] for head, tail in cuts[:-1] for letter in letters} - {key},
        "insert": {head + letter + tail for head, tail in cuts for letter in letters},
        "delete": {head + tail[1:] for head, tail in cuts[:-1]},
    }


def suggestions(lexicon: Lexicon, key: str) -> list[str]:
    """The best-known words one slip of the hand away."""
    if len(key) > lexicon.reader.longest + 1:
        return []
    swaps = {key[:n] + key[n + 1] + key[n] + key[n + 2 :] for n in range(len(key) - 1)} - {key}
    near = swaps.union(*edits(key, lexicon.alphabet.letters[:_LETTERS_TRIED]).values())
    words = lexicon.but(classroom=True).find_all(sorted(near))
    words.sort(key=lambda word: (word.key not in swaps, word.rarity, word.key[:1] != key[:1], word.key))
    return [word.spelling for word in words[:_SUGGESTIONS]]


def why_missing(lexicon: Lexicon, key: str, typed: str) -> str:
    """Why a word is not in the lexicon."""
    scope = lexicon.scope
    if lexicon.but(classroom=False).find(key):
        return f"{typed!r} is not fit for a classroom."
    if lexicon.but(vocab="full").find(key):
        return f"{typed!r} is not a {scope.vocab} word. Use --vocab full to allow it."
    if lexicon.but(vocab="full", proper=True).find(key):
        return f"{typed!r} is a proper noun. Use --proper to allow it."
    near = suggestions(lexicon, key)
    advice = f" Did you mean {', '.join(near)}?" if near else ""
    return f"{typed!r} is not in {scope.dictionary or 'the dictionary'}.{advice}"


def require(lexicon: Lexicon, typed: str, remedy: str = "") -> Word:
    key = lexicon.alphabet.key(typed)
    if word := lexicon.find(key):
        return word
    raise BadInput(f"{why_missing(lexicon, key, typed)} {remedy}".strip())

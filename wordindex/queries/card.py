"""A word's card: whether it is valid, and all that the index knows of it."""

from typing import NamedTuple

from wordindex.queries.lookup import why_missing
from wordindex.queries.match import definition, hooks
from wordindex.queries.moves import graph
from wordindex.store.format import PROPER, vocab_of
from wordindex.store.lexicon import Lexicon


class Card(NamedTuple):
    word: str
    valid: bool
    score: int | None
    reason: str | None = None  # why it is not valid
    spellings: tuple[str, ...] = ()
    dictionaries: tuple[str, ...] = ()
    length: int | None = None
    vocab: str | None = None
    proper: bool = False
    definition: str | None = None
    front_hooks: tuple[str, ...] = ()
    back_hooks: tuple[str, ...] = ()
    anagrams: tuple[str, ...] = ()
    neighbours: tuple[str, ...] = ()


def card(lexicon: Lexicon, typed: str) -> Card:
    """Even a word that is out of scope shows which dictionaries do have it."""
    alphabet, library = lexicon.alphabet, lexicon.library
    typed = typed.strip()
    key = alphabet.fold_word(typed)
    word = library.find(key) if alphabet.is_key(key) else None
    shown = typed if alphabet.rules.keep_capitals else alphabet.lower(typed)
    if word is None:
        reason = (
            why_missing(lexicon, key, shown) if alphabet.is_key(key) else f"{shown!r} is not made of letters alone."
        )
        return Card(shown, False, None, reason)
    valid = lexicon.admits(word.id, key)
    spellings = (word.spelling, *(word.variants or ()))
    holders = {
        number
        for number, proper in lexicon.reader.entries(word)
        if not proper or lexicon.scope.proper or word.flags & PROPER
    }
    front, back = hooks(lexicon, key)
    return Card(
        word=next((spelling for spelling in spellings if alphabet.lower(spelling) == shown), word.spelling),
        valid=valid,
        score=word.score,
        reason=None if valid else why_missing(lexicon, key, shown),
        spellings=spellings,
        dictionaries=tuple(each.name for each in lexicon.reader.dictionaries if each.id in holders),
        length=len(key),
        vocab=vocab_of(word.rarity) if library.ranked else None,
        proper=bool(word.flags & PROPER),
        definition=definition(lexicon, key),
        front_hooks=front,
        back_hooks=back,
        anagrams=tuple(other.spelling for other in sorted(lexicon.anagrams(key))),
        neighbours=tuple(other.spelling for other in sorted(lexicon.find_all(graph(lexicon)[key]))),
    )

"""A word's card: whether it is valid, and all that the index knows of it."""

from typing import NamedTuple

from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.queries.lookup import why_missing
from wordindex.queries.match import definition, hooks
from wordindex.store.format import PROPER, vocab_of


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
    alphabet, words, records = lexicon.alphabet, lexicon.words, lexicon.records
    typed = typed.strip()
    key, shown = alphabet.fold_word(typed), typed if alphabet.rules.keep_capitals else alphabet.lower(typed)
    if not alphabet.is_key(key):
        return Card(shown, False, None, Message(f"{shown!r} is not made of letters alone."))
    if not (word := words.find(key)):
        return Card(shown, False, None, why_missing(lexicon, key, shown))
    valid, spellings = lexicon.admits(word), (records.spelling(word), *records.variants(word))
    front, back = hooks(lexicon, word)
    return Card(
        word=next((spelling for spelling in spellings if alphabet.lower(spelling) == shown), spellings[0]),
        valid=valid,
        score=words.score(word) if alphabet.scored else None,
        reason=None if valid else why_missing(lexicon, key, shown),
        spellings=spellings,
        dictionaries=_dictionaries_with(lexicon, word),
        length=len(key),
        vocab=vocab_of(words.rarity(word)) if lexicon.ranked else None,
        proper=bool(words.flags(word) & PROPER),
        definition=definition(lexicon, word),
        front_hooks=front,
        back_hooks=back,
        anagrams=tuple(map(records.spelling, lexicon.neighbours(word, "anagram"))),
        neighbours=tuple(map(records.spelling, lexicon.neighbours(word, "substitute"))),
    )


def _dictionaries_with(lexicon: Lexicon, word: int) -> tuple[str, ...]:
    """One that has it only as a name counts where names are in scope, or where it is nothing else."""
    names_count = lexicon.scope.proper or lexicon.words.flags(word) & PROPER
    holders = {number for number, as_name in lexicon.reader.entries(word) if names_count or not as_name}
    return tuple(each.name for each in lexicon.reader.dictionaries if each.id in holders)

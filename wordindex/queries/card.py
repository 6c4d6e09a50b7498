"""A word's card: whether it is valid, and all that the index knows of it."""

from typing import NamedTuple

from wordindex.lexicon.lexicon import Lexicon
from wordindex.queries.lookup import why_missing, why_no_key
from wordindex.queries.match import hooks
from wordindex.queries.senses import Sense, definition, main_senses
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
    senses: tuple[Sense, ...] = ()  # the main ones, most used first
    rating: int | None = None  # a crossword list's own score


def card(lexicon: Lexicon, typed: str) -> Card:
    """Even a word that is out of scope shows which dictionaries do have it."""
    alphabet, words, records = lexicon.alphabet, lexicon.words, lexicon.records
    typed = typed.strip()
    key, shown = alphabet.fold_word(typed), typed if alphabet.rules.keep_capitals else alphabet.lower(typed)
    if not alphabet.is_key(key):
        return Card(shown, False, None, why_no_key(lexicon, shown))
    if not (word := words.find(key)):
        return Card(shown, False, None, why_missing(lexicon, key, shown))
    valid, spellings = lexicon.admits(word), tuple(lexicon.spellings(word))
    spelling = min(
        spellings, key=lambda s: (alphabet.lower(s) != shown, alphabet.keys_of(s) != alphabet.keys_of(shown))
    )
    front, back = hooks(lexicon, word)
    return Card(
        word=spelling,
        valid=valid,
        score=words.score(word) if alphabet.scored else None,
        reason=None if valid else why_missing(lexicon, key, shown),
        spellings=spellings,
        dictionaries=_dictionaries_with(lexicon, word),
        length=len(key),
        vocab=vocab_of(words.rarity(word)) if lexicon.ranked else None,
        proper=bool(words.flags(word) & PROPER),
        definition=definition(lexicon, word, spelling),
        front_hooks=front,
        back_hooks=back,
        anagrams=tuple(map(records.spelling, lexicon.neighbours(word, "anagram"))),
        neighbours=tuple(map(records.spelling, lexicon.neighbours(word, "substitute"))),
        rating=lexicon.rating(word),
        senses=main_senses(lexicon, word, spelling),
    )


def _dictionaries_with(lexicon: Lexicon, word: int) -> tuple[str, ...]:
    """One that has it only as a name counts where names are in scope, or where it is nothing else."""
    names_count = lexicon.scope.proper or lexicon.words.flags(word) & PROPER
    entries = lexicon.reader.entries(word)
    if lexicon.scope.phrases or not entries:
        entries += [(number, as_name) for _, number, _, as_name in lexicon.reader.phrases(range(word, word + 1))]
    holders = {number for number, as_name in entries if names_count or not as_name}
    return tuple(each.name for each in lexicon.reader.dictionaries if each.id in holders)

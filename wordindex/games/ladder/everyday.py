"""The words that a child would know."""

from wordindex.lexicon.classroom import CLASSROOM_LENGTHS
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.format import vocab_of


def is_everyday(lexicon: Lexicon, key: str) -> bool:
    """Where the classroom words could have a word, being common is not enough."""
    classroom = lexicon.library.classroom
    if classroom.has(key) or not lexicon.ranked:
        return True
    vocab = vocab_of(lexicon.words.rarity(lexicon.words.find(key)))
    return vocab == "basic" or (vocab == "common" and not (classroom.applies and len(key) in CLASSROOM_LENGTHS))

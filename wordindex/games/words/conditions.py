"""The conditions on letters that racks and patterns share. Each chooses from a shelf before any word is read."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from wordindex.engine.arrays import Mask
from wordindex.engine.patterns import in_at_least, union
from wordindex.games.words.requests import MatchRequest
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.shelf import Shelf

Condition = Callable[[Shelf, Mask], Mask]  # narrows some of a shelf's words to those that meet it


def conditions_of(lexicon: Lexicon, request: MatchRequest) -> list[Condition]:
    asked: list[Condition] = []
    if request.contains:
        asked.append(partial(_contains, _letters(lexicon, request.contains)))
    if request.without:
        asked.append(partial(_without, _letters(lexicon, request.without)))
    if request.only is not None:
        asked.append(partial(_without, Counter(set(lexicon.alphabet.letters) - set(_letters(lexicon, request.only)))))
    if request.min_vowels or request.max_vowels is not None:
        asked.append(partial(_vowels, lexicon.alphabet.vowels, request.min_vowels, request.max_vowels))
    if request.not_in is not None:
        asked.append(partial(_not_in, lexicon.rescoped(vocab="full", dictionary=request.not_in)))
    return asked


def meeting(conditions: list[Condition], shelf: Shelf, among: Mask) -> Mask:
    """The words among some of a shelf's that meet every condition."""
    for condition in conditions:
        among = among and condition(shelf, among)
    return among


def lengths_of(lexicon: Lexicon, request: MatchRequest, shortest: int, longest: int | None) -> range:
    """The lengths that both a query and its request allow."""
    if longest is None or (request.max_length is not None and request.max_length < longest):
        longest = request.max_length
    return lexicon.lengths(max(shortest, request.min_length), longest)


def _letters(lexicon: Lexicon, text: str) -> Counter[str]:
    letters = lexicon.alphabet.fold_tiles(text)
    lexicon.alphabet.require_letters(letters, text)
    return Counter(letters)


def _contains(letters: Counter[str], shelf: Shelf, words: Mask) -> Mask:
    for letter, count in letters.items():
        words &= shelf.having(count, letter)
    return words


def _without(letters: Counter[str], shelf: Shelf, words: Mask) -> Mask:
    return words - union((shelf.having(count, letter) for letter, count in letters.items()), words)


def _vowels(vowels: frozenset[str], least: int, most: int | None, shelf: Shelf, words: Mask) -> Mask:
    places = [union((position[vowel] for vowel in vowels), words) for position in shelf.at]
    enough = in_at_least(least, places, words)
    return enough if most is None else enough - in_at_least(most + 1, places, words)


def _not_in(other: Lexicon, shelf: Shelf, words: Mask) -> Mask:
    return words - other.allowed[shelf.length]

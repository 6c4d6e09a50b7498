"""Anagrams of several words."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import TypeVar

from wordindex.engine.anagrams.splits import Packing, Splits
from wordindex.errors import BadInput
from wordindex.games.words.anagram import MOST_LETTERS, Anagram
from wordindex.games.words.anagram.request import AnagramRequest
from wordindex.games.words.anagram.shaped import Shaped
from wordindex.games.words.breaks import Shape
from wordindex.games.words.playing import Rack
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.records import Phrases
from wordindex.messages import Adjusted, Jargon, Message, Named
from wordindex.phrasing import counted, listed
from wordindex.query.budget import Budget
from wordindex.query.request import MIN_LENGTH
from wordindex.query.results import Results
from wordindex.store.format import vocab_of

T = TypeVar("T")

_LINES_A_WRITE = 2048
_SPLITS_A_TALLY = 256  # counted between two looks at the limit


class PhraseSearch:
    """The search for phrases. With word breaks, the dictionary's own phrases come before any sets of single words."""

    def __init__(
        self,
        lexicon: Lexicon,
        text: str,
        rack: Rack,
        included: list[int],
        most: int,
        shape: Shape | None,
        request: AnagramRequest,
    ) -> None:
        self._lexicon = lexicon.rescoped(phrases=False) if shape and shape.words else lexicon
        self._text, self._rack, self._included, self._most, self._request = text, rack, included, most, request
        self._shape, self._has_breaks = shape, bool(shape and shape.words)
        self._shaped = Shaped(self._lexicon, shape, request.budget.check) if shape else None
        self._left = _without(lexicon, rack[0], included)
        self._room = min(most - len(included), len(self._left))

    def results(self, notes: list[str]) -> Results[Anagram]:
        if self._rack[1] and self._has_breaks:
            notes.append("Blanks work for the dictionary's own phrases only, so these are those alone.")
        elif self._rack[1]:
            if not self._rack[0]:
                raise BadInput("Blanks work for one word only. Give some letters, or drop ", Named("max_words"), ".")
            notes.append("Blanks work for one word only; in a phrase, ? and _ are punctuation.")

        def or_else_a_note(found: Iterator[T]) -> Iterator[Iterable[T]]:
            if first := next(found, None):
                yield from ([first], found)
            else:
                notes.append(self._why_none())

        def phrases() -> Iterator[Iterable[Anagram]]:
            found = self._of_the_shape(self._shaped) if self._shaped else self._every()
            yield from or_else_a_note(map(self._marked, found) if self._lexicon.offensive else found)

        def as_text() -> Iterable[str]:
            return chain.from_iterable(or_else_a_note(iter(partial(self._fewest_first().lines, _LINES_A_WRITE), "")))

        def tally() -> Iterator[int]:
            return iter(partial(self._fewest_first().tally, _SPLITS_A_TALLY), 0)

        is_counted = self._left and not self._shape
        return Results(
            chain.from_iterable(phrases()),
            self._request.limit,
            self._request.offset,
            tally=tally if is_counted else None,
            as_text=as_text if is_counted and self._room > 0 and self._request.sort != "common" else None,
            notes=notes,
        )

    def _marked(self, phrase: Anagram) -> Anagram:
        return phrase if self._lexicon.offensive.isdisjoint(phrase.words) else Anagram(phrase.words, True)

    def _why_none(self) -> Message:
        kind: str = "that shape" if self._shape else f"up to {counted(self._most, 'word')}"
        more = Message()
        if not self._shape and self._room == len(self._left):
            kind = Jargon(kind, "any length")
        elif not self._shape and self._room < len(self._left):
            more = Message(" Raise ", Adjusted("max_words", len(self._left) + len(self._included)), " for more words.")
        return Message("No phrase of ", kind, " has those letters.", more)

    def _of_the_shape(self, shaped: Shaped) -> Iterator[Anagram]:
        keys_of, needed = self._lexicon.alphabet.keys_of, set(map(self._lexicon.words.key, self._included))
        listed = shaped.listed(self._rack) if self._has_breaks else []
        yield from (phrase for phrase in listed if needed.issubset(keys_of(" ".join(phrase.words))))
        if not (self._rack[1] and self._has_breaks):
            yield from shaped.arranged(self._every(), listed)

    def _every(self) -> Iterator[Anagram]:
        if not self._left:
            return iter([Anagram(tuple(map(self._lexicon.records.spelling, self._included)))])
        if self._room < 1:
            return iter(())
        if self._request.sort != "common":
            return self._fewest_first()
        from wordindex.games.words.anagram.likeliest import Wanted, likeliest

        wanted = Wanted(self._text, self._included, self._shaped.orders_of if self._shaped else None)
        return likeliest(self._lexicon, self._left, self._usable(), self._room, wanted, self._request.budget)

    def _fewest_first(self) -> Phrases:
        return _phrases(self._lexicon, self._left, self._usable(), self._room, self._included, self._request.budget)

    def _usable(self) -> list[int]:
        """The words within the letters, best known first. The likeliest phrases may have words like a and I."""
        lexicon, request = self._lexicon, self._request
        with_vowels = request.min_length is None and request.sort == "common"
        shortest = 1 if with_vowels else request.min_length or min(MIN_LENGTH, *request.lengths, MOST_LETTERS)
        lengths = lexicon.lengths(shortest, min(len(self._left), request.max_length or MOST_LETTERS))
        words = sorted(lexicon.made_from(self._left, 0, lengths, lexicon.masks[lengths], request.budget.check).ids())
        if with_vowels:
            lone = lexicon.shelves[1].ids
            words = [word for word in words if word not in lone or _is_everyday_vowel(lexicon, word)]
        return sorted(self._shaped.usable(words) if self._shaped else words, key=lexicon.words.rarity)


def _without(lexicon: Lexicon, letters: str, included: Sequence[int]) -> str:
    """The letters that the included words leave."""
    left = Counter(letters)
    for word in included:
        needed = Counter(lexicon.words.key(word))
        if short := needed - left:
            lacking = listed(lexicon.alphabet.spell("".join(short.elements())))
            named = Named("include", lexicon.records.spelling(word))
            raise BadInput(f"The text lacks {lacking} for ", named, ". Choose another word.")
        left -= needed
    return "".join(left.elements())


def _is_everyday_vowel(lexicon: Lexicon, word: int) -> bool:
    return lexicon.words.key(word) in lexicon.alphabet.vowels and vocab_of(lexicon.words.rarity(word)) == "basic"


def _phrases(
    lexicon: Lexicon, letters: str, words: list[int], most: int, included: Sequence[int], budget: Budget
) -> Phrases:
    """The letters are shared among signatures, fewest first. Each then stands for its words."""
    keys = list(map(lexicon.words.key, budget.paced(words)))
    packing, spellings = Packing(Counter(letters), keys), defaultdict(list)
    for word, signature in zip(budget.paced(words), map(packing.pack, keys), strict=True):
        spellings[signature].append(lexicon.records.spelling(word))
    signatures = sorted(spellings)
    splits = Splits(packing, signatures, packing.pack(letters), most, budget.check)
    return Phrases(
        Anagram, splits, [spellings[each] for each in signatures], list(map(lexicon.records.spelling, included))
    )

"""Anagrams: words, or sets of words, that use exactly the letters of a text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.engine.splits import Packing, Splits
from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.records import Phrases
from wordindex.messages import Message, Named, Remedy
from wordindex.phrasing import counted, listed
from wordindex.queries.lookup import require
from wordindex.queries.rack import Rack, playable
from wordindex.requests import AnagramRequest, RackRequest
from wordindex.results import Results

MOST_LETTERS = 200
_BLANKS = "?_"  # a full stop in a text is only a full stop
_SPLITS_A_TALLY = 256  # counted between two looks at the limit
_ALONE = Message("No other single word has those letters. For phrases, pass ", Remedy("max_words", 2), " or more.")


class Anagram(NamedTuple):
    words: tuple[str, ...]


def anagrams(lexicon: Lexicon, text: str, request: AnagramRequest) -> Results[Anagram]:
    letters, blanks = _parse_text(text, lexicon.alphabet)
    included = [require(lexicon.rescoped(vocab="full"), word) for word in request.include]
    left = _without(lexicon, letters, included)
    most = request.max_words or len(included) + 1
    if most < len(included):
        raise BadInput(
            Named("include"), f" names {len(included)} words, but ", Named("max_words"), f" is {most}. Raise it."
        )
    if most == 1 and not included:
        return _single_words(lexicon, (letters, blanks), request)
    notes = ["Blanks work for one word only; in a phrase, ? and _ are punctuation."] if blanks else []
    spellings = tuple(map(lexicon.records.spelling, included))
    if not left:
        return Results([Anagram(spellings)], request.limit, notes=notes)
    search = partial(_phrases, lexicon, left, most - len(included), spellings, request)

    def phrases() -> Iterator[Iterable[Anagram]]:
        found = search()
        if first := next(found, None):
            yield from ([first], found)
        else:
            notes.append(f"No phrase of up to {counted(most, 'word')} has those letters.")

    def tally() -> Iterator[int]:
        return iter(partial(search().tally, _SPLITS_A_TALLY), 0)

    return Results(chain.from_iterable(phrases()), request.limit, tally=tally, notes=notes)


def _parse_text(text: str, alphabet: Alphabet) -> Rack:
    folded = alphabet.fold(text)
    letters = "".join(char for char in folded if char.isalnum() or alphabet.is_key(char))
    alphabet.require_letters(letters, text, "Spell numbers out, or leave it out.")
    blanks = sum(map(folded.count, _BLANKS))
    if not 0 < len(letters) + blanks <= MOST_LETTERS:
        raise BadInput(f"The text has {len(letters) + blanks} letters. Give from 1 to {MOST_LETTERS}.")
    return letters, blanks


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


def _single_words(lexicon: Lexicon, rack: Rack, request: AnagramRequest) -> Results[Anagram]:
    """A word that is an anagram plays a whole rack."""
    matches = playable(lexicon, rack, request.as_a(RackRequest, all_tiles=True, sort="alpha", limit=None))
    alone = all(match.key == rack[0] for match in matches)
    return Results((Anagram((match.word,)) for match in matches), request.limit, notes=[_ALONE] if alone else [])


def _phrases(lexicon: Lexicon, letters: str, most: int, included: Sequence[str], request: AnagramRequest) -> Phrases:
    """The letters are shared among signatures, fewest first. Each then stands for its words, best known first."""
    lengths = lexicon.lengths(request.min_length, min(len(letters), request.max_length or MOST_LETTERS))
    check = request.budget.check
    words = lexicon.made_from(letters, 0, lengths, lexicon.masks[lengths], check).ids()
    words.sort(key=lexicon.words.rarity)
    keys = list(map(lexicon.words.key, request.budget.paced(words)))
    packing, spellings = Packing(Counter(letters), keys), defaultdict(list)
    for word, signature in zip(request.budget.paced(words), map(packing.pack, keys), strict=True):
        spellings[signature].append(lexicon.records.spelling(word))
    signatures = sorted(spellings)
    splits = Splits(packing, signatures, packing.pack(letters), min(most, len(letters)), check)
    return Phrases(Anagram, splits, [spellings[signature] for signature in signatures], included)

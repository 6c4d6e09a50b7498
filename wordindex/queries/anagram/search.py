"""The query for anagrams."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from wordindex.alphabet import Alphabet
from wordindex.budget import Budget
from wordindex.engine.splits import Packing, Splits
from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.records import Phrases
from wordindex.messages import Message, Named, Remedy
from wordindex.options import MIN_LENGTH
from wordindex.phrasing import counted, listed
from wordindex.queries.anagram import MOST_LETTERS, Anagram
from wordindex.queries.listing import require_ranks
from wordindex.queries.lookup import require
from wordindex.queries.rack import Rack, playable
from wordindex.requests import AnagramRequest, RackRequest
from wordindex.results import Results
from wordindex.store.format import OFFENSIVE, vocab_of

_BLANKS = "?_"  # a full stop in a text is only a full stop
_SPLITS_A_TALLY = 256  # counted between two looks at the limit
_ALONE = Message("No other single word has those letters. For phrases, pass ", Remedy("max_words", 2), " or more.")


def anagrams(lexicon: Lexicon, text: str, request: AnagramRequest) -> Results[Anagram]:
    """Asked for the likeliest and given no most words, it goes on to phrases if there is no other single word."""
    letters, blanks = _parse_text(text, lexicon.alphabet)
    included = [require(lexicon.rescoped(vocab="full"), word) for word in request.include]
    left = _without(lexicon, letters, included)
    most = request.max_words or len(included) + 1
    if most < len(included):
        raise BadInput(
            Named("include"), f" names {len(included)} words, but ", Named("max_words"), f" is {most}. Raise it."
        )
    if request.sort == "common":
        require_ranks(lexicon)
    if most == 1 and not included:
        words = _single_words(lexicon, (letters, blanks), request)
        alone = all(key == letters for key, _ in words)
        if not (alone and request.sort == "common" and request.max_words is None and not blanks):
            return Results([Anagram((word,)) for _, word in words], request.limit, notes=[_ALONE] if alone else [])
        most = len(letters)
    notes = ["Blanks work for one word only; in a phrase, ? and _ are punctuation."] if blanks else []
    if not left:
        return Results([Anagram(tuple(map(lexicon.records.spelling, included)))], request.limit, notes=notes)
    room = min(most - len(included), len(left))

    def fewest_first() -> Phrases:
        return _phrases(lexicon, left, _usable(lexicon, left, request), room, included, request.budget)

    def likeliest_first() -> Iterator[Anagram]:
        from wordindex.queries.anagram.likeliest import likeliest

        return likeliest(lexicon, left, _usable(lexicon, left, request), room, included, text, request.budget)

    def phrases() -> Iterator[Iterable[Anagram]]:
        found = likeliest_first() if request.sort == "common" else fewest_first()
        if first := next(found, None):
            yield from ([first], found)
        else:
            notes.append(f"No phrase of up to {counted(most, 'word')} has those letters.")

    def tally() -> Iterator[int]:
        return iter(partial(fewest_first().tally, _SPLITS_A_TALLY), 0)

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


def _single_words(lexicon: Lexicon, rack: Rack, request: AnagramRequest) -> list[tuple[str, str]]:
    """The key and spelling of each word that plays the whole rack. Among the likeliest, the text itself is last."""
    shortest, sort = request.min_length or MIN_LENGTH, "common" if request.sort == "common" else "alpha"
    matches = playable(
        lexicon, rack, request.as_a(RackRequest, all_tiles=True, sort=sort, min_length=shortest, limit=None)
    )
    if sort == "common":
        matches.sort(key=lambda m: (m.key == rack[0], lexicon.words.flags(lexicon.find(m.key)) & OFFENSIVE))
    return [(match.key, match.word) for match in matches]


def _usable(lexicon: Lexicon, letters: str, request: AnagramRequest) -> list[int]:
    """The words within some letters, best known first. The likeliest phrases may have words like a and I."""
    with_vowels = request.min_length is None and request.sort == "common"
    shortest = 1 if with_vowels else request.min_length or MIN_LENGTH
    lengths = lexicon.lengths(shortest, min(len(letters), request.max_length or MOST_LETTERS))
    words = lexicon.made_from(letters, 0, lengths, lexicon.masks[lengths], request.budget.check).ids()
    if with_vowels:
        lone = lexicon.shelves[1].ids
        words = [word for word in words if word not in lone or _is_everyday_vowel(lexicon, word)]
    return sorted(words, key=lexicon.words.rarity)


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

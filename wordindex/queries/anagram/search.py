"""The query for anagrams."""

from wordindex.engine.patterns import STAR
from wordindex.errors import BadInput
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, Named, Remedy
from wordindex.options import MIN_LENGTH
from wordindex.phrasing import counted
from wordindex.queries.anagram import Anagram
from wordindex.queries.anagram.phrases import PhraseSearch
from wordindex.queries.anagram.shaped import Shaped
from wordindex.queries.anagram.text import parse_text
from wordindex.queries.breaks import Shape, shape_of, words_in
from wordindex.queries.listing import require_ranks
from wordindex.queries.lookup import require
from wordindex.queries.match import Match
from wordindex.queries.rack import Rack, playable
from wordindex.requests import AnagramRequest, RackRequest
from wordindex.results import Results
from wordindex.store.format import OFFENSIVE

_ALONE = Message("No other single word has those letters. For phrases, pass ", Remedy("max_words", 2), " or more.")
_UNFITTING = Message("No single word of those letters fits. For a phrase, give its ", Named("lengths"), ".")


def anagrams(lexicon: Lexicon, text: str, request: AnagramRequest) -> Results[Anagram]:
    """Asked for the likeliest and given no most words, it goes on to phrases if there is no other single word."""
    (letters, blanks), notes = parse_text(text, lexicon.alphabet)
    included = [require(lexicon.rescoped(vocab="full"), word) for word in words_in(lexicon, request.include)]
    shape = _shape(lexicon, len(letters) + blanks, request)
    most = _most_words(len(included), shape, request)
    if request.sort == "common":
        require_ranks(lexicon)
    elif request.sort is None and shape and shape.words and lexicon.ranked:
        request = request.as_a(AnagramRequest, sort="common")
    if most == 1 and not included:
        words = _single_words(lexicon, (letters, blanks), shape, request)
        alone = all(key == letters for key, _ in words)
        if not (alone and request.sort == "common" and request.max_words is None and not blanks and not shape):
            notes += [_UNFITTING if shape else _ALONE] if alone and not (shape and words) else []
            return Results([Anagram((word,)) for _, word in words], request.limit, request.offset, notes=notes)
        most = len(letters)
    return PhraseSearch(lexicon, text, (letters, blanks), included, most, shape, request).results(notes)


def _shape(lexicon: Lexicon, size: int, request: AnagramRequest) -> Shape | None:
    if request.pattern is None and not request.lengths:
        return None
    shape = shape_of(STAR if request.pattern is None else request.pattern, request.lengths, lexicon.alphabet)
    fewest, most = shape.length_range()
    if not fewest <= size <= (most or size):
        raise BadInput(
            f"The text has {counted(size, 'letter')}, but ",
            Named("lengths" if request.lengths else "pattern"),
            f" asks for {fewest}{'' if most else ' or more'}. Check both.",
        )
    return shape


def _most_words(included: int, shape: Shape | None, request: AnagramRequest) -> int:
    fixed = shape.words if shape else 0
    if request.max_words and request.max_words < (needed := max(included, fixed)):
        cause = Message(Named("include"), " names") if included > fixed else "The answer is to have"
        raise BadInput(cause, f" {needed} words, but ", Named("max_words"), f" is {request.max_words}. Raise it.")
    return fixed or request.max_words or included + 1


def _single_words(lexicon: Lexicon, rack: Rack, shape: Shape | None, request: AnagramRequest) -> list[tuple[str, str]]:
    """The key and spelling of each word that plays the whole rack. Among the likeliest, the text itself is last."""
    shortest, sort = request.min_length or MIN_LENGTH, "common" if request.sort == "common" else "alpha"
    lexicon = lexicon.rescoped(phrases=True) if shape and shape.words else lexicon
    whole_rack = request.as_a(
        RackRequest, all_tiles=True, sort=sort, min_length=shortest, limit=None, offset=0, pattern=None
    )
    matches: list[Match] = playable(lexicon, rack, whole_rack)
    if shape:
        has_shape = Shaped(lexicon, shape, request.budget.check).fits
        matches = [match for match in matches if has_shape([match.word])]
    if sort == "common":
        matches.sort(key=lambda m: (m.key == rack[0], lexicon.words.flags(lexicon.find(m.key)) & OFFENSIVE))
    return [(match.key, match.word) for match in matches]

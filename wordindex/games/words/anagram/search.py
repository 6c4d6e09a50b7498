"""The query for anagrams."""

from operator import attrgetter

from wordindex.engine.patterns import STAR
from wordindex.errors import BadInput
from wordindex.games import SOLVING
from wordindex.games.words.anagram import Anagram
from wordindex.games.words.anagram.phrases import PhraseSearch
from wordindex.games.words.anagram.request import AnagramRequest
from wordindex.games.words.anagram.shaped import Shaped
from wordindex.games.words.anagram.text import parse_text
from wordindex.games.words.breaks import Shape, shape_of, words_in
from wordindex.games.words.by_clue import without_lengths
from wordindex.games.words.listing import require_random, require_ranks
from wordindex.games.words.lookup import require
from wordindex.games.words.playing import Rack, playable
from wordindex.games.words.requests import RackRequest
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lots import lots
from wordindex.messages import Message, Named, Remedy
from wordindex.phrasing import counted, marked
from wordindex.query.declaration import Columns, query
from wordindex.query.request import MIN_LENGTH
from wordindex.query.results import Results
from wordindex.store.format import UNFIT
from wordindex.terminal import draw

MOST_SHUFFLED = 200_000

_ALONE = Message("No other single word has those letters. For phrases, pass ", Remedy("max_words", 2), " or more.")
_UNFITTING = Message("No single word of those letters fits. For a phrase, give its ", Named("lengths"), ".")


@query(
    name="anagram",
    group=SOLVING,
    example="anagram dormitory",
    columns=Columns(["anagram"], attrgetter("words")),
    view=lambda _lexicon, _request, found: draw.lines([marked(" ".join(each.words), each.offensive)] for each in found),
    screenful=lambda request: None if request.sort == "fewest" else 40,
    reads_lines=True,
    is_quick=True,
)
def anagrams(lexicon: Lexicon, request: AnagramRequest) -> Results[Anagram]:
    """Find the words or phrases with exactly the same letters, the likeliest first.

    If no other single word has them, it goes on to phrases. An index that does not know how common its words are
    gives the fewest words first.
    """
    if request.seed is not None:
        require_random(request.sort)
    if request.sort == "random":
        return _shuffled(lexicon, request)
    text, request = without_lengths(request.text, request)
    (letters, blanks), notes = parse_text(text, lexicon.alphabet)
    included = [require(lexicon.rescoped(vocab="full"), word) for word in words_in(lexicon, request.include)]
    shape = _shape(lexicon, len(letters) + blanks, request)
    most = _most_words(len(included), shape, request)
    if request.sort == "common":
        require_ranks(lexicon)
    elif request.sort is None and lexicon.ranked:
        request = request.as_a(AnagramRequest, sort="common")
    if most == 1 and not included:
        words = _single_words(lexicon, (letters, blanks), shape, request)
        is_alone = all(key == letters for key, _ in words)
        may_go_on = request.sort == "common" and request.max_words is None and not blanks and not shape
        if not (is_alone and may_go_on):
            if is_alone and not (shape and words):
                notes.append(_UNFITTING if shape else _ALONE)
            found = [Anagram((word,), key in lexicon.offensive) for key, word in words]
            return Results(found, request.limit, request.offset, notes=notes)
        most = len(letters)
    return PhraseSearch(lexicon, text, (letters, blanks), included, most, shape, request).results(notes)


def _shuffled(lexicon: Lexicon, request: AnagramRequest) -> Results[Anagram]:
    """Those that would come with the fewest words first, in a random order."""
    every = anagrams(lexicon, request.as_a(AnagramRequest, sort="fewest", seed=None, limit=MOST_SHUFFLED, offset=0))
    found, lot = list(every), lots(request.seed)
    if not every.complete:
        raise BadInput(
            f"There are over {MOST_SHUFFLED:,} anagrams, too many to shuffle. Lower ", Named("max_words"), "."
        )
    found.sort(key=lambda anagram: (anagram.offensive, lot(" ".join(anagram.words))))
    return Results(found, request.limit, request.offset, notes=every.notes)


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
    matches = list(playable(lexicon, rack, whole_rack))
    if shape:
        has_shape = Shaped(lexicon, shape, request.budget.check).fits
        matches = [match for match in matches if has_shape([match.word])]
    if sort == "common":
        matches.sort(key=lambda m: (m.offensive, m.key == rack[0], lexicon.words.flags(lexicon.find(m.key)) & UNFIT))
    else:
        matches.sort(key=attrgetter("offensive"))
    return [(match.key, match.word) for match in matches]

"""Racks: the words that some tiles make, where a blank is any letter and scores nothing."""

from collections import Counter
from operator import attrgetter
from typing import Annotated, NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.engine.patterns import STAR, matching
from wordindex.games import TILE_GAMES
from wordindex.games.words import notation
from wordindex.games.words.lookup import why_missing
from wordindex.games.words.match import Match
from wordindex.games.words.playing import on_the_board, parse_rack, playable
from wordindex.games.words.requests import RackRequest
from wordindex.games.words.view import draw_matches, match_columns
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import with_flags
from wordindex.phrasing import counted, listed
from wordindex.query.declaration import PYTHON, Columns, Instead, query
from wordindex.query.fields import Argument
from wordindex.query.results import Listed
from wordindex.terminal import draw


class WhyRequest(RackRequest):
    letters: Annotated[str, Argument("The tiles; ? . or _ is a blank.")]
    word: Annotated[str, Argument("The word that was hoped for.")]


class Explanation(NamedTuple):
    word: str
    playable: bool
    reason: str


def _columns(lexicon: Lexicon, request: RackRequest) -> Columns:
    places = ["blank_places", "board_places"] if request.places else []
    return match_columns(lexicon, request, ["blanks", "bonus", *places])


@query(
    group=TILE_GAMES,
    example="rack 'retain?' --min-length 7",
    columns=_columns,
    view=lambda lexicon, request, found: draw_matches(_columns(lexicon, request), found),
    none="The rack makes no such word.",
    reads_lines=True,
    is_quick=True,
)
def rack(lexicon: Lexicon, request: RackRequest) -> Listed[Match]:
    """Find every word that some tiles make, best score first."""
    return playable(lexicon, parse_rack(request.letters, lexicon.reader.alphabet), request)


@query(
    instead_of=Instead(rack, "word", flag="why"),
    ways=[PYTHON],
    columns=Columns(["reason"], lambda answer: [with_flags(answer.reason)]),
    view=lambda _lexicon, _request, answer: draw.say(answer.reason),
    verdict=attrgetter("playable"),
)
def why(lexicon: Lexicon, request: WhyRequest) -> Explanation:
    """Explain why the rack does or does not make a word."""
    alphabet, typed = lexicon.alphabet, request.word
    letters, blanks = tiles = parse_rack(request.letters, lexicon.reader.alphabet)
    key = alphabet.key(typed)
    tokens = [STAR] if request.pattern is None else notation.parse(request.pattern, alphabet)
    if not (word := lexicon.find(key)):
        return Explanation(typed, False, why_missing(lexicon, key, typed))
    name, shelf = lexicon.records.spelling(word), lexicon.shelves[len(key)]
    if not matching(tokens, shelf, shelf.everything, request.budget.check).has(word):
        return Explanation(name, False, f"{name} does not fit the pattern {request.pattern}")
    needed, held = Counter(key) - Counter(on_the_board(tokens)), Counter(letters)
    short = needed - held
    if barred := alphabet.spell("".join(sorted(alphabet.not_for_blanks.intersection(short)))):
        return Explanation(name, False, f"{name} needs {listed(barred)}, for which a blank may not stand")
    if short.total() > blanks:
        return Explanation(name, False, f"{name} {_shortfall(needed, held, blanks, alphabet)}")
    if not any(match.key == key for match in playable(lexicon, tiles, request.as_a(RackRequest, limit=None, offset=0))):
        return Explanation(name, False, f"the rack makes {name}, but the other options leave it out")
    using = f", with a blank for {listed(list(map(alphabet.written, short.elements())))}" if short else ""
    return Explanation(name, True, f"the rack makes {name}{using}")


def _shortfall(needed: Counter[str], held: Counter[str], blanks: int, alphabet: Alphabet) -> str:
    short = needed - held
    needs = listed([f"{needed[letter]} {alphabet.written(letter)}" for letter in short])
    amounts = [held[letter] for letter in short]
    if len(set(amounts)) == 1:
        has = f"{amounts[0]} of each" if len(short) > 1 and amounts[0] else f"{amounts[0] or 'none'}"
    else:
        has = listed([f"{held[letter] or 'no'} {alphabet.written(letter)}" for letter in short])
    return f"needs {needs}; the rack has {has}" + (f", and only {counted(blanks, 'blank')}" if blanks else "")

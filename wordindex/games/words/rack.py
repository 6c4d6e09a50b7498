"""Racks: the words that some tiles make, where a blank is any letter and scores nothing."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Annotated, NamedTuple

from wordindex.alphabet import UNKNOWNS, Alphabet
from wordindex.engine.patterns import STAR, Pattern, fits, matching
from wordindex.errors import BadInput
from wordindex.games import TILE_GAMES
from wordindex.games.words import notation
from wordindex.games.words.conditions import conditions_of, lengths_of, meeting
from wordindex.games.words.listing import best_wanted, listing
from wordindex.games.words.lookup import why_missing
from wordindex.games.words.match import Match
from wordindex.games.words.matches import Matches
from wordindex.games.words.requests import MatchRequest, Sort
from wordindex.games.words.view import draw_matches, match_columns
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import with_flags
from wordindex.phrasing import counted, listed
from wordindex.query.declaration import PYTHON, Columns, Instead, query
from wordindex.query.fields import Argument, Option
from wordindex.query.results import Listed
from wordindex.terminal import draw

Rack = tuple[str, int]  # its letters, and how many blanks
Places = tuple[int, ...]


class RackRequest(MatchRequest):
    letters: Annotated[str, Argument("The tiles; ? . or _ is a blank.", spread=True)]
    pattern: Annotated[str | None, Option("Play through the board: its fixed letters cost no tile.", "PATTERN")] = None
    all_tiles: Annotated[bool, Option("Only words that use the whole rack.")] = False
    places: Annotated[bool, Option("Add where the blanks and the board's letters are in each word, from 0.")] = False
    sort: Sort = "score"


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


def parse_rack(text: str, alphabet: Alphabet) -> Rack:
    tiles = alphabet.fold_tiles(text)
    if not tiles:
        raise BadInput("The rack is empty. Give its letters, with ? for a blank.")
    letters = tiles
    for blank in UNKNOWNS:
        letters = letters.replace(blank, "")
    alphabet.require_letters(letters, text, "A rack has letters, and ? for a blank.")
    return letters, len(tiles) - len(letters)


def playable(lexicon: Lexicon, rack: Rack, request: RackRequest) -> Matches:
    """The words that a rack makes. Each uses a tile at least; a pattern's letters are on the board already."""
    (letters, blanks), board = rack, ""
    tokens: Pattern = STAR
    conditions, check = conditions_of(lexicon, request), request.budget.check
    if request.pattern is not None:
        tokens = notation.parse(request.pattern, lexicon.alphabet)
        board = _on_the_board(tokens)
        conditions.append(lambda shelf, words: matching(tokens, shelf, words, check))
    longest = len(board) + len(letters) + blanks
    lengths = lengths_of(lexicon, request, longest if request.all_tiles else len(board) + 1, longest)
    among = lexicon.mask_of(lengths, partial(meeting, conditions)) if conditions else lexicon.masks[lengths]
    found = lexicon.made_from(letters + board, blanks, lengths, among, check, best_wanted(request))
    matches = listing(lexicon, found, request, len(board) + lexicon.alphabet.rules.rack_size)
    if request.places:
        places = [_places(key, letters, tokens, check) for key in map(lexicon.words.key, matches.ids())]
        of_blanks, of_board = [blanks for blanks, _ in places], [board for _, board in places]
        matches.added = {**matches.added, "blank_places": of_blanks, "board_places": of_board}
    return matches


def _places(key: str, letters: str, tokens: Pattern, check: Callable[[], None]) -> tuple[Places, Places]:
    """Where a word has its blanks, as late as they can be, and the board's letters, as early."""
    board: list[int] = []
    for cut in (cut for cut, token in enumerate(tokens) if notation.is_letter(token)):
        board.append(next(place for place in range(len(key)) if _lines_up(tokens, cut, key, place, check)))
    check()
    held, blanks = Counter(letters), []
    for place in (place for place in range(len(key)) if place not in board):
        held[key[place]] -= 1
        if held[key[place]] < 0:
            blanks.append(place)
    return tuple(blanks), tuple(board)


def _lines_up(tokens: Pattern, cut: int, key: str, place: int, check: Callable[[], None]) -> bool:
    """Whether a word fits a pattern with one of its letters on one of the tokens."""
    return fits(tokens[: cut + 1], key[: place + 1], check) and fits(tokens[cut:], key[place:], check)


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
    needed, held = Counter(key) - Counter(_on_the_board(tokens)), Counter(letters)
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


def _on_the_board(tokens: Pattern) -> str:
    return "".join(str(token) for token in tokens if notation.is_letter(token))

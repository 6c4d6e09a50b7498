"""A game's rules: those that the user chose, together with those that a position or a record declares."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import ascii_lowercase
from typing import Any, NamedTuple

from wordindex.alphabet import Alphabet
from wordindex.bundled import DATA
from wordindex.errors import BadInput
from wordindex.games.board.layout import Layout, layout_in
from wordindex.games.board.requests import RulesRequest
from wordindex.messages import Named, Remedy

STANDARD, SUPER = "standard", "super"
MOST_SCORELESS = 6  # turns in a row, after which a game is over

_BONUSES = {"friends": 35, "wordfeud": 40}
_BOARDS = {"crosswordgame": STANDARD, "standard15": STANDARD, "supercrosswordgame": SUPER, "standard21": SUPER}
_LANGUAGES = {
    "english": "en",
    "catalan": "ca",
    "dutch": "nl",
    "french": "fr",
    "german": "de",
    "italian": "it",
    "polish": "pl",
    "portuguese": "pt",
    "spanish": "es-tiles",
    "swedish": "sv",
}
_NUMBERS = {"bb": "bonus", "etl": "for_an_exchange", "mcnz": "most_scoreless"}
_OPCODES = {"#board-layout": "bdn", "#tile-distribution": "ld", "#game-type": "var"}
_PRAGMA = re.compile(r"^[ \t]*+(#(?:board-layout|tile-distribution|game-type))[ \t]++(\S++)", re.MULTILINE)
# The challenge rule, game's id, lexicon, last move, clock and tournament; and oru, which `position.py` obeys.
_NOT_RULES = ("cr", "gid", "lex", "lm", "ti", "tmr", "to", "oru")


class Rules(NamedTuple):
    layout: Layout | None = None  # if not the standard one
    tiles: str = STANDARD  # the alphabet's own, or those of another English game
    bonus: int | None = None  # if not the alphabet's
    for_an_exchange: int | None = None  # the tiles that the bag must have, if not a rackful
    most_scoreless: int = MOST_SCORELESS


def is_record(text: str) -> bool:
    """Tell a .gcg game from a position. It has a line that is a move, or a pragma such as #player1."""
    return bool(re.search(r"(?:^|[\r\n])[ \t]*+(>|#(player\d|character-encoding|rack\d|incomplete))", text))


def operations_in(text: str) -> dict[str, str]:
    """The opcodes that follow a CGP string's four fields, each with its value."""
    if len(text.strip().splitlines()) != 1 or "/" not in text or is_record(text):
        return {}
    rest = re.sub(r"^\s*\S+(\s+\S*/\S*){0,2}(\s+\d+(?!\S))?", "", text)
    operations = (each.split() for each in rest.split(";") if each.strip())
    return {words[0]: " ".join(words[1:]) for words in operations}


def as_operations(text: str) -> str:
    """The opcodes of a position, or the pragmas of a record that set its rules, as a CGP string ends with them."""
    pairs = [(_OPCODES[name], value) for name, value in _PRAGMA.findall(text)] or operations_in(text).items()
    return " ".join(f"{name} {value}".strip() + ";" for name, value in pairs)


def rules_for(request: RulesRequest, text: str, alphabet: Alphabet) -> Rules:
    """What a file declares is obeyed, or else refused: because it is unknown, or contradicts an option."""
    chosen = _named(request.rules, alphabet) if request.rules else {}
    if request.layout is not None:
        chosen["layout"] = layout_in(Path(request.layout))
    declared: dict[str, Any] = {}
    for name, value in _PRAGMA.findall(text) if is_record(text) else operations_in(text).items():
        said = f"{name} {value}"[:60].strip()
        for rule, setting in _settings(name, value.lower(), said, alphabet):
            if chosen.get(rule, setting) != setting:
                option = "layout" if rule == "layout" and request.layout else "rules"
                raise BadInput(f"It says {said!r}, which is not as ", Named(option), " has it. Drop one or the other.")
            declared[rule] = setting
    if declared.get("layout") == _layout(SUPER) and _is_english(alphabet):
        declared.setdefault("tiles", SUPER)
    return Rules(**declared | chosen)


def _named(name: str, alphabet: Alphabet) -> dict[str, Any]:
    if name != STANDARD and not _is_english(alphabet):
        raise BadInput(
            Named("rules", name),
            f" has English tiles, but this index is in the {alphabet.rules.name} alphabet. For just its board, give ",
            Named("layout"),
            ".",
        )
    return {"layout": _layout(name), "tiles": name} | ({"bonus": _BONUSES[name]} if name in _BONUSES else {})


def _settings(name: str, value: str, said: str, alphabet: Alphabet) -> Iterator[tuple[str, Any]]:
    """The rules that one opcode or pragma sets."""
    if name in _NUMBERS:
        if not re.fullmatch(r"[0-9]{1,4}", value):
            raise BadInput(f"It says {said!r}. Give {name} a whole number under 10,000.")
        yield _NUMBERS[name], int(value)
    elif name in ("bdn", "#board-layout"):
        if value not in _BOARDS:
            raise BadInput(
                f"It says {said!r}, which is no board that is known. Drop that, and give ", Named("layout"), "."
            )
        yield "layout", _layout(_BOARDS[value])
    elif name in ("ld", "#tile-distribution"):
        yield "tiles", _tiles(value, said, alphabet)
    elif name in ("var", "#game-type"):
        if value not in ("classic", "classic_super"):
            raise BadInput(f"It says {said!r}, but only the classic game can be analysed. Give one of those.")
        if value == "classic_super":
            yield from _named(SUPER, alphabet).items()
    elif name not in _NOT_RULES:
        raise BadInput(f"The position ends with {said!r}, which is no CGP opcode, and may change the rules. Drop it.")


def _tiles(value: str, said: str, alphabet: Alphabet) -> str:
    language = _LANGUAGES.get(value.removesuffix("_super"))
    if value == "english_super" and _is_english(alphabet):
        return SUPER
    if value == "english" and _is_english(alphabet):
        return STANDARD
    if alphabet.rules.name in (value, _LANGUAGES.get(value)):
        return STANDARD
    cause = f"It says {said!r}, but this index has the tiles of the {alphabet.rules.name} alphabet. Build one with "
    if language and language != alphabet.rules.name:
        raise BadInput(cause, Remedy("language", language), ".")
    raise BadInput(cause, "an alphabet's file of that name, as ", Named("language"), ".")


@cache
def _layout(name: str) -> Layout | None:
    return None if name == STANDARD else layout_in(DATA / "boards" / f"{name}.txt")


def _is_english(alphabet: Alphabet) -> bool:
    return alphabet.letters == ascii_lowercase and "en" in (alphabet.rules.name, alphabet.rules.frequencies)

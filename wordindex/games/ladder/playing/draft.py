"""A ladder as it is being written: each rung is judged by itself, so that blanks and faults hide nothing below them."""

from collections.abc import Sequence
from typing import NamedTuple

from wordindex.games.ladder import judge
from wordindex.games.ladder.everyday import is_everyday
from wordindex.games.ladder.requests import MoveRequest
from wordindex.games.words.clueing import clue, written_clue
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.phrasing import counted


class DraftRung(NamedTuple):
    fault: str | None = None
    warning: str | None = None  # of a word that is allowed
    clue: str | None = None
    is_written: bool = False  # whether the clue is one for children


class Draft(NamedTuple):
    rungs: tuple[DraftRung, ...]
    complete: bool  # with no blank and no fault
    note: str = ""


def draft(lexicon: Lexicon, words: Sequence[str], request: MoveRequest) -> Draft:
    words = [word.strip() for word in words]
    rungs = tuple(_rung(lexicon, words[: place + 1], request) for place in range(len(words)))
    if len(words) < 2 or not all(words) or any(rung.fault for rung in rungs):
        return Draft(rungs, complete=False)
    par = judge.check(lexicon, words, None, request).par
    shorter = f"It can also be done in {counted(par, 'step')}." if par and par < len(words) - 1 else ""
    return Draft(rungs, True, shorter)


def _rung(lexicon: Lexicon, words: Sequence[str], request: MoveRequest) -> DraftRung:
    """The last of some rungs. Its step is judged only if the rung above is a word."""
    request.budget.check()
    if not (word := words[-1]):
        return DraftRung()
    if len(word.replace(",", " ").split()) > 1:
        return DraftRung(Message("Type one word in each box."))
    *above, key = keys = list(map(lexicon.alphabet.fold_word, words))
    judged = 2 if above and lexicon.find(above[-1]) else 1
    if key in above:
        return DraftRung(Message(f"{word!r} is already on the ladder."))
    if fault := judge.fault_of_last(lexicon, words[-judged:], keys[-judged:], request.moves):
        return DraftRung(Message(fault), None, clue(lexicon, key) if lexicon.find(key) else None)
    return DraftRung(None, _warning(lexicon, word, key), clue(lexicon, key), bool(written_clue(lexicon, key)))


def _warning(lexicon: Lexicon, word: str, key: str) -> str | None:
    if not lexicon.rescoped(clean=True).find(key):
        return f"{word!r} is not fit for a classroom."
    return None if is_everyday(lexicon, key) else f"{word!r} is not a word that children would know."

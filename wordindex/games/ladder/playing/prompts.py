"""The terminal game's prompts and replies."""

from wordindex.alphabet import Alphabet
from wordindex.games.ladder import Ladder
from wordindex.games.ladder.moves import ACTIONS
from wordindex.games.ladder.playing.climb import Climb
from wordindex.games.ladder.view import in_a_line
from wordindex.terminal.draw import BAD, BOLD, GOOD, QUIET, Piece, ask, say

# Each begins with a sign, because "hint", "undo" and "quit" are words that a ladder may need.
_HELP = "Type the next word, or /hint (?), /undo (<) or /quit (!) to give up."
_SHORT = {"?": "hint", "<": "undo", "!": "quit"}


def play_game(climb: Climb, alphabet: Alphabet) -> bool:
    """Play until the game is won or given up, and say which."""
    puzzle = climb.puzzle
    say(
        (
            f"Turn {puzzle.start} into {puzzle.end}, {_how(puzzle.moves)}. Par is {puzzle.par} ({puzzle.difficulty}).",
            BOLD,
        )
    )
    say((_HELP, QUIET))
    while True:
        typed = _next_line(climb, alphabet)
        order = _SHORT.get(typed, typed.lstrip("/:").lower())
        if typed.isalpha() or typed[:1] not in "/:?<!":
            verdict = climb.step_to(typed)
            if verdict.solved:
                say(*_ladder_so_far(climb, alphabet))
                say((f"{('★' * verdict.stars).ljust(3, '☆')}  Solved in {verdict.message}  \\o/", GOOD))
                return True
            if verdict.valid:
                continue
            if order not in (*_SHORT.values(), "give up", "help"):
                say((verdict.message, BAD))
                continue
        if order in ("quit", "give up"):
            say(f"One way is: {' → '.join(puzzle.solution)}")
            return False
        _obey(order, climb)


def _next_line(climb: Climb, alphabet: Alphabet) -> str:
    try:
        return ask(*_ladder_so_far(climb, alphabet), (f" … {climb.puzzle.end} > ", QUIET)).strip()
    except EOFError:
        print()
        return "/quit"


def _obey(order: str, climb: Climb) -> None:
    if order == "hint":
        say((climb.hint().hint, "yellow"))
    elif order != "undo":
        say((_HELP, QUIET))
    elif not climb.undo():
        say(("There is nothing to undo.", QUIET))


def _how(moves: tuple[str, ...] | None) -> str:
    return f"where a step may {' or '.join(ACTIONS[move] for move in moves)}" if moves else "one letter at a time"


def _ladder_so_far(climb: Climb, alphabet: Alphabet) -> list[Piece]:
    return list(in_a_line(Ladder(tuple(climb.rungs), tuple(map(alphabet.key, climb.rungs))), alphabet))

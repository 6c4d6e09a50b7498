"""The terminal game's prompts and replies. Its rules are in `puzzles`."""

from rich.text import Text

from wordindex.alphabet import Alphabet
from wordindex.cli.views import BAD, GOOD, QUIET, console, rung, say
from wordindex.puzzles.game import Game
from wordindex.queries.ladder.moves import ACTIONS, changed

# Each begins with a sign, because "hint", "undo" and "quit" are words that a ladder may need.
_HELP = "Type the next word, or /hint (?), /undo (<) or /quit (!) to give up."
_SHORT = {"?": "hint", "<": "undo", "!": "quit"}


def play_game(game: Game, alphabet: Alphabet) -> bool:
    """Play until the game is won or given up, and say which."""
    puzzle = game.puzzle
    say(
        f"Turn {puzzle.start} into {puzzle.end}, {_how(puzzle.moves)}. Par is {puzzle.par} ({puzzle.difficulty}).",
        "bold",
    )
    say(_HELP, QUIET)
    while True:
        try:
            typed = console.input(_ladder_so_far(game, alphabet) + Text(f" … {puzzle.end} > ", QUIET)).strip()
        except EOFError:
            print()
            typed = "/quit"
        order = _SHORT.get(typed, typed.lstrip("/:").lower())
        if typed.isalpha() or typed[:1] not in "/:?<!":
            verdict = game.climb(typed)
            if verdict.solved:
                console.print(_ladder_so_far(game, alphabet))
                say(f"{('★' * verdict.stars).ljust(3, '☆')}  Solved in {verdict.message}  \\o/", GOOD)
                return True
            if verdict.valid:
                continue
            if order not in (*_SHORT.values(), "give up", "help"):
                say(verdict.message, BAD)
                continue
        if order == "hint":
            say(game.hint().hint, "yellow")
        elif order == "undo":
            if not game.undo():
                say("There is nothing to undo.", QUIET)
        elif order in ("quit", "give up"):
            say(f"One way is: {' → '.join(puzzle.solution)}")
            return False
        else:
            say(_HELP, QUIET)


def _how(moves: tuple[str, ...] | None) -> str:
    return f"where a step may {' or '.join(ACTIONS[move] for move in moves)}" if moves else "one letter at a time"


def _ladder_so_far(game: Game, alphabet: Alphabet) -> Text:
    keys = [alphabet.key(word) for word in game.rungs]
    steps = zip(game.rungs, keys, [keys[0], *keys], strict=False)
    return Text(" → ").join(rung(word, key, changed(before, key), alphabet) for word, key, before in steps)

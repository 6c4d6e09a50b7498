"""The table of games. Each module is loaded when one of its names is first used, so a command pays only for its own."""

from importlib import import_module
from typing import Any, NamedTuple

from wordindex.query.declaration import DECLARED, Query
from wordindex.store.forks import ForkSafeLock

_LOADING = ForkSafeLock()  # or a child that is forked in the middle of an import would wait for it for ever


class Game(NamedTuple):
    """A module that declares queries, and its public names, with spaces between."""

    module: str
    methods: str  # of Index
    results: str = ""  # the types that the package exports
    commands: str = ""  # those that are not named as a method is

    def load(self) -> Any:
        with _LOADING.lock:
            return import_module(f"wordindex.{self.module}")

    def queries(self) -> list[Query]:
        name = self.load().__name__
        return [query for function, query in list(DECLARED.items()) if function.__module__ == name]


# Help lists the commands in this order.
GAMES = [
    Game("games.daily.wordle", "wordle wordle_hints", "Guess Hints"),
    Game("games.daily.bee", "bee bee_hints", "BeeWord"),
    Game("games.daily.boxed", "boxed boxed_hints", "Chain"),
    Game("games.daily.boggle", "boggle boggle_hints", "Traced"),
    Game("games.ladder.solve", "ladder ladders picture", "Ladder"),
    Game("games.ladder.advice", ""),
    Game("games.ladder.setting.generate", "puzzles worksheet", "Puzzle", commands="puzzle"),
    Game("games.ladder.playing.queries", "check hint next_words", "Check Hint NextWord", commands="next play"),
    Game("games.sheets.queries", "sheets pack", "Exercise"),
    Game("games.words.pattern", "pattern"),
    Game("games.words.anagram.search", "anagrams", "Anagram", commands="anagram"),
    Game("games.words.hidden", "hidden", "Hidden"),
    Game("games.words.equation.search", "equation", "Solution"),
    Game("games.words.card", "word", "Card"),
    Game("games.words.rack", "rack why", "Match Explanation"),
    Game("games.board.queries", "board check_play review", "Play Ruling Turn"),
    Game("games.board.looking_ahead", "endgame simulate", "Endgame Simulated"),
    Game("games.board.for_the_page", ""),
    Game("games.board.challenge", "judge", "Judgement"),
    Game("games.board.study", "study", "Flashcard"),
    Game("games.crossword.queries", "fill design candidates crossword open_crossword", "Fill Entry"),
    Game("games.crossword.editing", ""),
    Game("games.square.search", "squares census", "Square Census", commands="square"),
    Game("games.spiral.search", "spiral", "Spiral"),
    Game("games.ladder.graph", "graph_stats graph_aloof graph_longest", "GraphStats Aloof", commands="graph"),
    Game("games.words.export", "export export_file", "Exported"),
    Game("info", "info", "Info"),
    Game("sql", "sql", "Rows"),
]


def queries(way: str, first_word: str | None = None) -> list[Query]:
    """The queries that are offered one way: all of them, or those whose names start with a word."""
    games = [game for game in GAMES if first_word in (None, *game.methods.split(), *game.commands.split())]
    offered = (query for game in games for query in game.queries() if way in query.ways)
    return [query for query in offered if first_word in (None, query.name.split()[0])]

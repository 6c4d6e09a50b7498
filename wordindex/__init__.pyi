"""scripts/make-stub writes this file, from the queries' declarations."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from threading import Event
from typing import Literal, Self

from wordindex.lexicon.lexicon import Lexicon
from wordindex.query.request import Request

from wordindex.games.ladder.graph import Aloof as Aloof
from wordindex.games.words.anagram import Anagram as Anagram
from wordindex.errors import BadIndex as BadIndex
from wordindex.errors import BadInput as BadInput
from wordindex.games.daily.bee import BeeWord as BeeWord
from wordindex.ingest.build import Built as Built
from wordindex.errors import Cancelled as Cancelled
from wordindex.games.words.card import Card as Card
from wordindex.games.square.search import Census as Census
from wordindex.games.daily.boxed import Chain as Chain
from wordindex.games.ladder.judge import Check as Check
from wordindex.ingest.editing import Edit as Edit
from wordindex.games.board.endgame import Endgame as Endgame
from wordindex.games.crossword import Entry as Entry
from wordindex.games.sheets import Exercise as Exercise
from wordindex.games.words.rack import Explanation as Explanation
from wordindex.games.words.export import Exported as Exported
from wordindex.games.crossword import Fill as Fill
from wordindex.games.board.study import Flashcard as Flashcard
from wordindex.games.ladder.graph import GraphStats as GraphStats
from wordindex.games.daily.wordle import Guess as Guess
from wordindex.games.words.hidden import Hidden as Hidden
from wordindex.games.ladder.playing.hints import Hint as Hint
from wordindex.games.daily.hints import Hints as Hints
from wordindex.info import Info as Info
from wordindex.games.board.challenge import Judgement as Judgement
from wordindex.games.ladder import Ladder as Ladder
from wordindex.query.results import Listed as Listed
from wordindex.games.words.match import Match as Match
from wordindex.games.ladder.playing.hints import NextWord as NextWord
from wordindex.games.board import Play as Play
from wordindex.games.ladder.setting.puzzle import Puzzle as Puzzle
from wordindex.query.results import Results as Results
from wordindex.store.user_sql import Rows as Rows
from wordindex.games.board.ruling import Ruling as Ruling
from wordindex.games.board.simulation import Simulated as Simulated
from wordindex.games.words.equation.search import Solution as Solution
from wordindex.games.spiral.search import Spiral as Spiral
from wordindex.games.square.search import Square as Square
from wordindex.errors import TimedOut as TimedOut
from wordindex.games.daily.boggle import Traced as Traced
from wordindex.games.board.review import Turn as Turn
from wordindex.ingest.upgrade import Upgrade as Upgrade
from wordindex.ingest.verify import Verdict as Verdict
from wordindex.errors import WordIndexError as WordIndexError
from wordindex.query.results import to_json as to_json
from wordindex.ingest.upgrade import upgrade as upgrade
from wordindex.version import __version__ as __version__

class Index:
    """An open index, safe to share between threads and with forked children. Pickled, it is its path.

    With no path it opens the default one. It builds that if it is missing, or has only an earlier built-in dictionary.
    An index from an earlier release is migrated first. `progress` is told how either is going.
    Options are keyword arguments named after the command line's flags.
    """

    path: Path
    earlier: Path | None

    def __enter__(
        self,
    ) -> Self:
        ...

    def __exit__(
        self,
        *_: object,
    ) -> None:
        ...

    def __init__(
        self,
        db: str | PathLike[str] | None = None,
        *,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> None:
        ...

    def anagrams(
        self,
        text: str,
        *,
        pattern: str | None = None,
        max_words: int | None = None,
        include: Sequence[str] = (),
        sort: Literal['common', 'fewest', 'random'] | None = None,
        seed: str | int | None = None,
        min_length: int | None = None,
        max_length: int | None = None,
        lengths: Sequence[str | int] = (),
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Anagram]:
        """Find the words or phrases with exactly the same letters, the likeliest first.

        If no other single word has them, it goes on to phrases. An index that does not know how common its words are
        gives the fewest words first.

        Args:
            text: The letters; ? is a blank.
            pattern: The crossing letters, as a pattern that each answer fits.
            max_words: The most words in a phrase (default: 1, if any other single word will do).
            include: A word that every phrase must have. Repeatable.
            sort: The likeliest first (the default); the fewest words first, which lists them all far sooner; or
                shuffled.
            seed: For a random order: the same seed gives the same one.
            min_length: The fewest letters in a word (default: 2, but the likeliest may have a and I).
            max_length: The most letters in a word.
            lengths: The words' lengths in order, such as 3,4. It brings in phrases.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def bee(
        self,
        letters: str,
        *,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Listed[BeeWord]:
        """Solve a Spelling Bee: the pangrams, then the likely words, and then the long shots.

        Args:
            letters: The seven letters, with the centre one first.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def bee_hints(
        self,
        letters: str,
        *,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        hints: bool = True,
    ) -> Hints:
        """Give hints, and no answer: the likely words, counted by first letter and length.

        Args:
            letters: The seven letters, with the centre one first.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            hints: Give hints, and no answer.
        """

    def board(
        self,
        position: str,
        rack: str | None = None,
        *,
        sort: Literal['score', 'equity'] = 'score',
        turn: int | None = None,
        rules: Literal['standard', 'super', 'friends', 'wordfeud'] | None = None,
        layout: str | PathLike[str] | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Listed[Play]:
        """Find every play on a board, the best first.

        8D is row 8, column D, across, and D8 is down. A letter in lower case is a blank.

        Args:
            sort: By score; or by equity, which counts the tiles kept too, and adds exchanges.
            position: A CGP string, a grid of text, or the text of a .gcg game.
            rack: The tiles, if not the position's own; ? is a blank.
            turn: In a game's record, the position before this turn.
            rules: The board, tiles and bonus: of Scrabble, Super Scrabble, Words With Friends or Wordfeud.
            layout: Another board's size and premium squares.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def boggle(
        self,
        rows: Sequence[str],
        *,
        min_length: int = 3,
        sort: Literal['common', 'points'] = 'common',
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Listed[Traced]:
        """Find every word that can be traced through neighbouring letters, with its path and points.

        Put a cell of several letters in brackets, as in [th]. A q is Qu, unless it is written [q].

        Args:
            rows: The grid, a row at a time. q is Qu, and # a hole.
            min_length: The fewest letters in a word.
            sort: The best known first, or the longest.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def boggle_hints(
        self,
        rows: Sequence[str],
        *,
        min_length: int = 3,
        sort: Literal['common', 'points'] = 'common',
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        hints: bool = True,
    ) -> Hints:
        """Give hints, and no answer: the words' total, and where the longest begins.

        Args:
            rows: The grid, a row at a time. q is Qu, and # a hole.
            min_length: The fewest letters in a word.
            sort: The best known first, or the longest.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            hints: Give hints, and no answer.
        """

    def boxed(
        self,
        sides: Sequence[str],
        *,
        max_words: int = 3,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Chain]:
        """Solve a Letter Boxed in one, two or three words: the fewest first, and then the best known.

        Args:
            sides: The letters of each of the four sides.
            max_words: The most words in a solution, up to 3.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def boxed_hints(
        self,
        sides: Sequence[str],
        *,
        max_words: int = 3,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        hints: bool = True,
    ) -> Hints:
        """Give hints, and no answer: the lengths and first letters of the best solution's words.

        Args:
            sides: The letters of each of the four sides.
            max_words: The most words in a solution, up to 3.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            hints: Give hints, and no answer.
        """

    def candidates(
        self,
        rows: Sequence[str],
        slot: str,
        *,
        improve: float = 0,
        avoid: Sequence[str] = (),
        seed: str | int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Results[Entry]:
        """List the entries for one slot, such as 1A, that leave every crossing fillable, the best first.

        Args:
            rows: The grid's rows, with # for a block and . ? or _ if empty; or an .ipuz file's text.
            slot: Such as 1A.
            improve: Spend this much longer on bettering the worst entries.
            avoid: Leave this entry out. Repeatable.
            seed: Search in another order, which mostly gives another fill.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            progress: Called with what is being done, how much is done, and the total.
        """

    def census(
        self,
        *,
        size: int | None = None,
        list: bool = False,
        min_length: int = 2,
        max_length: int | None = None,
        jobs: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Results[Census]:
        """Count, for each size, the words that start a square.

        Args:
            size: Only this size.
            list: Show each word with its first square.
            min_length: The fewest letters in a word.
            max_length: The most letters in a word.
            jobs: Threads to search with (default: all cores).
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            progress: Called with what is being done, how much is done, and the total.
        """

    def changed_lists(
        self,
    ) -> list[str]:
        """The paths of the lists that have changed since the index was built.
        """

    def check(
        self,
        words: Sequence[str],
        end: str | None = None,
        *,
        moves: Sequence[str] = ('substitute',),
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Check:
        """Judge a ladder: its first wrong rung and why, or its steps against par.

        Args:
            words: The rungs in order, perhaps with commas or spaces between.
            end: The word that an unfinished ladder is heading for.
            moves: Any of substitute,insert,delete,anagram.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def check_play(
        self,
        position: str,
        play: str,
        rack: str | None = None,
        *,
        sort: Literal['score', 'equity'] = 'score',
        turn: int | None = None,
        rules: Literal['standard', 'super', 'friends', 'wordfeud'] | None = None,
        layout: str | PathLike[str] | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Ruling:
        """Score and judge one play, such as "8D WORD".

        Args:
            position: A CGP string, a grid of text, or the text of a .gcg game.
            play: Its square and its word.
            rack: The tiles, if not the position's own; ? is a blank.
            sort: By score; or by equity, which counts the tiles kept too, and adds exchanges.
            turn: In a game's record, the position before this turn.
            rules: The board, tiles and bonus: of Scrabble, Super Scrabble, Words With Friends or Wordfeud.
            layout: Another board's size and premium squares.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def close(
        self,
    ) -> None:
        ...

    def crossword(
        self,
        rows: Sequence[str],
        kind: str = 'html',
        *,
        filled: Sequence[str] = (),
        title: str | None = None,
        author: str | None = None,
        copyright: str | None = None,
        notes: str | None = None,
        submission: bool = False,
        replace: bool = False,
        clue: Sequence[str] = (),
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> bytes:
        """Give a crossword as a file, with a clue for each entry that lacks one.

        Args:
            rows: The grid's rows, with # for a block and . ? or _ if empty; or an .ipuz file's text.
            kind: html to print with its key, ipuz, puz, or txt for the grid alone.
            filled: A fill's rows, for its empty squares.
            title: The puzzle's title.
            author: Its author.
            copyright: Its copyright line.
            notes: A note for the solver.
            submission: Print it for an editor: the filled grid, then each clue with its answer.
            replace: Write the file even if it has no room for something, such as bars.
            clue: Your own clue, such as "1A=a small bed". Repeatable.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def design(
        self,
        entries: Sequence[str] = (),
        *,
        size: int = 15,
        british: bool = False,
        improve: float = 0,
        avoid: Sequence[str] = (),
        seed: str | int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Results[Fill]:
        """Design a crossword round a theme, and fill it. With no entries, it is a themeless.

        Args:
            entries: The theme's entries. Quote one of several words.
            size: Squares along a side.
            british: Make a lattice, in which every other letter is checked.
            improve: Spend this much longer on bettering the worst entries.
            avoid: Leave this entry out. Repeatable.
            seed: Search in another order, which mostly gives another fill.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            progress: Called with what is being done, how much is done, and the total.
        """

    def edit(
        self,
        *,
        add: Iterable[str] | str = (),
        ban: Iterable[str] | str = (),
        rate: Mapping[str, int] | Iterable[str] | str = (),
        forget: Iterable[str] | str = (),
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Listed[Edit]:
        """Add, ban and rate words, or forget such edits. Gives every edit, with `notes` that say what was done.

        This index sees the change at once. Any other that is open goes on reading the file as it was.
        """

    def endgame(
        self,
        position: str,
        rack: str | None = None,
        *,
        turn: int | None = None,
        rules: Literal['standard', 'super', 'friends', 'wordfeud'] | None = None,
        layout: str | PathLike[str] | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        timeout: float | None = None,
        cancel: Event | None = None,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Endgame:
        """Solve an endgame: what the player to move gains with best play, and the line.

        The other rack is the tiles that are unseen. Out of time, it gives the best line so far.

        Args:
            position: A CGP string, a grid of text, or the text of a .gcg game.
            rack: The tiles, if not the position's own; ? is a blank.
            turn: In a game's record, the position before this turn.
            rules: The board, tiles and bonus: of Scrabble, Super Scrabble, Words With Friends or Wordfeud.
            layout: Another board's size and premium squares.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            progress: Called with what is being done, how much is done, and the total.
        """

    def equation(
        self,
        text: str,
        *,
        min_length: int = 2,
        max_length: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Solution]:
        """Find words that share runs of letters, in Qat's notation, the best known first.

        A capital is a run of letters that is the same in every pattern. ~A is A backwards, and / before a pattern mixes
        its letters. |A|=3 gives a length, and !=AB makes two differ. So A;~A finds reversals, AB;A;B charades, and
        ABC;AC;B one word inside another.

        Args:
            text: Patterns and conditions, with ; between them.
            min_length: The fewest letters in a word.
            max_length: The most letters in a word.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def export(
        self,
        *,
        min_length: int = 1,
        max_length: int | None = None,
        sort: Literal['alpha', 'length', 'common', 'random'] = 'alpha',
        seed: str | int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Exported]:
        """List the words in scope, or write them to a file with their credits.

        The file's ending says its form: .txt has a word a line; .csv and .json add frequency, vocab, grade, rating and
        definition; and .dict is a crossword list, as in WORD;50.

        Args:
            min_length: The fewest letters in a word.
            max_length: The most letters in a word.
            sort: The order.
            seed: For a random order: the same seed gives the same one.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def export_file(
        self,
        *,
        kind: Literal['txt', 'csv', 'json', 'dict'] = 'txt',
        min_length: int = 1,
        max_length: int | None = None,
        sort: Literal['alpha', 'length', 'common', 'random'] = 'alpha',
        seed: str | int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> str:
        """Give the text of a file of the words in scope. `info().credits` has the credits that must go with it.

        Args:
            kind: A word a line; a table; records; or a crossword list, as WORD;50.
            min_length: The fewest letters in a word.
            max_length: The most letters in a word.
            sort: The order.
            seed: For a random order: the same seed gives the same one.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def fill(
        self,
        rows: Sequence[str],
        *,
        all: bool = False,
        improve: float = 0,
        avoid: Sequence[str] = (),
        seed: str | int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Results[Fill]:
        """Fill a crossword grid.

        As text, a grid has a row on each line: # is a block, and . ? or _ an empty cell.

        Args:
            all: Every fill, rather than one good one.
            rows: The grid's rows, with # for a block and . ? or _ if empty; or an .ipuz file's text.
            improve: Spend this much longer on bettering the worst entries.
            avoid: Leave this entry out. Repeatable.
            seed: Search in another order, which mostly gives another fill.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            progress: Called with what is being done, how much is done, and the total.
        """

    def graph_aloof(
        self,
        *,
        length: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Aloof]:
        """List the words that are one letter from no other.

        Args:
            length: The length of the words (default: every length).
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def graph_longest(
        self,
        *,
        length: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Ladder]:
        """Find, for each length, the pairs of words whose shortest ladder is the longest.

        Args:
            length: The length of the words (default: every length).
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def graph_stats(
        self,
        *,
        length: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[GraphStats]:
        """Count the words, edges, components and aloof words of each length.

        Args:
            length: The length of the words (default: every length).
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def hidden(
        self,
        text: str,
        *,
        length: int | None = None,
        pattern: str | None = None,
        means: str | None = None,
        no_proper: bool = False,
        no_phrases: bool = False,
        lengths: Sequence[str | int] = (),
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        min_length: int = 2,
        max_length: int | None = None,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Listed[Hidden]:
        """Find the words that run across a text's word breaks, forwards or backwards.

        The longest come first, or the best for a meaning. With a meaning, a word may also be inside one of the text's.

        Args:
            text: The words that hide the answer.
            length: The number of letters.
            pattern: The crossing letters, as a pattern that each answer fits.
            means: Put first the words that best fit this meaning or clue. It brings in names and phrases.
            no_proper: Leave out proper nouns, even for a clue.
            no_phrases: Leave out phrases and abbreviations, even for a clue.
            lengths: The words' lengths in order, such as 3,4. It brings in phrases.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            min_length: The fewest letters in a word.
            max_length: The most letters in a word.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def hint(
        self,
        words: Sequence[str],
        end: str,
        level: int = 1,
        *,
        moves: Sequence[str] = ('substitute',),
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Hint:
        """Give help from the last rung of an unfinished ladder.

        Args:
            words: The rungs in order, perhaps with commas or spaces between.
            end: The word that the ladder is heading for.
            level: 1 says where to change, 2 gives a clue, and 3 the word.
            moves: Any of substitute,insert,delete,anagram.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def info(
        self,
    ) -> Info:
        """Describe the index, and the engine that searches it.

        That is its dictionaries, counts, format, size and credits. As JSON it also has the licence notices.

        Args:
        """

    def judge(
        self,
        words: Sequence[str],
        *,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Judgement:
        """Rule on a challenge: whether all of its words are valid, but not which is not.

        Args:
            words: The words that are challenged.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def ladder(
        self,
        start: str,
        end: str,
        *,
        strategy: Literal['shortest', 'friendly', 'depth-first'] = 'shortest',
        max_steps: int | None = None,
        avoid: Sequence[str] = (),
        via: Sequence[str] = (),
        unlisted: bool = False,
        min_length: int | None = None,
        max_length: int | None = None,
        moves: Sequence[str] = ('substitute',),
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Ladder | None:
        """Find a shortest ladder in the best-known words, or None. `ladders` can say why there is none.

        Args:
            start: The first word.
            end: The last word.
            strategy: The fewest steps, the best-known words, or the first ladder found.
            max_steps: The most steps.
            avoid: A word to keep out. Repeatable.
            via: A word to pass through. Repeatable, in order.
            unlisted: Let the two ends be words that are not in the dictionary.
            min_length: The fewest letters in a rung (default: 2, or those of a shorter end).
            max_length: The most letters in a rung.
            moves: Any of substitute,insert,delete,anagram.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def ladders(
        self,
        start: str,
        end: str,
        *,
        all: bool = True,
        strategy: Literal['shortest', 'friendly', 'depth-first'] = 'shortest',
        max_steps: int | None = None,
        avoid: Sequence[str] = (),
        via: Sequence[str] = (),
        unlisted: bool = False,
        min_length: int | None = None,
        max_length: int | None = None,
        moves: Sequence[str] = ('substitute',),
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Ladder]:
        """Turn one word into another, a letter at a time.

        Args:
            all: Every shortest ladder, the best first, rather than just one.
            start: The first word.
            end: The last word.
            strategy: The fewest steps, the best-known words, or the first ladder found.
            max_steps: The most steps.
            avoid: A word to keep out. Repeatable.
            via: A word to pass through. Repeatable, in order.
            unlisted: Let the two ends be words that are not in the dictionary.
            min_length: The fewest letters in a rung (default: 2, or those of a shorter end).
            max_length: The most letters in a rung.
            moves: Any of substitute,insert,delete,anagram.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def lexicon(
        self,
        request: Request | None = None,
    ) -> Lexicon:
        """The words in a request's scope, or the usual words. This is how front ends reach a query.
        """

    def next_words(
        self,
        words: Sequence[str],
        end: str | None = None,
        *,
        moves: Sequence[str] = ('substitute',),
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[NextWord]:
        """List the words that could be a ladder's next rung, each with its distance to the end.

        Args:
            words: The rungs in order, perhaps with commas or spaces between.
            end: The word that an unfinished ladder is heading for.
            moves: Any of substitute,insert,delete,anagram.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def open_crossword(
        self,
        data: bytes,
    ) -> str:
        """Read a crossword's file, as the text that `fill`, `candidates` and `crossword` take in place of rows.

        Args:
            data: The bytes of a .puz, .ipuz or text file.
        """

    def pack(
        self,
        words: Sequence[str],
        *,
        kind: Sequence[str] = (),
        age: int = 8,
        bank: bool = False,
        versions: int = 1,
        seed: str | int | None = None,
        difficulty: Literal['easy', 'medium', 'hard'] | None = None,
        ladder: Sequence[str] = (),
        clean: bool = False,
        moves: Sequence[str] = ('substitute',),
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        title: str | None = None,
        reveal: Literal['none', 'letters', 'position'] = 'none',
        lower: bool = False,
        toggle: Sequence[str] = (),
    ) -> str:
        """Make a week's worksheets from a spelling list, as one page to print.

        Args:
            words: The spelling words, or a list's text. A clue follows a tab.
            kind: Any of search,gaps,scramble,crisscross,ladders (default: all).
            age: The children's age, which sets directions and how much is missing.
            bank: Print every word in a word bank, not only those with no clue.
            versions: Make this many different packs, for one class.
            seed: The same seed, list and index give the same pack.
            difficulty: How hard the ladders are (default: as easy as can be).
            ladder: Your own ladder in place of new ones, such as "cat cot dot". Repeatable.
            clean: Leave out words that are not for a classroom, as a pack always does.
            moves: Any of substitute,insert,delete,anagram.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            title: The worksheet's title.
            reveal: Show some letters of each rung, or which position changes.
            lower: Print lower-case letters in the boxes, not capitals.
            toggle: Show or hide one box, as puzzle.rung.letter. Repeatable.
        """

    def pattern(
        self,
        pattern: str,
        *,
        regex: bool = False,
        means: str | None = None,
        no_proper: bool = False,
        no_phrases: bool = False,
        lengths: Sequence[str | int] = (),
        contains: str = '',
        without: str = '',
        only: str | None = None,
        min_score: int | None = None,
        max_score: int | None = None,
        min_vowels: int = 0,
        max_vowels: int | None = None,
        min_anagrams: int = 0,
        max_anagrams: int | None = None,
        not_in: str | None = None,
        sort: Literal['score', 'total', 'length', 'alpha', 'probability', 'common', 'random'] | None = None,
        seed: str | int | None = None,
        hooks: bool = False,
        definitions: bool = False,
        min_length: int = 2,
        max_length: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Listed[Match]:
        """Find the words that fit a crossword pattern: the shortest first, or the best for a meaning.

        ? . or _ is one letter, * any number, @ a vowel and # a consonant. [aeiou] is one of those letters,
        [!st] any but those, and [l-p] a range. Equal digits are equal letters, and different digits different ones.
        A space is a break between words, as in 'r?d t?p?', and brings in phrases.

        Args:
            pattern: Such as c[aeiou]t*.
            regex: The pattern is a regular expression, which the whole word must match.
            means: Put first the words that best fit this meaning or clue. It brings in names and phrases.
            no_proper: Leave out proper nouns, even for a clue.
            no_phrases: Leave out phrases and abbreviations, even for a clue.
            lengths: The words' lengths in order, such as 3,4. It brings in phrases.
            contains: Words with all these letters; repeats count.
            without: Words with none of these letters; ee forbids a second e.
            only: Words of these letters alone, reused freely.
            min_score: The lowest score.
            max_score: The highest score.
            min_vowels: The fewest vowels.
            max_vowels: The most vowels.
            min_anagrams: The fewest other words with the same letters.
            max_anagrams: The most other words with the same letters.
            not_in: Leave out the words of this dictionary.
            sort: The order. total is the score with any bonus.
            seed: For a random order: the same seed gives the same one.
            hooks: Add the letters that can go before and after each word.
            definitions: Add each word's definition.
            min_length: The fewest letters in a word.
            max_length: The most letters in a word.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def picture(
        self,
        ladders: Iterable[Ladder] | Ladder,
        *,
        dot: bool = False,
    ) -> str:
        """Draw ladders between the same ends as one graph, in SVG.

        Args:
            ladders: A ladder, or several between the same two words.
            dot: Give Graphviz source.
        """

    def puzzles(
        self,
        *,
        number: int | None = None,
        clue: Sequence[str] = (),
        length: int | None = None,
        steps: int | None = None,
        difficulty: Literal['easy', 'medium', 'hard'] | None = None,
        seed: str | int | None = None,
        date: str | None = None,
        start: Sequence[str] = (),
        end: Sequence[str] = (),
        featuring: Sequence[str] = (),
        featuring_list: str | PathLike[str] | None = None,
        related: bool = False,
        classic: bool = False,
        words: Sequence[str] | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] | None = None,
        dictionary: str | None = None,
        clean: bool = False,
        moves: Sequence[str] = ('substitute',),
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Puzzle]:
        """Make ladder puzzles with clues, fit for a classroom.

        Args:
            number: How many puzzles (default: 1, all the classics, or enough for the words given).
            clue: Your own clue, such as "cot=a small bed", or "1.2=..." for a rung. Repeatable.
            length: Letters in the first word (default: 4, or the day's own).
            steps: Steps in the shortest solution (default: 3 to 6).
            difficulty: How hard.
            seed: The same seed and index give the same puzzles.
            date: That day's puzzle, and then the next days': 2030-01-31, or today.
            start: The first word. Repeatable, for a puzzle from each.
            end: The last word. Repeatable.
            featuring: Each puzzle has one of these words. Repeatable.
            featuring_list: The same, with the words in a file, such as a spelling list.
            related: Only ends that are opposites or synonyms, or that make a pair.
            classic: Lewis Carroll's own puzzles of 1879.
            words: Your own ladder, such as "cat cot dot dog".
            vocab: basic is words that a child of eight knows, and full is any (default: common).
            dictionary: Take the puzzles' words from this dictionary alone.
            clean: Leave out words that are not for a classroom, as new puzzles always do.
            moves: Any of substitute,insert,delete,anagram.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def rack(
        self,
        letters: str,
        *,
        pattern: str | None = None,
        all_tiles: bool = False,
        places: bool = False,
        contains: str = '',
        without: str = '',
        only: str | None = None,
        min_score: int | None = None,
        max_score: int | None = None,
        min_vowels: int = 0,
        max_vowels: int | None = None,
        min_anagrams: int = 0,
        max_anagrams: int | None = None,
        not_in: str | None = None,
        sort: Literal['score', 'total', 'length', 'alpha', 'probability', 'common', 'random'] = 'score',
        seed: str | int | None = None,
        hooks: bool = False,
        definitions: bool = False,
        min_length: int = 2,
        max_length: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Listed[Match]:
        """Find every word that some tiles make, best score first.

        Args:
            letters: The tiles; ? . or _ is a blank.
            pattern: Play through the board: its fixed letters cost no tile.
            all_tiles: Only words that use the whole rack.
            places: Add where the blanks and the board's letters are in each word, from 0.
            contains: Words with all these letters; repeats count.
            without: Words with none of these letters; ee forbids a second e.
            only: Words of these letters alone, reused freely.
            min_score: The lowest score.
            max_score: The highest score.
            min_vowels: The fewest vowels.
            max_vowels: The most vowels.
            min_anagrams: The fewest other words with the same letters.
            max_anagrams: The most other words with the same letters.
            not_in: Leave out the words of this dictionary.
            sort: The order. total is the score with any bonus.
            seed: For a random order: the same seed gives the same one.
            hooks: Add the letters that can go before and after each word.
            definitions: Add each word's definition.
            min_length: The fewest letters in a word.
            max_length: The most letters in a word.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def review(
        self,
        game: str,
        *,
        turn: int | None = None,
        simulate: bool = False,
        sort: Literal['score', 'equity'] = 'score',
        rules: Literal['standard', 'super', 'friends', 'wordfeud'] | None = None,
        layout: str | PathLike[str] | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        iterations: int = 1000,
        plies: int = 2,
        candidates: int = 12,
        seed: str | int | None = None,
        jobs: int | None = None,
    ) -> Results[Turn]:
        """Go through a game: for each turn, the play made, the best, what was missed, and the scores.

        Args:
            game: The text of a .gcg file.
            turn: Review only this turn.
            simulate: Find each best play by simulation, and the chance of winning that was lost.
            sort: By score; or by equity, which counts the tiles kept too, and adds exchanges.
            rules: The board, tiles and bonus: of Scrabble, Super Scrabble, Words With Friends or Wordfeud.
            layout: Another board's size and premium squares.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            iterations: The most draws of the tiles to try each play with.
            plies: The turns to look ahead, after the play.
            candidates: How many plays to try, of the best by equity.
            seed: Draw other tiles. One seed always gives one answer.
            jobs: Threads to simulate with (default: all cores).
        """

    def sheets(
        self,
        words: Sequence[str],
        *,
        kind: Sequence[str] = (),
        age: int = 8,
        bank: bool = False,
        versions: int = 1,
        seed: str | int | None = None,
        difficulty: Literal['easy', 'medium', 'hard'] | None = None,
        ladder: Sequence[str] = (),
        clean: bool = False,
        moves: Sequence[str] = ('substitute',),
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Exercise]:
        """Make a week's worksheets from a spelling list: a word search, missing letters, scrambles, a criss-cross, ladders.

        Put a word on each line. Your own clue or sentence may follow it, after a tab, a comma or a dash.

        Args:
            words: The spelling words, or a list's text. A clue follows a tab.
            kind: Any of search,gaps,scramble,crisscross,ladders (default: all).
            age: The children's age, which sets directions and how much is missing.
            bank: Print every word in a word bank, not only those with no clue.
            versions: Make this many different packs, for one class.
            seed: The same seed, list and index give the same pack.
            difficulty: How hard the ladders are (default: as easy as can be).
            ladder: Your own ladder in place of new ones, such as "cat cot dot". Repeatable.
            clean: Leave out words that are not for a classroom, as a pack always does.
            moves: Any of substitute,insert,delete,anagram.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def simulate(
        self,
        position: str,
        rack: str | None = None,
        *,
        turn: int | None = None,
        rules: Literal['standard', 'super', 'friends', 'wordfeud'] | None = None,
        layout: str | PathLike[str] | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        iterations: int = 1000,
        plies: int = 2,
        candidates: int = 12,
        seed: str | int | None = None,
        jobs: int | None = None,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Results[Simulated]:
        """Play the best plays out with many draws of the tiles, and give each one's chance of winning.

        Args:
            position: A CGP string, a grid of text, or the text of a .gcg game.
            rack: The tiles, if not the position's own; ? is a blank.
            turn: In a game's record, the position before this turn.
            rules: The board, tiles and bonus: of Scrabble, Super Scrabble, Words With Friends or Wordfeud.
            layout: Another board's size and premium squares.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            iterations: The most draws of the tiles to try each play with.
            plies: The turns to look ahead, after the play.
            candidates: How many plays to try, of the best by equity.
            seed: Draw other tiles. One seed always gives one answer.
            jobs: Threads to simulate with (default: all cores).
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            progress: Called with what is being done, how much is done, and the total.
        """

    def spiral(
        self,
        rows: Sequence[str],
        *,
        size: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Listed[Spiral]:
        """Find the words that wind from a corner of a grid to its middle.

        Args:
            rows: The grid's rows; ? is an empty cell.
            size: The grid's side, 3 to 5, when its letters are in one string.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def sql(
        self,
        query: str,
        *,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Rows:
        """Run read-only SQL on the index.

        Every query is a function there, which gives a JSON array: SELECT value FROM json_each(rack('retain?')).
        So are key, regexp, reverse, signature and score.

        Args:
            query: One SELECT statement.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def squares(
        self,
        *rows: str | Sequence[str],
        all: bool = True,
        size: str | int | None = None,
        double: bool = False,
        distinct: bool = False,
        unlisted: bool = False,
        seed: str | int | None = None,
        checkpoint: str | PathLike[str] | None = None,
        scheduler: str | None = None,
        jobs: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Results[Square]:
        """Complete a square that reads the same across and down.

        Args:
            rows: The first rows: words or patterns.
            all: Every square, rather than just one.
            size: Rows and columns: 5, or 4x5 for a rectangle.
            double: Let the words down differ from the words across: a mini crossword.
            distinct: No word twice.
            unlisted: Let a given row be a word that is not in the dictionary.
            seed: Search in the random order that this seed gives.
            checkpoint: Record finished parts here, and resume from them.
            scheduler: Run the parts on this Dask cluster.
            jobs: Threads to search with (default: all cores).
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            progress: Called with what is being done, how much is done, and the total.
        """

    def study(
        self,
        length: int,
        *,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[Flashcard]:
        """List the racks of one length by probability, each with all of its words and their hooks.

        Hooks are in lower case: `dgr ELATION s` takes D, G or R before it, and S after. For the next racks, use --offset.

        Args:
            length: The number of letters.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def verify(
        self,
    ) -> Verdict:
        """Check SQLite's integrity, and that every derived table agrees with `words`.
        """

    def why(
        self,
        letters: str,
        word: str,
        *,
        pattern: str | None = None,
        all_tiles: bool = False,
        places: bool = False,
        contains: str = '',
        without: str = '',
        only: str | None = None,
        min_score: int | None = None,
        max_score: int | None = None,
        min_vowels: int = 0,
        max_vowels: int | None = None,
        min_anagrams: int = 0,
        max_anagrams: int | None = None,
        not_in: str | None = None,
        sort: Literal['score', 'total', 'length', 'alpha', 'probability', 'common', 'random'] = 'score',
        seed: str | int | None = None,
        hooks: bool = False,
        definitions: bool = False,
        min_length: int = 2,
        max_length: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Explanation:
        """Explain why the rack does or does not make a word.

        Args:
            letters: The tiles; ? . or _ is a blank.
            word: The word that was hoped for.
            pattern: Play through the board: its fixed letters cost no tile.
            all_tiles: Only words that use the whole rack.
            places: Add where the blanks and the board's letters are in each word, from 0.
            contains: Words with all these letters; repeats count.
            without: Words with none of these letters; ee forbids a second e.
            only: Words of these letters alone, reused freely.
            min_score: The lowest score.
            max_score: The highest score.
            min_vowels: The fewest vowels.
            max_vowels: The most vowels.
            min_anagrams: The fewest other words with the same letters.
            max_anagrams: The most other words with the same letters.
            not_in: Leave out the words of this dictionary.
            sort: The order. total is the score with any bonus.
            seed: For a random order: the same seed gives the same one.
            hooks: Add the letters that can go before and after each word.
            definitions: Add each word's definition.
            min_length: The fewest letters in a word.
            max_length: The most letters in a word.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def word(
        self,
        word: str,
        *,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Card:
        """Judge a word, and give its definition, score, hooks, anagrams and neighbours.

        Args:
            word: The word.
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def wordle(
        self,
        clues: Sequence[str] = (),
        *,
        remaining: bool = False,
        answers: str | None = None,
        hard: bool = False,
        length: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Listed[Guess]:
        """Find the best next guesses at a Wordle, or the answers that are left.

        Args:
            clues: Each guess so far, with its colours: g, y or b, as in crane=bybbg.
            remaining: List the answers that are left instead, the likeliest first.
            answers: The answer is in this dictionary of the index.
            hard: Each guess must keep the greens, and use the yellows.
            length: The number of letters (default: a clue's, or 5).
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def wordle_hints(
        self,
        clues: Sequence[str] = (),
        *,
        remaining: bool = False,
        answers: str | None = None,
        hard: bool = False,
        length: int | None = None,
        vocab: Literal['basic', 'common', 'familiar', 'full'] = 'full',
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        clean: bool = False,
        offensive: bool = False,
        limit: int | None = None,
        offset: int = 0,
        timeout: float | None = None,
        cancel: Event | None = None,
        hints: bool = True,
    ) -> Hints:
        """Give hints, and no answer: how many words are left, and what they tend to have.

        Args:
            clues: Each guess so far, with its colours: g, y or b, as in crane=bybbg.
            remaining: List the answers that are left instead, the likeliest first.
            answers: The answer is in this dictionary of the index.
            hard: Each guess must keep the greens, and use the yellows.
            length: The number of letters (default: a clue's, or 5).
            vocab: Use only words this well known.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            clean: Leave out words that are offensive, or not for a classroom.
            offensive: Include the built-in dictionary's slurs and obscenities.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            timeout: Stop after this long.
            cancel: Stop when this is set.
            hints: Give hints, and no answer.
        """

    def worksheet(
        self,
        puzzles: Iterable[Puzzle],
        *,
        title: str | None = None,
        reveal: Literal['none', 'letters', 'position'] = 'none',
        lower: bool = False,
        toggle: Sequence[str] = (),
    ) -> str:
        """Lay puzzles out as one self-contained HTML page to print, with the answer key on a page of its own.

        Args:
            puzzles: The puzzles, in order.
            title: The worksheet's title.
            reveal: Show some letters of each rung, or which position changes.
            lower: Print lower-case letters in the boxes, not capitals.
            toggle: Show or hide one box, as puzzle.rung.letter. Repeatable.
        """

def build(
    lists: Sequence[str | PathLike[str]] | str | PathLike[str] = (),
    db: str | PathLike[str] | None = None,
    *,
    language: str | PathLike[str] | None = None,
    capitals: Literal['proper', 'fold', 'keep'] | None = None,
    punctuation: Literal['skip', 'strip', 'phrases'] | None = None,
    exclude: Sequence[str | PathLike[str]] | None = None,
    format: Literal['lines', 'words', 'definitions', 'csv', 'tsv', 'json', 'hunspell', 'hunspell-stems'] | None = None,
    column: str | int | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
    extract: str | None = None,
    add: bool = False,
    remove: Sequence[str] = (),
    dry_run: bool = False,
    replace: bool = False,
    force: bool = False,
    progress: Callable[[str, int, int], None] | None = None,
) -> Built:
    """Load word lists into an index; `"builtin"` names the built-in dictionary and `"-"` standard input.

    They replace those that it has, unless `add`. With no lists, refresh the index from those it recorded, or make a
    new one from the built-in dictionary.

    Args:
        language: A language, such as de or es-tiles, or an alphabet file.
        capitals: Capitals mark proper nouns, mean nothing, or are letters of their own (default: judged from
            the list).
        punctuation: Skip entries with apostrophes, hyphens or spaces, or keep them as words or (the default) as
            phrases.
        exclude: A list of words to leave out, which the index then keeps. Repeatable.
        format: The lists' shape (default: judged from each).
        column: The column with the words: its header, or its number.
        encoding: The lists' encoding (default: judged from each).
        sheet: A workbook's sheet (default: those with words).
        extract: Take each match as a word; or its groups word, count, rank, rating and definition.
        add: Add the lists to those that the index has.
        remove: Take out a dictionary, or a list of excluded words. Repeatable.
        dry_run: Show how the lists would be read, and write nothing.
        replace: Build even if that drops something for good, such as a list whose file is gone.
        force: Build even if nothing has changed.
        progress: Called with what is being done, how much is done, and the total.
    """

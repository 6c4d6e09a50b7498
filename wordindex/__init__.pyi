"""scripts/make-stub writes this file, from the declarations in options.py."""

from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from threading import Event
from typing import Literal, Self

from wordindex.options import Progress

from wordindex.errors import BadIndex as BadIndex
from wordindex.errors import BadInput as BadInput
from wordindex.errors import Cancelled as Cancelled
from wordindex.errors import TimedOut as TimedOut
from wordindex.errors import WordIndexError as WordIndexError
from wordindex.info import Info as Info
from wordindex.ingest.build import Built as Built
from wordindex.ingest.upgrade import upgrade as upgrade
from wordindex.ingest.upgrade import Upgrade as Upgrade
from wordindex.ingest.verify import Verdict as Verdict
from wordindex.puzzles.hints import Hint as Hint
from wordindex.puzzles.hints import NextWord as NextWord
from wordindex.puzzles.judge import Check as Check
from wordindex.puzzles.puzzle import Puzzle as Puzzle
from wordindex.queries.anagram import Anagram as Anagram
from wordindex.queries.board import Play as Play
from wordindex.queries.board.judge import Ruling as Ruling
from wordindex.queries.board.review import Turn as Turn
from wordindex.queries.card import Card as Card
from wordindex.queries.fill import Entry as Entry
from wordindex.queries.fill import Fill as Fill
from wordindex.queries.graph import Aloof as Aloof
from wordindex.queries.graph import GraphStats as GraphStats
from wordindex.queries.ladder import Ladder as Ladder
from wordindex.queries.match import Match as Match
from wordindex.queries.rack import Explanation as Explanation
from wordindex.queries.spiral import Spiral as Spiral
from wordindex.queries.square.search import Census as Census
from wordindex.queries.square.search import Square as Square
from wordindex.results import Listed as Listed
from wordindex.results import Results as Results
from wordindex.results import to_json as to_json
from wordindex.store.user_sql import Rows as Rows
from wordindex.version import __version__ as __version__

class Index:
    """An open index, safe to share between threads and with forked children. Pickled, it is its path.

    With no path it opens the default one, building it from the built-in dictionary if it is missing.
    Options are keyword arguments named after the command line's flags.
    Each query imports its module when first asked, to keep a one-shot command quick.
    """

    path: Path

    def __init__(
        self,
        db: str | PathLike[str] | None = None,
        *,
        progress: Progress | None = None,
    ) -> None:
        ...

    def close(
        self,
    ) -> None:
        ...

    def __enter__(
        self,
    ) -> Self:
        ...

    def __exit__(
        self,
        *_: object,
    ) -> None:
        ...

    def word(
        self,
        word: str,
        *,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
    ) -> Card:
        """Whether a word is valid, with its definition, score, hooks, anagrams and neighbours.

        Args:
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
        """

    def rack(
        self,
        letters: str,
        *,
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
        sort: Literal['score', 'total', 'length', 'alpha', 'probability', 'common'] = 'score',
        hooks: bool = False,
        definitions: bool = False,
        pattern: str | None = None,
        all_tiles: bool = False,
        places: bool = False,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        min_length: int = 2,
        max_length: int | None = None,
        cancel: Event | None = None,
    ) -> Listed[Match]:
        """Every word that the tiles make, best score first. `?` is a blank.

        Args:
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
            sort: The order (default: a rack by score, a pattern shortest first). total adds the bonus.
            hooks: Add the letters that can go before and after each word.
            definitions: Add each word's definition.
            pattern: Play through the board: its fixed letters cost no tile.
            all_tiles: Only words that use the whole rack.
            places: Add where the blanks and the board's letters are in each word, counting from 0.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            min_length: The fewest letters in a word (default: 2).
            max_length: The most letters in a word.
            cancel: Stop when this is set.
        """

    def why(
        self,
        letters: str,
        word: str,
        *,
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
        sort: Literal['score', 'total', 'length', 'alpha', 'probability', 'common'] = 'score',
        hooks: bool = False,
        definitions: bool = False,
        pattern: str | None = None,
        all_tiles: bool = False,
        places: bool = False,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        min_length: int = 2,
        max_length: int | None = None,
        cancel: Event | None = None,
    ) -> Explanation:
        """Whether `rack` would give a word, and if not, why.

        Args:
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
            sort: The order (default: a rack by score, a pattern shortest first). total adds the bonus.
            hooks: Add the letters that can go before and after each word.
            definitions: Add each word's definition.
            pattern: Play through the board: its fixed letters cost no tile.
            all_tiles: Only words that use the whole rack.
            places: Add where the blanks and the board's letters are in each word, counting from 0.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            min_length: The fewest letters in a word (default: 2).
            max_length: The most letters in a word.
            cancel: Stop when this is set.
        """

    def pattern(
        self,
        pattern: str,
        *,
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
        sort: Literal['score', 'total', 'length', 'alpha', 'probability', 'common'] | None = None,
        hooks: bool = False,
        definitions: bool = False,
        lengths: Sequence[str | int] = (),
        means: str | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        min_length: int = 2,
        max_length: int | None = None,
        cancel: Event | None = None,
    ) -> Listed[Match]:
        """Every word that fits a pattern such as `c[aeiou]t*`: shortest first, or the best for a meaning.

        Args:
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
            sort: The order (default: a rack by score, a pattern shortest first). total adds the bonus.
            hooks: Add the letters that can go before and after each word.
            definitions: Add each word's definition.
            lengths: The words' lengths in order, such as 3,4. Implies phrases.
            means: Put first the words that best fit this meaning or clue.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            min_length: The fewest letters in a word (default: 2).
            max_length: The most letters in a word.
            cancel: Stop when this is set.
        """

    def anagrams(
        self,
        text: str,
        *,
        lengths: Sequence[str | int] = (),
        pattern: str | None = None,
        max_words: int | None = None,
        include: Sequence[str] = (),
        sort: Literal['fewest', 'common'] | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        min_length: int | None = None,
        max_length: int | None = None,
        cancel: Event | None = None,
    ) -> Results[Anagram]:
        """Lazily, the words or phrases with exactly the text's letters: fewest words first, or the likeliest.

        Args:
            lengths: The words' lengths in order, such as 3,4. Implies phrases.
            pattern: The crossing letters, as a pattern that each answer fits.
            max_words: Find phrases of up to this many words (default: 1).
            include: A word that every phrase must have. Repeatable.
            sort: Fewest words first (the default, except on a terminal), or likeliest.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            min_length: The fewest letters in a word (default: 2).
            max_length: The most letters in a word.
            cancel: Stop when this is set.
        """

    def ladder(
        self,
        start: str,
        end: str,
        *,
        moves: Sequence[str] = ('substitute',),
        strategy: Literal['shortest', 'friendly', 'depth-first'] = 'shortest',
        max_steps: int | None = None,
        avoid: Sequence[str] = (),
        via: Sequence[str] = (),
        unlisted: bool = False,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        min_length: int | None = None,
        max_length: int | None = None,
        cancel: Event | None = None,
    ) -> Ladder | None:
        """A shortest ladder in the best-known words, or None; `ladders` can say why there is none.

        Args:
            moves: Any of substitute,insert,delete,anagram (default: substitute).
            strategy: Fewest steps (the default), best-known words, or the first ladder found.
            max_steps: The most steps.
            avoid: A word to keep out. Repeatable.
            via: A word to pass through. Repeatable, in order.
            unlisted: Let the two ends be words that are not in the dictionary.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            min_length: The fewest letters in a word (default: 2).
            max_length: The most letters in a word.
            cancel: Stop when this is set.
        """

    def ladders(
        self,
        start: str,
        end: str,
        *,
        all: bool = True,
        moves: Sequence[str] = ('substitute',),
        strategy: Literal['shortest', 'friendly', 'depth-first'] = 'shortest',
        max_steps: int | None = None,
        avoid: Sequence[str] = (),
        via: Sequence[str] = (),
        unlisted: bool = False,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        min_length: int | None = None,
        max_length: int | None = None,
        cancel: Event | None = None,
    ) -> Results[Ladder]:
        """Lazily, every shortest ladder, the best first; with `all=False`, only what `ladder` gives.

        Args:
            moves: Any of substitute,insert,delete,anagram (default: substitute).
            strategy: Fewest steps (the default), best-known words, or the first ladder found.
            max_steps: The most steps.
            avoid: A word to keep out. Repeatable.
            via: A word to pass through. Repeatable, in order.
            unlisted: Let the two ends be words that are not in the dictionary.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            min_length: The fewest letters in a word (default: 2).
            max_length: The most letters in a word.
            cancel: Stop when this is set.
        """

    def picture(
        self,
        ladders: Iterable[Ladder],
        *,
        dot: bool = False,
    ) -> str:
        """Ladders between the same ends drawn as one graph: SVG, or Graphviz source.
        """

    def graph_stats(
        self,
        *,
        length: int | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Results[GraphStats]:
        """For each length, the counts of words, edges, components and aloof words.

        Args:
            length: The length of the words (default: every length).
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
        """

    def graph_aloof(
        self,
        *,
        length: int | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Results[Aloof]:
        """The words with no neighbour.

        Args:
            length: The length of the words (default: every length).
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
        """

    def graph_longest(
        self,
        *,
        length: int | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Results[Ladder]:
        """For each length, a ladder between each pair of words that are as far apart as any.

        Args:
            length: The length of the words (default: every length).
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
        """

    def puzzles(
        self,
        *,
        length: int | None = None,
        steps: int | None = None,
        difficulty: Literal['easy', 'medium', 'hard'] | None = None,
        number: int | None = None,
        seed: str | int | None = None,
        date: str | None = None,
        start: Sequence[str] = (),
        end: Sequence[str] = (),
        featuring: Sequence[str] = (),
        featuring_list: str | PathLike[str] | None = None,
        moves: Sequence[str] = ('substitute',),
        related: bool = False,
        classic: bool = False,
        words: Sequence[str] | None = None,
        clue: Sequence[str] = (),
        timeout: float | None = None,
        vocab: Literal['basic', 'common', 'full'] | None = None,
        dictionary: str | None = None,
        cancel: Event | None = None,
    ) -> Results[Puzzle]:
        """Ladder puzzles that are fit for a classroom, with clues.

        Args:
            length: Letters in the first word (default: 4).
            steps: Steps in the shortest solution (default: 3 to 6).
            difficulty: How hard.
            number: How many puzzles (default: 1, all the classics, or enough for the words given).
            seed: The same seed and index give the same puzzles.
            date: That day's puzzle, and then the next days': 2030-01-31, or today.
            start: The first word. Repeatable, for a puzzle from each.
            end: The last word. Repeatable.
            featuring: Each puzzle has one of these words. Repeatable.
            featuring_list: The same, with the words in a file, such as a spelling list.
            moves: Any of substitute,insert,delete,anagram (default: substitute).
            related: Only ends that are opposites or synonyms, or that make a pair.
            classic: Lewis Carroll's own puzzles of 1879.
            words: Your own ladder, such as "cat cot dot dog".
            clue: Your own clue, such as "cot=a small bed", or "1.2=..." for a rung. Repeatable.
            timeout: Stop after this long.
            vocab: basic: words that a child of eight knows. full: any (default: common).
            dictionary: Take the puzzles' words from this dictionary alone.
            cancel: Stop when this is set.
        """

    def worksheet(
        self,
        puzzles: Iterable[Puzzle],
        *,
        title: str | None = None,
        reveal: Literal['none', 'letters', 'position'] = 'none',
        toggle: Sequence[str] = (),
    ) -> str:
        """One self-contained HTML page of puzzles to print, with the answer key on a page of its own.

        Args:
            title: The worksheet's title.
            reveal: Show some letters of each rung, or which position changes.
            toggle: Show or hide one box, as puzzle.rung.letter. Repeatable.
        """

    def check(
        self,
        words: Sequence[str],
        end: str | None = None,
        *,
        moves: Sequence[str] = ('substitute',),
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Check:
        """Judge a ladder: its first wrong rung and why, or its steps against par.

        Give `end` to judge an unfinished ladder that is heading there.

        Args:
            moves: Any of substitute,insert,delete,anagram (default: substitute).
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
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
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Hint:
        """Help from the last of some rungs: at level 1 where to change, at 2 a clue, at 3 the word.

        Args:
            moves: Any of substitute,insert,delete,anagram (default: substitute).
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def next_words(
        self,
        words: Sequence[str],
        end: str | None = None,
        *,
        moves: Sequence[str] = ('substitute',),
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        cancel: Event | None = None,
    ) -> Results[NextWord]:
        """The words that could follow some rungs, each with its distance to the end.

        Args:
            moves: Any of substitute,insert,delete,anagram (default: substitute).
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            cancel: Stop when this is set.
        """

    def board(
        self,
        position: str,
        rack: str | None = None,
        *,
        sort: Literal['score', 'equity'] = 'score',
        turn: int | None = None,
        layout: str | PathLike[str] | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Listed[Play]:
        """Every play, highest score first. A position is a CGP string, a grid of text, or a .gcg game's text.

        Args:
            sort: By score (the default); or with the tiles kept counted too, and exchanges.
            turn: In a game's record, the position before this turn.
            layout: Another board's size and premium squares.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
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
        layout: str | PathLike[str] | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Ruling:
        """Score a play such as `8D WORD`, with the words that it forms and, if it is illegal, why.

        Args:
            sort: By score (the default); or with the tiles kept counted too, and exchanges.
            turn: In a game's record, the position before this turn.
            layout: Another board's size and premium squares.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
        """

    def review(
        self,
        game: str,
        *,
        sort: Literal['score', 'equity'] = 'score',
        turn: int | None = None,
        layout: str | PathLike[str] | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Results[Turn]:
        """Lazily, for each turn in a .gcg game's text: the play made, the best, and what was missed.

        Args:
            sort: By score (the default); or with the tiles kept counted too, and exchanges.
            turn: In a game's record, the position before this turn.
            layout: Another board's size and premium squares.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
        """

    def fill(
        self,
        rows: Sequence[str],
        *,
        all: bool = False,
        avoid: Sequence[str] = (),
        seed: str | int | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Results[Fill]:
        """Lazily, one good fill of a grid, or with `all` every one. `#` is a block, and `.` an empty cell.

        Args:
            avoid: Leave this entry out. Repeatable.
            seed: Search in another order, which mostly gives another fill.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
        """

    def candidates(
        self,
        rows: Sequence[str],
        slot: str,
        *,
        avoid: Sequence[str] = (),
        seed: str | int | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Results[Entry]:
        """Lazily, the entries for a slot such as `1A` that leave every crossing fillable, best first.

        Args:
            avoid: Leave this entry out. Repeatable.
            seed: Search in another order, which mostly gives another fill.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
        """

    def crossword(
        self,
        rows: Sequence[str],
        kind: str = 'html',
        *,
        title: str | None = None,
        clue: Sequence[str] = (),
    ) -> bytes:
        """A grid with its clues as a file: `html` to print with its key, `ipuz`, `puz`, or `txt` for the grid alone.

        Args:
            title: The puzzle's title.
            clue: Your own clue, such as "1A=a small bed". Repeatable.
        """

    def squares(
        self,
        *rows: str | Sequence[str],
        all: bool = True,
        jobs: int | None = None,
        size: str | int | None = None,
        double: bool = False,
        distinct: bool = False,
        unlisted: bool = False,
        seed: str | int | None = None,
        checkpoint: str | PathLike[str] | None = None,
        scheduler: str | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Results[Square]:
        """Lazily, every square that starts with these rows, each a word or a pattern; with `all=False`, one.

        Args:
            jobs: Threads to search with (default: all cores).
            size: Rows and columns: 5, or 4x5 for a rectangle.
            double: Let the words down differ from the words across: a mini crossword.
            distinct: No word twice.
            unlisted: Let a given row be a word that is not in the dictionary.
            seed: Search in the random order that this seed gives.
            checkpoint: Record finished parts here, and resume from them.
            scheduler: Run the parts on this Dask cluster.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
            progress: Called with what is being done, how much is done, and the total.
        """

    def census(
        self,
        *,
        jobs: int | None = None,
        size: int | None = None,
        list: bool = False,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        min_length: int = 2,
        max_length: int | None = None,
        cancel: Event | None = None,
        progress: Callable[[str, int, int], None] | None = None,
    ) -> Results[Census]:
        """For each size, how many words start a square.

        Args:
            jobs: Threads to search with (default: all cores).
            size: Only this size.
            list: Show each word with its first square.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            min_length: The fewest letters in a word (default: 2).
            max_length: The most letters in a word.
            cancel: Stop when this is set.
            progress: Called with what is being done, how much is done, and the total.
        """

    def spiral(
        self,
        rows: Sequence[str],
        *,
        size: int | None = None,
        dictionary: str | None = None,
        proper: bool = False,
        phrases: bool = False,
        min_rating: int | None = None,
        vocab: Literal['basic', 'common', 'full'] = 'full',
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Listed[Spiral]:
        """The words that wind from a corner of a partly filled grid to its middle.

        Args:
            size: The grid's side, 3 to 5, when its letters are in one string.
            dictionary: Use only this dictionary of the index.
            proper: Include proper nouns.
            phrases: Include entries of several words, and abbreviations.
            min_rating: Use only entries that a crossword list rates at least this.
            vocab: Use only words this well known (default: full).
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
        """

    def info(
        self,
    ) -> Info:
        """What the index holds.
        """

    def changed_lists(
        self,
    ) -> list[str]:
        """The paths of the lists that have changed since the index was built.
        """

    def verify(
        self,
    ) -> Verdict:
        """Check SQLite's integrity, and that every derived table agrees with `words`.
        """

    def sql(
        self,
        query: str,
        *,
        timeout: float | None = None,
        limit: int | None = None,
        offset: int = 0,
        cancel: Event | None = None,
    ) -> Rows:
        """Lazily, the rows of a query that can read the index and do nothing else.

        Args:
            timeout: Stop after this long.
            limit: Give at most this many results.
            offset: Pass over this many results first.
            cancel: Stop when this is set.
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
        capitals: Capitals mark proper nouns, mean nothing, or are letters of their own (default: by the list).
        punctuation: Entries with apostrophes, hyphens or spaces: skip, or keep as words or (the default) as
            phrases.
        exclude: A list of words to leave out, which the index then keeps. Repeatable.
        format: The lists' shape (default: judged from each).
        column: The column with the words: its header, or its number.
        encoding: The lists' encoding (default: judged from each).
        sheet: A workbook's sheet (default: those with words).
        extract: Take each match as a word; or its groups word, count, rank, rating and definition.
        add: Add the lists to those that the index has.
        remove: Take out a dictionary or a list of excluded words, and keep the rest. Repeatable.
        dry_run: Show how the lists would be read, and write nothing.
        replace: Go ahead, though something would be lost that cannot be made again.
        force: Build even if nothing has changed.
        progress: Called with what is being done, how much is done, and the total.
    """

"""New puzzles: from the classroom words while those last, and then from the dictionary's."""

from collections.abc import Callable, Container, Iterator
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.ladder.setting.brief import Brief
from wordindex.games.ladder.setting.ends import Chooser
from wordindex.games.ladder.setting.featuring import ending, shorter, through
from wordindex.games.ladder.setting.puzzle import Keys, Maker, Puzzle
from wordindex.games.ladder.setting.requests import PuzzleRequest
from wordindex.games.ladder.setting.variety import Variety
from wordindex.games.words.lookup import why_missing
from wordindex.lexicon.classroom import OLDER, YOUNGER
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Adjusted, Message, Named, Remedy, not_offering
from wordindex.phrasing import counted

_UNRANKED = "No list in this index says which words are common, so any may appear. Build with `builtin` beside yours."
_UNCOMMON = "The common words of this index make no such puzzle, so any of its words may appear."


class Pool(NamedTuple):
    chooser: Chooser
    note: str = ""  # for when a puzzle has come from it


class Setter:
    """Sets puzzles from each pool of words in turn, and never two with the same ends.

    `featured` words may be used whatever their vocab. `own_clue` gives the user's clue for a key, if there is one.
    """

    def __init__(
        self,
        whole: Lexicon,
        request: PuzzleRequest,
        featured: frozenset[int] = frozenset(),
        own_clue: Callable[[str], str | None] = lambda _: None,
    ) -> None:
        self.variety = Variety(whole, own_clue)
        self.notes: list[str] = []
        self._given: set[frozenset[str]] = set()
        fit = whole.rescoped(clean=True, extra=featured, vocab=request.vocab or ("common" if whole.ranked else "full"))

        def pool(lexicon: Lexicon, note: str = "", graded: bool = True) -> Pool:
            return Pool(Chooser(Maker(lexicon, request.moves, request.budget, graded)), note)

        self._pools = [pool(fit, "" if whole.ranked else _UNRANKED)]
        if whole.library.classroom.applies and request.vocab != "full":
            self._pools.insert(0, pool(fit.rescoped(classroom=YOUNGER if request.vocab == "basic" else OLDER)))
        # A short list of one's own was chosen for its purpose, and may have too few words that are common at large.
        if whole.ranked and not (request.vocab or any(each.ranked for each in whole.reader.dictionaries)):
            self._pools.append(pool(fit.rescoped(vocab="full"), _UNCOMMON, graded=False))
        self._widest = self._pools[-1].chooser
        # Beyond the classroom words, a ladder is hardly ever easy, or one to learn a word's spelling from.
        is_general = any(each.ranked for each in whole.reader.dictionaries)
        is_for_children = whole.library.classroom.applies and is_general and request.vocab in (None, "basic")
        self._for_children = self._pools[:1] if is_for_children else self._pools

    def end_key(self, typed: str) -> str:
        fit = self._widest.maker.fit
        if not fit.find(key := fit.alphabet.key(typed)):
            raise BadInput(not_offering("phrases", not_offering("proper", why_missing(fit, key, typed))))
        return key

    def puzzles(self, brief: Brief) -> Iterator[Puzzle]:
        for pool in self._for_children if brief.difficulty == "easy" else self._pools:
            for puzzle in filter(self.is_new, self.variety.in_order(pool.chooser.puzzles(brief))):
                self.note_given(puzzle.keys)
                self._note(pool)
                yield puzzle

    def for_a_day(self, brief: Brief) -> Iterator[Puzzle]:
        """Without regard to the puzzles that have been given, since each day stands alone."""
        for pool in self._pools:
            for puzzle in pool.chooser.puzzles(brief):
                self._note(pool)
                yield puzzle

    def along(self, keys: Keys) -> Puzzle | None:
        """The puzzle with just this answer key, if these words are fit and no ladder is shorter."""
        for pool in self._pools:
            maker = pool.chooser.maker
            if all(map(maker.fit.find, keys)) and (puzzle := maker.puzzle(keys)).par == puzzle.steps:
                return puzzle._replace(relation=pool.chooser.relations.get((keys[0], keys[-1])))
        return None

    def through(self, key: str, brief: Brief, wanted: Container[str]) -> Iterator[Puzzle]:
        """Those that have a word as a rung. The caller says which it gives, by `note_given`."""
        for pool in self._for_children:
            for each in (brief, *shorter(brief)):
                yield from self._noted(pool, through(pool.chooser, key, each, wanted))

    def ending(self, key: str, brief: Brief) -> Iterator[Puzzle]:
        """The same, for those that have it as an end."""
        for pool in self._for_children:
            for each in (brief, *shorter(brief)):
                yield from self._noted(pool, ending(pool.chooser, key, each))

    @property
    def keeps_to_the_classroom(self) -> bool:
        """Whether easy puzzles, and those for given words, have only classroom words."""
        return self._for_children is not self._pools

    def is_new(self, puzzle: Puzzle) -> bool:
        return frozenset((puzzle.keys[0], puzzle.keys[-1])) not in self._given

    def note_given(self, keys: Keys) -> None:
        self._given.add(frozenset((keys[0], keys[-1])))
        self.variety.add(keys)

    def refusal(self, brief: Brief, found: int) -> Message:
        """Why there are no more, and what could be asked for instead."""
        if brief.related and not any(len(one) in brief.first_lengths(False) for one, _ in self._widest.relations):
            cause = "This index knows no related words of that length."
            return Message(f"{cause} Try another ", Named("length"), ", or the built-in dictionary.")
        if found:
            cause = f"There can be only {counted(found, 'puzzle')} like that."
            return Message(f"{cause} Lower ", Adjusted("number", found), ", or loosen the options.")
        if brief.difficulty == "easy" and self.keeps_to_the_classroom and next(self._widest.puzzles(brief), None):
            cause = "No puzzle like that is in words that children know. "
            return Message(cause, Remedy("vocab", "common"), " allows an adult's easy ones.")
        vocab = self._widest.maker.fit.scope.vocab
        words = "these words" if vocab == "full" else f"{vocab} words"
        wider = "" if vocab == "full" else Message(" ", Remedy("vocab", "full"), " allows more.")
        offers = "; ".join(
            f"{level} in {f'{min(steps)} to ' if len(steps) > 1 else ''}{counted(max(steps), 'step')}"
            for level, steps in self._widest.possible(brief).items()
            if steps
        )
        if offers:
            return Message(f"No puzzle in {words} fits that. At that length you can have: {offers}.", wider)
        cause = f"No ladder of {words} fits that and is as short as any."
        if brief.start and brief.end and (keys := self._pools[0].chooser.maker.solved(brief.start, brief.end)):
            ladder = ",".join(map(self._widest.maker.fit.alphabet.written, keys))
            return Message(cause, " For a longer one, use ", Remedy("words", ladder), " in place of the ends.", wider)
        return Message(f"{cause} Try other ends or another ", Named("length"), ".", wider)

    def _noted(self, pool: Pool, puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
        for puzzle in puzzles:
            self._note(pool)
            yield puzzle

    def _note(self, pool: Pool) -> None:
        if pool.note and pool.note not in self.notes:
            self.notes.append(pool.note)

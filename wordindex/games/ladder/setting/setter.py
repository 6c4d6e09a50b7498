"""New puzzles: from the classroom words while those last, and then from the dictionary's."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from wordindex.errors import BadInput
from wordindex.games.ladder.setting.brief import Brief
from wordindex.games.ladder.setting.ends import Chooser
from wordindex.games.ladder.setting.featuring import featuring, shorter
from wordindex.games.ladder.setting.puzzle import Keys, Maker, Puzzle
from wordindex.games.ladder.setting.requests import PuzzleRequest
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

    `featured` words may be used whatever their vocab.
    """

    def __init__(self, whole: Lexicon, request: PuzzleRequest, featured: frozenset[int] = frozenset()) -> None:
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

    def end_key(self, typed: str) -> str:
        fit = self._widest.maker.fit
        if not fit.find(key := fit.alphabet.key(typed)):
            raise BadInput(not_offering("phrases", not_offering("proper", why_missing(fit, key, typed))))
        return key

    def puzzles(self, brief: Brief) -> Iterator[Puzzle]:
        for pool in self._pools:
            yield from self._fresh(pool, pool.chooser.puzzles(brief))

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

    def featuring(self, key: str, brief: Brief, wanted: Container[str], clued: bool) -> Iterator[Puzzle]:
        """A short puzzle in classroom words is better than a long one in others."""
        for pool in self._pools:
            for each in (brief, *shorter(brief)):
                yield from self._fresh(pool, featuring(pool.chooser, key, each, wanted, clued))

    def refusal(self, brief: Brief, found: int) -> Message:
        """Why there are no more, and what could be asked for instead."""
        if brief.related and not any(len(one) in brief.first_lengths(False) for one, _ in self._widest.relations):
            cause = "This index knows no related words of that length."
            return Message(f"{cause} Try another ", Named("length"), ", or the built-in dictionary.")
        if found:
            cause = f"There can be only {counted(found, 'puzzle')} like that."
            return Message(f"{cause} Lower ", Adjusted("number", found), ", or loosen the options.")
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

    def _fresh(self, pool: Pool, puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
        for puzzle in puzzles:
            if (ends := frozenset((puzzle.keys[0], puzzle.keys[-1]))) not in self._given:
                self._given.add(ends)
                self._note(pool)
                yield puzzle

    def _note(self, pool: Pool) -> None:
        if pool.note and pool.note not in self.notes:
            self.notes.append(pool.note)

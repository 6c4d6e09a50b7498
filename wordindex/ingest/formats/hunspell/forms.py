"""Making every word that a Hunspell dictionary accepts, but for compounds."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from wordindex.errors import BadInput
from wordindex.ingest.formats.hunspell.affixes import Affix, Affixes, Flags
from wordindex.memo import Memo
from wordindex.messages import Remedy

Stem = tuple[str, Flags]
Form = tuple[str, tuple[Affix, ...]]  # with the affixes at one end, innermost first

_SAMPLE = 1000  # stems, to judge the whole by


def every_form(stems: Sequence[Stem], affixes: Affixes, most: int) -> list[str]:
    """A forbidden stem forbids its forms too, unless one is listed as a word itself."""
    expander = _Expander(affixes)
    usable = [stem for stem in stems if affixes.compound_only not in stem[1]]
    allowed = [stem for stem in usable if affixes.forbidden.isdisjoint(stem[1])]
    forbidden = [stem for stem in usable if not affixes.forbidden.isdisjoint(stem[1])]
    stride = len(usable) // _SAMPLE + 1
    _at_most(2 * most // stride, expander.words(usable[stride // 2 :: stride]), most)
    listed = {word for word, flags in allowed if affixes.needs_affix not in flags}
    banned = set(_at_most(most, expander.words(forbidden), most)) - listed
    banned |= {word for word, flags in forbidden if affixes.needs_affix not in flags}
    return [word for word in dict.fromkeys(_at_most(most, expander.words(allowed), most)) if word not in banned]


def _at_most(count: int, words: Iterator[str], most: int) -> list[str]:
    if len(some := list(islice(words, count + 1))) > count:
        raise BadInput(
            f"it would expand to over the limit of {most:,} entries. For its stems alone, pass ",
            Remedy("format", "hunspell-stems"),
            ".",
        )
    return some


class _End:
    """The prefixes, or the suffixes. Which of a flag's fit a word depends only on the letters at that end."""

    def __init__(self, by_flag: dict[str, list[Affix]], is_front: bool, strips_all: bool, stacks: bool) -> None:
        self._by_flag, self._is_front, self._least_left, self._stacks = by_flag, is_front, int(not strips_all), stacks
        self._reach = {flag: max(max(each.reach, len(each.strip)) for each in some) for flag, some in by_flag.items()}
        self._fitting = Memo(self._fitting_of, most=1 << 18)
        self.own: Memo[Flags, list[str]] = Memo(lambda flags: sorted(flags & by_flag.keys()))

    def forms(self, word: str, flags: Flags) -> Iterator[Form]:
        for form, affix in self._once(word, flags):
            yield form, (affix,)
            if self._stacks and affix.flags:
                yield from ((longer, (affix, outer)) for longer, outer in self._once(form, affix.flags))

    def _once(self, word: str, flags: Flags) -> Iterator[tuple[str, Affix]]:
        for flag in self.own[flags]:
            edge = word[: self._reach[flag]] if self._is_front else word[-self._reach[flag] :]
            for affix in self._fitting[flag, edge]:
                if (left := len(word) - len(affix.strip)) >= self._least_left:
                    yield affix.add + word[len(affix.strip) :] if self._is_front else word[:left] + affix.add, affix

    def _fitting_of(self, kind: tuple[str, str]) -> list[Affix]:
        flag, edge = kind
        return list(filter(partial(self._fits, edge), self._by_flag[flag]))

    def _fits(self, edge: str, affix: Affix) -> bool:
        if self._is_front:
            return edge.startswith(affix.strip) and bool(affix.condition.match(edge))
        return edge.endswith(affix.strip) and bool(affix.condition.fullmatch(edge[-affix.reach :]))


class _Expander:
    def __init__(self, affixes: Affixes) -> None:
        self._needs_affix, self._circumfix = affixes.needs_affix, affixes.circumfix
        self._front = _End(affixes.prefixes, True, affixes.strips_all, affixes.stacks_prefixes)
        self._back = _End(affixes.suffixes, False, affixes.strips_all, not affixes.stacks_prefixes)

    def words(self, stems: Iterable[Stem]) -> Iterator[str]:
        for word, flags in stems:
            if self._needs_affix not in flags:
                yield word
            if flags:
                yield from self._prefixed(word, flags)
                yield from self._suffixed(word, flags)

    def _prefixed(self, word: str, flags: Flags) -> Iterator[str]:
        """A prefix may bring the flags of suffixes with it."""
        for form, front in self._front.forms(word, flags):
            if self._is_whole(front, ()):
                yield form
            for longer, back in self._back.forms(form, front[-1].flags - flags) if front[-1].flags else ():
                if self._is_whole(front, back):
                    yield longer

    def _suffixed(self, word: str, flags: Flags) -> Iterator[str]:
        """And a suffix, those of prefixes."""
        for form, back in self._back.forms(word, flags):
            if self._is_whole((), back):
                yield form
            offered = flags | back[0].flags | back[-1].flags if back[0].flags else flags
            for longer, front in self._front.forms(form, offered) if self._front.own[offered] else ():
                if self._is_whole(front, back):
                    yield longer

    def _is_whole(self, front: tuple[Affix, ...], back: tuple[Affix, ...]) -> bool:
        """Whether affixes go together, with no more needed. Half a circumfix needs its other half."""
        every = front + back
        if len(every) == 1:
            return self._needs_affix not in every[0].flags and self._circumfix not in every[0].flags
        halves = {any(self._circumfix in affix.flags for affix in end) for end in (front, back)}
        cross = not (front and back) or all(affix.crosses for affix in every)
        return cross and len(halves) == 1 and not all(self._needs_affix in affix.flags for affix in every)

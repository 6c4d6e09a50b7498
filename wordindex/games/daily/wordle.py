"""Wordle: the answers that are left, and the best next guess."""

from collections import Counter
from collections.abc import Iterable, Sequence
from heapq import nlargest
from math import exp
from typing import Annotated, NamedTuple

from wordindex.engine.daily.guessing import LONGEST, Answers
from wordindex.errors import BadInput
from wordindex.frequency import zipf_of
from wordindex.games import TODAYS
from wordindex.games.daily.colours import GREEN, YELLOW, Clue, clues_in
from wordindex.games.daily.hints import Hinting, Hints, draw_hints_first, hints_for
from wordindex.games.daily.letters import by_fame, is_offensive
from wordindex.games.words.forms import regular_bases
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Named
from wordindex.phrasing import counted, listed, marked
from wordindex.query.declaration import Cells, Columns, query
from wordindex.query.fields import Argument, Option, refusal
from wordindex.query.request import Paged, Scoped
from wordindex.query.results import Listed
from wordindex.store.format import GRADED
from wordindex.terminal import draw

USUAL_LENGTH, GUESSES = 5, 6

# How likely a word is to be the answer: a half at this Zipf, falling by e for each such step below it; less for a form.
_HALF_LIKELY, _STEP = 2.3, 0.3
_FOR_AN_ENDING = {"s": 0.005, "ed": 0.05}
_FOR_A_GRADED_WORD = 0.1
# Near the sixth guess a rare answer could lose the game, so after so many clues the weights are evened out by a power.
_BOLDNESS = {3: 0.35, 4: 0.1}
_MOST_ANSWERS, _MOST_PAIRS = 3_000, 2_500_000  # that are rated against; and pairs of a guess and an answer
_BYTES_A_WORD = 250


class Guess(NamedTuple):
    word: str
    possible: bool  # whether it may be the answer
    chance: float  # that it is, from 0 to 100
    guesses: float | None = None  # about how many it will take from here, with this one
    offensive: bool = False


class WordleRequest(Scoped, Paged):
    clues: Annotated[
        tuple[str, ...], Argument("Each guess so far, with its colours: g, y or b, as in crane=bybbg.", "GUESS=COLOURS")
    ] = ()
    remaining: Annotated[bool, Option("List the answers that are left instead, the likeliest first.")] = False
    answers: Annotated[str | None, Option("The answer is in this dictionary of the index.", "NAME")] = None
    hard: Annotated[bool, Option("Each guess must keep the greens, and use the yellows.")] = False
    length: Annotated[int | None, Option("The number of letters (default: a clue's, or 5).", minimum=1)] = None


class WordleHintsRequest(WordleRequest, Hinting):
    pass


class _Turn:
    """`words` has those in scope by key, the best known first; and `left` how likely each answer is."""

    def __init__(self, lexicon: Lexicon, request: WordleRequest) -> None:
        self.clues = clues_in(request.clues, lexicon.alphabet)
        length = len(self.clues[0].key) if self.clues else request.length or USUAL_LENGTH
        if request.length not in (None, length):
            raise BadInput(
                f"The guesses have {length} letters, which is not as ", Named("length"), " has it. Drop that."
            )
        if length > LONGEST:
            raise refusal("length", length, f"The most is {LONGEST}.")
        self.words, weights = _words_of(lexicon, length)
        if request.answers is not None:
            listed_answers = _words_of(lexicon.rescoped(dictionary=request.answers, vocab="full"), length)[0]
            self.words, weights = self.words | listed_answers, dict.fromkeys(listed_answers, 1.0)
        self._every = list(weights)
        keys = _allowed_by(self.clues, self._every)
        self.left = {key: weights[key] for key in sorted(keys, key=weights.__getitem__, reverse=True)}

    def why_none(self) -> str:
        if not self._every:
            return "No word has that many letters."
        others = {
            clue.name: len(_allowed_by([each for each in self.clues if each is not clue], self._every))
            for clue in self.clues
        }
        doubts = [
            f"without {name}, {counted(count, 'word')} would"
            for name, count in others.items()
            if count and self.clues[1:]
        ]
        return f"No word in the dictionary fits{'; but ' + listed(doubts) if doubts else ''}. Check the colours."


def _cells(guess: Guess) -> Cells:
    return guess.word, "possible" if guess.possible else "", guess.chance, guess.guesses


def _chance_of(guess: Guess) -> str:
    return "" if not guess.possible else f"{guess.chance:g}%" if guess.chance else "under 0.1%"


def _draw(lexicon: Lexicon, request: WordleRequest, found: Iterable[Guess]) -> None:
    turn, styles = _Turn(lexicon, request), {GREEN: "bold white on green", YELLOW: "bold black on yellow"}
    for clue in turn.clues:
        pairs = zip(clue.key, clue.colours, strict=True)
        draw.say(
            *((f" {clue.named(letter)} ", styles.get(colour, "white on grey35")) for letter, colour in pairs),
            f"  {clue.colours}",
        )
    if turn.clues:
        draw_hints_first(_hints_at(lexicon, turn))
    if request.remaining:
        draw.across(marked(each.word, each.offensive) for each in found)
        return
    rows = ((marked(each.word, each.offensive), _chance_of(each), f"{each.guesses:.2f}") for each in found)
    draw.table(("guess", "is the answer", "guesses to go"), rows)
    if turn.clues:
        likeliest = [
            marked(lexicon.spellings(turn.words[key])[0], key in lexicon.offensive) for key in list(turn.left)[:10]
        ]
        draw.say((f"The likeliest of the {len(turn.left):,} left: ", draw.QUIET), " ".join(likeliest))


@query(
    group=TODAYS,
    example="wordle crane=bybbg --limit 5",
    columns=Columns(("word", "possible", "chance", "guesses"), _cells),
    view=_draw,
    screenful=lambda request: None if request.remaining else 8,
)
def wordle(lexicon: Lexicon, request: WordleRequest) -> Listed[Guess]:
    """Find the best next guesses at a Wordle, or the answers that are left."""
    turn = _Turn(lexicon, request)
    if not turn.left:
        nothing = Listed[Guess]()
        nothing.notes = [turn.why_none()]
        return nothing
    costs = {} if request.remaining else _costs(lexicon, turn, request)
    keys, total = list(costs or turn.left), sum(turn.left.values())
    stop = len(keys) if request.limit is None else request.offset + request.limit

    def record(key: str) -> Guess:
        word, chance = turn.words[key], round(100 * turn.left.get(key, 0) / total, 1)
        guesses = round(costs[key], 2) if costs else None
        return Guess(lexicon.spellings(word)[0], key in turn.left, chance, guesses, is_offensive(lexicon, word))

    found = Listed(map(record, keys[request.offset : stop]))
    found.complete = stop >= len(keys)
    return found


@hints_for(wordle)
def wordle_hints(lexicon: Lexicon, request: WordleHintsRequest) -> Hints:
    """Give hints, and no answer: how many words are left, and what they tend to have."""
    return _hints_at(lexicon, _Turn(lexicon, request))


def _hints_at(lexicon: Lexicon, turn: _Turn) -> Hints:
    if turn.clues and set(turn.clues[-1].colours) == {GREEN}:
        return Hints((f"Solved in {len(turn.clues)}.",))
    if not turn.left:
        return Hints((turn.why_none(),))
    tried, best = {letter for clue in turn.clues for letter in clue.key}, next(iter(turn.left))
    untried = [letter for letter, _ in _weights_of_letters(turn.left).most_common() if letter not in tried]
    hints = [f"{counted(len(turn.left), 'word')} could be the answer."]
    hints += [
        f"The likeliest letter that you have not tried is {lexicon.alphabet.in_capitals(letter)}."
        for letter in untried[:1]
    ]
    twice = "a letter twice" if len(set(best)) < len(best) else "no letter twice"
    return Hints((*hints, f"The likeliest word has {twice}, and begins with {lexicon.alphabet.in_capitals(best[0])}."))


def _allowed_by(clues: Sequence[Clue], keys: list[str]) -> list[str]:
    """The letters that the answer lacks rule out most words, and are quick to test."""
    lacking = {letter for clue in clues for letter, most in clue.most.items() if not most}
    return [key for key in filter(lacking.isdisjoint, keys) if all(clue.allows(key) for clue in clues)]


def _words_of(lexicon: Lexicon, length: int) -> tuple[dict[str, int], dict[str, float]]:
    """The words of a length by key, the best known first; and how likely each is to be an answer."""
    if (_Turn, length) not in lexicon.prepared:
        words = {lexicon.words.key(word): word for word in by_fame(lexicon, lexicon.allowed[length].members())}
        weights = {key: _likelihood(lexicon, key, word) for key, word in words.items()}
        lexicon.prepared[_Turn, length] = words, weights
        lexicon.library.charge(_BYTES_A_WORD * len(words))
    found: tuple[dict[str, int], dict[str, float]] = lexicon.prepared[_Turn, length]
    return found


def _likelihood(lexicon: Lexicon, key: str, word: int) -> float:
    weight = 1 / (1 + exp((_HALF_LIKELY - zipf_of(lexicon.words.rarity(word))) / _STEP)) if lexicon.ranked else 1
    if lexicon.reader.is_english and lexicon.ranked and key.endswith(("s", "ed")) and not key.endswith("ss"):
        weight *= _FOR_AN_ENDING["s" if key[-1] == "s" else "ed"] if _is_a_regular_form(lexicon, key) else 1
    return weight * (_FOR_A_GRADED_WORD if lexicon.words.flags(word) & GRADED else 1)


def _is_a_regular_form(lexicon: Lexicon, key: str) -> bool:
    return any(map(lexicon.words.find, regular_bases(key))) and not key.endswith(("us", "ied"))


def _weights_of_letters(weights: dict[str, float]) -> Counter[str]:
    found: dict[str, float] = {}
    for key, weight in weights.items():
        for letter in dict.fromkeys(key):
            found[letter] = found.get(letter, 0) + weight
    return Counter(found)


def _costs(lexicon: Lexicon, turn: _Turn, request: WordleRequest) -> dict[str, float]:
    """The guesses that would tell something, the best first. Where there are very many, the likeliest to are rated."""
    likeliest = dict(list(turn.left.items())[:_MOST_ANSWERS])
    guesses = (
        [key for key in turn.words if all(clue.is_used_by(key) for clue in turn.clues)]
        if request.hard
        else list(turn.words)
    )
    if len(likeliest) == 1:
        return dict.fromkeys(likeliest, 1.0)
    if len(turn.clues) == GUESSES - 1:  # only an answer can win now
        guesses = list(likeliest)
    if len(guesses) > (room := _MOST_PAIRS // len(likeliest)):
        total = sum(likeliest.values())
        telling = {letter: weight * (total - weight) for letter, weight in _weights_of_letters(likeliest).items()}
        chosen = set(
            nlargest(room, guesses, key=lambda key: sum([telling.get(letter, 0) for letter in dict.fromkeys(key)]))
        )
        guesses = [key for key in guesses if key in chosen]
    boldness = _BOLDNESS.get(len(turn.clues), 1)
    answers = Answers(list(likeliest), [weight**boldness for weight in likeliest.values()])
    useless = answers.cost("\0" * len(guesses[0]))
    costs = {key: round(answers.cost(key), 9) for key in request.budget.paced(guesses)}
    useful = [key for key, cost in costs.items() if cost < useless - 1e-6]
    if len(turn.clues) != GUESSES - 1:
        useful.sort(key=lambda key: (is_offensive(lexicon, turn.words[key]), costs[key], key not in likeliest))
    return {key: costs[key] for key in useful}

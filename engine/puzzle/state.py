"""A puzzle in play, and its moves, apart from `hints`. It is stored as it is here: a new field needs a default."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from engine.base.cards import Card, in_order, shuffled
from engine.base.events import Frozen, Refused
from engine.mao.rules import Rule
from engine.puzzle.lines import HAND, PACK, Line, is_about_fitting, position
from engine.puzzle.refuting import Refutation, refutation

MOST_PLAYS = 30
MISS_COST = 2
_PACKS = 2


@dataclass(frozen=True)
class Try:
    card: Card
    fits: bool
    kind: Literal["try"] = "try"


class Miss(Frozen):
    """A wrong guess."""

    guess: Rule
    refutation: Refutation
    kind: Literal["miss"] = "miss"


@dataclass(frozen=True)
class Turned:
    """No card of the pack fitted, so this one was turned up onto the line. It costs no play."""

    card: Card
    kind: Literal["turned"] = "turned"


Aspect = Literal["top", "last-two", "place", "colour", "suit", "parity", "face", "value"]


@dataclass(frozen=True)
class Hint:
    """What one hint has told: which aspects matter, or else which cards fitted at that point of the line."""

    cost: int
    aspects: tuple[Aspect, ...] = ()
    fitting: tuple[Card, ...] | None = None
    kind: Literal["hint"] = "hint"


Step = Annotated[Try | Miss | Turned | Hint, Field(discriminator="kind")]
Outcome = Literal["solved", "unsolved"]


@dataclass(frozen=True, kw_only=True, repr=False)
class Board:
    """All that the player sees."""

    first: Card
    hand: tuple[Card, ...]
    steps: tuple[Step, ...] = ()
    outcome: Outcome | None = None

    @property
    def line(self) -> Line:
        return tuple(card for card, _ in self.columns)

    @property
    def columns(self) -> list[tuple[Card, list[Card]]]:
        """Each card of the line, with those that were tried on it and went back."""
        columns: list[tuple[Card, list[Card]]] = [(self.first, [])]
        for step in self.steps:
            if laid := laid_by(step):
                columns.append((laid, []))
            elif isinstance(step, Try):
                columns[-1][1].append(step.card)
        return columns

    @property
    def plays(self) -> int:
        return min(sum(map(cost_of, self.steps)), MOST_PLAYS)

    @property
    def hints(self) -> list[Hint]:
        return [step for step in self.steps if isinstance(step, Hint)]


@dataclass(frozen=True, kw_only=True, repr=False)
class Puzzle:
    rule: Rule
    stock: tuple[Card, ...]  # Top card first.
    board: Board


_adapter = cache(lambda: TypeAdapter(Puzzle))  # It is built when first used, as the command line needs none.


def to_json(puzzle: Puzzle) -> str:
    return _adapter().dump_json(puzzle).decode()


def from_json(text: str) -> Puzzle:
    try:
        return _adapter().validate_json(text)
    except ValidationError:  # Its message would quote the rule.
        raise Refused("puzzle-damaged") from None


def laid_by(step: Step) -> Card | None:
    """The card that the step added to the line."""
    return step.card if isinstance(step, Turned) or (isinstance(step, Try) and step.fits) else None


def cost_of(step: Step) -> int:
    """In plays."""
    if isinstance(step, Hint):
        return step.cost
    return MISS_COST if isinstance(step, Miss) else int(isinstance(step, Try))


def deal(rule: Rule, seed: int) -> Puzzle:
    first, *cards = shuffled(PACK * _PACKS, seed)
    board = Board(first=first, hand=in_order(cards[:HAND]))
    return _unblocked(Puzzle(rule=rule, stock=tuple(cards[HAND:]), board=board))


def try_card(puzzle: Puzzle, place: int) -> Puzzle:
    """Lay the card at this place in the hand. A new card takes its place, so that no other card moves."""
    board = open_board(puzzle)
    if board.plays == MOST_PLAYS:
        raise Refused("puzzle-no-plays")
    if not 0 <= place < len(board.hand):
        raise Refused("unknown-button")
    card = board.hand[place]
    step = Try(card, position(board.line, puzzle.rule).fits(card))
    hand = (*board.hand[:place], puzzle.stock[0], *board.hand[place + 1 :])
    board = replace(board, hand=hand, steps=(*board.steps, step))
    return _unblocked(replace(puzzle, stock=puzzle.stock[1:], board=board))


def name_rule(puzzle: Puzzle, guess: Rule) -> Puzzle:
    """A right guess is free, also after the last play. A wrong one that cannot be paid for ends the puzzle."""
    board = open_board(puzzle)
    if not is_about_fitting(guess):
        raise Refused("puzzle-not-about-cards")
    if any(isinstance(step, Miss) and step.guess == guess for step in board.steps):
        raise Refused("puzzle-guessed-before")
    found = refutation(guess, puzzle.rule, board.line)
    if found is None:
        return replace(puzzle, board=replace(board, outcome="solved"))
    outcome: Outcome | None = "unsolved" if board.plays + MISS_COST > MOST_PLAYS else None
    return replace(puzzle, board=replace(board, steps=(*board.steps, Miss(guess, found)), outcome=outcome))


def give_up(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, board=replace(open_board(puzzle), outcome="unsolved"))


def open_board(puzzle: Puzzle) -> Board:
    if puzzle.board.outcome:
        raise Refused("puzzle-over")
    return puzzle.board


def _unblocked(puzzle: Puzzle) -> Puzzle:
    """Turn up cards while none can fit, as after a king when each card must be higher. Generated rules never block."""
    while len(puzzle.stock) > MOST_PLAYS:  # Enough cards stay in the stock to refill the hand after every play.
        if any(map(position(puzzle.board.line, puzzle.rule).fits, PACK)):
            break
        board = replace(puzzle.board, steps=(*puzzle.board.steps, Turned(puzzle.stock[0])))
        puzzle = replace(puzzle, stock=puzzle.stock[1:], board=board)
    return puzzle

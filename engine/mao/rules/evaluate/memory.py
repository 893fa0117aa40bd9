"""What the rules remember of a round. Its size depends on the rules, never on how long play has lasted."""

from typing import NamedTuple

from engine.base.cards import SUITS, Card, Suit
from engine.mao.rules.model.social import Social
from engine.mao.rules.model.verdict import Duty, Effect


class Laid(NamedTuple):
    """A card on the pile."""

    card: Card  # What it counted as when it was laid.
    printed: Card
    seat: int | None  # None if it was turned up.
    rank: int  # What the next card must match, which a choice may have changed.
    suit: Suit | None


class Trail(NamedTuple):
    """The pile's history of one set of cards that a rule mentions."""

    run: int = 0
    tally: int = 0
    latest: Laid | None = None
    since: int = 0


class Streak(NamedTuple):
    """How many cards in a row have shared one feature, and how many have changed it."""

    same: int = 1
    changes: int = 0


class Marks(NamedTuple):
    trails: tuple[Trail, ...] = ()
    streaks: tuple[Streak, ...] = ()


class Memory(NamedTuple):
    """Only the rulebook that made it can read it. It is stored as a list: add fields at the end, with a default."""

    players: int
    first: Laid
    recent: tuple[Laid, ...]  # The top card first.
    marks: Marks
    marks_beneath: Marks  # As they were without the top card, in case it is taken back.
    modes: tuple[int, ...]  # 0 is off; a mode that lasts some cards holds how many are left.
    counters: tuple[int, ...]  # One for each rule.
    debt: int = 0
    draws: int = 0  # This field and the next three are reset when a card is laid.
    penalised: tuple[int, ...] = ()
    skipped: bool = False
    turned: bool = False
    chosen_suit: Suit | None = None
    chosen_rank: int | None = None
    chosen_card: Card | None = None
    suits: tuple[Suit, ...] = SUITS  # What each of SUITS counts as.
    suspender: int | None = None  # The rule that has suspended the other added rules.

    def __repr__(self) -> str:
        return "Memory(…)"  # Modes and counters would reveal secret rules in a log.


class Task(NamedTuple):
    """A social outcome that applies. Roles are counted as in a `Duty`."""

    rule: int  # Its index in the rulebook.
    outcome: Social


class Verdict(NamedTuple):
    allowed: bool
    broke: int | None  # The rule that forbade the card; None for a plain mismatch.
    duties: tuple[Duty, ...]
    effects: tuple[Effect, ...]
    cards: int  # How many a draw takes; 0 for any other deed.
    memory: Memory
    out_of_turn: bool = False  # Whether the card is allowed even from a seat that is not on turn.
    tasks: tuple[Task, ...] = ()  # For talk, these are the bans in force.

"""What every reducer in the engine speaks: events, refusals and waits."""

from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar, dataclass_transform

from engine.base.cards import Card, Suit

Language = str  # The name of a folder in engine/locales/, such as "de".
Level = Literal["easy", "normal", "hard"]  # Of a computer player.
Temperament = Literal["bold", "careful", "mischievous", "strict"]

M_co = TypeVar("M_co", covariant=True)


@dataclass_transform(frozen_default=True)
class Frozen:
    """Each subclass is a frozen dataclass without a repr, so it cannot put a card or a rule into a log."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, repr=False)(cls)


class Event(NamedTuple):
    """Something that the whole table saw. An event never holds a secret, so any of them may be shown.

    Stored as a list: new fields go at the end, with a default.
    """

    kind: str
    seat: int | None = None
    card: Card | None = None
    number: int = 0  # Of cards, unless the kind says otherwise.
    suit: Suit | None = None
    other: int | None = None  # A second seat, such as the accuser's.
    text: str = ""  # Words that a person typed or a rule demands. Escape them.
    detail: str = ""  # A code that refines the kind, such as the fault behind a penalty.
    act: int = 0  # In Mao, the number of the act that this is or belongs to.
    about: int = 0  # In Mao, an earlier act that this answers.
    quoted: str = ""  # In a Mao penalty, the kind of that act.
    said: str = ""  # In a Mao penalty, what the accused said with it. Escape it.
    rule: int = 0  # In a Mao penalty, the number of an honour rule.


class Refused(Exception):
    """A move that changes nothing. `reason` is a code, so that each reader gets it in their own language."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


class Wait(NamedTuple, Generic[M_co]):
    """Make `move` once this wait has stood for `seconds`.

    The engine has no clock. A state lists its waits, and whoever keeps time starts a clock for each new one and
    drops the clock of each that has gone. Equal waits are the same wait; `serial` tells a fresh one from the last.

    The clock starts once each of the `viewers` could see the state that began the wait. Without viewers, it starts
    once the player on turn could.
    """

    seconds: float
    move: M_co
    serial: int = 0
    viewers: tuple[int, ...] = ()  # Seats of the round.

"""Everything that can happen to a round of Mao. `kind` tells the moves apart when they are stored."""

from dataclasses import dataclass
from typing import Literal

from engine.base.cards import Card

# Wrong card, out of turn, failure to speak, talking, delay of game, breaking a rule, or the accuser's own words.
Charge = Literal["card", "turn", "speak", "talk", "delay", "rule", "other"]
Sign = Literal["form", "typing", "typed", "tapped"]


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card
    words: str = ""  # Several phrases are best joined with commas, so that the menu can offer each by itself.
    kind: Literal["play"] = "play"


@dataclass(frozen=True, slots=True)
class Draw:
    seat: int
    words: str = ""
    kind: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class StandIn:
    """The stand-in draws for the seat on turn."""

    seat: int
    kind: Literal["stand-in"] = "stand-in"


@dataclass(frozen=True, slots=True)
class Say:
    seat: int
    words: str
    chat: bool = False  # Typed in the channel, where everyone has seen it already.
    corrected: bool = False  # An edit of a chat message.
    kind: Literal["say"] = "say"


@dataclass(frozen=True, slots=True)
class Speaking:
    """A sign that the seat is speaking: it has opened Say, is typing in the channel, or has just sent words."""

    seat: int
    sign: Sign = "form"
    kind: Literal["speaking"] = "speaking"


@dataclass(frozen=True, slots=True)
class Mute:
    """The seat has written in the channel, and slowmode lets it do so again after `seconds`."""

    seat: int
    seconds: int
    kind: Literal["mute"] = "mute"


@dataclass(frozen=True, slots=True)
class Accuse:
    seat: int
    act: int  # Delay needs none.
    fault: Charge
    text: str = ""  # With `other`, the accuser's own words. With `speak`, the missing words or a `name-` fault.
    rule: int | None = None  # The number of one of the accuser's own rules, honour rules among them.
    accused: int | None = None  # Unset: whoever made the act. Set it for words that someone else owed, or for delay.
    kind: Literal["accuse"] = "accuse"


@dataclass(frozen=True, slots=True)
class Appeal:
    seat: int
    act: int | None = None  # The penalty. Unset: the latest that can be appealed.
    kind: Literal["appeal"] = "appeal"


@dataclass(frozen=True, slots=True)
class PointOfOrder:
    seat: int
    kind: Literal["point-of-order"] = "point-of-order"


@dataclass(frozen=True, slots=True)
class EndPointOfOrder:
    seat: int
    kind: Literal["end-point-of-order"] = "end-point-of-order"


@dataclass(frozen=True, slots=True)
class SetAbsent:
    """An absent seat owes no words and cannot be accused. Its own play or draw brings it back."""

    seat: int
    absent: bool
    kind: Literal["set-absent"] = "set-absent"


@dataclass(frozen=True, slots=True)
class SetDictator:
    seat: int
    kind: Literal["set-dictator"] = "set-dictator"


@dataclass(frozen=True, slots=True)
class Timeout:
    """`grace`: an act's grace, and then the seconds to catch a fault, after which the referee steps in or a last
    card wins. `appeal`: the time to appeal the penalty `act`. `speaking`: the last sign from the seat `act`.
    `slow`: the time on turn after which a player's penalty for delay is just. `muted`: slowmode's wait for the seat
    `act`."""

    clock: Literal["grace", "appeal", "point-of-order", "delay", "speaking", "slow", "muted"]
    act: int = 0
    kind: Literal["timeout"] = "timeout"


TurnMove = Play | Draw | StandIn
Upkeep = Mute | SetAbsent | SetDictator | Timeout
Move = TurnMove | Say | Speaking | Accuse | Appeal | PointOfOrder | EndPointOfOrder | Upkeep

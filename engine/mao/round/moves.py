"""Everything that can happen to a round of Mao."""

from typing import Literal

from engine.base.cards import Card
from engine.base.events import Frozen

# Wrong card, out of turn, failure to speak, talking, delay of game, breaking a rule, the accuser's own words, or
# failing in that part of the accuser's rule which only they can judge.
Charge = Literal["card", "turn", "speak", "talk", "delay", "rule", "other", "honour"]
Sign = Literal["drawer", "form", "typing", "typed", "tapped"]
Reactions = tuple[tuple[int, float], ...]  # For the act of each race, the seconds since the speaker could first see it.


class Play(Frozen):
    seat: int
    card: Card
    words: str = ""  # Several phrases are best joined with commas, so that the menu can offer each by itself.


class Draw(Frozen):
    seat: int
    words: str = ""


class StandIn(Frozen):
    """The stand-in draws for the seat on turn."""

    seat: int


class Say(Frozen):
    seat: int
    words: str
    chat: bool = False  # Typed in the channel, where everyone has seen it already.
    corrected: bool = False  # An edit of a chat message.
    about: int | None = None  # For words from the drawer, the act that it was headed by, or 0.
    reactions: Reactions = ()


class SayLater(Frozen):
    """A computer's answer to a race. It is said, and timed, `seconds` after the act `about`, as a person's would be."""

    seat: int
    words: str
    about: int
    seconds: float


class OpenDrawer(Frozen):
    seat: int


class CloseDrawer(Frozen):
    """Where the table waits for that, it also says that the seat is done with its moves."""

    seat: int
    about: int  # As in `Say`.


class Speaking(Frozen):
    """A sign that the seat is speaking: it has opened the form, is typing in the channel, or has just sent words."""

    seat: int
    sign: Sign = "form"


class Mute(Frozen):
    """The seat has written in the channel, and slowmode lets it do so again after `seconds`."""

    seat: int
    seconds: int


class Accuse(Frozen):
    seat: int
    act: int  # Delay needs none.
    fault: Charge
    text: str = ""  # With `other`, the accuser's own words. With `speak`, the missing words or a `name-` fault.
    rule: int | None = None  # The number of one of the accuser's own rules, honour rules among them.
    accused: int | None = None  # Unset: whoever made the act. Set it for words that someone else owed, or for delay.


class Appeal(Frozen):
    seat: int
    act: int | None = None  # The penalty. Unset: the latest that can be appealed.


class PointOfOrder(Frozen):
    seat: int


class EndPointOfOrder(Frozen):
    seat: int


class SetAbsent(Frozen):
    """An absent seat owes no words and cannot be accused. Its own play or draw brings it back."""

    seat: int
    absent: bool


class SetDictator(Frozen):
    seat: int


class Timeout(Frozen):
    """`grace`: an act's grace, and then the seconds to catch a fault, after which the referee steps in or a last
    card wins. `appeal`: the time to appeal the penalty `act`. `speaking`: the last sign from the seat `act`.
    `slow`: the time on turn after which a player's penalty for delay is just. `muted`: slowmode's wait for the seat
    `act`. `later`: the time that the seat `act` takes over its `SayLater`."""

    clock: Literal["grace", "appeal", "point-of-order", "delay", "speaking", "slow", "muted", "later"]
    act: int = 0


TurnMove = Play | Draw | StandIn
Upkeep = Mute | SetAbsent | SetDictator | Timeout
Speech = Say | SayLater | Speaking | OpenDrawer | CloseDrawer
Move = TurnMove | Speech | Accuse | Appeal | PointOfOrder | EndPointOfOrder | Upkeep

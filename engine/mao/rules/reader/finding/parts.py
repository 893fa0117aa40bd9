"""The parts that patterns find in a text. Each still depends on its neighbours for some of its meaning."""

from typing import Any, Literal

from engine.base.events import Frozen
from engine.mao.rules.model.conditions import Condition
from engine.mao.rules.model.outcomes import Neighbour, Outcome, missed_turn
from engine.mao.rules.model.rule import Trigger
from engine.mao.rules.reader.finding.cards import CardSet

Bound = tuple[int, int | None]  # The least and the most, if there is a most.


class Named(Frozen):
    """Cards that are played, or played on. "On a 7" and "after a 7" can mean either."""

    cards: CardSet
    where: Literal["this", "top", "on", "after"] = "this"
    stressed: bool = False  # "Only" stands right before them.


class Holds(Frozen):
    """A hand size. Whether it is counted before or after the play may be left open."""

    bound: Bound
    before: bool | None = None


class Check(Frozen):
    condition: Condition


class Event(Frozen):
    trigger: Trigger


class Until(Frozen):
    """The end of a mode: cards, an event, a number of plays, the start once more, or None for the end of the round."""

    end: CardSet | Condition | Literal["draw", "penalty", "again"] | int | None


class Does(Frozen):
    """An outcome. Without a `subject`, it is about the player, the next one, or those of the outcome before it."""

    outcome: Outcome  # A skip stands for any missed turn.
    subject: Any = None
    kind: Literal["say", "draw", "plus", "miss", "gesture", "new", "task", "race", "ban", "other"] = "other"
    guessed: int = 0  # The tokens that were taken as a phrase for want of anything better, a bit for each.
    verbless: bool = False  # A phrase without quotation marks or a word for "say".
    copied: int = 0  # The tokens of a deed that is repeated as typed, without knowing what it means.

    @property
    def has_a_subject(self) -> bool:
        return self.kind not in ("race", "ban", "other")

    def by(self, subject: Any) -> Outcome:
        if self.kind == "miss":
            return missed_turn(seat_of(subject))
        return self.outcome.model_copy(update={"role": subject}) if self.has_a_subject else self.outcome


class Stands(Frozen):
    """Outcomes that name their own cards, and so need no condition."""

    outcomes: tuple[Outcome, ...]
    cards: CardSet


class Mark(Frozen):
    """A word that says how the other parts bear on each other, or whether the cards that they name may be played."""

    word: Literal[
        "or", "unless", "otherwise", "mirror", "next", "stack", "still", "each-other",
        "failure", "fine", "denied",
        "permit", "may", "regardless", "forbid", "only", "must", "out-of-turn",
        "first", "last", "keeps", "leads", "pick", "price", "unrepeated",
    ]  # fmt: skip


def seat_of(who: Any) -> Any:
    """The seat of a role. A seat stays as it is."""
    return Neighbour.model_validate({"side": who}) if isinstance(who, str) else who


Part = Named | Holds | Check | Event | Until | Does | Stands | Mark

# Of these marks, the first that a clause has decides.
LEGALITY = ("only", "forbid", "must", "out-of-turn", "permit", "regardless", "may")


def is_outcome(part: Part) -> bool:
    return isinstance(part, Does | Stands) or (isinstance(part, Mark) and part.word in LEGALITY)


def is_social(part: Part) -> bool:
    return isinstance(part, Does) and part.kind in ("gesture", "new", "task", "race", "ban")


def kind_of(part: Part) -> str:
    """What sort of part it is, as reasons name it."""
    match part:
        case Named():
            return f"cards:{part.where}"
        case Does() if is_social(part):
            return part.kind
        case Does():
            return f"does:{part.outcome.type if part.kind == 'other' else part.kind}"
        case Mark():
            return part.word
        case Event():
            return f"event:{part.trigger}"
        case Holds():
            return "hand:empty" if part.bound == (0, 0) else "hand"
        case Stands():
            return f"stands:{part.outcomes[0].type}"
        case _:
            return "check" if isinstance(part, Check) else "until"

"""An evening of Mao: rounds under a growing list of secret rules."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.base.events import Refused
from engine.base.steps import step
from engine.mao.options import MAX_RULES, Options
from engine.mao.round import moves, reducer
from engine.mao.round.state import NOTHING_HEARD, Heard, InForce, MaoRound
from engine.mao.rules import BASE_RULES, Rule, parse
from engine.table.moves import Transition
from engine.table.state import GameState, Table

REFEREE = 0  # As an author.
MAX_HONOUR_TEXT = 400
_MAX_NUMBER = 99  # Struck rules keep their numbers.


@dataclass(frozen=True, kw_only=True, repr=False)
class Secret:
    number: int
    author: int  # A player's id, or REFEREE.
    rule: Rule | None = None
    text: str = ""  # An honour rule has this in place of a rule.
    struck: bool = False
    guessed_by: int | None = None  # The first who did.
    found_by: tuple[int, ...] = ()  # All who did. Earlier releases noted only the first.
    shown_to: tuple[int, ...] = ()  # Those who could read it as the dictator, and have lost that role.

    def is_known_to(self, person: int) -> bool:
        """Apart from what a dictator knows while they have the role."""
        return person in (self.author, self.guessed_by, *self.found_by, *self.shown_to)


class Drafter(NamedTuple):
    """Someone who may add a rule before the next deal."""

    author: int
    minutes: int = 0
    until: int = 3
    refusals: int = 0  # By the trial.
    worked: int | None = None  # Their `minutes` when they last tapped in the editor.
    ends_at: int = 0  # At a slow table, in Unix seconds. It is only shown.


class Typist(NamedTuple):
    """Someone who has opened a form of the rule editor since the last round."""

    person: int
    seconds: int  # How long the deal waits for them.
    serial: int
    late: bool  # Whether nothing else was holding the deal up.


class Breach(NamedTuple):
    rule: int  # Its number. Base rules count down from -1.
    player: int
    times: int


class Hinted(NamedTuple):
    """A hint that was paid for. Its words follow from the rule, and from how many came before it."""

    person: int
    rule: int  # As in a breach.


@dataclass(kw_only=True, repr=False)
class Evening(GameState):
    rules: Options
    own_base: tuple[Rule, ...] | None = None  # What the sentences of `rules.base` mean, once they have been read.
    base_readers: tuple[int, ...] = ()  # Who knows those sentences already. Empty if they are nobody's secret.
    took_part: tuple[int, ...] = ()  # Who has asked for a deal or taken a turn under own base rules.
    round: MaoRound | None = None
    secrets: tuple[Secret, ...] = ()
    drafters: tuple[Drafter, ...] = ()
    typists: tuple[Typist, ...] = ()
    dictator: int | None = None  # Unset: the host.
    winner: int | None = None  # Of the last round.
    heard: Heard = NOTHING_HEARD
    guessed: tuple[int, ...] = ()  # Players who have had this round's guess.
    breaches: tuple[Breach, ...] = ()
    names: tuple[tuple[int, str], ...] = ()  # For the reveal, which also names people who have gone.
    hinted: tuple[Hinted, ...] = ()
    finder: int | None = None  # A lone player who has found a rule in this round, and so may add one after it.

    @property
    def base(self) -> tuple[Rule, ...]:
        return BASE_RULES if self.rules.base is None else self.own_base or ()

    @property
    def is_base_withheld(self) -> bool:
        """Whether neither the dictator nor the reveal may show the own base rules: nobody who knows them has played.

        Otherwise anyone could open a table under a channel's or a preset's rules just to read them.
        """
        return bool(self.rules.base and self.base_readers) and set(self.base_readers).isdisjoint(self.took_part)

    def base_for(self, person: int | None) -> tuple[Rule, ...]:
        """The base rules as the dictator or the reveal shows them to this person."""
        return () if self.is_base_withheld and person not in self.base_readers else self.base

    @property
    def unread_base(self) -> tuple[str, ...]:
        """Parsing is slow, so it is a step of its own, which the deal waits for."""
        return (self.rules.base or ()) if self.own_base is None else ()

    @property
    def standing(self) -> list[Secret]:
        return [secret for secret in self.secrets if not secret.struck]

    @property
    def room(self) -> int:
        """How many more rules can be added."""
        return max(0, min(MAX_RULES - len(self.standing), _MAX_NUMBER - len(self.secrets)))

    def drafter(self, author: int) -> Drafter | None:
        return next((drafter for drafter in self.drafters if drafter.author == author), None)

    def in_force(self, seats: dict[int, int]) -> tuple[InForce, ...]:
        """The rules for the next deal, oldest first. `seats` gives each player's seat."""
        base = (InForce(-number, rule, None, "base") for number, rule in enumerate(self.base, 1))
        secrets = (
            InForce(each.number, each.rule, seats.get(each.author), "secret" if each.author == REFEREE else "added")
            for each in self.standing
        )
        return (*base, *secrets)


def read_base(sentences: tuple[str, ...]) -> tuple[Rule, ...]:
    return tuple(step(parse, sentence) for sentence in sentences)


def evening_of(table: Table) -> Evening:
    if not isinstance(table.game, Evening):
        raise Refused("other-game")
    return table.game


def round_of(table: Table) -> MaoRound:
    round = evening_of(table).round
    assert round is not None
    return round


def apply_to_round(step: Transition, move: moves.Move) -> None:
    evening_of(step.table).round, events = reducer.apply(round_of(step.table), move)
    step.events += events

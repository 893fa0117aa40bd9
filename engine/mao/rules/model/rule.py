"""A rule: up to three clauses, each saying when what is demanded."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.mao.rules.model.conditions import And, Condition, Is, Not, Or
from engine.mao.rules.model.outcomes import (
    CountAs,
    Forbid,
    GiveCard,
    Outcome,
    OutOfTurn,
    Permit,
    as_stated,
    takes_a_pick,
)
from engine.mao.rules.model.social import BanTalk, Race
from engine.mao.rules.model.terms import MAX_NESTING, THIS, Calculation, Cards, Node, require

MAX_CLAUSES = 3
MAX_OUTCOMES = 4  # In one clause.

Trigger = Literal["play", "draw", "turn", "penalty", "talk"]  # A turn is a play or a draw.


class Mode(Node):
    """The part of a round in which a clause applies: from the deed after `start`, up to and including `end`.

    A condition stands for the next play that meets it. A number as `end` is a count of cards played. Without an `end`,
    the mode lasts until the round ends.
    """

    start: Condition | Literal["draw", "penalty"]
    end: Condition | Literal["draw", "penalty"] | Annotated[int, Field(ge=1, le=50)] | None = None


class Clause(Node):
    """An `otherwise` clause shares the trigger and mode of the one before, and applies only where that did not."""

    on: Trigger = "play"
    during: Mode | None = None
    otherwise: bool = False
    when: Condition | None = None
    then: tuple[Outcome, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _fits_its_trigger(self) -> Self:
        stated = sum(1 for _ in as_stated(self.then))
        require(stated <= MAX_OUTCOMES, "nesting", f"a clause has up to {MAX_OUTCOMES} outcomes")
        about_a_card = any(isinstance(each, Permit | Forbid | OutOfTurn | CountAs | GiveCard) for each in self.then)
        require(self.on == "play" or not about_a_card, "senseless", "that outcome needs a card to be played")
        bans_talk = {isinstance(each, BanTalk) for each in self.then}
        require(bans_talk == {self.on == "talk"}, "senseless", "a ban on talk needs a clause of its own")
        if self.on == "talk" and self.when:
            by_the_card = any(getattr(node, "card", None) == THIS for node in walk(self.when))
            require(not by_the_card, "senseless", "talk is banned for a stretch, or by the top card")
        races = [each.result for each in self.then if isinstance(each, Race)]
        require(not races or self.on != "penalty", "senseless", "a race begins with a card or a draw")
        require(self.on == "play" or "gets-card" not in races, "senseless", "that outcome needs a card to be played")
        picks = any(map(takes_a_pick, self.then))
        require(not picks or self.on != "penalty", "senseless", "a player is picked with a card or a draw")
        aliases = any(isinstance(each, CountAs) for each in self.then)
        require(not (aliases and self.otherwise), "senseless", "cards cannot count as others after 'otherwise'")
        require(_nesting(self) <= MAX_NESTING, "nesting", f"a clause nests up to {MAX_NESTING} deep")
        return self


class Rule(Node):
    __slots__ = ("_hash",)  # A slot is not copied or pickled, and hashes differ between processes.

    version: Literal[1] = 1
    clauses: tuple[Clause, ...] = Field(min_length=1, max_length=MAX_CLAUSES)

    @classmethod
    def of(cls, *then: Outcome, when: Condition | None = None, on: Trigger = "play") -> "Rule":
        """A rule of one clause."""
        return cls(clauses=(Clause(on="talk" if isinstance(then[0], BanTalk) else on, when=when, then=then),))

    @property
    def outcomes(self) -> list[Outcome]:
        """Those of all its clauses, in order."""
        return [outcome for clause in self.clauses for outcome in clause.then]

    @model_validator(mode="after")
    def _otherwise_follows_a_condition(self) -> Self:
        require(not self.clauses[0].otherwise, "senseless", "a rule cannot begin with 'otherwise'")
        for before, clause in pairwise(self.clauses):
            follows = before.when is not None and (before.on, before.during) == (clause.on, clause.during)
            require(follows or not clause.otherwise, "senseless", "'otherwise' follows a condition on the same deed")
        return self

    def __hash__(self) -> int:
        """The hash is cached, because every move looks up its rulebook by the rules."""
        try:
            known: int = object.__getattribute__(self, "_hash")
        except AttributeError:
            known = hash(self.clauses)
            object.__setattr__(self, "_hash", known)
        return known

    def __repr__(self) -> str:
        return "Rule(…)"

    __str__ = __repr__


def exactly_when(condition: Condition) -> Rule:
    """The rule under which a card fits if the condition holds, whether or not it matches the top card."""
    return Rule(clauses=(Clause(when=condition, then=(Permit(),)), Clause(otherwise=True, then=(Forbid(),))))


def except_when(condition: Condition) -> Rule:
    """The rule under which every card fits unless the condition holds."""
    return Rule(clauses=(Clause(when=condition, then=(Forbid(),)), Clause(otherwise=True, then=(Permit(),))))


def walk(node: Node) -> Iterator[Node]:
    """A node and all that lie within it."""
    yield node
    for child in _children(node):
        yield from walk(child)


def _children(node: Node) -> Iterator[Node]:
    for value in vars(node).values():
        yield from (each for each in (value if isinstance(value, tuple) else (value,)) if isinstance(each, Node))


def _nesting(node: Node) -> int:
    if isinstance(node, Cards | Is | Permit | Forbid):  # They may list dozens of kinds, and none of them nests.
        return 0
    return isinstance(node, And | Or | Not | Calculation) + max(map(_nesting, _children(node)), default=0)

"""Parts of a sentence that depend on their neighbours, and how they are put together."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.base.cards import SUITS
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.conditions import And, Condition, Is, Not
from engine.mao.rules.model.rule import MAX_CLAUSES, Clause, Mode, Rule, Trigger
from engine.mao.rules.model.social import BanTalk
from engine.mao.rules.model.terms import THIS, TOP, Cards, Kind
from engine.mao.rules.model.verdict import Target
from engine.mao.rules.syntax.errors import ParseError

Tests = Condition | list[Condition]  # Some short forms stand for several conditions.


class Mention(NamedTuple):
    """A kind of card in a list. A `bare` one has no article, and may share its neighbour's rank or suit."""

    kind: Kind
    bare: bool = False
    rank_first: bool = True


class Opening(NamedTuple):
    trigger: Trigger | None = None
    condition: Tests | None = None


class Provided(NamedTuple):
    """An outcome with a condition of its own, as in "the card must be higher than the top card"."""

    condition: Condition
    outcome: o.Outcome


class Done(NamedTuple):
    """An outcome that names its subject. `role` is None for a seat such as "the player to the left"."""

    role: Target | None
    outcome: o.Outcome


class Continued(NamedTuple):
    """An outcome without a subject. It takes that of the one before ("… draws 2 and says"), or else the player."""

    outcome_for: Callable[[Target], o.Outcome]


Demand = o.Outcome | Provided | Done | Continued


class OpenClause(NamedTuple):
    """A clause before `rule` has given an `otherwise` the trigger and mode of the clause that it follows."""

    trigger: Trigger | None
    mode: Mode | None
    otherwise: bool
    when: Condition | None
    then: tuple[o.Outcome, ...]


def need(holds: object, why: str = "") -> None:
    if not holds:
        raise ParseError("senseless", detail=why)


def flat(*parts: Any) -> list[Any]:
    return [each for part in parts if part is not None for each in (part if isinstance(part, list) else [part])]


def all_of(tests: Tests) -> Condition:
    parts: list[Condition] = flat(tests)
    return And(of=tuple(parts)) if len(parts) > 1 else parts[0]


def negation(test: Tests) -> Condition:
    condition = all_of(test)
    return condition.of if isinstance(condition, Not) else Not(of=condition)


def opposite(meaning: Tests | Provided) -> Condition | Provided:
    if isinstance(meaning, Provided):
        return meaning._replace(condition=negation(meaning.condition))
    return negation(meaning)


def listed_kinds(*parts: Mention | list[Mention] | None) -> tuple[Kind, ...]:
    """Spells out "a red 9 or 10", "the jack of hearts or spades" and "the 2, 3 or 4 of hearts"."""
    mentions: list[Mention] = []
    for mention in flat(*parts):
        kind, last = mention.kind, mentions[-1] if mentions else None
        if mention.bare and last and last.kind.suit and isinstance(last.kind.rank, int):
            if _is_a_rank(kind) and not last.rank_first:
                mention = Mention(Kind(rank=kind.rank, suit=last.kind.suit), rank_first=False)
            elif kind.suit in SUITS and kind.rank is None and last.rank_first:
                mention = Mention(Kind(rank=last.kind.rank, suit=kind.suit))
        if mention.bare and mention.rank_first and kind.suit in SUITS and isinstance(kind.rank, int):
            _share_back(mentions, kind)
        mentions.append(mention)
    return tuple(mention.kind for mention in mentions)


def _is_a_rank(kind: Kind) -> bool:
    return isinstance(kind.rank, int) and kind.suit is None


def _share_back(mentions: list[Mention], suited: Kind) -> None:
    for place, earlier in reversed(list(enumerate(mentions))):
        if not _is_a_rank(earlier.kind):
            return
        mentions[place] = Mention(Kind(rank=earlier.kind.rank, suit=suited.suit))
        if not earlier.bare:
            return


def clause(
    outcomes: list[Demand],
    opening: Opening | None = None,
    mode: Mode | None = None,
    unless: Condition | None = None,
    otherwise: bool = False,
) -> OpenClause:
    trigger, condition = opening or Opening()
    provisos = [each.condition for each in outcomes if isinstance(each, Provided)]
    need(not provisos or len(outcomes) == 1, "a demand on the card needs a clause of its own")
    tests = flat(condition, provisos, unless and negation(unless))
    if any(isinstance(each, BanTalk) for each in outcomes):
        need(trigger is None, "talk is banned for a stretch, or by the top card")
        trigger = "talk"
    return OpenClause(trigger, mode, otherwise, all_of(tests) if tests else None, _spelt_out(outcomes))


def _spelt_out(demands: list[Demand]) -> tuple[o.Outcome, ...]:
    outcomes: list[o.Outcome] = []
    subject: Target | None = "player"
    for demand in demands:
        if isinstance(demand, Continued):
            need(subject, "say who does that")
            outcomes.append(demand.outcome_for(subject or "player"))
        else:
            subject = demand.role if isinstance(demand, Done) else "player"
            outcomes.append(demand.outcome if isinstance(demand, Done | Provided) else demand)
    return tuple(outcomes)


def after(cards: Cards, outcomes: list[Demand]) -> OpenClause:
    """A bare "after a 7" limits the next card or the talk until then, but anything else happens as the 7 is played."""
    limits = all(isinstance(each, o.Permit | o.Forbid | o.OutOfTurn | BanTalk | Provided) for each in outcomes)
    return clause(outcomes, Opening(condition=Is(card=TOP if limits else THIS, cards=cards)))


def rule(drafts: list[OpenClause]) -> Rule:
    if len(drafts) > MAX_CLAUSES:
        raise ParseError("clauses")
    clauses: list[Clause] = []
    for trigger, mode, otherwise, when, then in drafts:
        if otherwise and clauses:
            trigger, mode = trigger or clauses[-1].on, clauses[-1].during
        clauses.append(Clause(on=trigger or "play", during=mode, otherwise=otherwise, when=when, then=then))
    return Rule(clauses=tuple(clauses))

"""The secret rules of a Mao evening: adding, guessing and striking them."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from engine.base.events import Refused, Wait
from engine.mao.evening.state import MAX_HONOUR_TEXT, REFEREE, Drafter, Evening, Secret, evening_of
from engine.mao.round.state import with_item, without
from engine.mao.rules import Rule
from engine.table.moves import Due, Job, Move, PersonsMove, Transition
from engine.table.state import Table

DRAFT_MINUTES, MOST_DRAFT_MINUTES = 3, 10
TRIALS = 3
_INVENT_SECONDS = 1


class Invent(Job):
    """A computer player, or with `author` 0 the referee, is to make up a rule."""

    author: int


class ReadBase(Job):
    """A group's own opening rules are to be parsed."""

    sentences: tuple[str, ...]


class AddRule(PersonsMove):
    """A rule that has passed its trial among the first `tried_with` secrets, or the text of an honour rule."""

    rule: Rule | str
    tried_with: int = 0

    def carry_out(self, step: Transition) -> None:
        evening = evening_of(step.table)
        drafter_of(evening, self.by)
        if isinstance(self.rule, str):
            if not self.rule.strip() or len(self.rule) > MAX_HONOUR_TEXT:
                raise Refused("too-long" if self.rule.strip() else "no-words")
        elif self.tried_with != len(evening.secrets):
            raise Refused("rules-changed")
        _end_draft(step, self.by, self.rule)


class Forgo(PersonsMove):
    def carry_out(self, step: Transition) -> None:
        _end_draft(step, self.by, None)


class FailTrial(PersonsMove):
    def carry_out(self, step: Transition) -> None:
        evening = evening_of(step.table)
        drafter = drafter_of(evening, self.by)
        if drafter.refusals + 1 >= TRIALS:
            _end_draft(step, self.by, None)
        else:
            change_drafter(evening, drafter, refusals=drafter.refusals + 1)


class KeepDrafting(PersonsMove):
    """Working on a rule buys time."""

    def carry_out(self, step: Transition) -> None:
        evening = evening_of(step.table)
        drafter = drafter_of(evening, self.by)
        if drafter.worked == drafter.minutes:
            raise Refused("unchanged")
        until = min(drafter.minutes + DRAFT_MINUTES, MOST_DRAFT_MINUTES)
        change_drafter(evening, drafter, until=until, worked=drafter.minutes)


class Invented(Move):
    """By a computer player or the referee. None if nothing passed the trial."""

    author: int
    rule: Rule | None

    def carry_out(self, step: Transition) -> None:
        _end_draft(step, self.author, self.rule)


class BaseRead(Move):
    rules: tuple[Rule, ...]
    readers: tuple[int, ...] = ()

    def carry_out(self, step: Transition) -> None:
        evening = evening_of(step.table)
        evening.own_base, evening.base_readers = self.rules, self.readers


class _MinutesPass(Move):
    author: int

    def carry_out(self, step: Transition) -> None:
        evening = evening_of(step.table)
        drafter = drafter_of(evening, self.author)
        minutes = drafter.minutes + step_minutes(evening)
        if minutes >= minutes_allowed(evening, drafter):
            _end_draft(step, self.author, None)
        else:
            change_drafter(evening, drafter, minutes=minutes)


class Guess(PersonsMove):
    """Uses up this round's guess. `number` is that of the secret which it behaves like, if any."""

    number: int | None

    def carry_out(self, step: Transition) -> None:
        evening = evening_of(step.table)
        if reason := why_not_guess(step.table, self.by):
            raise Refused(reason)
        evening.guessed += (self.by,)
        secret = next((each for each in evening.secrets if each.number == self.number), None)
        if secret is None or secret.is_known_to(self.by) or is_dictator(step.table, self.by):
            return
        _change_secret(evening, secret, guessed_by=secret.guessed_by or self.by, found_by=(*secret.found_by, self.by))
        step.tell("rule-found", step.table.seated(self.by), secret.number)
        if _earns_a_rule(step.table, self.by):
            if step.table.phase == "playing":
                evening.finder = self.by
            else:
                let_finder_draft(evening, self.by)


def _earns_a_rule(table: Table, finder: int) -> bool:
    """Nobody adds more than one rule between two deals."""
    evening = evening_of(table)
    if not (evening.round and evening.room and is_alone(table, finder)):
        return False
    return all(evening.round.in_force(each.number) for each in evening.standing if each.author == finder)


def let_finder_draft(evening: Evening, finder: int) -> None:
    """If there is room for only one rule, a computer that has won leaves it to them."""
    if evening.drafter(finder) is None:
        others = (each for each in evening.drafters if each.author > REFEREE or evening.room > len(evening.drafters))
        evening.drafters = (*others, Drafter(finder))


def retire_dictator(evening: Evening) -> None:
    """They have read the rules, so they find none of them if they come back."""
    if evening.rules.variant == "dictator" and (person := evening.dictator) is not None:
        for secret in evening.secrets:
            if not secret.is_known_to(person):
                _change_secret(evening, secret, shown_to=(*secret.shown_to, person))


class Strike(PersonsMove):
    """The rule is gone from the next deal on."""

    number: int
    moderator: bool = False

    def carry_out(self, step: Transition) -> None:
        if not any(secret.number == self.number for secret in evening_of(step.table).standing):
            raise Refused("no-such-rule")
        if self.moderator:
            strike(step, self.number)
        else:
            step.vote(self.by, "strike", self.number)


def strike(step: Transition, number: int) -> None:
    table, evening = step.table, evening_of(step.table)
    table.votes = tuple(vote for vote in table.votes if vote[1:] != ("strike", number))
    _change_secret(evening, evening.secrets[number - 1], struck=True)
    step.tell("struck", number=number)


class PickDictator(PersonsMove):
    target: int

    def carry_out(self, step: Transition) -> None:
        table, evening = step.table, evening_of(step.table)
        if self.by != table.host:
            raise Refused("host-only")
        if table.phase != "lobby" or evening.secrets:
            raise Refused("evening-running")  # Or the secrets could be shown to one player after another.
        if not any(player.id == self.target for player in table.present()):
            raise Refused("no-such-player")
        evening.dictator = self.target


def known_to(table: Table, person: int | None) -> tuple[Secret, ...]:
    """The secrets that this person may read."""
    evening = evening_of(table)
    if is_dictator(table, person):
        return evening.secrets
    return tuple(secret for secret in evening.secrets if secret.author == person)


def is_dictator(table: Table, person: int | None) -> bool:
    evening = evening_of(table)
    return evening.rules.variant == "dictator" and person is not None and person == evening.dictator


def is_alone(table: Table, person: int) -> bool:
    """Whether all the others are computers. Someone who has only gone quiet still has their seat."""
    staying = table.staying()
    return len(staying) > 1 and [player.id for player in staying if not player.level] == [person]


def why_not_guess(table: Table, person: int) -> str | None:
    if table.seat_of(person) is None:
        return "not-seated"
    if not table.has_say(person):
        return "not-dealt-in"
    if not table.dealt:
        return "no-round"
    return "already-guessed" if person in evening_of(table).guessed else None


def drafting_waits(table: Table) -> Iterator[Wait[Due]]:
    if sentences := evening_of(table).unread_base:
        yield Wait(0, ReadBase(sentences))
        return
    drafters, seconds = evening_of(table).drafters, 60 * step_minutes(evening_of(table))
    yield from (Wait(seconds, _MinutesPass(each.author), each.minutes) for each in drafters if each.author > REFEREE)
    # One at a time, so that each rule is tried with the one before it.
    if inventor := next((each for each in drafters if each.author <= REFEREE), None):
        yield Wait(_INVENT_SECONDS, Invent(inventor.author), len(drafters))


def minutes_allowed(evening: Evening, drafter: Drafter) -> float:
    """At a slow table the winner may be asleep, so they have as long as for a turn."""
    return evening.rules.stand_in / 60 if evening.rules.is_slow else drafter.until


def minutes_left(evening: Evening, drafter: Drafter) -> int:
    """From the beginning of the clock's current step to the end of its last."""
    size = step_minutes(evening)
    return size * max(1, math.ceil((minutes_allowed(evening, drafter) - drafter.minutes) / size))


def step_minutes(evening: Evening) -> int:
    return 10 if evening.rules.is_slow else 1


def drafter_of(evening: Evening, author: int) -> Drafter:
    if drafter := evening.drafter(author):
        return drafter
    raise Refused("not-drafting")


def change_drafter(evening: Evening, drafter: Drafter, **changes: int) -> None:
    evening.drafters = with_item(evening.drafters, evening.drafters.index(drafter), drafter._replace(**changes))


def _change_secret(evening: Evening, secret: Secret, **changes: Any) -> None:
    evening.secrets = with_item(evening.secrets, secret.number - 1, replace(secret, **changes))


def _end_draft(step: Transition, author: int, rule: Rule | str | None) -> None:
    evening = evening_of(step.table)
    evening.drafters = without(evening.drafters, drafter_of(evening, author))
    seat = step.table.find(author)
    if rule is None or not evening.room:
        if seat is not None:
            step.tell("no-rule", seat)
        return
    number = len(evening.secrets) + 1
    written, text = (None, rule) if isinstance(rule, str) else (rule, "")
    evening.secrets += (Secret(number=number, author=author, rule=written, text=text),)
    step.tell("rule-added", seat, number)

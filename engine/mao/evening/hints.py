"""Hints for a lone player: which rule the next one is about, and the card that it costs."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from engine.base.events import Refused
from engine.mao.evening.clues import Hint, hints_for
from engine.mao.evening.secrets import is_alone, is_dictator
from engine.mao.evening.state import REFEREE, Evening, Hinted, evening_of, round_of
from engine.mao.round.view import broken
from engine.mao.rules import BASE_RULES
from engine.table.moves import PersonsMove, Transition, dealt_seat
from engine.table.state import Table

_KEEPS_BREAKING = 2  # After so many breaches, a base rule is worth a hint.
_WEIGHT_OF_THIS_ROUND = 2  # A rule that they broke only in earlier rounds may have been learnt since.


class PaidHint(NamedTuple):
    rule: int  # Its number. Base rules count down from -1.
    hint: Hint


class HintsView(NamedTuple):
    """What one person may see of the hints."""

    may_ask: bool = False
    paid: tuple[PaidHint, ...] = ()  # Their own, oldest first.


class AskForHint(PersonsMove):
    """`paid` is how many hints the person had when the button was drawn, so that a double tap buys one."""

    paid: int

    def carry_out(self, step: Transition) -> None:
        table, evening = step.table, evening_of(step.table)
        seat = dealt_seat(table, self.by)
        if not _may_ask(table, self.by):
            raise Refused("no-hints-here")
        if self.paid != len(list(_paid(evening, self.by))):
            raise Refused("unchanged")
        if round_of(table).win:  # A card in the hand would undo a win, or change what it is judged by.
            raise Refused("last-card-waits")
        if (number := _next_rule(table, seat)) is None:
            raise Refused("no-hint-left")
        evening.round = round = round_of(table).copy()
        if not round.give(seat, 1):
            raise Refused("no-card-for-a-hint")
        evening.hinted += (Hinted(self.by, number),)
        step.tell("hint", seat)


def view_of_hints(table: Table, person: int) -> HintsView:
    return HintsView(_may_ask(table, person), tuple(_paid(evening_of(table), person)))


def _may_ask(table: Table, person: int) -> bool:
    return table.phase == "playing" and is_alone(table, person) and not is_dictator(table, person)


def _paid(evening: Evening, person: int) -> Iterator[PaidHint]:
    had: Counter[int] = Counter()
    for number in (each.rule for each in evening.hinted if each.person == person):
        hints = _hints(evening, number)
        yield PaidHint(number, hints[min(had[number], len(hints) - 1)])  # A later release may have fewer.
        had[number] += 1


def _hints(evening: Evening, number: int) -> tuple[Hint, ...]:
    rule = evening.secrets[number - 1].rule if number > 0 else BASE_RULES[-number - 1]
    assert rule, "only people write honour rules, and only their rules are forgotten"
    return hints_for(rule)


def _next_rule(table: Table, seat: int) -> int | None:
    """The rule that troubles the seat most, of those with a hint left. Among equals it is the oldest."""
    evening, round, person = evening_of(table), round_of(table), table.players[seat].id
    earlier = Counter({each.rule: each.times for each in evening.breaches if each.player == person})
    now = Counter({number: by_seat[seat] for number, by_seat in broken(round).items()})
    had = Counter(each.rule for each in evening.hinted if each.person == person)
    secret = [each.number for each in evening.standing if each.author <= REFEREE and not each.is_known_to(person)]
    standard = range(-1, -1 - len(BASE_RULES), -1) if evening.rules.base is None else ()
    base = [number for number in standard if earlier[number] + now[number] >= _KEEPS_BREAKING]
    for numbers in (secret, base):
        if left := [number for number in numbers if had[number] < len(_hints(evening, number))]:
            return max(left, key=lambda number: earlier[number] + _WEIGHT_OF_THIS_ROUND * now[number])
    return None

"""What one person may see of an evening."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.mao.evening.secrets import is_dictator, known_to, why_not_guess
from engine.mao.evening.state import Breach, Secret, evening_of
from engine.mao.evening.waiting import Progress, progress, typing
from engine.mao.options import Options
from engine.mao.round.view import View, view
from engine.mao.rules import Rule
from engine.table.game import GameView
from engine.table.state import Table


class Reveal(NamedTuple):
    secrets: tuple[Secret, ...]
    breaches: tuple[Breach, ...]
    names: tuple[tuple[int, str], ...]


@dataclass(slots=True, kw_only=True, repr=False)
class EveningView(GameView):
    rules: Options
    round: View | None
    numbers: tuple[int, ...]  # Of the secret rules that stand.
    in_force: int  # How many apply. A struck one does until the round is over.
    drafters: tuple[int, ...]
    progress: tuple[Progress, ...]
    typing: tuple[int, ...]  # The people whose forms the deal waits for.
    may_guess: bool
    dictator: int | None
    known: tuple[Secret, ...]  # The viewer's own; all of them for the dictator.
    sees_all: bool
    base: tuple[Rule, ...]  # For the dictator, and for everyone once the evening has ended.
    reveal: Reveal | None  # Once the evening has ended.


def view_of_evening(table: Table, person: int | None, seat: int | None, *, quotes: bool) -> EveningView:
    """Without `quotes`, it lacks the acts to accuse someone over."""
    evening = evening_of(table)
    return EveningView(
        rules=evening.rules,
        round=view(evening.round, seat, None if quotes else ()) if evening.round else None,
        numbers=tuple(secret.number for secret in evening.standing),
        in_force=sum(each.kind != "base" for each in evening.round.rules) if evening.round else 0,
        drafters=tuple(drafter.author for drafter in evening.drafters),
        progress=progress(table),
        typing=typing(evening),
        may_guess=person is not None and why_not_guess(table, person) is None,
        dictator=(evening.dictator or table.host) if evening.rules.variant == "dictator" else None,
        known=known_to(table, person),
        sees_all=is_dictator(table, person),
        base=evening.base_for(person) if is_dictator(table, person) or table.phase == "closed" else (),
        reveal=Reveal(evening.secrets, evening.breaches, evening.names) if table.phase == "closed" else None,
    )

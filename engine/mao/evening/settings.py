"""Which of an evening's options may change when, and the gentle ones for a newcomer."""

from engine.base.events import Refused
from engine.mao.evening.state import evening_of
from engine.mao.options import PRESETS, Options
from engine.settings.model import GameSettings
from engine.table.hosting import Deal
from engine.table.moves import Move, PersonsMove, Transition
from engine.table.settings import is_fresh
from engine.table.state import Table


def set_options(table: Table, rules: GameSettings) -> None:
    assert isinstance(rules, Options)
    evening = evening_of(table)
    old = evening.rules
    if (old.variant != rules.variant and is_variant_settled(table)) or (old.base != rules.base and evening.secrets):
        raise Refused("evening-running")
    evening.rules = rules
    evening.own_base = evening.own_base if old.base == rules.base else None


def is_variant_settled(table: Table) -> bool:
    """Whether there are secrets in play, which a new dictator would be shown. A group's own base rules are such."""
    evening = evening_of(table)
    return bool(evening.secrets or (table.dealt and evening.rules.base))


def may_change_base(table: Table, person: int) -> bool:
    """Only the host may set a group's own base rules, and only until the first deal."""
    return is_fresh(table) and person == table.host


def note_taking_part(step: Transition, move: Move) -> None:
    """Being dealt in does not count, since anyone can deal at a lobby whose host is away."""
    evening = evening_of(step.table)
    is_playing = step.on_turn or isinstance(move, Deal)
    if evening.rules.base and isinstance(move, PersonsMove) and is_playing and move.by not in evening.took_part:
        evening.took_part += (move.by,)


def suit_newcomer(table: Table) -> None:
    """Pick the rules of a newcomer's lobby: `mao-first-time` with computers only, the usual once a friend joins."""
    if table.newcomer and is_fresh(table):
        table.newcomer = sum(not player.level for player in table.players) == 1
        against_computers = table.newcomer and len(table.players) > 1
        set_options(table, PRESETS["mao-first-time" if against_computers else "mao"])

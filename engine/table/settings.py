"""Changing a table's rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.base.events import Refused
from engine.mao.evening.state import Evening
from engine.mao.options import Options
from engine.maumau.settings.house_rules import HouseRules
from engine.settings.keys import build
from engine.settings.presets import flat
from engine.table.game import game_of
from engine.table.hosting import Deal, holds_secrets, new_game, why_not_set_settings
from engine.table.moves import Move, PersonsMove
from engine.table.state import Table
from engine.table.transition import Transition


@dataclass(frozen=True, repr=False)
class SetSettings(PersonsMove):
    rules: HouseRules | Options
    preset: str = ""  # Their name, unless they are built in or have none.

    def carry_out(self, step: Transition) -> None:
        table = step.table
        if reason := why_not_set_settings(table, self.by):
            raise Refused(reason)
        variants = {rules.variant for rules in (table.game.rules, self.rules) if isinstance(rules, Options)}
        if len(variants) > 1 and is_variant_settled(table):
            raise Refused("evening-running")
        step.author = None if self.preset else self.by
        table.revision += table.phase == "between" and self.rules != table.game.rules
        if isinstance(self.rules, type(table.game.rules)):
            game_of(table).set_rules(table, self.rules)
        elif is_fresh(table):
            table.game, table.suits = new_game(self.rules), "french"  # Mao's cards are named by their French suits.
        else:
            raise Refused("other-game")
        table.preset, table.newcomer = self.preset, False
        table.deal_asked = False  # Nobody has agreed to play under these yet.
        table.change_all(ready=False)


@dataclass(frozen=True, repr=False)
class ChangeSettings(PersonsMove):
    """Set some keys and leave the rest as they are by now. Raises `InvalidSetting` for an excluded combination."""

    game: str
    values: Mapping[str, object]  # By dotted key, already checked by `read_values`.

    def carry_out(self, step: Transition) -> None:
        game = step.table.game
        if reason := why_not_set_settings(step.table, self.by):
            raise Refused(reason)
        if game.kind != self.game:
            raise Refused("other-game")
        if "base" in self.values and not may_change_base(step.table, self.by):
            raise Refused("evening-begun")
        SetSettings(self.by, build(type(game.rules), flat(game.rules) | dict(self.values))).carry_out(step)


def is_fresh(table: Table) -> bool:
    """A lobby in which nothing has been played."""
    return table.phase == "lobby" and not table.dealt and not holds_secrets(table)


def is_variant_settled(table: Table) -> bool:
    """Whether Mao has secrets in play, which a new dictator would be shown. A group's own base rules are such."""
    rules = table.game.rules
    return holds_secrets(table) or bool(table.dealt and isinstance(rules, Options) and rules.base)


def may_change_base(table: Table, person: int) -> bool:
    """Only the host may set a group's own base rules for Mao, and only until the first deal."""
    return is_fresh(table) and person == table.host


def note_taking_part(step: Transition, move: Move) -> None:
    """Being dealt in does not count, since anyone can deal at a lobby whose host is away."""
    evening = step.table.game
    if isinstance(evening, Evening) and evening.rules.base and isinstance(move, PersonsMove):
        is_playing = step.on_turn or isinstance(move, Deal)
        if is_playing and move.by not in evening.took_part:
            evening.took_part += (move.by,)

"""Keeping a table up to date with names and its channel. No move here counts as a sign that somebody is playing."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.base.events import Refused
from engine.mao.evening.state import Evening
from engine.settings.presets import GameSettings
from engine.table.moves import Move
from engine.table.state import Table
from engine.table.transition import Transition


@dataclass(frozen=True, repr=False)
class Rename(Move):
    """A seated person has changed their nickname."""

    person: int
    name: str

    def carry_out(self, step: Transition) -> None:
        step.table.change(step.table.seated(self.person), name=self.name)


@dataclass(frozen=True, repr=False)
class NameRules(Move):
    """The table's rules are those of this preset, or with an empty name those of none."""

    rules: GameSettings
    preset: str

    def carry_out(self, step: Transition) -> None:
        if step.table.game.rules != self.rules:
            raise Refused("stale")
        step.table.preset = self.preset


@dataclass(frozen=True, repr=False)
class SetSlowmode(Move):
    seconds: int

    def carry_out(self, step: Transition) -> None:
        step.table.slowmode = self.seconds


def people_of(table: Table) -> Iterator[tuple[int, str]]:
    """The id and name of everyone whom the table's screens may mention. A person's latest name comes last."""
    if isinstance(table.game, Evening):
        yield from table.game.names
    yield from ((player.id, player.name) for player in (*table.gone, *table.players))

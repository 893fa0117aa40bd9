"""What the table needs from a game. The modules `maumau` and `mao` each provide it."""

from collections.abc import Iterable
from typing import Protocol

from engine.protocol import Wait
from engine.table import mao, maumau
from engine.table.moves import Due
from engine.table.state import Table
from engine.table.transition import Step


class Game(Protocol):
    def prepare(self, step: Step) -> None:
        """The lobby has closed."""

    def may_deal(self, table: Table) -> bool: ...

    def may_change_rules(self, table: Table) -> bool:
        """Asked between rounds."""

    def is_rematch(self, table: Table) -> bool:
        """Whether the next deal needs each player's consent."""

    def deal(self, step: Step) -> None:
        """To every seat. `table.dealer` has moved on by one."""

    def follow_seats(self, step: Step) -> None:
        """After every move: catch up with who has come and gone."""

    def finish(self, step: Step) -> tuple[int, ...]:
        """The round is over. Returns each seat's points."""

    def clear(self, step: Step) -> None:
        """Drop the last round: the table closes, or goes back to its lobby."""

    def awaited(self, table: Table) -> int | None: ...

    def stand_in_seconds(self, table: Table) -> float | None:
        """How long the awaited seat may take from now; None while another clock is running for it."""

    def waits(self, table: Table) -> Iterable[Wait[Due]]:
        """Beyond the stand-in, the deal and the rest, which are the same in both games."""


def game_of(table: Table) -> Game:
    return maumau if table.game.kind == "maumau" else mao

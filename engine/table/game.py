"""What the table needs from a game. The modules `maumau` and `mao` each provide it."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from engine.base.events import Wait
from engine.mao import game as mao
from engine.maumau import game as maumau
from engine.settings.presets import GameSettings
from engine.table.moves import Due, Move, Traces
from engine.table.state import Player, Table
from engine.table.transition import Transition


class Game(Protocol):
    TURN_IS_SECRET: bool  # If so, neither the computer players nor the order of edits may give away whose turn it is.
    HAS_SILENT_CLOCKS: bool  # If so, many changes of the table leave every view as it was.
    HAS_MATCHES: bool  # If not, rounds follow each other until the table is ended.

    def set_rules(self, table: Table, rules: GameSettings) -> None:
        """Take on other rules for the same game, or raise Refused."""

    def holds_secrets(self, table: Table) -> bool:
        """Whether ending the table would reveal something."""

    def prepare(self, step: Transition) -> None:
        """Set up what the first deal needs. It is called when the lobby closes."""

    def may_deal(self, table: Table) -> bool: ...

    def may_change_settings(self, table: Table) -> bool:
        """Whether the rules may change before the next deal."""

    def is_rematch(self, table: Table) -> bool:
        """Whether the next deal needs each player's consent."""

    def deal(self, step: Transition) -> None:
        """Deal to every seat. `table.dealer` has already moved on by one."""

    def follow_seats(self, step: Transition) -> None:
        """Catch up with who has come and gone. It is called after every move."""

    def finish(self, step: Transition, winner: int | None, *, void: bool) -> tuple[int, ...]:
        """Return each seat's points for the round that has ended. `winner` is the seat that has first place alone."""

    def weight_of_hand(self, table: Table, seat: int) -> int:
        """What a blocked round ranks the seat by, the lowest first."""

    def worst_points(self, table: Table, points: Sequence[int]) -> int:
        """What someone books for missing a round in which the seats booked `points`."""

    def book(self, table: Table, player: Player, points: int) -> Player:
        """The player with a round's points added."""

    def opening_score(self, table: Table) -> int:
        """The score of someone who joins now."""

    def match_key(self, table: Table, player: Player) -> tuple[int, ...]:
        """Sorts the players of a match or an evening, the best first."""

    def is_single_round(self, table: Table) -> bool:
        """Whether the match is one round long, so that the round's places are the match's."""

    def match_is_decided(self, table: Table) -> bool:
        """Whether the match has been played to its end."""

    def end_match(self, table: Table) -> None: ...

    def dealt_rules(self, table: Table) -> GameSettings:
        """The rules of the last deal."""

    def clear(self, step: Transition) -> None:
        """Drop the last round: the table closes, or goes back to its lobby."""

    def forget(self, step: Transition, traces: Traces, stranger: int) -> None:
        """Remove what the person wrote, and put the id `stranger` wherever the game names them."""

    def chat_move(self, table: Table, author: int, text: str | None) -> Move | None:
        """The move that a player's message in the channel makes, if any. `text` is None if it cannot be read."""

    def awaited(self, table: Table) -> int | None:
        """The seat that play is waiting for."""

    def stand_in(self, seat: int) -> Due:
        """What has the seat's turn taken for it."""

    def longest_turn(self, table: Table) -> float:
        """The seconds that a turn may take, where that can be longer than a table stays awake."""

    def stand_in_seconds(self, table: Table) -> float | None:
        """How long the awaited seat may take from now; None while another clock is running for it."""

    def waits(self, table: Table) -> Iterable[Wait[Due]]:
        """The game's own waits. `clocks.waits` adds those for the stand-in, the deal and going to rest."""


def game_of(table: Table) -> Game:
    return maumau if table.game.kind == "maumau" else mao


def is_under_way(table: Table) -> bool:
    """Whether the table holds a match or an evening that has begun and is not over."""
    if table.phase == "lobby":
        return game_of(table).holds_secrets(table)
    return table.phase == "playing" or (table.phase == "between" and not game_of(table).is_rematch(table))

"""What the shared screens need from a game: the screens' counterpart of `engine.table.game`."""

from typing import Protocol

from cogs.mao.screens.table import MaoScreens
from cogs.maumau.screens.table import MauMauScreens
from cogs.ui.components import Button, Colour, Menu, Screen
from cogs.ui.hand_state import HandState
from cogs.ui.style import Style
from engine.table.state import Player, Suits
from engine.table.view import MatchView, TableView


class GameScreens(Protocol):
    colour: Colour
    packs: tuple[Suits, ...]  # Those that the host can choose between.

    def board(self) -> Screen:
        """The public table during a round."""

    def hand(self, hand_state: HandState) -> Screen:
        """The private screen of someone who was dealt into the round."""

    def farewell(self) -> Screen | None:
        """What a closed table shows in place of the plain notice."""

    def lobby_notes(self) -> list[str]: ...

    def lobby_marks(self, player: Player) -> list[str]:
        """What the lobby says after a player's name."""

    def host_menu(self) -> Menu | None:
        """A choice that the host has in the lobby."""

    def lobby_button(self) -> Button | None: ...

    def more_buttons(self, hand_state: HandState) -> list[Button | None]:
        """The game's own buttons under More."""

    def match_headline(self) -> str | None:
        """Who has won a match that has ended."""

    def match_goes_on(self) -> str | None: ...

    def score(self, player: Player) -> str:
        """A player's score on the sheet."""

    def round_details(self, seat: int) -> list[str]:
        """What the sheet says of a seat's last round."""

    def alone_note(self) -> str:
        """What the last player at the table can do."""

    def may_ask_alone(self) -> bool:
        """Whether asking for the next deal does anything for the last player at the table."""

    def is_rematch(self) -> bool:
        """Whether the next deal begins a new match."""

    def may_change_settings(self) -> bool: ...

    def news(self) -> list[str]:
        """What is going on between rounds."""

    def holds_up_deal(self) -> bool: ...

    def next_button(self) -> Button | None:
        """Something to do before the next deal."""

    def record_button(self) -> Button | None: ...


def screens_of(table: TableView, style: Style) -> GameScreens:
    game = table.game
    return MauMauScreens(table, game, style) if isinstance(game, MatchView) else MaoScreens(table, game, style)

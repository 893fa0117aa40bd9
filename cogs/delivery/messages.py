"""The messages that show one table, and what each is known to show."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from cogs.delivery.discord_api import Token, Undelivered, if_accepted_early
from cogs.delivery.venue import Venue
from cogs.ui.components import Menu, PeopleMenu, Screen
from cogs.ui.hand_state import HandState
from cogs.ui.style import Style
from engine.base.events import Language
from engine.table.view import TableView
from storage.tables import LiveTable

BURIED_AFTER = 8  # After this many messages below it, the board is posted again.
_ARRIVALS = 12


class Source(NamedTuple):
    """All that a screen is drawn from."""

    view: TableView
    style: Style
    hand_state: HandState | None = None


@dataclass(eq=False, repr=False)
class TrackedMessage:
    """What is known about one message. Answers to taps and refreshes both go through `writing`."""

    token: Token | None = None
    shown: int | None = None  # The hash of the screen that it shows, or None if that is not known.
    stamp: int = 0  # That screen's stamp.
    drawn: tuple[Source, int] | None = None  # The source and hash of the last screen, if they may be needed again.
    traces: object = None  # What silent clocks had done to the view of that screen.
    version: int = -1  # The table's version that was last shown, or given up on.
    seen: int = -1  # The table's version that was last shown.
    outdated: bool = False  # It needs a write, whatever its version.
    move_down: bool = False  # The next refresh posts it again at the bottom of the channel.
    has_menu: bool = False
    stamped_at: float = 0.0  # The time at which the stamp last changed.
    arrivals: tuple[tuple[int, float], ...] = ()  # For the last few stamps, the version that brought each, and when.
    unasked: dict[str, float] = field(default_factory=dict)  # When each such button turned up, by its id.
    failures: int = 0  # How many writes have failed in a row.
    refreshing: set[Token | None] = field(default_factory=set)  # The tokens that refreshes are using.
    _writers: int = 0
    _overlapped: bool = False
    _retry: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        """A refresh that only sleeps out an old token's rate limit does not hold up the new token."""
        return self.token in self.refreshing or self._writers > 0 or self._retry is not None

    def shows(self, screen: Screen) -> bool:
        return self.shown == hash(screen)

    def reserve_token(self) -> Token | None:
        """Begin a refresh. Returns the token for it, or None if there is none that still works."""
        if self.token and not self.token.alive:
            self.token = None
        self.refreshing.add(self.token)
        return self.token

    def note_shown(self, version: int) -> None:
        self.version, self.seen = max(self.version, version), max(self.seen, version)

    @contextmanager
    def writing(self, screen: Screen, version: int, on_early: Callable[[], None]) -> Iterator[None]:
        """Wrap a write to the message. `on_early` is called if it has arrived before its call returns."""
        self._overlapped = self._writers > 0
        self._writers += 1
        under_way = True
        unasked = [button.id for button in screen.buttons() if button.unasked]
        self.unasked = {id: self.unasked.get(id, math.inf) for id in unasked}  # A tap may overtake the write's answer.

        def arrive_early() -> None:
            nonlocal under_way
            if under_way:
                under_way = False
                self._arrive(screen, version)
                on_early()

        try:
            with if_accepted_early(arrive_early):
                yield
        except BaseException:
            if under_way:
                self._writers -= 1
                self.shown, self.outdated = None, True
            raise
        if under_way:
            self._arrive(screen, version)

    def _arrive(self, screen: Screen, version: int) -> None:
        self._writers -= 1
        if self.shown is None or self.stamp != screen.stamp:
            self.stamp, self.stamped_at = screen.stamp, asyncio.get_running_loop().time()
            if screen.stamp:
                self.arrivals = (*self.arrivals[1 - _ARRIVALS :], (version, self.stamped_at))
        self.unasked = {id: min(since, asyncio.get_running_loop().time()) for id, since in self.unasked.items()}
        # Discord orders requests per token only, so after two overlapping writes either may be showing.
        self.shown, self.outdated = (None, True) if self._overlapped else (hash(screen), False)
        self.has_menu = any(isinstance(part, Menu | PeopleMenu) for part in screen.parts)
        self.note_shown(version)
        self.forgive()

    def put_off(self, seconds: float, retry: Callable[[], None]) -> None:
        def due() -> None:
            self._end_retry()
            retry()

        self._end_retry()
        self._retry = asyncio.get_running_loop().call_later(seconds, due)

    def forgive(self) -> None:
        """Forget the failures so far, so that the next write need not wait."""
        self.failures = 0
        self._end_retry()

    def give_up(self, version: int) -> None:
        """Try again only when the table has moved on."""
        self.version, self.outdated, self.move_down, self.failures = version, False, False, 0

    def _end_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None


@dataclass(eq=False, repr=False, kw_only=True)
class TrackedHand(TrackedMessage):
    user: int
    language: Language
    hand_state: HandState = field(default_factory=HandState)
    noted: int = -1  # The table's version when the state got its note.
    noted_at: float = 0.0
    dealt: int = -1  # The round that `hand_state` belongs to. A new deal resets the state.
    expiry: asyncio.TimerHandle | None = None  # Fires shortly before its token runs out.
    stopping: bool = False  # That has happened, so the next refresh is its last, and says so.


@dataclass(eq=False, repr=False)
class TableMessages:
    live: LiveTable
    board: TrackedMessage = field(default_factory=TrackedMessage)
    hands: dict[int, TrackedHand] = field(default_factory=dict)  # By user id. Spectators have one too.
    buried: int = 0  # How many messages have been posted below the board.
    refused: bool = False  # Discord has refused the bot the use of the channel.
    rejected_in: int | None = None  # The round in which Discord last refused a public message.
    unheard: bool = False  # The last tap showed that the bot is not told what is written in the channel.
    borrowed: Token | None = None  # The hand's token by which the board was last to be posted.
    joined: bool = False  # The bot has joined the thread, whether or not the gateway has said so yet.
    ping: int | None = None  # The id of the latest ping.
    aside_token: Token | None = None  # Of the ping or chart, if that was posted as a follow-up.
    kept_private: set[int] = field(default_factory=set)  # The people whose follow-ups only they can see.
    invitations: dict[tuple[int, ...], Token | int] = field(default_factory=dict)  # By those whom each one pings.
    host_seen_at: float = -math.inf  # When the host last tapped in the lobby.

    @property
    def shut_out(self) -> bool:
        """Whether the channel routes are closed to the bot."""
        return self.refused or self.live.table.by_taps

    @property
    def deaf(self) -> bool:
        """If so, the bot hears no chat and reaches the board only by tokens."""
        return self.unheard or self.live.table.by_taps

    @property
    def is_out_of_reach(self) -> bool:
        """Whether the table lives on tokens, and has none left."""
        table = self.live.table
        return (table.by_taps or table.solo) and not any(each.token and each.token.alive for each in self.tracked())

    @property
    def tame(self) -> bool:
        """Whether public messages leave out what people typed. Each deal tries the names again."""
        return self.rejected_in == self.live.table.dealt

    def tracked(self) -> list[TrackedMessage]:
        return [self.board, *self.hands.values()]

    def may_post_with(self, token: Token) -> bool:
        """Whether a follow-up with that token would be taken, and shown to everyone."""
        interaction, venue = token.interaction, Venue.of(token.interaction)
        is_public = not (venue.keeps_private or interaction.user.id in self.kept_private)
        return token.has_spare_follow_up and is_public and (venue.by_taps or interaction.app_permissions.view_channel)

    def note_failed_post(self, token: Token, error: Undelivered) -> None:
        if error.why == "kept-private":
            self.kept_private.add(token.interaction.user.id)

    def newest_hand_token(self) -> Token | None:
        """Of those that a public message can be posted with."""
        tokens = (hand.token for hand in self.hands.values() if hand.token and self.may_post_with(hand.token))
        return max(tokens, key=lambda token: token.received, default=None)

    def token_to_borrow(self) -> Token | None:
        """A hand's token to post the board with. Each is tried once."""
        newest = self.newest_hand_token()
        is_tried = newest and self.borrowed and self.borrowed.interaction is newest.interaction
        return newest if newest and newest.fresh and not is_tried else None

    def drop(self, tracked: TrackedHand) -> None:
        if self.hands.get(tracked.user) is tracked:
            del self.hands[tracked.user]

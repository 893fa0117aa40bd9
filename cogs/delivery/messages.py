"""The messages that show one table, and what each is known to show."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from cogs.delivery.discord_api import Token
from cogs.ui.kit.components import Screen
from cogs.ui.kit.hand_state import Pose
from engine.protocol import Language
from storage.tables import Live

BURIED_AFTER = 8  # Messages.


@dataclass(eq=False, repr=False)
class Slot:
    """The one owner of a message. Tap answers and refreshes both go through `writing`."""

    token: Token | None = None
    shown: int | None = None  # The screen's hash, which is far less to keep. None when that is not known.
    stamp: int = 0  # Of that screen.
    version: int = -1  # Of the table, as last shown or given up on.
    outdated: bool = False  # It needs a write, whatever its version.
    stamped_at: float = 0.0  # When the shown stamp arrived.
    failures: int = 0  # In a row.
    refreshing: bool = False
    _writers: int = 0
    _overlapped: bool = False
    _retry: asyncio.TimerHandle | None = None

    @property
    def busy(self) -> bool:
        return self.refreshing or self._writers > 0 or self._retry is not None

    def shows(self, screen: Screen) -> bool:
        return self.shown == hash(screen)

    @contextmanager
    def writing(self, screen: Screen, version: int) -> Iterator[None]:
        """Discord orders requests per token only, so after two overlapping writes either may be showing."""
        self._overlapped = self._writers > 0
        self._writers += 1
        try:
            yield
        except BaseException:
            self.shown, self.outdated = None, True
            raise
        else:
            if self.shown is None or self.stamp != screen.stamp:
                self.stamp, self.stamped_at = screen.stamp, asyncio.get_running_loop().time()
            self.shown, self.outdated = (None, True) if self._overlapped else (hash(screen), False)
            self.version = max(self.version, version)
            self.forgive()
        finally:
            self._writers -= 1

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
        self.version, self.outdated, self.failures = version, False, 0

    def _end_retry(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None


@dataclass(eq=False, repr=False, kw_only=True)
class HandSlot(Slot):
    user: int
    language: Language
    pose: Pose = field(default_factory=Pose)
    noted: int = -1  # The table's version when the pose got its note.
    dealt: int = -1  # The round in which it was struck. A deal brings the cards back.


@dataclass(eq=False, repr=False)
class Stage:
    live: Live
    board: Slot = field(default_factory=Slot)
    hands: dict[int, HandSlot] = field(default_factory=dict)  # By user, spectators among them.
    buried: int = 0  # Messages in the channel since the table's.
    shut_out: bool = False  # The bot may not use the channel.
    tame: bool = False  # Discord refused a message, so nothing that people typed is shown in public.
    ping: Token | int | None = None  # The message's id, if no token edits it.
    pinged: tuple[int, str] | None = None  # The player, and their move counter at the time.

    def slots(self) -> list[Slot]:
        return [self.board, *self.hands.values()]

    def bury(self) -> None:
        """Have the table posted anew."""
        self.buried, self.board.shown, self.board.outdated = BURIED_AFTER, None, True

    def drop(self, slot: HandSlot) -> None:
        if self.hands.get(slot.user) is slot:
            del self.hands[slot.user]

"""Answering a tap with the table or a hand. Each answer is also a fresh token for refreshing that message."""

from collections.abc import Awaitable, Callable

from cogs.core.permissions import missing_permissions
from cogs.core.tap import Tap
from cogs.delivery.discord_api import Token
from cogs.delivery.messages import HandSlot, Stage
from cogs.delivery.publisher import Publisher
from cogs.ui.kit.components import Screen
from cogs.ui.kit.hand_state import Pose
from storage.tables import Live

_MAX_SPECTATORS = 12


class Answers:
    def __init__(self, publisher: Publisher) -> None:
        self._publisher = publisher

    def slot(self, tap: Tap, live: Live) -> HandSlot | None:
        """That of the hand which was tapped, if it is the person's current one."""
        slot = self._publisher.hand_of(live, tap.user)
        return slot if slot and (slot.token is None or slot.token.message == tap.message) else None

    def pose(self, tap: Tap, live: Live) -> Pose:
        slot = self.slot(tap, live)
        return slot.pose._replace(note="") if slot else Pose()

    async def in_place(self, tap: Tap, live: Live, note: str = "") -> None:
        """Refresh whichever message was tapped. A note goes on the hand, or comes privately."""
        if tap.on_private:
            await self.hand(tap, live, self.pose(tap, live)._replace(note=note))
            return
        if tap.message:
            await self.board(tap, live)
        if note:
            await tap.whisper(note)

    async def hand(self, tap: Tap, live: Live, pose: Pose) -> None:
        """Turn the tapped private message into the hand; from anywhere else, post a new one."""
        if tap.on_private:
            slot = self.slot(tap, live) or self._new_slot(tap, self._publisher.stage(live))
            await self._write_hand(tap, live, slot, pose, tap.update)
            return
        if tap.message:
            await self.board(tap, live)
        await self.new_hand(tap, live, pose)

    async def new_hand(self, tap: Tap, live: Live, pose: Pose) -> None:
        """Post a hand, and remove the old one."""
        stage = self._publisher.stage(live)
        old = stage.hands.get(tap.user)
        slot = self._new_slot(tap, stage)
        await self._write_hand(tap, live, slot, pose, tap.whisper)
        slot.stamped_at = 0  # Nobody can have tapped a new message before seeing it.
        if old and old.token and old.token.alive:
            self._publisher.remove(stage, old.token)

    async def _write_hand(
        self, tap: Tap, live: Live, slot: HandSlot, pose: Pose, send: Callable[[Screen], Awaitable[Token]]
    ) -> None:
        stage = self._publisher.stage(live)
        slot.pose, slot.noted = pose._replace(moderator=tap.moderator), live.table.version
        slot.language, slot.dealt = tap.words.language, live.table.dealt
        try:
            screen = self._publisher.draw(stage, slot)
            with slot.writing(screen, live.table.version):
                slot.token = await send(screen)
        finally:
            self._publisher.written(stage, slot)

    async def board(self, tap: Tap, live: Live) -> None:
        """Answer a tap on the public table."""
        stage = self._publisher.stage(live)
        slot = stage.board
        try:
            screen = self._publisher.draw(stage, slot)
            if tap.message is None or tap.message < (live.message or 0):  # An old copy that could not be removed.
                await tap.update(screen)
                return
            if slot.shows(screen) and not slot.busy and tap.message == live.message:
                slot.token = await tap.acknowledge()
                return
            with slot.writing(screen, live.table.version):
                token = await tap.update(screen)
                if tap.message == live.message:
                    slot.token = token
                elif tap.message > (live.message or 0):  # It was posted, but that was never saved.
                    await self._publisher.adopt_board(stage, tap.message, token)
        finally:
            self._publisher.written(stage, slot)

    async def new_board(self, tap: Tap, live: Live) -> None:
        """Answer a command by posting the table at the bottom of the channel."""
        stage = self._publisher.stage(live)
        slot = stage.board
        stage.shut_out = False
        try:
            screen = self._publisher.draw(stage, slot)
            with slot.writing(screen, live.table.version):
                token = await tap.announce(screen)
                await self._publisher.adopt_board(stage, token.message, token)
        finally:
            self._publisher.written(stage, slot)

    async def warn_if_shut_out(self, tap: Tap, live: Live) -> None:
        """Tell whoever taps next that the table cannot be shown, and then try it again."""
        stage = self._publisher.stage_in(live.table.channel)
        if stage and stage.shut_out:
            stage.shut_out = False
            await tap.whisper(missing_permissions(tap) or tap.words("shut-out"))

    def _new_slot(self, tap: Tap, stage: Stage) -> HandSlot:
        spectators = [slot for user, slot in stage.hands.items() if stage.live.table.seat_of(user) is None]
        if len(spectators) >= _MAX_SPECTATORS:
            stage.drop(spectators[0])
        slot = stage.hands[tap.user] = HandSlot(user=tap.user, language=tap.words.language)
        return slot

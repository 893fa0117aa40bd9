"""Running a table: pausing, ending, voting, and each person's preferences."""

from typing import get_args

from cogs.core.base import Cog, action, command
from cogs.delivery.tap import Tap
from cogs.table.confirm import confirmed
from cogs.table.new_table import may_post
from cogs.table.screens.more import vote_note
from cogs.ui.hand_state import HandState
from engine.base.events import Refused
from engine.locales import LANGUAGES
from engine.table.hosting import GiveWay, HandOver, Pause, PutAway, SetStyle, Stop
from engine.table.moves import Move
from engine.table.seating import Prefer, VoteOut
from engine.table.state import Suits
from engine.table.view import view
from storage import preferences
from storage.db.database import Conflict, Unusable
from storage.tables import LiveTable


class Hosting(Cog):
    @action("stop")
    @command("stop")
    async def stop(self, tap: Tap) -> None:
        try:
            live = await self.table(tap)
        except Unusable:
            await self.services.tables.discard(tap.channel)
            await tap.send_private(tap.words("table-closed"))
            return
        move = Stop(tap.user, tap.moderator)
        if not await confirmed(self.services, tap, live, move, "stop"):
            return
        refusal = await self.attempt(tap, live, move)
        note = tap.note_for(refusal)
        if live.table.phase == "closed":
            note = "" if tap.on_private else tap.words("table-closed")
        elif refusal is None:
            note = vote_note(view(live.table, tap.user), tap.words, "stop")
        await self._answer(tap, live, note)

    @action("put-away")
    async def put_away(self, tap: Tap) -> None:
        await self._do(tap, PutAway(tap.user, tap.moderator))

    @action("pause")
    async def pause(self, tap: Tap) -> None:
        await self._do(tap, Pause(tap.user, paused=True))

    @action("resume")
    async def go_on(self, tap: Tap) -> None:
        live = await self.table(tap)
        if live.table.put_away:
            await self._bring_back(tap, live)
        else:
            await self._do(tap, Pause(tap.user, paused=False))

    @command("resume")
    async def resume(self, tap: Tap) -> None:
        """Bring back the person's game that was put away, or go on with the channel's paused table."""
        tables = self.services.tables
        live = await self.services.table_here(tap)
        if not (live and live.table.has_say(tap.user) and live.table.paused):
            live = await tables.put_away_for(tap.venue, tap.channel, tap.user) or live
        if live is None:
            raise Refused("nothing-to-resume")
        await self._bring_back(tap, live)

    async def _bring_back(self, tap: Tap, live: LiveTable) -> None:
        """Resume the table and post it anew. Another table in its channel gives way only if it is resting."""
        tables = self.services.tables
        live.table.seated_with_say(tap.user)
        if not await may_post(tap):
            return
        if tap.where.keeps_private and not live.table.solo:
            raise Refused("alone-here")  # They could not post its board.
        own = await tables.private_for(tap.venue, tap.user) if live.table.channel < 0 else None
        if (current := own or await tables.in_channel(live.table.channel)) and current is not live:
            await tables.apply(current, GiveWay())
        try:
            await tables.apply(live, Pause(tap.user, paused=False))
        except Conflict:  # Another table has just been opened in the channel.
            raise Refused("channel-taken") from None
        if tap.on_private and not tap.where.is_own_dm:  # There, the new hand takes the old one's place anyway.
            await tap.dismiss()
        await self.services.responder.new_messages(tap, live)

    @action("vote-out")
    async def vote_out(self, tap: Tap) -> None:
        live, target = await self.table(tap), _chosen_player(tap)
        move = VoteOut(tap.user, target, tap.moderator)
        if not await confirmed(self.services, tap, live, move, "vote-out"):
            return
        refusal = await self.attempt(tap, live, move)
        note = tap.note_for(refusal)
        if refusal is None and live.table.seat_of(target) is not None:
            note = vote_note(view(live.table, tap.user), tap.words, "out", target)
        await self._answer(tap, live, note)

    @action("hand-over")
    async def hand_over(self, tap: Tap) -> None:
        move = HandOver(tap.user, _chosen_player(tap))
        if await confirmed(self.services, tap, await self.table(tap), move, "hand-over"):
            await self._do(tap, move)

    @action("host-menu")
    async def offer_host_menu(self, tap: Tap) -> None:
        """The menu is under More, because every change to the public lobby would close it there."""
        live = await self.table(tap)
        if tap.user != live.table.host:
            raise Refused("host-only")
        await self.services.responder.hand(tap, live, HandState("more"))

    @action("style")
    async def style(self, tap: Tap) -> None:
        language = next((each for each in LANGUAGES if each in tap.values), None)
        await self.move(tap, SetStyle(tap.user, language, None if language else tap.one_of(get_args(Suits))))

    @action("pings")
    async def pings(self, tap: Tap) -> None:
        await preferences.set_pings(self.services.db, tap.user, bool(tap.number(0)))
        await self.move(tap, Prefer(tap.user, pings=bool(tap.number(0))))

    async def _do(self, tap: Tap, move: Move) -> None:
        live = await self.table(tap)
        await self._answer(tap, live, tap.note_for(await self.attempt(tap, live, move)))

    async def _answer(self, tap: Tap, live: LiveTable, note: str) -> None:
        """Answer the tap with the note. On a private message, that also closes the More panel."""
        if tap.on_private:
            await self.services.responder.hand(tap, live, HandState(note=note))
        else:
            await self.services.responder.in_place(tap, live, note)


def _chosen_player(tap: Tap) -> int:
    """The id that was chosen from a menu, or that the button which confirms the choice repeats."""
    return tap.number(0) if tap.args else tap.chosen_number()

"""Running a table: pausing, ending, voting, and each person's preferences."""

from typing import get_args

from cogs.core.base import Cog, action, command
from cogs.core.permissions import missing_permissions
from cogs.core.tap import Tap
from cogs.ui.kit.hand_state import Pose
from engine.protocol import LANGUAGES, Refused
from engine.table.hosting import Clear, HandOver, Pause, SetStyle, Stop
from engine.table.moves import Move
from engine.table.seating import Prefer, VoteOut
from engine.table.state import Suits
from engine.table.transition import tally
from storage import preferences as habits
from storage.db.database import Unusable
from storage.tables import Live


class Hosting(Cog):
    @action("stop")
    @command("stop")
    async def stop(self, tap: Tap) -> None:
        try:
            live = await self.table(tap)
        except Unusable:
            await self.house.tables.discard(tap.channel)
            await tap.whisper(tap.words("table-closed"))
            return
        if live.table.game.kind == "mao" and live.table.dealt:
            if not tap.moderator:
                live.table.seated(tap.user)
            await self.house.answers.hand(tap, live, Pose("stop"))
        else:
            await self.end(tap)

    @action("end")
    async def end(self, tap: Tap) -> None:
        live = await self.table(tap)
        note = await self.attempt(tap, live, Stop(tap.user, tap.moderator))
        if live.table.phase == "closed":
            note = "" if tap.on_private else tap.words("table-closed")
        elif note is None:
            votes, needed = tally(live.table, "stop", 0)
            note = tap.words("vote-counted", votes=votes, needed=needed)
        await self._answer(tap, live, note)

    @action("put-away")
    async def put_away(self, tap: Tap) -> None:
        await self._do(tap, Clear(tap.user, tap.moderator))

    @action("pause")
    async def pause(self, tap: Tap) -> None:
        await self._do(tap, Pause(tap.user, paused=True))

    @action("resume")
    async def go_on(self, tap: Tap) -> None:
        await self._do(tap, Pause(tap.user, paused=False))

    @command("resume")
    async def resume(self, tap: Tap) -> None:
        """Bring back the person's Mao evening, or go on with the channel's paused table."""
        tables = self.house.tables
        if missing := missing_permissions(tap):
            await tap.whisper(missing)
            return
        current = await tables.in_channel(tap.channel)
        own = (live for live in await tables.put_away_in(tap.guild, tap.channel) if _sits_at(live, tap.user))
        halted = current and _sits_at(current, tap.user) and not current.table.running
        live = current if halted else next(own, current)
        if live is None:
            raise Refused("nothing-to-resume")
        if current and live is not current:
            await tables.apply(current, Clear())
        await tables.apply(live, Pause(tap.user, paused=False))
        await self.house.answers.new_board(tap, live)
        await self.house.answers.new_hand(tap, live, Pose())

    @action("vote-out")
    async def vote_out(self, tap: Tap) -> None:
        live, target = await self.table(tap), tap.chosen_number()
        note = await self.attempt(tap, live, VoteOut(tap.user, target, tap.moderator))
        if note is None and live.table.seat_of(target) is not None:
            votes, needed = tally(live.table, "out", target)
            note = tap.words("vote-counted", votes=votes, needed=needed)
        await self._answer(tap, live, note or "")

    @action("hand-over")
    async def hand_over(self, tap: Tap) -> None:
        await self._do(tap, HandOver(tap.user, tap.chosen_number()))

    @action("style")
    async def style(self, tap: Tap) -> None:
        language = next((each for each in LANGUAGES if each in tap.values), None)
        await self.move(tap, SetStyle(tap.user, language, None if language else tap.one_of(get_args(Suits))))

    @action("pings")
    async def pings(self, tap: Tap) -> None:
        await habits.set_pings(self.house.db, tap.user, bool(tap.number(0)))
        await self.move(tap, Prefer(tap.user, pings=bool(tap.number(0))))

    @action("new")
    async def new_to_mao(self, tap: Tap) -> None:
        """In the lobby it is everyone's button, so it cannot say which way it switches."""
        table = (await self.table(tap)).table
        new = bool(tap.number(0)) if tap.args else not table.players[table.seated(tap.user)].new
        await self.move(tap, Prefer(tap.user, new=new))

    async def _do(self, tap: Tap, move: Move) -> None:
        live = await self.table(tap)
        await self._answer(tap, live, await self.attempt(tap, live, move) or "")

    async def _answer(self, tap: Tap, live: Live, note: str) -> None:
        """The panel has done its job, so the cards come back."""
        if tap.on_private:
            await self.house.answers.hand(tap, live, Pose(note=note))
        else:
            await self.house.answers.in_place(tap, live, note)


def _sits_at(live: Live, person: int) -> bool:
    return live.table.seat_of(person) is not None

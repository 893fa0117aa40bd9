"""Taking a seat, leaving it, and dealing."""

from typing import cast, get_args

from cogs.core.base import Cog, action, command
from cogs.delivery.tap import Tap
from cogs.table import inviting
from cogs.table.confirm import confirmed
from cogs.table.new_table import next_level
from cogs.table.screens.primer import primer
from cogs.ui.hand_state import HandState
from engine.base.events import Level, Refused
from engine.table.hosting import Deal
from engine.table.seating import AddComputer, Join, Leave, SetLevel
from engine.table.view import view
from storage import preferences
from storage.secret import hash_at_table
from storage.tables import LiveTable


class Lobby(Cog):
    @action("join")
    async def join(self, tap: Tap) -> None:
        live = await self.table(tap)
        seated = live.table.seat_of(tap.user) is not None
        db = self.services.db
        knows_the_game = seated or await preferences.has_played(db, tap.user, live.table.game.kind)
        hashed = await hash_at_table(db, tap.user, live.table.id) if live.table.strangers else ""
        move = Join(tap.user, tap.name, await preferences.wants_pings(db, tap.user), hashed)
        note = "" if seated else tap.note_for(await self.attempt(tap, live, move))
        if note and live.table.seat_of(tap.user) is None:
            await self.services.responder.in_place(tap, live, note)
            return
        await self.notice(tap, live)
        await self._welcome(tap, live, knows_the_game)
        if not seated:
            await inviting.after_join(self.services, live, tap.user)

    @action("here")
    async def answer_roll_call(self, tap: Tap) -> None:
        live = await self.table(tap)
        seat, kind = live.table.seated(tap.user), live.table.game.kind
        is_first_tap = live.table.phase == "lobby" and not live.table.players[seat].ready
        knows_the_game = not is_first_tap or await preferences.has_played(self.services.db, tap.user, kind)
        await self.attempt(tap, live, Deal(tap.user, 0))
        await self._welcome(tap, live, knows_the_game or live.table.phase == "closed")

    async def _welcome(self, tap: Tap, live: LiveTable, knows_the_game: bool) -> None:
        if knows_the_game:
            await self.services.responder.hand(tap, live, HandState())
            return
        responder, style = self.services.responder, self.services.publisher.style(live.table, tap.words.language)
        await responder.board(tap, live)
        await tap.send_private(primer(view(live.table, tap.user), style))
        await responder.new_hand(tap, live, HandState())

    @action("leave")
    @command("leave")
    async def leave(self, tap: Tap) -> None:
        live = await self.table(tap)
        if not await confirmed(self.services, tap, live, Leave(tap.user), "leave"):
            return
        note = tap.note_for(await self.attempt(tap, live, Leave(tap.user)))
        if tap.on_private and live.table.phase != "closed":
            await self.services.responder.hand(tap, live, HandState(note=note or tap.words("you-left")))
        else:
            await self.services.responder.in_place(tap, live, note or tap.words("you-left"))

    @action("computer")
    async def add_computer(self, tap: Tap) -> None:
        await self.move(tap, AddComputer(tap.user, next_level((await self.table(tap)).table)))

    @action("level")
    async def set_level(self, tap: Tap) -> None:
        if tap.arg(0) not in get_args(Level):
            raise Refused("unknown-button")
        await self.move(tap, SetLevel(tap.user, cast(Level, tap.arg(0))))

    @action("deal")
    async def deal(self, tap: Tap) -> None:
        await self.move(tap, Deal(tap.user, tap.number(0), tap.number(1) if tap.args[1:] else 0))
        live = await self.table(tap)
        messages = self.services.publisher.messages_at(live.table.id)
        if messages and live.table.seat_of(tap.user) is not None and (tap.on_notice or tap.user not in messages.hands):
            await self.services.responder.new_hand(tap, live, HandState())

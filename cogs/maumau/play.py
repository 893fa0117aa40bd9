"""Playing Mau-Mau."""

from cogs.core.base import Cog, action
from cogs.delivery.tap import Tap
from cogs.maumau.screens.choices import Picking, read_under
from cogs.ui.components import Upload, screen
from cogs.ui.hand_state import HandState
from engine.base.cards import Card
from engine.base.events import Refused
from engine.maumau.play import Announce, ArmRunde, CatchCall, DrawCard, PassTurn, PlayCard, catch_outcome
from engine.maumau.round.notation import read_wish
from storage.tables.records import record_for


class MauMauPlay(Cog):
    @action("card")
    async def card(self, tap: Tap) -> None:
        live, card, under = await self.table(tap), tap.card(1), _under(tap, 3)
        refusal = await self.attempt(tap, live, PlayCard(tap.user, tap.arg(0), card, under=under))
        if refusal == "wish-needed":
            await self.services.responder.hand(tap, live, HandState(detail=Picking(tap.arg(0), under, card)))
        else:
            await self.answer_turn(tap, live, refusal)

    @action("wish")
    async def wish(self, tap: Tap) -> None:
        under = read_under(tap.card(1), "".join(tap.args[3:]))
        wish = None if under is None else read_wish("".join(tap.args[2:3]))
        await self.take_turn(tap, PlayCard(tap.user, tap.arg(0), tap.card(1), wish, under or ()))

    @action("several")
    async def several(self, tap: Tap) -> None:
        """Pick cards to lay together. Nothing is played until the last of them is tapped."""
        live = await self.table(tap)
        under = (*_under(tap, 2), tap.card(1)) if tap.args[1:] else ()
        await self.notice(tap, live)
        await self.services.responder.hand(tap, live, HandState("several", detail=Picking(tap.arg(0), under)))

    @action("draw")
    async def draw(self, tap: Tap) -> None:
        await self.take_turn(tap, DrawCard(tap.user, tap.arg(0)))

    @action("pass")
    async def pass_turn(self, tap: Tap) -> None:
        await self.take_turn(tap, PassTurn(tap.user, tap.arg(0)))

    @action("mau")
    async def mau(self, tap: Tap) -> None:
        await self.move(tap, Announce(tap.user, "mau", tap.arg(0), off="off" in tap.args))

    @action("maumau")
    async def maumau(self, tap: Tap) -> None:
        await self.move(tap, Announce(tap.user, "maumau", tap.arg(0), off="off" in tap.args))

    @action("runde")
    async def runde(self, tap: Tap) -> None:
        await self.move(tap, ArmRunde(tap.user, tap.arg(0), bool(tap.number(1))))

    @action("catch")
    async def catch(self, tap: Tap) -> None:
        live = await self.table(tap)
        refusal = await self.attempt(tap, live, CatchCall(tap.user))
        outcome = catch_outcome(live.table, tap.user) if refusal is None else None
        note = tap.words(f"catch-{outcome}") if outcome else tap.note_for(refusal)
        await self.services.responder.in_place(tap, live, note)

    @action("record")
    async def record(self, tap: Tap) -> None:
        record = await record_for(self.services.db, tap.table_id, tap.number(0), tap.user)
        if record is None:
            raise Refused("no-record")
        await tap.send_private(
            screen(tap.words("record-hint"), Upload(f"round-{tap.number(0)}.jsonl", record.encode()))
        )


def _under(tap: Tap, place: int) -> tuple[Card, ...]:
    """The cards beneath the tapped one, from the argument at this place if there is one."""
    under = read_under(tap.card(1), "".join(tap.args[place : place + 1]))
    if under is None:
        raise Refused("unknown-button")
    return under

"""Playing Mau-Mau."""

from cogs.core.base import Cog, action
from cogs.core.tap import Tap
from cogs.ui.kit.components import Upload, screen
from cogs.ui.kit.hand_state import Pose
from engine.cards import SUITS
from engine.maumau.match import Match
from engine.protocol import Refused
from engine.table.maumau import Announce, ArmRunde, CatchCall, DrawCard, PassTurn, PlayCard
from storage.records import record_for


class Play(Cog):
    @action("card")
    async def card(self, tap: Tap) -> None:
        live, card = await self.table(tap), tap.card(1)
        note = await self.attempt(tap, live, PlayCard(tap.user, tap.arg(0), card))
        if note == tap.words("refused-wish-needed"):
            await self.house.answers.hand(tap, live, Pose("wish", card=card))
        else:
            await self.answer_turn(tap, live, note)

    @action("wish")
    async def wish(self, tap: Tap) -> None:
        suit = next((suit for suit in SUITS if (suit,) == tap.args[2:]), None)
        await self.take_turn(tap, PlayCard(tap.user, tap.arg(0), tap.card(1), suit))

    @action("draw")
    async def draw(self, tap: Tap) -> None:
        await self.take_turn(tap, DrawCard(tap.user, tap.arg(0)))

    @action("pass")
    async def pass_turn(self, tap: Tap) -> None:
        await self.take_turn(tap, PassTurn(tap.user, tap.arg(0)))

    @action("mau")
    async def mau(self, tap: Tap) -> None:
        await self.move(tap, Announce(tap.user, "mau", tap.arg(0)))

    @action("maumau")
    async def maumau(self, tap: Tap) -> None:
        await self.move(tap, Announce(tap.user, "maumau", tap.arg(0)))

    @action("runde")
    async def runde(self, tap: Tap) -> None:
        await self.move(tap, ArmRunde(tap.user, tap.arg(0), bool(tap.number(1))))

    @action("catch")
    async def catch(self, tap: Tap) -> None:
        live = await self.table(tap)
        note = await self.attempt(tap, live, CatchCall(tap.user))
        game, seat = live.table.game, live.table.seat_of(tap.user)
        if note is None and isinstance(game, Match) and game.round:
            if seat in game.round.barred:
                note = tap.words("catch-false")
            elif any(missed.seat != seat for missed in game.round.missed_calls):
                note = tap.words("catch-held")
        await self.house.answers.in_place(tap, live, note or "")

    @action("record")
    async def record(self, tap: Tap) -> None:
        record = await record_for(self.house.db, tap.table_id, tap.number(0), tap.user)
        if record is None:
            raise Refused("no-record")
        await tap.whisper(screen(tap.words("record-hint"), Upload(f"round-{tap.number(0)}.jsonl", record.encode())))

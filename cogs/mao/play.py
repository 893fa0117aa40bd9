"""Playing Mao: cards, words, penalties and appeals."""

from contextlib import suppress
from typing import get_args

from cogs.core.base import Cog, action
from cogs.core.tap import Tap
from cogs.ui.kit.hand_state import Pose
from cogs.ui.mao import penalty as mao_menus
from cogs.ui.mao.round import STAMP_BASE
from engine.cards import Card
from engine.mao import moves
from engine.mao.speech import matching as speech
from engine.mao.view import View
from engine.protocol import Refused
from engine.table.mao import Interject, Interjection, PlayOrDraw, Speak
from engine.table.mao_rules import PickDictator
from engine.table.moves import dealt_seat
from engine.table.view import EveningView, view
from storage.db.database import StorageError
from storage.tables import Live

_READING_SECONDS = 1
_OWN_SEAT = -1  # Interject fills in the seat.


class Mao(Cog):
    @action("lay")
    async def lay(self, tap: Tap) -> None:
        await self._play_or_draw(tap, tap.card(1))

    @action("take")
    async def take(self, tap: Tap) -> None:
        await self._play_or_draw(tap, None)

    @action("say")
    async def say(self, tap: Tap) -> None:
        await tap.ask(mao_menus.say_form(tap.table_id, tap.words))
        with suppress(Refused, StorageError):  # The box is open; at worst it buys no time.
            await self.house.tables.apply(await self.table(tap), _interject(tap, moves.OpenSay(_OWN_SEAT)))

    @action("said")
    async def said(self, tap: Tap) -> None:
        fields = tap.fields
        await self._speak(tap, Speak(tap.user, str(fields.get("words", "")), mao_menus.KEEP in fields.get("when", ())))

    @action("words")
    async def words(self, tap: Tap) -> None:
        live, chosen = await self.table(tap), tap.values
        offered = mao_menus.offered_phrases(view(live.table, tap.user), _round(live, tap))
        # A menu has no order of its own, so the one word that must come last does.
        phrases = sorted((offered[key] for key in chosen if key in offered), key=lambda it: speech.is_phrase(it, "Mao"))
        await self._speak(
            tap, Speak(tap.user, ", ".join(phrases), mao_menus.KEEP in chosen, mao_menus.NAME_CARD in chosen)
        )

    @action("penalty")
    async def penalty(self, tap: Tap) -> None:
        live = await self.table(tap)
        await self.notice(tap, live)
        round = _round(live, tap)
        if round.dictator not in (None, round.seat):
            raise Refused("dictator-only")
        latest = next(((quote.act, seat) for quote, seat in mao_menus.accusable(round)), None)
        await self.house.answers.hand(tap, live, Pose("penalty", act=latest))

    @action("act")
    async def pick_act(self, tap: Tap) -> None:
        live = await self.table(tap)
        acts = {f"{quote.act}.{seat}": (quote.act, seat) for quote, seat in mao_menus.accusable(_round(live, tap))}
        await self.house.answers.hand(tap, live, Pose("penalty", act=acts.get("".join(tap.values))))

    @action("own-charge")
    async def own_charge(self, tap: Tap) -> None:
        await tap.ask(mao_menus.charge_form(tap.table_id, tap.args, tap.words))

    @action("charge")
    async def charge(self, tap: Tap) -> None:
        live = await self.table(tap)
        fault: moves.Charge = next((charge for charge in get_args(moves.Charge) if charge == tap.arg(3)), "rule")
        rule = tap.chosen_number() if tap.values else tap.number(4) if tap.args[4:] else None
        accuse = moves.Accuse(_OWN_SEAT, tap.number(1), fault, str(tap.fields.get("text", "")), rule, tap.number(2))
        note = await self.attempt(tap, live, _interject(tap, accuse))
        await self.house.answers.hand(tap, live, Pose(note=tap.words("penalty-made") if note is None else note))

    @action("appeal")
    async def appeal(self, tap: Tap) -> None:
        await self.move(tap, _interject(tap, moves.Appeal(_OWN_SEAT, tap.number(1))))

    @action("order")
    async def point_of_order(self, tap: Tap) -> None:
        await self.take_turn(tap, _interject(tap, moves.PointOfOrder(_OWN_SEAT)))

    @action("end-order")
    async def end_point_of_order(self, tap: Tap) -> None:
        await self.move(tap, _interject(tap, moves.EndPointOfOrder(_OWN_SEAT)))

    @action("dictator")
    async def pick_dictator(self, tap: Tap) -> None:
        await self.move(tap, PickDictator(tap.user, tap.chosen_number()))

    async def _play_or_draw(self, tap: Tap, card: Card | None) -> None:
        slot = self.house.answers.slot(tap, await self.table(tap))
        just_arrived = slot is not None and tap.received - slot.stamped_at < _READING_SECONDS
        seen = -1 if just_arrived else tap.stamp - STAMP_BASE
        await self.take_turn(tap, PlayOrDraw(tap.user, tap.arg(0), seen, card))

    async def _speak(self, tap: Tap, move: Speak) -> None:
        if not self.house.speech.spend(tap.user, len(move.words.split())):
            raise Refused("too-many-words")
        await self.move(tap, move)


def _interject(tap: Tap, move: Interjection) -> Interject:
    return Interject(tap.user, tap.number(0), move)


def _round(live: Live, tap: Tap) -> View:
    dealt_seat(live.table, tap.user)
    game = view(live.table, tap.user).game
    if not isinstance(game, EveningView) or game.round is None:
        raise Refused("other-game")
    return game.round

"""Playing Mao: cards, penalties and appeals."""

from typing import get_args

from cogs.core.base import Cog, action
from cogs.delivery.tap import Tap
from cogs.mao.screens import penalty
from cogs.mao.screens.board import seen_move
from cogs.mao.screens.penalty import Accusing
from cogs.settings.defaults import name_rules
from cogs.ui.hand_state import HandState
from engine.base.cards import Card
from engine.base.events import Refused
from engine.mao.evening.play import Interject, Interjection, PlayOrDraw, seen_by
from engine.mao.evening.secrets import PickDictator
from engine.mao.round import moves
from engine.table.seating import Prefer
from engine.table.settings import ChangeSettings
from storage.tables import LiveTable

_READING_SECONDS = 1
_OWN_SEAT = -1  # Interject fills in the seat.


class MaoPlay(Cog):
    @action("lay")
    async def lay(self, tap: Tap) -> None:
        await self._play_or_draw(tap, tap.card(1))

    @action("take")
    async def take(self, tap: Tap) -> None:
        await self._play_or_draw(tap, None)

    @action("penalty")
    async def open_penalty(self, tap: Tap) -> None:
        live = await self.table(tap)
        await self.notice(tap, live)
        round = seen_by(live.table, tap.user)
        if round.dictator not in (None, round.seat):
            raise Refused("dictator-only")
        await self.services.responder.hand(tap, live, penalty.opened(round).shown)

    @action("act")
    async def pick_act(self, tap: Tap) -> None:
        live = await self.table(tap)
        number, seat, state = tap.number(0), tap.number(1), self._accusing(tap, live)
        for quote in (*state.acts, *seen_by(live.table, tap.user).acts):
            if quote.act == number and seat in (quote.seat, *quote.accused):
                acts = state.acts if quote in state.acts else (quote, *state.acts[:-1])
                state = Accusing((number, seat), acts, "" if seat in quote.accused else "who")
                break
        await self.services.responder.hand(tap, live, state.shown)

    @action("penalty-ask")
    async def ask_about_penalty(self, tap: Tap) -> None:
        live, question = await self.table(tap), tap.arg(1)
        others, state = penalty.others(round := seen_by(live.table, tap.user)), self._accusing(tap, live)
        if question == "delay" and len(others) == 1:
            await self._accuse(tap, live, moves.Accuse(_OWN_SEAT, 0, "delay", accused=others[0]))
            return
        if state.act and not any(each.act == state.act[0] and state.act[1] in each.accused for each in state.acts):
            state = state._replace(act=penalty.opened(round).act if question == "-" else state.act)
        await self.services.responder.hand(tap, live, state._replace(asking=question).shown)

    @action("own-charge")
    async def own_charge(self, tap: Tap) -> None:
        await tap.ask(penalty.charge_form(tap.table_id, tap.args, tap.words))

    @action("accuse")
    async def accuse(self, tap: Tap) -> None:
        live = await self.table(tap)
        fault: moves.Charge = next((charge for charge in get_args(moves.Charge) if charge == tap.arg(3)), "rule")
        rule = tap.number(4) if tap.args[4:] else None
        text = str(tap.fields.get("text", ""))
        await self._accuse(tap, live, moves.Accuse(_OWN_SEAT, tap.number(1), fault, text, rule, tap.number(2)))

    @action("appeal")
    async def appeal(self, tap: Tap) -> None:
        live = await self.table(tap)
        if self.services.responder.just_turned_up(tap, live, _READING_SECONDS):  # A lost appeal costs a card.
            await self.services.responder.in_place(tap, live, tap.words("appeal-just-came"))
        else:
            await self.move(tap, _interject(tap, moves.Appeal(_OWN_SEAT, tap.number(1))))

    @action("say")
    async def open_drawer(self, tap: Tap) -> None:
        await self.move(tap, _interject(tap, moves.OpenDrawer(_OWN_SEAT)))

    @action("hide")
    async def close_drawer(self, tap: Tap) -> None:
        await self.move(tap, _interject(tap, moves.CloseDrawer(_OWN_SEAT, tap.number(1))))

    @action("order")
    async def point_of_order(self, tap: Tap) -> None:
        await self.take_turn(tap, _interject(tap, moves.PointOfOrder(_OWN_SEAT)))

    @action("end-order")
    async def end_point_of_order(self, tap: Tap) -> None:
        await self.move(tap, _interject(tap, moves.EndPointOfOrder(_OWN_SEAT)))

    @action("dictator")
    async def pick_dictator(self, tap: Tap) -> None:
        await self.move(tap, PickDictator(tap.user, tap.chosen_number()))

    @action("aloud")
    async def speak_aloud(self, tap: Tap) -> None:
        live, aloud = await self.table(tap), bool(tap.number(0))
        is_new = live.table.game.rules.value_of("voice") != aloud
        refusal = await self.attempt(tap, live, ChangeSettings(tap.user, "mao", {"voice": aloud})) if is_new else None
        await self.services.responder.in_place(tap, live, tap.note_for(refusal))
        await name_rules(self.services, live)

    @action("new")
    async def new_to_mao(self, tap: Tap) -> None:
        """Switch "New to Mao". The lobby's button is shared by everyone, so it has no argument and simply toggles."""
        table = (await self.table(tap)).table
        new = bool(tap.number(0)) if tap.args else not table.players[table.seated(tap.user)].new
        await self.move(tap, Prefer(tap.user, new=new))

    async def _play_or_draw(self, tap: Tap, card: Card | None) -> None:
        just_arrived = self.services.responder.just_changed(tap, await self.table(tap), _READING_SECONDS)
        seen = -1 if just_arrived else seen_move(tap.stamp)
        await self.take_turn(tap, PlayOrDraw(tap.user, tap.arg(0), seen, card))

    async def _accuse(self, tap: Tap, live: LiveTable, move: moves.Accuse) -> None:
        refusal = await self.attempt(tap, live, _interject(tap, move))
        waits = refusal is None and seen_by(live.table, tap.user).holds_penalty
        note = tap.words("penalty-made") if waits else tap.note_for(refusal)
        await self.services.responder.hand(tap, live, HandState(note=note))

    def _accusing(self, tap: Tap, live: LiveTable) -> Accusing:
        """The panel as it was opened, or a fresh one after a restart."""
        state = self.services.responder.hand_state(tap, live).detail
        return state if isinstance(state, Accusing) else penalty.opened(seen_by(live.table, tap.user))


def _interject(tap: Tap, move: Interjection) -> Interject:
    return Interject(tap.user, tap.number(0), move)

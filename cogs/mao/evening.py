"""A Mao evening beyond the round: its notes and hints, striking a rule, the rules' details, and the reveal."""

from cogs.core.base import Cog, action
from cogs.core.workers import TRIAL
from cogs.delivery.tap import Tap
from cogs.mao.screens import hints, notes, reveal, rule_details
from cogs.mao.screens.notes import Filter, Note
from cogs.table.screens.more import vote_note
from cogs.ui.components import row, screen
from cogs.ui.confirm import dismiss
from cogs.ui.hand_state import HandState
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.mao.evening.hints import AskForHint, view_of_hints
from engine.mao.evening.secrets import Strike, why_not_guess
from engine.mao.evening.state import evening_of
from engine.mao.evening.view import EveningView, Reveal
from engine.mao.round.notes import entries
from engine.mao.rules.builder.examples import examples_of
from engine.mao.stored import load_beliefs
from engine.table.view import TableView, view
from storage.tables import computer_memory
from storage.tables.records import events_of, players_of

_DOUBLE_TAP_SECONDS = 1


class MaoEvening(Cog):
    @action("notes")
    async def open_notes(self, tap: Tap) -> None:
        await self._show_notes(tap, Filter(), 0)

    @action("notes-page")
    async def turn_page(self, tap: Tap) -> None:
        await self._show_notes(tap, Filter(*tap.args[:3]), tap.number(3))

    @action("notes-filter")
    async def filter_notes(self, tap: Tap) -> None:
        parts = zip(Filter._fields, tap.args, strict=False)
        chosen = Filter(*("".join(tap.values) if part == tap.arg(3) else old for part, old in parts))
        await self._show_notes(tap, chosen, 0)

    @action("hint")
    async def ask_for_hint(self, tap: Tap) -> None:
        """The second tap of a double tap may be on the old button or on the new one. Neither costs a card."""
        live, paid = await self.table(tap), tap.number(0)
        if self.services.responder.just_turned_up(tap, live, _DOUBLE_TAP_SECONDS):
            return
        refusal = await self.attempt(tap, live, AskForHint(tap.user, paid))
        latest = view_of_hints(live.table, tap.user).paid[-1:]
        if latest and refusal in (None, "unchanged"):
            style = self.services.publisher.style(live.table, tap.words.language)
            await self._show_notes(tap, notes.evidence_for(latest[0].hint), 0, hints.line(style, latest[0]))
        else:
            await self._show_notes(tap, Filter(), 0, f"**{tap.words.refusal(refusal or 'stale')}**")

    @action("my-hints")
    async def my_hints(self, tap: Tap) -> None:
        table, _, style = await self._seen(tap)
        if table.phase == "closed":
            raise Refused("table-closed")
        live = await self.table(tap)
        shown = hints.page(table, style, view_of_hints(live.table, tap.user).paid, tap.number(0))
        await self.services.responder.hand(tap, live, HandState("notes", overlay=shown))

    @action("strike")
    async def open_strike(self, tap: Tap) -> None:
        table, evening, style = await self._seen(tap)
        await tap.send_private(reveal.strike_menu(table, evening.numbers, style))

    @action("strike-pick")
    async def pick_rule(self, tap: Tap) -> None:
        table, _, style = await self._seen(tap)
        number, standing = tap.chosen_number(), evening_of((await self.table(tap)).table).standing
        text = next((secret.text for secret in standing if secret.number == number and tap.moderator), "")
        await tap.update(reveal.strike_question(table, style, number, text, moderator=tap.moderator))

    @action("strike-it")
    async def strike(self, tap: Tap) -> None:
        live, number = await self.table(tap), tap.number(0)
        table = (await self.services.tables.apply(live, Strike(tap.user, number, tap.moderator))).table
        if any(secret.number == number for secret in evening_of(table).standing):
            outcome = vote_note(view(table, tap.user), tap.words, "strike", number)
        else:
            outcome = tap.words("mao-struck", number=number)
        await tap.update(screen(outcome, row(dismiss(tap.words))))

    @action("reveal")
    async def more_rules(self, tap: Tap) -> None:
        table, evening, style = await self._seen(tap)
        await tap.send_private(reveal.page(table, _revealed(evening), style, tap.number(0)))

    @action("rule-details")
    async def details(self, tap: Tap) -> None:
        """The table may have closed, so the jobs are the venue's."""
        table, evening, style = await self._seen(tap)
        page = rule_details.page_of(evening, tap.number(0) if tap.args else 0)
        cases = [
            await self.services.workers.run(examples_of, rule, budget=TRIAL, owner=tap.venue, person=tap.user)
            for _, rule in page.rules
        ]
        shown = rule_details.draw(table.id, page, cases, style)
        await (tap.update(shown) if tap.args else tap.send_private(shown))

    @action("base-rules")
    async def base_rules(self, tap: Tap) -> None:
        _, evening, style = await self._seen(tap)
        told = _revealed(evening)
        for shown in reveal.base_rules(evening.base, evening.rules, told, style):
            await tap.send_private(shown)

    @action("beliefs")
    async def beliefs(self, tap: Tap) -> None:
        table, evening, style = await self._seen(tap)
        _revealed(evening)
        stored = await computer_memory.beliefs(self.services.db, table.id)
        for shown in reveal.beliefs({player: load_beliefs(text) for player, text in stored.items()}, style):
            await tap.send_private(shown)

    async def _seen(self, tap: Tap) -> tuple[TableView, EveningView, Style]:
        table = (await self.table(tap)).table
        seen = view(table, tap.user)
        if not isinstance(seen.game, EveningView):
            raise Refused("other-game")
        return seen, seen.game, self.services.publisher.style(table, tap.words.language)

    async def _show_notes(self, tap: Tap, chosen: Filter, skipped: int, answer: str = "") -> None:
        """Notes takes the hand's place, so that the next deal brings the cards back on screen."""
        table, _, style = await self._seen(tap)
        if table.phase == "closed":
            raise Refused("table-closed")
        found: list[Note] = []
        for round in range(table.dealt, 0, -1):
            if len(found) > skipped + notes.ON_A_PAGE:
                break
            record = entries(await events_of(self.services.db, table.id, round))
            players = await players_of(self.services.db, table.id, round)
            found += (Note(round, entry, players) for entry in reversed(record) if chosen.admits(entry, players))
        live = await self.table(tap)
        may_guess, own = why_not_guess(live.table, tap.user) is None, view_of_hints(live.table, tap.user)
        shown = notes.notes(
            table, style, found[skipped:], chosen, skipped, may_guess=may_guess, hints=own, answer=answer
        )
        await self.services.responder.hand(tap, live, HandState("notes", overlay=shown))


def _revealed(evening: EveningView) -> Reveal:
    if evening.reveal is None:
        raise Refused("unknown-button")
    return evening.reveal

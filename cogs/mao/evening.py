"""A Mao evening beyond the round: its notes, striking a rule, and the reveal."""

from cogs.core.base import Cog, action
from cogs.core.tap import Tap
from cogs.ui.kit.components import Screen, screen
from cogs.ui.kit.style import Look
from cogs.ui.mao import notes, reveal
from cogs.ui.mao.notes import Filter, Note
from engine.mao.notes import entries
from engine.protocol import Refused
from engine.table.mao_rules import Strike, evening_of
from engine.table.transition import tally
from engine.table.view import EveningView, Reveal, TableView, view
from storage import computer_memory as minds
from storage.records import events_of, players_of


class MaoEvening(Cog):
    @action("notes")
    async def open_notes(self, tap: Tap) -> None:
        await tap.whisper(await self._notes(tap, Filter(), 0))

    @action("notes-page")
    async def turn_page(self, tap: Tap) -> None:
        await tap.update(await self._notes(tap, Filter(*tap.args[:3]), tap.number(3)))

    @action("notes-filter")
    async def filter_notes(self, tap: Tap) -> None:
        parts = zip(Filter._fields, tap.args, strict=False)
        chosen = Filter(*("".join(tap.values) if part == tap.arg(3) else old for part, old in parts))
        await tap.update(await self._notes(tap, chosen, 0))

    @action("strike")
    async def open_strike(self, tap: Tap) -> None:
        table, evening, look = await self._seen(tap)
        await tap.whisper(reveal.strike_menu(table, evening.numbers, look))

    @action("strike-pick")
    async def pick_rule(self, tap: Tap) -> None:
        table, _, look = await self._seen(tap)
        number, standing = tap.chosen_number(), evening_of((await self.table(tap)).table).standing
        text = next((secret.text for secret in standing if secret.number == number and tap.moderator), "")
        await tap.update(reveal.strike_question(table, look, number, text, moderator=tap.moderator))

    @action("strike-it")
    async def strike(self, tap: Tap) -> None:
        live, number = await self.table(tap), tap.number(0)
        table = (await self.house.tables.apply(live, Strike(tap.user, number, tap.moderator))).table
        if any(secret.number == number for secret in evening_of(table).standing):
            votes, needed = tally(table, "strike", number)
            await tap.update(screen(tap.words("vote-counted", votes=votes, needed=needed)))
        else:
            await tap.update(screen(tap.words("mao-struck", number=number)))

    @action("reveal")
    async def more_rules(self, tap: Tap) -> None:
        table, evening, look = await self._seen(tap)
        await tap.whisper(reveal.page(table, _revealed(evening), look, tap.number(0)))

    @action("base-rules")
    async def base_rules(self, tap: Tap) -> None:
        _, evening, look = await self._seen(tap)
        told = _revealed(evening)
        for shown in reveal.base_rules(evening.base, told, look):
            await tap.whisper(shown)

    @action("beliefs")
    async def beliefs(self, tap: Tap) -> None:
        table, evening, look = await self._seen(tap)
        _revealed(evening)
        for shown in reveal.beliefs(await minds.beliefs(self.house.db, table.id), look):
            await tap.whisper(shown)

    async def _seen(self, tap: Tap) -> tuple[TableView, EveningView, Look]:
        table = (await self.table(tap)).table
        seen = view(table, tap.user)
        if not isinstance(seen.game, EveningView):
            raise Refused("other-game")
        return seen, seen.game, self.house.publisher.look(table, tap.words.language)

    async def _notes(self, tap: Tap, chosen: Filter, skipped: int) -> Screen:
        table, _, look = await self._seen(tap)
        if table.phase == "closed":
            raise Refused("table-closed")
        found: list[Note] = []
        for round in range(table.dealt, 0, -1):
            if len(found) > skipped + notes.ON_A_PAGE:
                break
            record = entries(await events_of(self.house.db, table.id, round))
            players = await players_of(self.house.db, table.id, round)
            found += (Note(round, entry, players) for entry in reversed(record) if chosen.admits(entry, players))
        return notes.notes(table, look, found[skipped:], chosen, skipped)


def _revealed(evening: EveningView) -> Reveal:
    if evening.reveal is None:
        raise Refused("unknown-button")
    return evening.reveal

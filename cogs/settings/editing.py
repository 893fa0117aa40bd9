"""The base class of the cogs that handle taps in the rules editor: the shared one, and each game's own."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from cogs.core.base import Cog
from cogs.delivery.tap import Tap
from cogs.settings.catalog import PresetCatalog
from cogs.settings.defaults import name_rules
from cogs.settings.screens import editor, errors, summary
from cogs.settings.screens.pages import SettingsPages, pages_of
from cogs.ui.components import Screen
from cogs.ui.confirm import back_to, question
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.games import part_of
from engine.settings.errors import InvalidSetting
from engine.settings.keys import Key
from engine.table.editing import Edit
from engine.table.hosting import why_not_set_settings
from engine.table.settings import ChangeSettings, SetSettings
from engine.table.stakes import why_not
from engine.table.state import Table
from storage.tables import LiveTable


class EditorCog(Cog):
    async def editable(self, tap: Tap) -> LiveTable | None:
        """The table, if the tapped page still applies. If not, answer the tap with the reason and return None."""
        live = await self.table(tap)
        other_game = "other-game" if tap.arg(0) != live.table.game.kind else None
        if reason := why_not_set_settings(live.table, tap.user) or other_game:
            await tap.update(await self.screen(tap, live, note=tap.words.refusal(reason)))
            return None
        return live

    async def change(
        self,
        tap: Tap,
        live: LiveTable,
        key: str,
        values: Mapping[str, object],
        answer: Screen | None = None,
        note: str = "",
    ) -> bool:
        """Says whether the change was made. If so, `answer` is shown in place of the key's page, or `note` on it."""
        pages = _same_game(tap, live.table)
        try:
            refusal = await self.attempt(tap, live, ChangeSettings(tap.user, pages.rules.kind, pages.to_store(values)))
        except InvalidSetting as fault:
            await self.complain(tap, live, key, fault)
            return False
        await name_rules(self.services, live)
        if answer is None or tap.note_for(refusal):
            answer = await self.screen(tap, live, pages.page_of(key), tap.note_for(refusal) or note)
        else:
            await self.hold_deal(tap, live)
        await tap.update(answer)
        return refusal is None

    async def complain(self, tap: Tap, live: LiveTable, key: str, fault: InvalidSetting) -> None:
        pages = _same_game(tap, live.table)
        await tap.update(await self.screen(tap, live, pages.page_of(key), errors.in_editor(pages, fault)))

    async def hold_deal(self, tap: Tap, live: LiveTable, *, typing: bool = False) -> None:
        """Keep the others from dealing for a while, if this person may change the rules."""
        if not why_not_set_settings(live.table, tap.user):
            with suppress(Refused):
                await self.services.tables.apply(live, Edit(tap.user, typing))

    async def screen(self, tap: Tap, live: LiveTable, page: str = "", note: str = "") -> Screen:
        """The editor for whoever may use it, which holds up the deal, and the summary for everyone else."""
        if page or tap.user == live.table.host:  # Others may edit a resting table, but a look does not take it over.
            await self.hold_deal(tap, live)
        if why_not_set_settings(live.table, tap.user):
            return summary_at(tap, live.table, note)
        if (pages := pages_at(tap, live.table)).has_page(page):
            return pages.page(page, note)
        catalog, table = await PresetCatalog.of(self.services, tap.venue), live.table
        possible = [preset for preset in catalog.presets if not why_not(table, SetSettings(tap.user, preset.rules))]
        return editor.home(pages_at(tap, table), possible, note)


async def ask_first(tap: Tap, text: str, label: str, *args: str) -> None:
    """Ask before the table's own rules are replaced. The button repeats the tap's action with `args`."""
    back = back_to(tap.words, component_id(tap.table_id, "rules-home"))
    await tap.update(question(text, label, component_id(tap.table_id, tap.action, *args), back))


def tapped_key(tap: Tap, live: LiveTable, name: str = "") -> Key:
    key = live.table.game.rules.key_named(name or tap.arg(1))
    if key is None:
        raise Refused("unknown-button")
    return key


def pages_at(tap: Tap, table: Table) -> SettingsPages[Any]:
    settled = part_of(table.game.kind, SettingsPages).settled_keys(table, tap.user)
    return pages_of(table.game.rules, Style(tap.words, table.suits).at(table), table.id, settled)


def summary_at(tap: Tap, table: Table, note: str = "") -> Screen:
    seated, may_change = table.seat_of(tap.user) is not None, not why_not_set_settings(table, tap.user)
    style = Style(tap.words, table.suits).at(table)
    return summary.at_table(table.id, table.game.rules, style, seated=seated, may_change=may_change, note=note)


def _same_game(tap: Tap, table: Table) -> SettingsPages[Any]:
    """The table may have switched games while the tap was being worked on."""
    if tap.arg(0) != table.game.kind:
        raise Refused("other-game")
    return pages_at(tap, table)

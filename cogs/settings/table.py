"""Reading and changing a table's rules."""

from collections.abc import Mapping

from cogs.core.base import Cog, House, action, command
from cogs.core.catalog import Shelf
from cogs.core.defaults import opening_rules
from cogs.core.form_cache import Unsent
from cogs.core.router import refusal
from cogs.core.tap import Tap
from cogs.delivery import discord_api as wire
from cogs.ui.kit.components import Screen
from cogs.ui.kit.escape import one_line
from cogs.ui.kit.style import Look
from cogs.ui.settings import card, editor
from cogs.ui.settings import errors as faults
from cogs.ui.settings.editor import Editing
from cogs.ui.settings.pages import PAGES, page_of
from engine.mao.options import Options
from engine.protocol import Refused
from engine.settings.errors import BadRules
from engine.settings.keys import Key, keys_of, read_values
from engine.settings.presets import changed, flat
from engine.table.hosting import (
    ChangeRules,
    SetRules,
    holds_secrets,
    is_fresh,
    may_see_base,
    rules_for,
    why_not_set_rules,
)
from engine.table.state import Table
from storage.tables import Live


class TableRules(Cog):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._unsent = Unsent()

    @command("rules")
    async def show(self, tap: Tap) -> None:
        if live := await self.house.tables.in_channel(tap.channel):
            await tap.whisper(_card(tap, live.table))
            return
        rules, suits = await opening_rules(self.house.db, await Shelf.of(self.house, tap.guild), tap.channel)
        await tap.whisper(card.without_table(rules, Look(tap.words, suits)))

    @action("rules")
    async def open(self, tap: Tap) -> None:
        live = await self.table(tap)
        if not tap.on_private:
            await self.house.answers.board(tap, live)
        await tap.whisper(await self._screen(tap, live))

    @action("rules-home")
    async def home(self, tap: Tap) -> None:
        await tap.update(await self._screen(tap, await self.table(tap)))

    @action("rules-page")
    async def turn_to(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            if tap.arg(1) not in PAGES[live.table.game.kind]:
                raise Refused("unknown-button")
            await tap.update(await self._screen(tap, live, tap.arg(1)))

    @action("rules-preset")
    async def pick_preset(self, tap: Tap) -> None:
        live = await self.table(tap)
        preset = (await Shelf.of(self.house, tap.guild)).with_handle("".join(tap.values))
        gone = tap.words("refused-preset-gone")
        note = await self.attempt(tap, live, SetRules(tap.user, preset.rules)) if preset else gone
        await tap.update(await self._screen(tap, live, note=note or ""))

    @action("rules-set")
    async def set_key(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            key = _key(tap, live)
            values, word = editor.listed(key), "".join(tap.values) or tap.arg(2)
            if word not in values:
                raise Refused("unknown-button")
            await self._change(tap, live, key.name, {key.name: values[word]})

    @action("rules-ask")
    async def ask_numbers(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            name = _key(tap, live).name
            if (form := editor.number_form(_editing(tap, live.table), name)).fields:
                await tap.ask(form)
            else:  # It has lost its effect since the button was drawn.
                await tap.update(await self._screen(tap, live, page_of(live.table.game.kind, name)))

    @action("rules-numbers")
    async def set_numbers(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            name, typed = _key(tap, live).name, {key: text.strip() or "off" for key, text in tap.fields.items()}
            try:
                values = read_values(keys_of(type(live.table.game.rules)), typed)
            except BadRules as fault:
                await self._complain(tap, live, name, fault, {})
            else:
                await self._change(tap, live, name, values)

    @action("rules-write")
    async def ask_base(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            rules = _with_open_base(tap, live.table)
            typed = self._unsent.of((tap.table_id, tap.user)).get("base") or "\n".join(map(one_line, rules.base or ()))
            if len(typed) > editor.MAX_TYPED:
                raise Refused("base-too-long")
            await tap.ask(editor.base_form(_editing(tap, live.table), typed))

    @action("rules-base")
    async def set_base(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            rules, typed = _with_open_base(tap, live.table), {"base": tap.fields.get("base", "").strip()}
            self._unsent.keep((tap.table_id, tap.user), typed)
            try:
                read = await self.house.workers.run(changed, rules, typed)
            except BadRules as fault:
                await self._complain(tap, live, "base", fault, {})
            else:
                await self._change(tap, live, "base", {"base": flat(read)["base"]})

    @action("rules-export")
    async def export(self, tap: Tap) -> None:
        table = (await self.table(tap)).table
        table.seated(tap.user)
        rules = rules_for(table, tap.user)
        note = tap.words("ruleset-exported" if rules == table.game.rules else "ruleset-exported-without-base")
        await tap.whisper(card.as_file(table.game.kind, rules, note))

    @action("rules-close")
    async def close(self, tap: Tap) -> None:
        """So that the hand is at the bottom of the channel again."""
        if tap.on_private:
            await wire.delete(await tap.acknowledge())

    async def _editable(self, tap: Tap) -> Live | None:
        """The table, if the tapped page still applies to it. If not, the tap has been answered with why."""
        live = await self.table(tap)
        other_game = "other-game" if tap.arg(0) != live.table.game.kind else None
        if reason := why_not_set_rules(live.table, tap.user) or other_game:
            await tap.update(await self._screen(tap, live, note=refusal(tap.words, Refused(reason))))
            return None
        return live

    async def _change(self, tap: Tap, live: Live, key: str, values: Mapping[str, object]) -> None:
        game = live.table.game.kind
        if tap.arg(0) != game:
            raise Refused("other-game")
        try:
            note = await self.attempt(tap, live, ChangeRules(tap.user, game, values))
        except BadRules as fault:
            await self._complain(tap, live, key, fault, values)
            return
        if key == "base" and note is None:
            self._unsent.drop((tap.table_id, tap.user))
        await tap.update(await self._screen(tap, live, page_of(game, key), note or ""))

    async def _complain(self, tap: Tap, live: Live, key: str, fault: BadRules, values: Mapping[str, object]) -> None:
        table = live.table
        if tap.arg(0) != table.game.kind:
            raise Refused("other-game")
        note = faults.in_editor(_look(tap, table), fault, table.game.rules, values)
        await tap.update(await self._screen(tap, live, page_of(table.game.kind, key), note))

    async def _screen(self, tap: Tap, live: Live, page: str = "", note: str = "") -> Screen:
        """The editor for whoever may use it, and the card for everyone else."""
        if why_not_set_rules(live.table, tap.user):
            return _card(tap, live.table, note)
        if page in PAGES[live.table.game.kind]:
            return editor.page(_editing(tap, live.table), page, note)
        shelf, table = await Shelf.of(self.house, tap.guild), live.table
        return editor.home(_editing(tap, table), shelf.offered(None if is_fresh(table) else table.game.kind), note)


def _with_open_base(tap: Tap, table: Table) -> Options:
    if not isinstance(table.game.rules, Options) or not may_see_base(table, tap.user):
        raise Refused("evening-begun" if tap.user == table.host else "host-only")
    return table.game.rules


def _key(tap: Tap, live: Live) -> Key:
    key = keys_of(type(live.table.game.rules)).get(tap.arg(1))
    if key is None:
        raise Refused("unknown-button")
    return key


def _look(tap: Tap, table: Table) -> Look:
    return Look(tap.words, table.suits)


def _editing(tap: Tap, table: Table) -> Editing:
    settled = {
        "base": not may_see_base(table, tap.user),
        "secret_rules": not is_fresh(table),
        "variant": holds_secrets(table),
    }
    return Editing(table.id, table.game.rules, _look(tap, table), frozenset(key for key in settled if settled[key]))


def _card(tap: Tap, table: Table, note: str = "") -> Screen:
    seated, may_change = table.seat_of(tap.user) is not None, not why_not_set_rules(table, tap.user)
    return card.at_table(table.id, table.game.rules, _look(tap, table), seated=seated, may_change=may_change, note=note)

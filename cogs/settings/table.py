"""Reading and changing a table's rules."""

from collections.abc import Mapping

from cogs.core.base import Cog, action, command
from cogs.core.form_cache import FormCache
from cogs.core.services import Services
from cogs.core.workers import READING, TRIAL
from cogs.delivery.tap import Tap
from cogs.mao.settings import base_rules
from cogs.mao.settings.base_readers import readable_at
from cogs.settings.catalog import PresetCatalog
from cogs.settings.defaults import name_rules, opening_settings
from cogs.settings.screens import controls, editor, errors
from cogs.settings.screens import summary as card
from cogs.settings.screens.controls import Editing
from cogs.settings.screens.pages import card_page, is_page, page_of
from cogs.ui.components import Screen
from cogs.ui.confirm import back_to, question, sure
from cogs.ui.escape import one_line, plain
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.base.events import Refused
from engine.base.round import MIN_PLAYERS
from engine.mao.evening.settings import is_variant_settled, may_change_base
from engine.mao.evening.state import read_base
from engine.mao.options import MAX_RULES, Options
from engine.mao.rules.builder.base_rules import Doubt, Reworded, reworded
from engine.mao.trials.trial import preview
from engine.maumau.settings.card_keys import card_key, split_card_key
from engine.maumau.settings.card_rule import GROUPS, CardRule
from engine.settings.errors import InvalidSetting
from engine.settings.keys import Key, keys_of
from engine.settings.presets import changed, flat, key_named, needed_for, without_repeats
from engine.table.hosting import why_not_set_settings
from engine.table.settings import ChangeSettings, SetSettings, is_fresh
from engine.table.stakes import why_not
from engine.table.state import Table
from storage import authors
from storage.tables import LiveTable


class TableSettings(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._forms = FormCache()
        self._being_read: set[int] = set()  # The people whose base rules are with a worker.

    @command("rules")
    async def show(self, tap: Tap) -> None:
        if live := await self.services.tables.in_channel(tap.channel):
            await tap.send_private(_card(tap, live.table))
            return
        catalog = await PresetCatalog.of(self.services, tap.guild)
        rules, suits = await opening_settings(self.services.db, catalog, tap.channel)
        await tap.send_private(card.without_table(rules, Style(tap.words, suits, presets=catalog.saved())))

    @action("rules")
    async def open(self, tap: Tap) -> None:
        live = await self.table(tap)
        if not tap.on_private:
            await self.services.responder.board(tap, live)
        await tap.send_private(await self._screen(tap, live))

    @action("rules-home")
    async def home(self, tap: Tap) -> None:
        await tap.update(await self._screen(tap, await self.table(tap)))

    @action("rules-page")
    async def turn_to(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            page = "".join(tap.values) or tap.arg(1)
            if not is_page(live.table.game.kind, page):
                raise Refused("unknown-button")
            await tap.update(await self._screen(tap, live, page))

    @action("rules-preset")
    async def pick_preset(self, tap: Tap) -> None:
        live = await self.table(tap)
        catalog, table = await PresetCatalog.of(self.services, tap.guild), live.table
        preset = catalog.with_handle("".join(tap.values) or tap.arg(0))
        refusal: str | None = "preset-gone"
        if preset:
            move = SetSettings(tap.user, preset.rules, catalog.name_for(preset.rules, preset.name))
            if not (catalog.holds(table.game.rules) or sure("rules") in tap.args or why_not(table, move)):
                asked = tap.words("confirm-preset", name=plain(preset.label(tap.words)))
                await _ask(tap, asked, preset.suggestion(tap.words), preset.handle, sure("rules"))
                return
            refusal = await self.attempt(tap, live, move)
        await tap.update(await self._screen(tap, live, note=tap.note_for(refusal)))

    @action("rules-set")
    async def set_key(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            key = _key(tap, live)
            if key.many and split_card_key(key.name):
                if not set(tap.values) <= GROUPS.keys():
                    raise Refused("unknown-button")
                await self._change(tap, live, key.name, {key.name: tuple(filter(tap.values.__contains__, GROUPS))})
                return
            values, word = controls.listed(key), "".join(tap.values) or tap.arg(2)
            if word not in values:
                raise Refused("unknown-button")
            if key.name == "base" and _with_open_base(tap, live.table).base and sure("base") not in tap.args:
                await _ask(tap, tap.words("confirm-base"), tap.words(f"ruleset-base-{word}"), *tap.args, sure("base"))
            else:
                rules = live.table.game.rules
                others = needed_for(rules, key.name, values[word])
                note = errors.also_changed(_style(tap, live.table), rules, others)
                is_made = await self._change(tap, live, key.name, {key.name: values[word], **others}, note=note)
                if is_made and key.name == "base":
                    self._forms.drop(tap.user, tap.table_id, self._forms.of(tap.user, tap.table_id))

    @action("rules-reset")
    async def reset_cards(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            if not is_page(live.table.game.kind, card_page(tap.arg(1))):
                raise Refused("unknown-button")
            keys = [card_key(tap.arg(1), field) for field in keys_of(CardRule)]
            await self._change(tap, live, keys[0], dict.fromkeys(keys))

    @action("rules-ask")
    async def ask_numbers(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            name = _key(tap, live).name
            if (form := controls.number_form(_editing(tap, live.table), name)).fields:
                await tap.ask(form)
            else:  # Another change has made this key irrelevant since the button was drawn.
                await tap.update(await self._screen(tap, live, page_of(live.table.game.kind, name)))

    @action("rules-numbers")
    async def set_numbers(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            name, keys = _key(tap, live).name, [_key(tap, live, each) for each in tap.fields]
            try:
                values = {key.name: key.read(tap.fields[key.name].strip() or "off" * key.number) for key in keys}
            except InvalidSetting as fault:
                await self._complain(tap, live, name, fault)
            else:
                await self._change(tap, live, name, values)

    @action("rules-write")
    async def ask_base(self, tap: Tap) -> None:
        if live := await self._editable(tap):
            table, rules = live.table, _with_open_base(tap, live.table)
            shown = (await readable_at(self.services, table, tap.user)).sentences
            typed = self._forms.of(tap.user, tap.table_id).get("base") or "\n".join(map(one_line, shown))
            if len(typed) > editor.MAX_TYPED:
                raise Refused("base-too-long")
            await tap.ask(editor.base_form(_editing(tap, table), typed, replaces_secret=bool(rules.base) and not shown))

    @action("rules-base")
    async def set_base(self, tap: Tap) -> None:
        typed = tap.fields.get("base", "").strip()
        await self._take_base(tap, typed)

    @action("rules-reading")
    async def pick_reading(self, tap: Tap) -> None:
        # The form's cache holds the whole text as each reading on offer would make it.
        picked = self._forms.of(tap.user, tap.table_id).get(tap.arg(1))
        if picked is None:
            raise Refused("base-forgotten")
        await self._take_base(tap, picked, was_reworded=True)

    @action("rules-export")
    async def export(self, tap: Tap) -> None:
        table = (await self.table(tap)).table
        table.seated(tap.user)
        rules = await readable_at(self.services, table, tap.user)
        await tap.send_private(card.exported(table.game.kind, rules, tap.words, is_whole=rules == table.game.rules))

    @action("rules-close")
    async def close(self, tap: Tap) -> None:
        """Delete the rules message, so that the hand is at the bottom of the channel again."""
        await tap.dismiss()

    async def _take_base(self, tap: Tap, text: str, *, was_reworded: bool = False) -> None:
        """One text is read at a time for each person, so that an older one cannot overtake a newer."""
        self._forms.keep(tap.user, tap.table_id, {"base": text})
        if tap.user in self._being_read:
            raise Refused("still-working")
        self._being_read.add(tap.user)
        try:
            if live := await self._editable(tap):
                await self._read_base(tap, live, text, was_reworded)
        finally:
            self._being_read.remove(tap.user)

    async def _read_base(self, tap: Tap, live: LiveTable, text: str, was_reworded: bool) -> None:
        """Set the base rules, unless a line is no rule or its author must first say what it means."""
        rules, run = _with_open_base(tap, live.table), self.services.workers.run
        typed = tuple(one_line(line) for line in text.splitlines() if line.strip())
        lines, doubt = Reworded(typed)
        if len(typed) <= MAX_RULES:
            lines, doubt = await run(reworded, typed, tap.words.language, budget=READING, owner=live, person=tap.user)
        if doubt:
            await self._ask_for_reading(tap, live, lines, doubt)
            return
        try:
            read = await run(changed, rules, {"base": "\n".join(lines)}, budget=READING, owner=live, person=tap.user)
        except InvalidSetting as fault:
            await self._complain(tap, live, "base", fault)
            return
        summary = None
        if was_reworded or lines != typed:
            understood = await run(read_base, lines, budget=READING, owner=live, person=tap.user)
            summary = base_rules.understood(_editing(tap, live.table), understood)
        await self.services.db.write(*authors.noting_reader(tap.guild, tap.user, read.sentences))
        if await self._change(tap, live, "base", {"base": flat(read)["base"]}, summary):
            self._forms.drop(tap.user, tap.table_id, {"base": text})

    async def _ask_for_reading(self, tap: Tap, live: LiveTable, lines: tuple[str, ...], doubt: Doubt) -> None:
        texts = {
            f"{tap.interaction.id}.{place}": "\n".join((*lines[: doubt.place], each, *lines[doubt.place + 1 :]))
            for place, each in enumerate(doubt.sentences)
        }
        self._forms.keep(tap.user, tap.table_id, {"base": "\n".join(lines), **texts})
        run, players = self.services.workers.run, max(len(live.table.staying()), MIN_PLAYERS)
        previews = [
            await run(preview, each.rule, players, 0, budget=TRIAL, owner=live, person=tap.user)
            for each in doubt.readings
        ]
        await tap.update(base_rules.question(_editing(tap, live.table), lines[doubt.place], doubt, previews, texts))

    async def _editable(self, tap: Tap) -> LiveTable | None:
        """The table, if the tapped page still applies. If not, answer the tap with the reason and return None."""
        live = await self.table(tap)
        other_game = "other-game" if tap.arg(0) != live.table.game.kind else None
        if reason := why_not_set_settings(live.table, tap.user) or other_game:
            await tap.update(await self._screen(tap, live, note=tap.words.refusal(reason)))
            return None
        return live

    async def _change(
        self,
        tap: Tap,
        live: LiveTable,
        key: str,
        values: Mapping[str, object],
        summary: Screen | None = None,
        note: str = "",
    ) -> bool:
        """Says whether the change was made. If so, `summary` is shown in place of the key's page, or `note` on it."""
        game = live.table.game.kind
        if tap.arg(0) != game:
            raise Refused("other-game")
        try:
            refusal = await self.attempt(
                tap, live, ChangeSettings(tap.user, game, without_repeats(live.table.game.rules, values))
            )
        except InvalidSetting as fault:
            await self._complain(tap, live, key, fault)
            return False
        await name_rules(self.services, live)
        if summary is None or tap.note_for(refusal):
            summary = await self._screen(tap, live, page_of(game, key), tap.note_for(refusal) or note)
        await tap.update(summary)
        return refusal is None

    async def _complain(self, tap: Tap, live: LiveTable, key: str, fault: InvalidSetting) -> None:
        table = live.table
        if tap.arg(0) != table.game.kind:
            raise Refused("other-game")
        note = errors.in_editor(_style(tap, table), fault)
        await tap.update(await self._screen(tap, live, page_of(table.game.kind, key), note))

    async def _screen(self, tap: Tap, live: LiveTable, page: str = "", note: str = "") -> Screen:
        """The editor for whoever may use it, and the card for everyone else."""
        if why_not_set_settings(live.table, tap.user):
            return _card(tap, live.table, note)
        if is_page(live.table.game.kind, page):
            return editor.page(_editing(tap, live.table), page, note)
        catalog, table = await PresetCatalog.of(self.services, tap.guild), live.table
        possible = [preset for preset in catalog.presets if not why_not(table, SetSettings(tap.user, preset.rules))]
        return editor.home(_editing(tap, table), possible, note)


async def _ask(tap: Tap, text: str, label: str, *args: str) -> None:
    """Ask before the table's own rules are replaced. The button repeats the tap's action with `args`."""
    back = back_to(tap.words, component_id(tap.table_id, "rules-home"))
    await tap.update(question(text, label, component_id(tap.table_id, tap.action, *args), back))


def _with_open_base(tap: Tap, table: Table) -> Options:
    if not isinstance(table.game.rules, Options) or not may_change_base(table, tap.user):
        raise Refused("evening-begun" if tap.user == table.host else "host-only")
    return table.game.rules


def _key(tap: Tap, live: LiveTable, name: str = "") -> Key:
    key = key_named(live.table.game.rules, name or tap.arg(1))
    if key is None:
        raise Refused("unknown-button")
    return key


def _style(tap: Tap, table: Table) -> Style:
    return Style(tap.words, table.suits).at(table)


def _editing(tap: Tap, table: Table) -> Editing:
    settled = {
        "base": not may_change_base(table, tap.user),
        "secret_rules": not is_fresh(table),
        "variant": isinstance(table.game.rules, Options) and is_variant_settled(table),
    }
    return Editing(table.id, table.game.rules, _style(tap, table), frozenset(key for key in settled if settled[key]))


def _card(tap: Tap, table: Table, note: str = "") -> Screen:
    seated, may_change = table.seat_of(tap.user) is not None, not why_not_set_settings(table, tap.user)
    return card.at_table(
        table.id, table.game.rules, _style(tap, table), seated=seated, may_change=may_change, note=note
    )

"""A server's presets and its default, for those who manage the server."""

import re
from pathlib import PurePath

import discord

from cogs.core.base import Cog, House, action, command
from cogs.core.catalog import Shelf
from cogs.core.defaults import opening_rules
from cogs.core.form_cache import Unsent
from cogs.core.router import refusal
from cogs.core.tap import Tap
from cogs.delivery import discord_api as wire
from cogs.ui.kit.style import Look
from cogs.ui.settings import card
from cogs.ui.settings import errors as faults
from cogs.ui.settings import server as settings
from cogs.ui.settings.presets import Preset
from engine.protocol import Refused
from engine.settings.errors import BadRules
from engine.settings.presets import Rules, from_toml
from engine.settings.text import MAX_BYTES
from engine.table.hosting import rules_for
from storage import presets


class ServerSettings(Cog):
    def __init__(self, house: House) -> None:
        super().__init__(house)
        self._unsent = Unsent()

    @command("settings")
    async def open(self, tap: Tap, file: discord.Attachment | None = None) -> None:
        shelf = await self._shelf(tap)
        if file is None:
            await self._home(tap)
            return
        try:
            name = shelf.free_name(PurePath(file.filename).stem)
            await self._import(tap, name, await _download(file))
        except (BadRules, Refused) as error:
            await self._home(tap, _complaint(tap, error))

    @action("settings-home")
    async def home(self, tap: Tap) -> None:
        await self._home(tap)

    @action("settings-open")
    async def open_preset(self, tap: Tap) -> None:
        await self._page(tap, (await self._own(tap)).name)

    @action("settings-default")
    async def choose_default(self, tap: Tap) -> None:
        shelf = await self._shelf(tap)
        if tap.values == [settings.NO_DEFAULT]:
            await presets.clear_default(self.house.db, tap.guild)
        elif preset := shelf.with_handle("".join(tap.values)):
            await presets.set_default(self.house.db, tap.guild, preset.name)
        else:
            raise Refused("preset-gone")
        await self._home(tap)

    @action("settings-make-default")
    async def make_default(self, tap: Tap) -> None:
        preset = await self._own(tap)
        await presets.set_default(self.house.db, tap.guild, preset.name)
        await self._page(tap, preset.name)

    @action("settings-save")
    async def ask_name(self, tap: Tap) -> None:
        _check_manager(tap)
        await tap.ask(settings.save_form(tap.words))

    @action("settings-saved")
    async def save(self, tap: Tap) -> None:
        name = (await self._shelf(tap)).new_name(tap.fields.get("name", ""))
        rules, note = await self._rules_here(tap)
        await presets.add(self.house.db, tap.guild, name, rules)
        await self._page(tap, name, note)

    @action("settings-paste")
    async def ask_text(self, tap: Tap) -> None:
        _check_manager(tap)
        await tap.ask(settings.paste_form(tap.words, self._unsent.of((tap.guild, tap.user))))

    @action("settings-pasted")
    async def paste(self, tap: Tap) -> None:
        _check_manager(tap)
        typed = {field: tap.fields.get(field, "") for field in ("name", "text")}
        self._unsent.keep((tap.guild, tap.user), typed)
        try:
            name = (await self._shelf(tap)).new_name(typed["name"])
            await self._import(tap, name, typed["text"].encode(errors="replace"))
        except (BadRules, Refused) as error:
            await self._home(tap, f"{_complaint(tap, error)} {tap.words('settings-text-kept')}")
        else:
            self._unsent.drop((tap.guild, tap.user))

    @action("settings-export")
    async def export(self, tap: Tap) -> None:
        preset = await self._own(tap)
        name = "-".join(re.findall(r"[A-Za-z0-9]+", preset.name)) or preset.game  # Discord drops other letters.
        await tap.whisper(card.as_file(name, preset.rules, tap.words("ruleset-exported")))

    @action("settings-rename")
    async def ask_new_name(self, tap: Tap) -> None:
        await tap.ask(settings.rename_form(tap.words, await self._own(tap)))

    @action("settings-renamed")
    async def rename(self, tap: Tap) -> None:
        preset = await self._own(tap)
        name = (await self._shelf(tap)).without(preset).new_name(tap.fields.get("name", ""))
        await presets.rename(self.house.db, tap.guild, preset.name, name)
        await self._page(tap, name)

    @action("settings-overwrite")
    async def ask_to_overwrite(self, tap: Tap) -> None:
        preset, (rules, _) = await self._own(tap), await self._rules_here(tap)
        await tap.update(settings.question(Look(tap.words), preset, "overwrite", rules))

    @action("settings-overwrite-yes")
    async def overwrite(self, tap: Tap) -> None:
        preset, (rules, note) = await self._own(tap), await self._rules_here(tap)
        await presets.replace(self.house.db, tap.guild, preset.name, rules)
        await self._page(tap, preset.name, note)

    @action("settings-delete")
    async def ask_to_delete(self, tap: Tap) -> None:
        await tap.update(settings.question(Look(tap.words), await self._own(tap), "delete"))

    @action("settings-delete-yes")
    async def delete(self, tap: Tap) -> None:
        await presets.delete(self.house.db, tap.guild, (await self._own(tap)).name)
        await self._home(tap)

    async def _shelf(self, tap: Tap) -> Shelf:
        """Whatever reads or changes the settings starts here, so the permission is checked on every tap."""
        _check_manager(tap)
        return await Shelf.of(self.house, tap.guild)

    async def _own(self, tap: Tap) -> Preset:
        """The server's preset that was chosen from a menu, or that a button belongs to."""
        preset = (await self._shelf(tap)).with_handle("".join(tap.values or tap.args[-1:]))
        if preset is None or preset.source != "server":
            raise Refused("preset-gone")
        return preset

    async def _rules_here(self, tap: Tap) -> tuple[Rules, str]:
        """The channel's rules as this person may keep them, and what to say once they are saved."""
        if live := await self.house.tables.in_channel(tap.channel):
            rules = rules_for(live.table, tap.user)
            return rules, tap.words("settings-saved" if rules == live.table.game.rules else "settings-saved-no-base")
        rules, _ = await opening_rules(self.house.db, await self._shelf(tap), tap.channel)
        return rules, tap.words("settings-saved")

    async def _import(self, tap: Tap, name: str, data: bytes) -> None:
        await presets.add(self.house.db, tap.guild, name, await self.house.workers.run(from_toml, data))
        await self._page(tap, name, tap.words("settings-saved"))

    async def _home(self, tap: Tap, note: str = "") -> None:
        shelf, (here, _) = await self._shelf(tap), await self._rules_here(tap)
        await tap.update(settings.home(Look(tap.words), shelf.presets, shelf.default, here, note))

    async def _page(self, tap: Tap, name: str, note: str = "") -> None:
        shelf = await self._shelf(tap)
        preset = shelf.named(name)
        if preset is None:
            raise Refused("preset-gone")
        await tap.update(settings.page(Look(tap.words), preset, preset == shelf.default, note))


def _check_manager(tap: Tap) -> None:
    permissions = tap.interaction.permissions
    if not (permissions.manage_guild or permissions.administrator):
        raise Refused("managers-only")


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MAX_BYTES:
        raise BadRules("too-big", high=MAX_BYTES // 1024)
    try:
        return await wire.deliver(file.read())
    except wire.Undelivered:
        raise Refused("not-downloaded") from None


def _complaint(tap: Tap, error: BadRules | Refused) -> str:
    problem = faults.in_file(tap.words, error) if isinstance(error, BadRules) else refusal(tap.words, error)
    return f"⚠️ {problem}\n{tap.words('ruleset-unchanged')}"

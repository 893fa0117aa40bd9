"""A server's presets and its default."""

from collections.abc import Mapping, Sequence
from typing import Literal

from cogs.ui.kit.components import Button, Form, Option, Screen, Style, Text, TextBox, lines, row, screen, small
from cogs.ui.kit.escape import plain
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from cogs.ui.settings import card
from cogs.ui.settings.editor import MAX_TYPED
from cogs.ui.settings.presets import MAX_NAME, Preset, preset_menus
from cogs.ui.table.lobby import rules_name
from engine.settings.presets import Rules, game_of

NO_DEFAULT = "none"


def home(look: Look, presets: Sequence[Preset], default: Preset | None, here: Rules, note: str = "") -> Screen:
    """`here` are the channel's rules."""
    words = look.words
    defaults = [
        Option(words("settings-no-default"), NO_DEFAULT, chosen=default is None),
        *(preset.option(words, preset == default) for preset in presets),
    ]
    own = [preset.option(words)._replace(description="") for preset in presets if preset.source == "server"]
    return screen(
        f"### {words('settings-title')}",
        note,
        lines((f"**{words('settings-default')}**", small(words("settings-default-hint")))),
        *preset_menus(words("settings-default"), 0, "settings-default", defaults),
        words("settings-own", count=len(own)),
        *preset_menus(words("settings-open"), 0, "settings-open", own),
        small(_here(look, here)),
        row(_button(words, "save", style=Style.BLUE), _button(words, "paste")),
    )


def page(look: Look, preset: Preset, is_default: bool, note: str = "") -> Screen:
    words, handle = look.words, preset.handle
    about = (words(f"game-{preset.game}"), words("settings-is-default") if is_default else "")
    return screen(
        lines((f"### {plain(preset.name)}", " · ".join(filter(None, about)))),
        card.summary(preset.rules, look),
        note,
        row(None if is_default else _button(words, "make-default", handle), _button(words, "export", handle)),
        row(_button(words, "rename", handle), _button(words, "overwrite", handle), _button(words, "delete", handle)),
        row(_button(words, "home", style=Style.BLUE)),
        colour=card.colour_of(preset.rules),
    )


def question(look: Look, preset: Preset, deed: Literal["delete", "overwrite"], here: Rules | None = None) -> Screen:
    words = look.words
    yes = Button(words(f"settings-{deed}"), component_id(0, f"settings-{deed}-yes", preset.handle), Style.RED)
    no = Button(words("settings-keep"), component_id(0, "settings-open", "kept", preset.handle))
    asked = words(f"settings-{deed}-question", name=plain(preset.name))
    return screen(lines((asked, small(_here(look, here)) if here else None)), row(yes, no))


def save_form(words: Words) -> Form:
    return Form(words("settings-save-title"), component_id(0, "settings-saved"), (_name_box(words, ""),))


def rename_form(words: Words, preset: Preset) -> Form:
    id = component_id(0, "settings-renamed", preset.handle)
    return Form(words("settings-rename"), id, (_name_box(words, preset.name),))


def paste_form(words: Words, typed: Mapping[str, str]) -> Form:
    example = 'preset = "school"\nhand = 6'
    text = TextBox(words("settings-paste-box"), "text", MAX_TYPED, typed.get("text", ""), example, long=True)
    fields = (_name_box(words, typed.get("name", "")), text, Text(small(words("settings-paste-hint"))))
    return Form(words("settings-paste-title"), component_id(0, "settings-pasted"), fields)


def _here(look: Look, rules: Rules) -> str:
    return look.words("settings-here", game=look.words(f"game-{game_of(rules)}"), rules=rules_name(rules, look))


def _name_box(words: Words, name: str) -> TextBox:
    return TextBox(words("settings-name"), "name", MAX_NAME, name)


def _button(words: Words, action: str, *args: object, style: Style = Style.GREY) -> Button:
    return Button(words(f"settings-{action}"), component_id(0, f"settings-{action}", *args), style)

"""A server's presets and its default."""

from collections.abc import Mapping, Sequence
from typing import Literal

from cogs.settings.screens import summary
from cogs.settings.screens.editor import MAX_TYPED
from cogs.settings.screens.names import game_name, variant_line
from cogs.settings.screens.presets import MAX_NAME, Preset, preset_menus
from cogs.ui import confirm
from cogs.ui.components import (
    Button,
    ButtonColour,
    Divider,
    Form,
    Option,
    Screen,
    Text,
    TextBox,
    lines,
    row,
    screen,
    small,
)
from cogs.ui.escape import plain
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.settings.model import GameSettings
from storage.presets import MAX_PRESETS

NO_DEFAULT = "none"


def home(style: Style, presets: Sequence[Preset], default: Preset | None, here: GameSettings, note: str = "") -> Screen:
    """The first page of a server's settings. `here` holds the rules of the channel in which it was opened."""
    words = style.words
    defaults = [
        Option(words("settings-no-default"), NO_DEFAULT, chosen=default is None),
        *(preset.option(words, preset == default) for preset in presets),
    ]
    own = [preset.option(words)._replace(description="") for preset in presets if preset.source == "server"]
    adding = (_button(words, "save", colour=ButtonColour.BLUE), _button(words, "paste"))
    return screen(
        f"### {words('settings-title')}",
        note,
        lines((f"**{words('settings-default')}**", small(words("settings-default-hint")))),
        *preset_menus(words("settings-default"), 0, "settings-default", defaults),
        words("settings-own", count=len(own)),
        *preset_menus(words("settings-open"), 0, "settings-open", own),
        small(lines((_here(style, here), words.refusal("too-many-presets") if len(own) >= MAX_PRESETS else None))),
        row(*(each._replace(disabled=len(own) >= MAX_PRESETS) for each in adding)),
        Divider(),
        row(Button(words("button-daily-settings"), component_id(0, "daily-settings"))),
    )


def page(style: Style, preset: Preset, is_default: bool, note: str = "") -> Screen:
    words, handle = style.words, preset.handle
    about = (game_name(preset.rules, words), words("settings-is-default") if is_default else "")
    return screen(
        lines((f"### {plain(preset.name)}", " · ".join(filter(None, about)))),
        summary.summary(preset.rules, style),
        note,
        row(None if is_default else _button(words, "make-default", handle), _button(words, "export", handle)),
        row(_button(words, "rename", handle), _button(words, "overwrite", handle), _button(words, "delete", handle)),
        row(_button(words, "home", colour=ButtonColour.BLUE)),
        colour=summary.colour_of(preset.rules),
    )


def question(
    style: Style, preset: Preset, deed: Literal["delete", "overwrite"], here: GameSettings | None = None
) -> Screen:
    words = style.words
    yes = component_id(0, f"settings-{deed}-yes", preset.handle)
    no = Button(words("settings-keep"), component_id(0, "settings-open", "kept", preset.handle))
    asked = words(f"settings-{deed}-question", name=plain(preset.name))
    text = lines((asked, small(_here(style, here)) if here else None))
    return confirm.question(text, words(f"settings-{deed}"), yes, no)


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


def _here(style: Style, rules: GameSettings) -> str:
    return style.words("settings-here", game=game_name(rules, style.words), rules=variant_line(rules, style))


def _name_box(words: Words, name: str) -> TextBox:
    return TextBox(words("settings-name"), "name", MAX_NAME, name)


def _button(words: Words, action: str, *args: object, colour: ButtonColour = ButtonColour.GREY) -> Button:
    return Button(words(f"settings-{action}"), component_id(0, f"settings-{action}", *args), colour)

"""What every screen of the rule editor is drawn from."""

from typing import NamedTuple

from cogs.mao.purposes import Purpose
from cogs.ui.components import Button, ButtonColour
from cogs.ui.ids import component_id
from cogs.ui.style import Style
from engine.mao.rules import Rule, read_back
from engine.mao.rules.builder import Draft, MenuStep, step_after

_LONGEST_SHOWN = 900  # A read-back can be much longer than what was typed.


class EditorContext(NamedTuple):
    table: int  # The table's id, or whatever the button that opened the editor had in its place.
    style: Style
    purpose: Purpose
    draft: Draft
    tries: int  # How often a rule may still be submitted. It is 0 unless this person may add a rule now.
    one_pack: bool = False  # Whether the table is so small that it plays with a single pack.
    slow: bool = False  # Whether it is a slow table.

    @property
    def step(self) -> MenuStep:
        return step_after(self.draft.path, self.purpose.menus)

    def id(self, action: str, *args: object) -> str:
        return component_id(self.table, f"editor-{action}", self.purpose.name, self.draft.revision, *args)

    def button(self, action: str, colour: ButtonColour = ButtonColour.GREY, label: str = "") -> Button:
        """A button for `action`, labelled with the message `editor-LABEL`, or else `editor-ACTION`."""
        return Button(self.style.words(f"editor-{label or action}"), self.id(action), colour)


def written(style: Style, rule: Rule | str, most: int = _LONGEST_SHOWN) -> str:
    """A rule's sentence or an honour rule's text, capitalised and escaped for use in markdown."""
    text = rule if isinstance(rule, str) else read_back(rule, style.words.language)
    return style.quote(text[:1].upper() + text[1:], most)

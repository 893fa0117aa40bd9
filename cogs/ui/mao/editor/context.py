"""What every screen of the rule editor is drawn from."""

from typing import NamedTuple

from cogs.ui.kit.components import Button, Style
from cogs.ui.kit.ids import component_id
from cogs.ui.kit.style import Look
from engine.mao.builder import Draft, Purpose
from engine.mao.language import Rule, read_back

_LONGEST_SHOWN = 900  # A read-back can be much longer than what was typed.


class Desk(NamedTuple):
    table: int
    look: Look
    purpose: Purpose
    draft: Draft
    tries: int  # That the trial still allows. 0 if it is not this person's turn to add a rule.

    def id(self, action: str, *args: object) -> str:
        return component_id(self.table, f"editor-{action}", self.purpose, self.draft.revision, *args)

    def button(self, action: str, style: Style = Style.GREY, label: str = "") -> Button:
        """Its label is the message `editor-LABEL`, or else `editor-ACTION`."""
        return Button(self.look.words(f"editor-{label or action}"), self.id(action), style)


def written(look: Look, rule: Rule | str) -> str:
    """A rule, or any text that stands for one, for markdown."""
    text = rule if isinstance(rule, str) else read_back(rule, look.words.language)
    return look.quote(text[:1].upper() + text[1:], _LONGEST_SHOWN)

"""Rules from real tables, built by tapping through the editor's menus. `bench.mao_rules` prints the figures."""

from pathlib import Path
from typing import NamedTuple

from cogs.mao.purposes import RULE
from cogs.mao.screens.editor import menus
from cogs.mao.screens.editor.context import EditorContext
from cogs.ui.components import Menu, Row
from cogs.ui.i18n import Words
from cogs.ui.style import Style
from engine.mao.rules import Rule
from engine.mao.rules.builder import SAY, Draft, MenuStep, step_after

_CONTEXT = EditorContext(1, Style(Words("en")), RULE, Draft(), tries=3)
_TAPS_AROUND = 3  # Every rule also takes the taps on Add a rule, Build it and Keep it.


class Built(NamedTuple):
    rule: Rule
    taps: int


def paths() -> dict[str, list[str]]:
    lines = Path(__file__).with_name("mao-menus.tsv").read_text(encoding="utf-8").splitlines()
    return {id: answers for id, *answers in (line.split("\t") for line in lines)}


def build(answers: list[str]) -> Built:
    """Raises ValueError unless each answer is on the screen that the ones before it lead to."""
    step, taps = step_after(()), _TAPS_AROUND
    for answer in answers:
        taps += _taps_for(step, answer.partition(":")[0])
        step = step_after((*step.path, answer))
    if step.rule is None or list(step.path) != answers:
        raise ValueError(f"{answers} is no whole rule")
    return Built(step.rule, taps)


def _taps_for(step: MenuStep, choice: str) -> int:
    """Count the taps for a choice. A button takes one; opening a menu or submitting a phrase takes one more."""
    label = menus.label(_CONTEXT.style, choice, step.question)
    for part in [menus.menu(_CONTEXT, step)] if step.rule else menus.question(_CONTEXT, step).parts:
        if isinstance(part, Row) and label in (button.label for button in part.buttons):
            return 1 + (choice == SAY)
        if isinstance(part, Menu) and label in (option.label for option in part.options):
            return 2
    raise ValueError(f"{choice} is not on offer after {step.path}")

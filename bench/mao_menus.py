"""Rules from real tables, built by tapping through the editor's menus. `bench.mao_rules` prints the figures."""

from pathlib import Path
from typing import NamedTuple

from cogs.ui.kit.components import Menu, Row
from cogs.ui.kit.i18n import Words
from cogs.ui.kit.style import Look
from cogs.ui.mao.editor import menus as editor_menus
from cogs.ui.mao.editor.context import Desk
from engine.mao.builder import SAY, Draft, Step, step_after
from engine.mao.language import Rule

_DESK = Desk(1, Look(Words("en")), "rule", Draft(), tries=3)
_TAPS_AROUND = 3  # Add a rule, Build it, Keep it.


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


def _taps_for(step: Step, choice: str) -> int:
    """A button is one tap. A menu must be opened first, and a phrase submitted."""
    label = editor_menus.label(_DESK.look, choice)
    for part in [editor_menus.menu(_DESK, step)] if step.rule else editor_menus.question(_DESK, step).parts:
        if isinstance(part, Row) and label in (button.label for button in part.buttons):
            return 1 + (choice == SAY)
        if isinstance(part, Menu) and label in (option.label for option in part.options):
            return 2
    raise ValueError(f"{choice} is not on offer after {step.path}")

"""Writing a rule in the editor: the steps of its menus, and the draft that a person works on."""

from engine.mao.builder.cards import RANK_CHOICES, SUIT_CHOICES
from engine.mao.builder.draft import Draft, Ending, Purpose, Stop, read
from engine.mao.builder.questions import SAY, Path, Step, saying
from engine.mao.builder.rules import JOINTS, step_after

__all__ = [
    "JOINTS",
    "RANK_CHOICES",
    "SAY",
    "SUIT_CHOICES",
    "Draft",
    "Ending",
    "Path",
    "Purpose",
    "Step",
    "Stop",
    "read",
    "saying",
    "step_after",
]

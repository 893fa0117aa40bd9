"""Writing a rule in the editor: the steps of its menus, and the draft that a person works on."""

from engine.mao.rules.builder.cards import RANK_CHOICES, SUIT_CHOICES
from engine.mao.rules.builder.draft import AT_A_TABLE, Draft, Ending, ParseFailure, Purpose
from engine.mao.rules.builder.puzzle_menus import PUZZLE
from engine.mao.rules.builder.questions import SAY, MenuStep, Path, saying
from engine.mao.rules.builder.rules import JOINTS, step_after
from engine.mao.rules.builder.typed import with_sentence_read

__all__ = [
    "AT_A_TABLE",
    "JOINTS",
    "PUZZLE",
    "RANK_CHOICES",
    "SAY",
    "SUIT_CHOICES",
    "Draft",
    "Ending",
    "MenuStep",
    "ParseFailure",
    "Path",
    "Purpose",
    "saying",
    "step_after",
    "with_sentence_read",
]

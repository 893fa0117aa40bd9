"""Writing a rule in the editor: the steps of its menus, and the draft that a person works on."""

from engine.mao.rules.builder.draft import Advice, Draft, Ending, ParseFailure
from engine.mao.rules.builder.questions import SAY, MenuStep, saying
from engine.mao.rules.builder.rules import JOINTS, step_after

"""Writing a rule in the editor: the steps of its menus, and the draft that a person works on."""

from engine.mao.builder.draft import Draft, Ending, Purpose, Stop, read
from engine.mao.builder.questions import SAY, Path, Step, saying
from engine.mao.builder.rules import step_after

__all__ = ["SAY", "Draft", "Ending", "Path", "Purpose", "Step", "Stop", "read", "saying", "step_after"]

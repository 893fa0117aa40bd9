"""Converts a computer player's notes that an earlier release stored."""

from engine.base.stored import Json
from engine.mao.round.upgrade import upgrade_wanted


def upgrade_memory(memory: Json) -> Json:
    """A memory of format 1 or 2, as `ComputerMemory` reads it today."""
    for due in memory["round"]["dues"] if memory["round"] else ():
        due[2] = upgrade_wanted(due[2])
    return memory

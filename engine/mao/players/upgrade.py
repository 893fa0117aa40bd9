"""Converts a computer player's notes that an earlier release stored."""

from engine.base.stored import Json


def upgrade_memory(memory: Json) -> Json:
    """A memory of format 1 or 2, as `ComputerMemory` reads it today."""
    return memory

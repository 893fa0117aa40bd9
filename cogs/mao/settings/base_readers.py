"""Who may read a group's own base rules."""

from cogs.settings.readers import readers_of

__all__ = ["readers_of"]

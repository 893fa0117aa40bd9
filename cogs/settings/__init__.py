"""Changing a table's settings, and a server's presets and defaults."""

"""Screens for reading and setting a table's rules, and for a server's presets."""

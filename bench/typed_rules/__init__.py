"""Labelled lines, the command that fits the rule reader to them, and the one that measures it."""

"""Mao's pages in the rules editor, and a group's own base rules."""

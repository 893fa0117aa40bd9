"""Judging what players do: acts, the duties they bring, faults, penalties and deadlines."""

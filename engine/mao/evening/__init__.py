"""Mao at a table: the rounds of one evening, and the secret rules that they add."""

"""Mao: hidden rules, penalties and a referee."""

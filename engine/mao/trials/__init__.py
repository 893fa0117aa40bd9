"""Trying out a rule before it counts, and comparing a guess with it."""

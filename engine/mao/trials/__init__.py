"""Plays made-up rounds, to try a rule before it counts and to compare a guess with it."""

"""Finds the parts of a rule in a text, and the likeliest ways to account for all of its words."""

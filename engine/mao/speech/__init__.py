"""Matching what was said against what was due, and the phrases a table has heard."""

"""Mao at a person's pace: scripted players who see only their own screens, through the real cogs."""

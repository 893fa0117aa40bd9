"""Mao's screens."""

"""Mau-Mau's screens."""

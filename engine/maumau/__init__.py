"""Mau-Mau and its cousins."""

"""Mau-Mau, with every house rule."""

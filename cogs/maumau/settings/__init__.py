"""Mau-Mau's pages in the rules editor."""

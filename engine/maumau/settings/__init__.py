"""Mau-Mau's house rules, and the card table that is compiled from them."""

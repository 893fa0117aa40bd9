"""Splits a text into words, and gives each the senses that it may have."""

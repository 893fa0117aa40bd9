"""The screens of the puzzle."""

"""The screens for writing and guessing a Mao rule."""

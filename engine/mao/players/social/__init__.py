"""Races and picks. No event tells what one did, so `results` works that out, and `outcomes` states it as a rule."""

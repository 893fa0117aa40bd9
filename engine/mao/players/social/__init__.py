"""Races and picks. No event tells what one did, so `results` works that out, and `outcomes` states it as a rule.

`races` sorts the cases for and against a race, so that `inference` can search for when it is run.
"""

"""Learns which cards fit, from cards that stood and cards that went back.

`forms` lists the ways in which people combine the catalogue's simple conditions into a rule: with "and" or "or", as
"if … otherwise", or case by case. `space` keeps every combination that agrees with the evidence, which is called a
theory. Each has a prior weight, so the plainest theory that is left counts most.

Where no card goes back, `avoidance` suspects a ban from what the others never play, and `likelihood` weighs it.
"""

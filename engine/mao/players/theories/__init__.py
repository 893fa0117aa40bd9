"""Learns which cards fit, from cards that stood and cards that went back.

`atoms` lists some 650 simple conditions, and `forms` the ways in which people combine them into a rule: with "and" or
"or", as "if … otherwise", or case by case. `theories` keeps every combination that agrees with the evidence. Each has a
prior weight, so the plainest theory that is left counts most.
"""

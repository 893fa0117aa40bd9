"""Mao for one: find the secret rule that decides which cards may be added to a line.

`state` holds a puzzle and its three moves. The ordinary rulebook judges each card (`lines`), `refuting` compares a
guess with the rule, `findings` holds it against the board, and `evidence` says whether the board could have led to it.
`generation` makes up fair rules, and `days` says which puzzle belongs to which date. A guess is written in Mao's
editor, with `menus`.
"""

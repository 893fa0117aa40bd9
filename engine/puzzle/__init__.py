"""Mao for one: find the secret rule that decides which cards may be added to a line.

`state` holds a puzzle and its moves, and `hints` what can be bought for plays. The ordinary rulebook judges each card
(`lines`), `refuting` compares a guess with the rule, `findings` holds it against the board, and `evidence` says whether
the board could have led to it. A guess is written in Mao's editor, with `menus`.

`days` says which level a date has, and `making` makes its puzzle. For that, `generation` picks a fair and fresh rule
from `kinds`, by the comparisons in `behaviour`, and the `solver` sets the par.
"""

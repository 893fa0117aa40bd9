"""A guess at which cards fit, as in the puzzle, and the cards that it does not mention.

People leave out the obvious half of a rule: "red goes on black" means that nothing else does, and "no face card on a
face card" means that everything else does. So those cards are read in three ways: they all go back, they all fit, or
they fit if they match the top card.
"""

from engine.mao.rules import Rule
from engine.mao.rules.model.outcomes import Forbid, Permit
from engine.mao.rules.model.rule import walk

NOTHING_FITS, ALL_FITS = Rule.of(Forbid()), Rule.of(Permit())


def completions(guess: Rule) -> tuple[tuple[Rule, ...], ...]:
    """The rules that the guess amounts to in each way, the likeliest first.

    A way is left out if it would let every card in, or none.
    """
    closed, open, matching = (NOTHING_FITS, guess), (ALL_FITS, guess), (guess,)
    kinds = {type(node) for node in walk(guess)}
    return (open,) * (Forbid in kinds) + (closed,) * (Permit in kinds) + (matching,)

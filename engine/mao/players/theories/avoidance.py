"""Suspects a ban from cards that the others never play, at a table where they know too much for any to go back.

The search in `likelihood` is slow, so it runs only after many new turns, and only if a quick count shows that some
simple class of plays is missing. In between, each new play is checked against the suspicion, and one can refute it.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log2

from engine.base.cards import Card, Suit
from engine.mao.players.memory import Belief, ComputerMemory, SeenDeed, Suspicion
from engine.mao.players.theories.likelihood import BIT, PACK, Turn, Turns, likeliest
from engine.mao.rules import Deed, Rulebook
from engine.mao.rules.model.outcomes import Forbid, Permit

_FEWEST_TURNS = 40
_GROWTH = 4  # It searches again when one in so many of the turns that it remembers is new.
_ODD_PLAYS = 8  # With so many that stood without fitting, a rule may have replaced matching.
# The bits by which a ban must beat chance, after paying for its own length, and by which it must beat a habit.
_OVER_CHANCE, _OVER_HABIT = 4, 10


def suspect(mind: ComputerMemory) -> Suspicion | None:
    """Bring the mind's suspicion up to date with its fresh cases."""
    old = mind.suspicion
    fresh = (case for case in mind.cases if case.fresh and case.sight.deed.card)
    if old and (old.era < mind.strike or any(_refutes(case, old) for case in fresh)):
        mind.suspicion = None
    if mind.round and mind.new_turns >= max(_FEWEST_TURNS // 2, len(mind.cases) // _GROWTH):
        mind.new_turns, book = 0, mind.round.book
        found = (_search(cases, book, mind.era) for cases in _stretches(mind))
        mind.suspicion = next(filter(None, found), mind.suspicion)
    return mind.suspicion


def _refutes(case: SeenDeed, suspicion: Suspicion) -> bool:
    if case.fits:
        return case.stood and suspicion.ban.applies(case.sight)
    return suspicion.permit is not None and suspicion.permit.applies(case.sight) != case.stood


def _stretches(mind: ComputerMemory) -> Iterator[list[SeenDeed]]:
    """The moves since a rule was struck, and then ever shorter stretches, as the ban may have been added since."""
    cases = [case for case in mind.cases if case.era >= mind.strike and case.sight.deed.kind != "penalty"]
    starts = [at for at, case in enumerate(cases[:-_FEWEST_TURNS]) if not at or case.era != cases[at - 1].era]
    longest = len(cases)
    for start in starts:
        if len(cases) - start <= longest or start == starts[-1]:
            yield cases[start:]
            longest = 2 * (len(cases) - start) // 3


def _search(cases: Sequence[SeenDeed], book: Rulebook, era: int) -> Suspicion | None:
    free = [turn for case in cases if (turn := _turn(case, book))]
    if len(free) < _FEWEST_TURNS or not (turns := Turns(free)).have_a_gap():
        return None
    stood = [case for case in cases if case.stood and case.sight.deed.card]
    for replaces in (True, False) if sum(not case.fits for case in stood) >= _ODD_PLAYS else (False,):
        found = likeliest(turns, [case.sight for case in stood if case.fits or replaces], replaces=replaces)
        if found is None or found.over_habit < _OVER_HABIT:
            continue
        # A theory that replaces matching has paid for its length with the plays that do not match.
        length = 0 if replaces else -log2(found.theory.weight)
        banned, allowed = found.theory.condition(fits=False), found.theory.condition()
        if found.over_chance - length < _OVER_CHANCE or isinstance(banned, bool) or isinstance(allowed, bool):
            continue
        permit = Belief("play", allowed, Permit(), sure=True) if replaces else None
        suspicion = Suspicion(Belief("play", banned, Forbid(), sure=False), permit, era)
        if not any(_refutes(case, suspicion) for case in cases if not case.stood):
            return suspicion
    return None


def _turn(case: SeenDeed, book: Rulebook) -> Turn | None:
    """None if the player had no free choice, or if it is the computer, which would only confirm its own suspicion."""
    sight = case.sight
    if case.unfree or not case.stood or sight.debt or not sight.suit:
        return None
    fitting = _fitting(book, (sight.first, *sight.pile)[-1], sight.suit)
    card = sight.deed.card
    return Turn(sight, fitting) if card is None or bool(BIT.get(card, 0) & fitting) == case.fits else None


@lru_cache(maxsize=2048)
def _fitting(book: Rulebook, top: Card, suit: Suit) -> int:
    """The cards that the known rules allow on this one, as far as they go by the top card alone."""
    memory = book.begin(top, 2)
    memory = memory if suit == top.suit else book.chosen(memory, "suit", suit)
    return sum(BIT[card] for card in PACK if book.judge(memory, Deed("play", 0, 5, True, card)).allowed)

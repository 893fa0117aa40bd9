"""Computer players for Mao. They know the base rules and their own, and learn the rest from what the table sees.

At each of its `cues`, a player takes three steps, of which the first two change its `memory`:

1. `tracker` reads the public events and stores a case for each deed (a play, a draw or a penalty): the table at that
   moment, whether the card stood, what was said (`listening`) and what it did to the turn (`order`).
   `social` works out what a race or a pick did.
2. `inference` collects, for each outcome that the known rules do not explain, the cases for and against it.
   `induction` searches combinations of the simple conditions in the `catalogue` for the one that separates them best.
   The result is a belief, which is an ordinary rule of the rule language. Where many cards have gone back, `theories`
   is asked first for one rule that explains them all. The puzzle's solver uses the same search. Where none
   go back, `theories` may still suspect a ban from what the others avoid.
3. `policy` chooses moves, words and accusations from what the known rules and the beliefs predict (`prediction`).

A player sees only a `briefing` and the events, never the round, so it cannot read a hand or a secret rule.
"""

from collections.abc import Sequence

from engine.base.events import Event, Level, Temperament
from engine.mao.players.briefing import Briefing, brief
from engine.mao.players.cues import Answer, Cue, Lull, granted
from engine.mao.players.inference import study
from engine.mao.players.manners import MANNERS
from engine.mao.players.memory import ComputerMemory
from engine.mao.players.policy import TEMPERS, Policy
from engine.mao.players.tracker import watch
from engine.mao.round.moves import Move


def follow(mind: ComputerMemory, events: Sequence[Event], briefing: Briefing, level: Level) -> None:
    """`events` are all that it has not seen yet. For an empty memory, they begin with the deal."""
    watch(mind, events, briefing, TEMPERS[level].capacity)


def learn(mind: ComputerMemory, events: Sequence[Event], briefing: Briefing, level: Level) -> None:
    follow(mind, events, briefing, level)
    study(mind)


def decide(
    mind: ComputerMemory, briefing: Briefing, level: Level, cue: Cue, seed: int, temperament: Temperament | None = None
) -> tuple[Move, ...]:
    assert mind.round is not None
    player = Policy(mind, mind.round, briefing, level, seed, MANNERS[temperament])
    if isinstance(cue, Answer):
        return tuple(player.answer(cue.act))
    if isinstance(cue, Lull):
        return (move,) if (move := player.take_turn(cue.seconds)) else ()
    return player.accuse(cue.act, cue.seats)

"""Computer players for Mao. They know the base rules and their own, and learn the rest from what the table sees.

`watching` makes a case of each deed, `study` finds the rules that explain the cases, and `conduct` acts on them.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine.mao.language import Rule
from engine.mao.moves import Move
from engine.players.mao.briefing import Briefing, brief
from engine.players.mao.cues import Answer, Cue, Lull, granted
from engine.players.mao.inference import study
from engine.players.mao.memory import Mind, from_notes, to_notes
from engine.players.mao.policy import TEMPERS, Player
from engine.players.mao.tracker import watch
from engine.players.maumau import Level
from engine.protocol import Event

__all__ = ["Briefing", "Cue", "Decision", "brief", "consult", "decide", "granted", "learn"]


class Decision(NamedTuple):
    notes: str  # To be given back next time.
    beliefs: tuple[Rule, ...]
    moves: tuple[Move, ...]


def consult(notes: str, events: Sequence[Event], briefing: Briefing, level: Level, cue: Cue, seed: int) -> Decision:
    """`events` are all since the notes were made, up to the briefing. Without notes, they begin with the deal."""
    mind = from_notes(notes)
    learn(mind, events, briefing, level)
    if mind.round is None:
        return Decision("", (), ())  # The notes were damaged. Next time it starts from the deal.
    beliefs = tuple(each.rule for each in mind.beliefs)
    return Decision(to_notes(mind), beliefs, decide(mind, briefing, level, cue, seed))


def learn(mind: Mind, events: Sequence[Event], briefing: Briefing, level: Level) -> None:
    watch(mind, events, briefing, TEMPERS[level].capacity)
    study(mind)


def decide(mind: Mind, briefing: Briefing, level: Level, cue: Cue, seed: int) -> tuple[Move, ...]:
    assert mind.round is not None
    player = Player(mind, mind.round, briefing, level, seed)
    if isinstance(cue, Answer):
        return tuple(player.answer(cue.act))
    if isinstance(cue, Lull):
        return (move,) if (move := player.take_turn(cue.seconds)) else ()
    return player.accuse(cue.act, cue.seats)

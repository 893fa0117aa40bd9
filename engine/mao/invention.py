"""Making up a rule that the table can live with."""

from engine.mao.language import Rule, invent
from engine.mao.options import Options
from engine.mao.trial import playable
from engine.protocol import Language
from engine.round import MIN_PLAYERS

_TRIES = 5


def invent_playable(
    in_force: tuple[Rule, ...], options: Options, players: int, language: Language, seed: int
) -> Rule | None:
    for attempt in range(seed, seed + _TRIES):
        rule = invent(attempt, language)
        if rule not in in_force and playable((*in_force, rule), options, max(players, MIN_PLAYERS), attempt):
            return rule
    return None

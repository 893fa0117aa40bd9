"""Invents rules until one passes the trial beside the rules in force."""

from itertools import islice

from engine.base.events import Language, Refused
from engine.base.round import MIN_PLAYERS
from engine.mao.options import Options
from engine.mao.rules import Rule, invent, rulebook
from engine.mao.rules.invention import Taste
from engine.mao.rules.model.rule import walk
from engine.mao.rules.model.social import Race
from engine.mao.trials.cost import has_too_many_words
from engine.mao.trials.fitness import why_unfit
from engine.mao.trials.trial import playable

_DRAFTS, _TRIES = 50, 5


def invent_playable(
    in_force: tuple[Rule, ...], options: Options, players: int, language: Language, seed: int, taste: Taste = "neutral"
) -> Rule | None:
    """None if nothing passed the trial. A phrase is not used twice: two occasions for it are hard to tell apart."""
    taken = set().union(*rulebook(in_force).phrases())
    drafts = (invent(each, language, taste) for each in range(seed, seed + _DRAFTS))
    suited = (rule for rule in drafts if _suits_table(rule, options, players))
    new = (rule for rule in suited if rule not in in_force and taken.isdisjoint(*rulebook((rule,)).phrases()))
    fitting = (rule for rule in new if not has_too_many_words((*in_force, rule)))
    seats = max(players, MIN_PLAYERS)
    try:
        tried = islice(fitting, _TRIES)
        return next((rule for rule in tried if playable((*in_force, rule), options, seats, seed)), None)
    except Refused:
        return None  # The rules in force are too costly already, so another draft would fare no better.


def _suits_table(rule: Rule, options: Options, players: int) -> bool:
    """No invention needs the chat. With two players, a race would have one runner."""
    lacks_rivals = players <= MIN_PLAYERS and any(isinstance(node, Race) for node in walk(rule))
    return not lacks_rivals and why_unfit(rule, options, reads_chat=False) is None

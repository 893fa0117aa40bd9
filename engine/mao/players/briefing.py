"""All that a computer player is told about a round. Nothing else in this package is given the round itself."""

from typing import NamedTuple

from engine.base.events import Language
from engine.mao.players.cues import Cue, Review
from engine.mao.round.state import MaoRound
from engine.mao.round.view import View, view
from engine.mao.rules import Rule


class Briefing(NamedTuple):
    seat: int
    view: View
    language: Language
    known: tuple[Rule, ...]  # The base rules and its own, oldest first.
    unknown: tuple[int, ...]  # The numbers of the rules that it has not been told.
    watched: bool  # The referee or a computer enforces every unknown rule, so every fault gets a penalty.
    computers: tuple[int, ...]
    open_acts: tuple[int, ...]  # The acts for which the referee may still give a penalty.
    own: tuple[Rule, ...]  # The known rules that it wrote.


def brief(round: MaoRound, seat: int, computers: tuple[int, ...], cue: Cue | None = None) -> Briefing:
    """Its view quotes only the act that `cue` lets it accuse someone over."""
    known = [each for each in round.rules if each.kind == "base" or each.author == seat]
    unknown = [each for each in round.rules if each.kind != "base" and each.author != seat]
    kept = all(each.kind == "secret" or each.author in computers for each in unknown)
    return Briefing(
        seat,
        view(round, seat, quoted=(cue.act,) if isinstance(cue, Review) else ()),
        round.language,
        tuple(each.rule for each in known if each.rule),
        tuple(each.number for each in unknown),
        (kept or round.options.referee == "always") and not round.is_dictated,
        computers,
        tuple(act.number for act in round.acts if act.until is not None),
        tuple(each.rule for each in known if each.rule and each.kind != "base"),
    )

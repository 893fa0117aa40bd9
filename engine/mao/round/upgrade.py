"""Converts a round of Mao that an earlier release stored."""

from engine.base.events import Language
from engine.base.stored import Json


def upgrade_round(round: Json) -> Json:
    """A round of format 1 or 2, with its rules in place, as `MaoRound` reads it today."""
    return round


def upgrade_heard(heard: Json, language: Language) -> Json:
    """The words that an evening of format 1 or 2 carries from round to round, as `Heard` reads them today."""
    return heard

"""Plays cards past a rulebook, one seat after another."""

from engine.base.cards import card
from engine.mao.rules import Deed, rulebook


def verdict(rules, moves, *, hand=5, players=4, clockwise=True):
    """The verdict on the last of `moves`, such as "5H 7H draw 9H". The first is turned up; the rest must stand."""
    book = rulebook(tuple(rules))
    first, *rest = moves.split()
    memory, result = book.begin(card(first), players), None
    for turn, move in enumerate(rest):
        assert result is None or result.allowed, f"move {turn} of {moves!r} was refused"
        kind, played = (move, None) if move in ("draw", "penalty") else ("play", card(move))
        result = book.judge(memory, Deed(kind, turn % players, hand, clockwise, played))
        memory = result.memory
    return result


def said(result):
    return [duty.wordings.text for duty in result.duties]


def kinds(result):
    return [effect.kind for effect in result.effects]

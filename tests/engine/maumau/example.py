"""Rounds written the way that one would explain a rule: these hands, this card on top, these moves."""

import tomllib

import pytest

from engine.base.cards import card, cards
from engine.base.events import Refused
from engine.maumau.round.clocks import waits
from engine.maumau.round.notation import read_move, write_move
from engine.maumau.round.record import offer_line
from engine.maumau.round.reducer import apply, set_up
from engine.settings.presets import BUILT_IN, changed

WITHOUT_CALLS = changed(BUILT_IN["standard"], {"calls.when": "none"})
LOW_CLUBS = "2C 3C 4C 5C 6C 2C 3C 4C 5C 6C"  # One point each, and in most examples they fit nothing.


class Example:
    """`rules` changes `base`, as in TOML; calls are off unless it asks for them. The last seat has dealt."""

    def __init__(self, *hands, top="10H", stock=LOW_CLUBS, rules="", seed=0, base=WITHOUT_CALLS):
        rules = changed(base, tomllib.loads(f"rules = {{{rules}}}")["rules"])
        self.round = set_up(rules, tuple(map(cards, hands)), card(top), cards(stock), len(hands) - 1, seed)
        self.events = []

    def then(self, *moves):
        for move in moves:
            self.round, events = apply(self.round, read_move(move))
            self.events += events
        return self

    def refusal(self, move):
        with pytest.raises(Refused) as refused:
            apply(self.round, read_move(move))
        return refused.value.reason

    @property
    def offer(self):
        """Cards come in the order of a sorted hand: clubs, hearts, spades, diamonds, jokers."""
        return offer_line(self.round)

    @property
    def counts(self):
        return [len(hand) for hand in self.round.hands]

    @property
    def clocks(self):
        return {write_move(wait.move): wait.seconds for wait in waits(self.round)}

    @property
    def penalties(self):
        return [(event.seat, event.detail) for event in self.events if event.kind == "penalty"]

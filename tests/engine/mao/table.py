"""A table for tests: a round of Mao with a clock, as the bot keeps it."""

from functools import cache

from pydantic import TypeAdapter

from engine.base.cards import card, cards
from engine.mao.options import Options
from engine.mao.round import reducer
from engine.mao.round.clocks import waits
from engine.mao.round.moves import Accuse, Draw, Play, Say
from engine.mao.round.state import InForce, MaoRound
from engine.mao.round.view import view
from engine.mao.rules import BASE_RULES, parse

parsed = cache(parse)

SAVED = TypeAdapter(MaoRound)
BASE = tuple(InForce(number, rule, None, "base") for number, rule in enumerate(BASE_RULES, 1))
HANDS = "2H 3H 4H 9H 9C | 5H 6H 10H QH 6C | KH 2H 3H 4H 4D"
STOCK = "2C 3C 4C 5C 10C QC KC 2D 3D 5D 6D 9D 10D QD KD " * 3


def in_force(*added):
    """The base rules, then each of `added`, numbered from 10.

    Each is a sentence (a secret rule from the start) or an author's seat and a sentence; None is an honour rule.
    """
    rules = []
    for number, each in enumerate(added, 10):
        author, sentence = (None, each) if isinstance(each, str) else each
        rules.append(InForce(number, sentence and parsed(sentence), author, "secret" if each == sentence else "added"))
    return (*BASE, *rules)


def table(hands=HANDS, top="5H", *, rules=(), stock=STOCK, new=(), language="en", dictator=None, **options):
    """Seat 0 starts. There is no delay of game unless a test asks for it."""
    dealt = tuple(map(cards, hands.split("|")))
    options = Options(**{"delay": "off", **options})
    round = reducer.set_up(options, in_force(*rules), dealt, card(top), cards(stock), len(dealt) - 1, seed=1)
    round.new, round.language, round.dictator = new, language, dictator
    return Table(round)


class Table:
    def __init__(self, round):
        self.round = round
        self.events = []
        self.now = 0
        self.due = {}
        self._set_clocks()

    def do(self, move):
        self.round, events = reducer.apply(self.round, move)
        self.events += events
        self._set_clocks()
        return events

    def _set_clocks(self):
        self.due = {wait: self.due.get(wait, self.now + wait.seconds) for wait in waits(self.round)}

    def wait(self, seconds):
        """Let time pass, and return what happened in it."""
        end, seen = self.now + seconds, len(self.events)
        while self.due and self.due[wait := min(self.due, key=self.due.get)] <= end:
            self.now = self.due.pop(wait)
            self.do(wait.move)
        self.now = end
        return self.events[seen:]

    def play(self, seat, name, words=""):
        """Returns the number of the act."""
        return self.do(Play(seat, card(name), words))[0].act

    def draw(self, seat, words=""):
        return self.do(Draw(seat, words))[0].act

    def say(self, seat, words, chat=False):
        return self.do(Say(seat, words, chat))[0].act

    def accuse(self, seat, act, fault, **more):
        return self.do(Accuse(seat, act, fault, **more))

    def why_not(self, move):
        return reducer.why_not(self.round, move)

    def view(self, seat):
        return view(self.round, seat)

    @property
    def counts(self):
        return [len(hand) for hand in self.round.hands]

    @property
    def penalties(self):
        """Each penalty as its seat, its fault and any words that it names."""
        return [(each.seat, each.detail, each.text) for each in self.events if each.kind == "penalty"]

    def verdict(self):
        """The penalties once every grace has run out."""
        self.wait(70)
        return self.penalties

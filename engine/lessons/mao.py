"""Mao under made-up rules alone. No base rule is in force, and no card that has one is ever seen."""

from dataclasses import dataclass, replace

from engine.cards import card, cards
from engine.lessons.script import NEXT, YOU, Choice, Example, Scene, Step
from engine.mao.clocks import waits
from engine.mao.evening import Evening, Kept
from engine.mao.language import Rule
from engine.mao.language.model import outcomes
from engine.mao.language.model.conditions import Is
from engine.mao.language.model.terms import Cards
from engine.mao.legality import why_not
from engine.mao.moves import Accuse, Appeal, Draw, Move, Play, Say, Timeout
from engine.mao.options import Options
from engine.mao.reducer import apply, set_up
from engine.mao.state import InForce, MaoRound
from engine.protocol import Event

PHRASE = "kiwi"  # Like "bravo", a word in every language of ours.
OWN_RULE = Rule.of(outcomes.Say(phrase=("bravo",)), when=Is(cards=Cards.of(5)))

_AUTHOR, _NOVICE = 1, 2
_OPTIONS = Options(hand=5, referee="on_appeal", delay="off", show_turn=True, talking="free")
_THEIR_RULE = InForce(1, Rule.of(outcomes.Say(phrase=(PHRASE,)), when=Is(cards=Cards.of(suit="D"))), _AUTHOR, "added")
_LATEST = 0  # As an accusation's act: the latest play.
_TIME_PASSES = Timeout("grace")  # Every clock that is running runs out.


@dataclass(frozen=True)
class MaoExample(Example[Move]):
    rules: tuple[InForce, ...] = (_THEIR_RULE,)

    def scene(self, place: int) -> Scene:
        round, log = self._replay(place)
        return Scene(Evening(rules=_OPTIONS, round=round, kept=(Kept(),) * len(self.hands)), log)

    def why_not(self, place: int, choice: Choice) -> str | None:
        round, _ = self._replay(place)
        if choice.action == "say":
            return _why_not_say(round, choice.value)
        if choice == self.steps[place].wanted:
            return None
        match choice.action:
            case "card" if choice.value not in round.hands[YOU]:
                return "not-in-hand"
            case "card" | "draw":
                move = Play(YOU, card(choice.value)) if choice.action == "card" else Draw(YOU)
                if apply(round, move)[1][0].kind in ("returned", "no-draw"):
                    return "goes-back" if round.turn == YOU else "not-your-turn"
            case "appeal":
                return why_not(round, Appeal(YOU)) or "appeal-fails"
            case "penalty" if all(fault.seat == YOU for fault in round.faults):
                return "no-fault"
            case "charge":
                return "other-fault"
        return "allowed"

    def _replay(self, place: int) -> tuple[MaoRound, tuple[Event, ...]]:
        hands = tuple(map(cards, self.hands))
        round = set_up(_OPTIONS, self.rules, hands, card(self.top), cards(self.stock), self.dealer, seed=0)
        log: tuple[Event, ...] = ()
        for scripted in self.moves_before(place):
            for move in _spelt_out(round, scripted):
                round, events = apply(round, move)
                log += events
        return round, log


def _spelt_out(round: MaoRound, move: Move) -> list[Move]:
    if move == _TIME_PASSES:
        return [wait.move for wait in waits(round)]
    if isinstance(move, Accuse) and round.stamp:
        return [replace(move, act=round.stamp[0])]
    return [move]


def _why_not_say(round: MaoRound, words: str) -> str | None:
    def owes(round: MaoRound) -> bool:
        return any(owed.seat == YOU for owed in round.owed)

    if not owes(round):
        return "nothing-to-say"
    say = Say(YOU, words)
    return "wrong-words" if why_not(round, say) or owes(apply(round, say)[0]) else None


def _play(seat: int, name: str, words: str = "") -> Play:
    return Play(seat, card(name), words)


_STOCK = "6C 4H 10H QC KH 3D 5D QD"

SPEAKING = MaoExample(
    hands=("4D 10D KC 3H 9C", "9D 6D 5C 9H 3C", "2D KD 5H 6H 2C"),
    top="4C",
    stock=_STOCK,
    steps=(
        Step("mao", NEXT),
        Step(
            "try",
            Choice("card", "4D"),
            (
                _play(YOU, "4D"),
                _TIME_PASSES,
                Accuse(_AUTHOR, _LATEST, "speak"),
                _play(_AUTHOR, "9D", PHRASE),
                _play(_NOVICE, "2D", PHRASE),
            ),
        ),
        Step("guess", Choice("card", "10D"), (_TIME_PASSES, _play(YOU, "10D"))),
        Step(
            "say",
            Choice("say", PHRASE),
            (Say(YOU, PHRASE), _play(_AUTHOR, "6D", PHRASE), _play(_NOVICE, "KD"), _TIME_PASSES),
        ),
        Step("penalty", Choice("penalty")),
        Step("charge", Choice("charge", "speak"), (Accuse(YOU, _LATEST, "speak"),)),
        Step("play-on", Choice("card", "KC"), (_play(YOU, "KC"), Accuse(_NOVICE, _LATEST, "card"))),
        Step("appeal", Choice("appeal"), (Appeal(YOU),)),
        Step("bad-call", NEXT),
    ),
)

RULING = MaoExample(
    hands=("3C 9C 2H QH 6D", "5H 10C 2C 4D 9D", "3H 6H KC 2D 10D"),
    top="9H",
    stock=_STOCK,
    rules=(_THEIR_RULE, InForce(2, OWN_RULE, YOU, "added")),
    first=_AUTHOR,
    steps=(
        Step("add-rule", NEXT, (_play(_AUTHOR, "5H"), _TIME_PASSES)),
        Step("guard", Choice("charge", "rule"), (Accuse(YOU, _LATEST, "rule", rule=2),)),
        Step("guarded", Choice("play")),
    ),
)

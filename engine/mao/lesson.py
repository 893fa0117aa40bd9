"""Mao's lessons. They use made-up rules and show no card that has a base rule, so they give no secret away."""

from dataclasses import dataclass, replace

from engine.base.cards import card, cards
from engine.base.events import Event
from engine.lessons.script import NEXT, YOU, Course, LearnerChoice, Lesson, LessonStep
from engine.mao.evening.state import Evening
from engine.mao.options import Options
from engine.mao.round.clocks import waits
from engine.mao.round.legality import why_not
from engine.mao.round.moves import Accuse, Appeal, Draw, Move, Play, Say, Timeout
from engine.mao.round.reducer import apply, set_up
from engine.mao.round.state import InForce, MaoRound
from engine.mao.rules import Rule
from engine.mao.rules.model import outcomes
from engine.mao.rules.model.conditions import Is
from engine.mao.rules.model.terms import Cards

PHRASE = "kiwi"  # Like "bravo", it is a word in every supported language.
EDITOR_STEP = "add-rule"  # The step that offers the real rule editor.
OWN_RULE = Rule.of(outcomes.Say(phrase=("bravo",)), when=Is(cards=Cards.of(5)))

_AUTHOR, _NOVICE = 1, 2
_OPTIONS = Options(hand=5, referee="on_appeal", delay="off", show_turn=True, talking="free")
_THEIR_RULE = InForce(1, Rule.of(outcomes.Say(phrase=(PHRASE,)), when=Is(cards=Cards.of(suit="D"))), _AUTHOR, "added")
_LATEST = 0  # In a scripted accusation, this stands for the latest play.
_TIME_PASSES = Timeout("grace")  # In a script, this brings every open act to its next deadline.
_APPEALS_LAPSE = Timeout("appeal")


@dataclass(frozen=True)
class MaoExample(Lesson[Move]):
    rules: tuple[InForce, ...] = (_THEIR_RULE,)

    def scene(self, place: int) -> tuple[Evening, tuple[Event, ...]]:
        round, log = self._replay(place)
        return Evening(rules=_OPTIONS, round=round), log

    def why_not(self, place: int, choice: LearnerChoice) -> str | None:
        round, _ = self._replay(place)
        wanted = self.steps[place].wanted
        if choice.action == "say":
            return _why_not_say(round, choice.value)
        if choice == wanted:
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
            case "act":
                return "act-chosen"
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
    if isinstance(move, Timeout):
        return [wait.move for wait in waits(round) if wait.move.clock == move.clock]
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
        LessonStep("mao", NEXT),
        LessonStep(
            "try",
            LearnerChoice("card", "4D"),
            (
                _play(YOU, "4D"),
                _TIME_PASSES,
                Accuse(_AUTHOR, _LATEST, "speak"),
                _play(_AUTHOR, "9D", PHRASE),
                _play(_NOVICE, "2D", PHRASE),
            ),
        ),
        LessonStep("guess", LearnerChoice("card", "10D"), (_TIME_PASSES, _APPEALS_LAPSE, _play(YOU, "10D"))),
        LessonStep(
            "say",
            LearnerChoice("say", PHRASE),
            (Say(YOU, PHRASE), _play(_AUTHOR, "6D", PHRASE), _play(_NOVICE, "KD"), _TIME_PASSES),
        ),
        LessonStep("penalty", LearnerChoice("penalty")),
        LessonStep("charge", LearnerChoice("charge", "speak"), (Accuse(YOU, _LATEST, "speak"),)),
        LessonStep(
            "play-on", LearnerChoice("card", "KC"), (_play(YOU, "KC"), _TIME_PASSES, Accuse(_NOVICE, _LATEST, "card"))
        ),
        LessonStep("appeal", LearnerChoice("appeal"), (Appeal(YOU),)),
        LessonStep("bad-call", NEXT),
    ),
)

RULING = MaoExample(
    hands=("3C 9C 2H QH 6D", "5H 10C 2C 4D 9D", "3H 6H KC 2D 10D"),
    top="9H",
    stock=_STOCK,
    rules=(_THEIR_RULE, InForce(2, OWN_RULE, YOU, "added")),
    first=_AUTHOR,
    steps=(
        LessonStep(EDITOR_STEP, NEXT, (_play(_AUTHOR, "5H"), _TIME_PASSES)),
        LessonStep("guard", LearnerChoice("charge", "rule"), (Accuse(YOU, _LATEST, "rule", rule=2),)),
        LessonStep("guarded", LearnerChoice("play")),
    ),
)


class MaoCourse(Course):
    EXAMPLES = (SPEAKING, RULING)
    LESSONS = (("mao", "mao"),)
    PRESET, COMPUTERS, SEATS_AS_NEW = "mao-first-time", 2, True

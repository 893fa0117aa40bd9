"""Three short rounds of Mau-Mau under the standard rules."""

from typing import cast

from engine.base.cards import Suit, card, cards
from engine.base.events import Event
from engine.lessons.script import NEXT, YOU, Course, LearnerChoice, Lesson, LessonStep
from engine.maumau.match import Armed, Match
from engine.maumau.round.fitting import misfit
from engine.maumau.round.legality import why_not
from engine.maumau.round.moves import Call, CallWord, Catch, Draw, Move, Pass, Play, Timeout
from engine.maumau.round.reducer import apply, set_up
from engine.maumau.round.state import MauMauRound
from engine.maumau.settings.house_rules import HouseRules

_BOT = 1
_RULES = HouseRules()


class MauMauExample(Lesson[Move]):
    def scene(self, place: int) -> tuple[Match, tuple[Event, ...]]:
        round, log = self._replay(place)
        armed = (Armed(self._armed(place)), Armed())
        return Match(rules=_RULES, round=round, armed=armed), log

    def why_not(self, place: int, choice: LearnerChoice) -> str | None:
        wanted = self.steps[place].wanted
        if choice == wanted:
            return None
        round, _ = self._replay(place)
        match choice.action:
            case "card":
                return _why_not_card(round, choice.value, self._armed(place))
            case "wish" if wanted.action == "wish":
                return "poor-wish"
            case "draw" | "pass":
                return why_not(round, Draw(YOU) if choice.action == "draw" else Pass(YOU)) or "allowed"
            case "call" if choice.value == self._armed(place):
                return "already-called"
            case "call":
                return why_not(round, Call(YOU, cast(CallWord, choice.value)))
            case "catch" if YOU in apply(round, Catch(YOU))[0].barred:
                return "false-catch"
        return "allowed"

    def _armed(self, place: int) -> CallWord | None:
        last = self.steps[place - 1].wanted if place else NEXT
        return cast(CallWord, last.value) if last.action == "call" else None

    def _replay(self, place: int) -> tuple[MauMauRound, tuple[Event, ...]]:
        round = set_up(_RULES, tuple(map(cards, self.hands)), card(self.top), cards(self.stock), self.dealer, seed=0)
        log: tuple[Event, ...] = ()
        for move in self.moves_before(place):
            round, events = apply(round, move)
            log += events
        return round, log


def _why_not_card(round: MauMauRound, name: str, call: CallWord | None) -> str:
    if name not in round.hands[YOU]:
        return "not-in-hand"
    if reason := misfit(round, card(name)):
        return reason
    play = Play(YOU, card(name), call=call)
    missed = why_not(round, play) is None and apply(round, play)[0].missed_call(YOU)
    return "call-missed" if missed else "allowed"


def _play(seat: int, name: str, wish: Suit | None = None, call: CallWord | None = None) -> Play:
    return Play(seat, card(name), wish, call=call)


MATCHING = MauMauExample(
    hands=("9H QC KS AS AD", "QH 9C 10D KD 9D"),
    top="10H",
    stock="10C KC AC KH AH 9S 10S QS QD 7C 7H 7S 7D 8C 8H 8S 8D JC JH JS JD",
    steps=(
        LessonStep("goal", NEXT),
        LessonStep("suit", LearnerChoice("card", "9H"), (_play(YOU, "9H"), _play(_BOT, "QH"))),
        LessonStep("rank", LearnerChoice("card", "QC"), (_play(YOU, "QC"), _play(_BOT, "9C"))),
        LessonStep("draw", LearnerChoice("draw"), (Draw(YOU),)),
        LessonStep("drawn", LearnerChoice("card", "10C"), (_play(YOU, "10C"),)),
        LessonStep("matched", NEXT),
    ),
)

SPECIALS = MauMauExample(
    hands=("7D 8D JS 9H KH", "7C QH KS AS 9C"),
    top="10C",
    stock="KC AC 9S 10S QS QC AH 10H 9D 10D QD KD AD 7H 7S 8C 8H 8S JC JH JD",
    first=_BOT,
    opening=(_play(_BOT, "7C"),),
    steps=(
        LessonStep("seven", LearnerChoice("card", "7D"), (_play(YOU, "7D"), Draw(_BOT))),
        LessonStep("eight", LearnerChoice("card", "8D"), (_play(YOU, "8D"),)),
        LessonStep("jack", LearnerChoice("card", "JS")),
        LessonStep("wish", LearnerChoice("wish", "H"), (_play(YOU, "JS", wish="H"),)),
        LessonStep("wished", NEXT),
    ),
)

CALLS = MauMauExample(
    hands=("9H KS", "9S AD"),
    top="10H",
    stock="QC KC AC 9C 10C QD KD 9D",
    steps=(
        LessonStep("mau", LearnerChoice("call", "mau")),
        LessonStep(
            "second-last",
            LearnerChoice("card", "9H"),
            (_play(YOU, "9H", call="mau"), _play(_BOT, "9S"), Timeout(_BOT, "grace")),
        ),
        LessonStep("catch", LearnerChoice("catch"), (Catch(YOU),)),
        LessonStep("maumau", LearnerChoice("call", "maumau")),
        LessonStep("last", LearnerChoice("card", "KS"), (_play(YOU, "KS", call="maumau"),)),
        LessonStep("won", LearnerChoice("play")),
    ),
)


class MauMauCourse(Course):
    EXAMPLES = (MATCHING, SPECIALS, CALLS)
    LESSONS = (("goal", "goal"), ("matching", "suit"), ("specials", "seven"), ("calls", "mau"))
    PRESET = "standard"

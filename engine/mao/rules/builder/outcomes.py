"""Asking what a rule demands."""

from collections.abc import Callable
from typing import Literal, get_args

from engine.locales import words_of
from engine.mao.rules import Role
from engine.mao.rules.builder.cards import CHOICE_KINDS, RANK_CHOICES, SUIT_CHOICES, cards
from engine.mao.rules.builder.questions import GESTURE, SAY, Interview, numbers
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model import social as s
from engine.mao.rules.model.phrases import MAX_PHRASES, Blank, Figure, Name
from engine.mao.rules.model.rule import Clause, Trigger
from engine.mao.rules.model.terms import ANY, THIS, TOP, Amount, Cards, Measure, Node, Run, Value
from engine.mao.rules.model.verdict import Target

_ROLES: dict[str, Role] = {role: role for role in get_args(Role)}
_OTHER_ROLES = {choice: role for choice, role in _ROLES.items() if role != "player"}
_NEIGHBOURS: dict[str, Literal["next", "previous"]] = {"next": "next", "previous": "previous"}
_SIDES: dict[str, Literal["left", "right"]] = {"to-left": "left", "to-right": "right"}
_SEATS = {
    "next": o.NEXT,
    "previous": o.Neighbour(side="previous"),
    "left": o.Neighbour(side="left"),
    "right": o.Neighbour(side="right"),
    "two-left": o.Neighbour(side="left", steps=2),
    "two-right": o.Neighbour(side="right", steps=2),
}
_NAMES: dict[str, Blank] = {
    "name-card": Name(card=THIS),
    "name-rank": Name(of="rank"),
    "name-suit": Name(of="suit"),
    "name-value": Figure(amount=Value()),
}
_COUNTS: dict[str, Amount] = {"by-value": Value(), "by-run": Run(of="rank")}
_COMMON = (SAY, "speak", "name", "draw", "skip", "reverse", "again")
_ABOUT_A_CARD = ("forbid", "permit", "legality", "count-as", "give-card", "out-of-turn")

PEOPLE = "people"  # The one choice that leads to all the outcomes about people.
GESTURE_CHOICES = {f"gesture-{each.plain}": each.plain for each in words_of("en").social.each_gesture()}
_USUAL_GESTURES = tuple(f"gesture-{name}" for name in ("knock", "slap", "clap", "bow", "salute", "wave"))
_GESTURES = (SAY, *_USUAL_GESTURES), tuple(choice for choice in GESTURE_CHOICES if choice not in _USUAL_GESTURES)
_RESULTS: dict[str, s.Result] = {f"race-{result}": result for result in get_args(s.Result)}
_TALK: dict[str, s.Talk] = {f"talk-{of}": of for of in get_args(s.Talk) if of != "words"}
_PICKED: dict[str, o.Outcome] = {
    "pick-miss-turn": o.MissTurn(seat=o.Picked()),
    "pick-swap-hands": o.SwapHands(seat=o.Picked()),
    "pick-extra-turn": o.ExtraTurn(seat=o.Picked()),
}


def outcomes_for(clause: Clause) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The common outcomes, shown as buttons, and the rare ones. Those that this clause cannot have are left out."""
    barred = _ABOUT_A_CARD if clause.on != "play" else ("count-as",) if clause.otherwise else ()
    return _COMMON, tuple(choice for choice in _OUTCOMES if choice not in (*_COMMON, *barred))


def outcome(interview: Interview, choice: str, clause: Clause) -> o.Outcome:
    return _OUTCOMES[choice](interview, clause.on)


def further(interview: Interview, question: str, clause: Clause) -> o.Outcome:
    """Any outcome that the clause can have."""
    if clause.on == "talk":
        return ban(interview)
    return outcome(interview, interview.ask(question, *outcomes_for(clause)), clause)


def _speak(interview: Interview, on: Trigger) -> o.Outcome:
    role = interview.pick("speaker", _OTHER_ROLES)
    names = _names(on)
    choice = interview.ask("words", (SAY, *names))
    return o.Say(role=role, phrase=(interview.words if choice == SAY else names[choice],))


def can_be_listed(outcome: o.Outcome) -> bool:
    """Whether the outcome is a phrase to which an alternative can be added."""
    if not isinstance(outcome, o.Say):
        return False
    return all(isinstance(part, str) for part in outcome.phrase) and len(outcome.others) + 1 < MAX_PHRASES


def with_alternative(interview: Interview, say: o.Outcome) -> o.Outcome:
    assert isinstance(say, o.Say)
    interview.ask("or-say", (SAY,))
    return o.Say(phrase=say.phrase, role=say.role, others=(*say.others, interview.words))


def _names(on: Trigger) -> dict[str, Blank]:
    return {**(_NAMES if on == "play" else {}), "name-top": Name(card=TOP)}


def _count(interview: Interview, on: Trigger, question: str) -> Amount:
    amounts = {**(_COUNTS if on == "play" else {}), "by-debt": Measure(of="debt")}
    choice = interview.ask(question, numbers(1, 8), amounts)
    return amounts[choice] if choice in amounts else int(choice)


def _picked(on: Trigger) -> tuple[str, ...]:
    """Nobody is picked with a penalty."""
    return () if on == "penalty" else ("picked",)


def _draw(interview: Interview, on: Trigger) -> o.Outcome:
    choice = interview.ask("drawer", (*_ROLES, *_picked(on)))
    role: Target = _ROLES.get(choice, "picked")
    return o.Draw(role=role, count=_count(interview, on, "draw"))


def _seat(interview: Interview, on: Trigger, question: str, *, or_next: bool = True) -> o.Seat:
    choice = interview.ask(question, (*(each for each in _SEATS if or_next or each != "next"), "whoever", *_picked(on)))
    if choice == "picked":
        return o.Picked()
    return _SEATS[choice] if choice in _SEATS else cards(interview, "whoever")


def _legality(interview: Interview) -> o.Outcome:
    which = cards(interview, "legality-cards", or_any=True)
    choice = interview.ask("legality", ("may", "may-not", "only-on", *["only-these"] * (which != ANY)))
    on = cards(interview, "legality-on", or_any=choice != "only-on" and (which != ANY or choice == "may"))
    if choice == "may":
        return o.Permit(cards=which, on=on)
    banned = all_but(which) if choice == "only-these" else which
    return o.Forbid(cards=banned, on=all_but(on) if choice == "only-on" else on)


def all_but(these: Cards) -> Cards:
    return Cards(kinds=these.but, but=these.kinds)


def _count_as(interview: Interview) -> o.Outcome:
    which = cards(interview, "alias-cards")
    choice = interview.ask("alias", (*RANK_CHOICES, *SUIT_CHOICES), ("rank-and-suit", "higher", "lower"))
    if choice == "rank-and-suit":
        rank = interview.pick("rank", RANK_CHOICES)
        return o.CountAs(cards=which, rank=rank, suit=interview.pick("suit", SUIT_CHOICES))
    if choice in ("higher", "lower"):
        return o.CountAs(cards=which, shift=interview.number("gap", 1, 8) * (1 if choice == "higher" else -1))
    return o.CountAs(cards=which, rank=RANK_CHOICES.get(choice), suit=SUIT_CHOICES.get(choice))


def _swap_suits(interview: Interview) -> o.Outcome:
    one = interview.pick("suit", SUIT_CHOICES)
    others = {choice: suit for choice, suit in SUIT_CHOICES.items() if suit != one}
    return o.SwapSuits(one=one, other=interview.pick("other-suit", others))


def _about_people(interview: Interview, on: Trigger) -> o.Outcome:
    """Typed words are always asked for last, because the answers so far are shown by their labels."""
    with_others = () if on == "penalty" else ("race", "pick")
    match interview.ask(PEOPLE, (GESTURE, *with_others, "name-new", "honour-task")):
        case "race":
            return _race(interview, on)
        case "pick":
            choice = interview.ask("pick", ("pick-draw", *_PICKED))
            return _PICKED.get(choice) or o.Draw(role="picked", count=_count(interview, on, "draw"))
        case "name-new":
            role, category = _role_and_words(interview, "category", (SAY,))
            return s.NameNew(category=category, role=role)
        case "honour-task":
            role, task = _role_and_words(interview, "task", (SAY,))
            return s.HonourTask(task=task, role=role)
    role, name = _role_and_words(interview, GESTURE, *_GESTURES)
    return s.Gesture(name=name, role=role)


def _role_and_words(
    interview: Interview, question: str, buttons: tuple[str, ...], menu: tuple[str, ...] = ()
) -> tuple[Role, str]:
    """It is mostly for the player, so who else it is for is asked only on request."""
    role: Role = "player"
    if (choice := interview.ask(question, (*buttons, "not-the-player"), menu)) == "not-the-player":
        role, choice = interview.pick("doer", _OTHER_ROLES), interview.ask(question, buttons, menu)
    return role, GESTURE_CHOICES.get(choice) or interview.words


def _race(interview: Interview, on: Trigger) -> s.Race:
    results = {choice: result for choice, result in _RESULTS.items() if on == "play" or result != "gets-card"}
    result = interview.pick("race", results)
    count = interview.number("draw", 1, 8) if result in s.COUNTED else 1
    if interview.ask("race-answer", (SAY, GESTURE)) == SAY:
        return s.Race(answer=interview.words, result=result, count=count)
    name = GESTURE_CHOICES.get(interview.ask(GESTURE, *_GESTURES)) or interview.words
    return s.Race(answer=s.Gesture(name=name), result=result, count=count)


def ban(interview: Interview) -> s.BanTalk:
    choice = interview.ask("talk", (SAY, *_TALK))
    return s.BanTalk(of=_TALK[choice]) if choice in _TALK else s.BanTalk(of="words", words=(interview.words,))


def typed_in(node: Node) -> tuple[str, ...]:
    """The author's own words in an outcome. A common gesture gives its English name."""
    match node:
        case o.Say():
            return tuple(text for text in (*node.phrase, *node.others) if isinstance(text, str))
        case s.Race(answer=s.Gesture() as gesture):
            return (gesture.name,)
        case s.Race(answer=str(text)) | s.Gesture(name=text) | s.NameNew(category=text) | s.HonourTask(task=text):
            return (text,)
    return node.words if isinstance(node, s.BanTalk) else ()


def can_ban_more_words(outcome: o.Outcome) -> bool:
    return isinstance(outcome, s.BanTalk) and 0 < len(outcome.words) < MAX_PHRASES


def with_another_word(interview: Interview, banned: o.Outcome) -> o.Outcome:
    assert isinstance(banned, s.BanTalk)
    interview.ask("another-word", (SAY,))
    return s.BanTalk(of="words", words=(*banned.words, interview.words))


_OUTCOMES: dict[str, Callable[[Interview, Trigger], o.Outcome]] = {
    SAY: lambda interview, _: o.Say(phrase=(interview.words,)),
    "speak": _speak,
    "name": lambda interview, on: o.Say(phrase=(interview.pick("words", _names(on)),)),
    "skip": lambda *_: o.Skip(),
    "reverse": lambda *_: o.Reverse(),
    "again": lambda *_: o.Again(),
    "draw": _draw,
    PEOPLE: _about_people,
    "forbid": lambda *_: o.Forbid(),
    "permit": lambda *_: o.Permit(),
    "choose": lambda interview, _: o.Choose(kind=interview.pick("choose", CHOICE_KINDS)),
    "swap-hands": lambda interview, on: o.SwapHands(seat=_seat(interview, on, "swap-hands")),
    "pass-hands": lambda interview, _: o.PassHands(side=interview.pick("pass-hands", _SIDES)),
    "owe": lambda interview, on: o.Owe(count=_count(interview, on, "draw")),
    "forgive": lambda *_: o.Forgive(),
    "skip-several": lambda interview, _: o.Skip(count=interview.number("skip", 2, 5)),
    "miss-turn": lambda interview, on: o.MissTurn(seat=_seat(interview, on, "miss-turn", or_next=False)),
    "extra-turn": lambda interview, on: o.ExtraTurn(seat=_seat(interview, on, "extra-turn")),
    "give-card": lambda interview, _: o.GiveCard(role=interview.pick("give-card", _NEIGHBOURS)),
    "flip": lambda *_: o.Flip(),
    "legality": lambda interview, _: _legality(interview),
    "count-as": lambda interview, _: _count_as(interview),
    "swap-suits": lambda interview, _: _swap_suits(interview),
    "suspend": lambda *_: o.Suspend(),
    "out-of-turn": lambda *_: o.OutOfTurn(),
}

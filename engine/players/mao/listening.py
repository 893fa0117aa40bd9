"""Takes note of words: those that were said, and those that a penalty called missing or needless."""

import re
from collections.abc import Iterator

from engine.mao.language.model.phrases import MAX_PHRASE
from engine.mao.speech import matching as speech
from engine.players.mao.memory import CHOICES, Case, Due, Following, Mark, Mind, Noted, Standing
from engine.protocol import LANGUAGES, Event

_BREAK = re.compile(r"[,;\n]")
_VOCABULARY = 60
_MARKS = 48  # On one case.
_NEW_PHRASES = 3  # In one breath, and on one case for each seat. More is conversation.


def listen(mind: Mind, round: Following, seat: int, text: str, act: int, about: list[Case]) -> None:
    """The words went with `act`. Those that nobody expected may answer any of `about`."""
    rest = meet_dues(mind, round, seat, text, act)
    if rest and act:
        round.noted.append(Noted(act, seat, "talk"))
    for phrase in _phrases(mind, rest):
        for case in about:
            _mark(case, Mark(seat, phrase, "said" if len(about) == 1 and case.act == act else "maybe", act))


def meet_dues(mind: Mind, round: Following, seat: int, text: str, act: int) -> tuple[str, ...]:
    """Returns the words that met none."""
    places = [place for place, due in enumerate(round.dues) if due.seat == seat and _is_waiting(mind, round, due)]
    places.sort(key=lambda place: _urgency(round.dues[place], act))
    hearing = speech.hear(text, [round.dues[place].wanted for place in places])
    for index, span in hearing.met.items():
        due = round.dues[places[index]]
        round.dues[places[index]] = due._replace(settled=True)
        if isinstance(due.wanted, str) and span.choice is not None and due.act == round.choosing:
            round.memory = round.book.chosen(round.memory, due.wanted, span.choice)
        if due.source != "known" and (case := mind.case(due.act)):
            _mark(case, Mark(seat, _text(round, due), "said" if due.act == act else "maybe", act))
    return hearing.rest


def note_missing(mind: Mind, round: Following, seat: int, penalty: Event) -> None:
    """A penalty has named words, or a choice, that the seat owed."""
    text = penalty.text or f"{{{penalty.detail.removeprefix('name-')}}}"
    for place, due in enumerate(round.dues):
        if (due.act, due.seat, due.settled) == (penalty.about, seat, False) and _text(round, due) == text:
            # A late choice still counts.
            round.dues[place] = due._replace(settled=text not in CHOICES)
            if due.source == "known":
                return
            break
    # With a last card, the referee also names what was owed for the card before it.
    if (case := mind.case(penalty.about)) and not (case.sight.deed.hand == 1 and _is_known(round, text)):
        _mark(case, Mark(seat, text, "due"))


def note_talk(mind: Mind, round: Following, seat: int, act: int, *, needless: bool) -> None:
    """Some of what the seat said with `act` was called talking; or that has been overturned."""
    cases = [case for case in mind.cases if case.act and any(_went_with(each, seat, act) for each in case.marks)]
    texts = {each.text for case in cases for each in case.marks if _went_with(each, seat, act)}
    acts = {case.act for case in cases}
    suspects = texts - {_text(round, due) for due in round.dues if due.act in acts and due.source == "sure"} or texts
    standing: Standing = "maybe" if not needless else "wrong" if len(suspects) == 1 else "doubted"
    for case in cases:
        case.fresh = True
        case.marks = tuple(
            each._replace(standing=standing if each.text in suspects else "maybe")
            if _went_with(each, seat, act)
            else each
            for each in case.marks
        )


def _urgency(due: Due, act: int) -> tuple[bool, bool, int]:
    """Known dues go as the referee takes them. Of the others, an old one that nobody met was probably never due."""
    return (False, due.act != act, due.act) if due.source == "known" else (True, False, -due.act)


def _went_with(mark: Mark, seat: int, act: int) -> bool:
    return mark.act == act and mark.seat == seat


def _is_waiting(mind: Mind, round: Following, due: Due) -> bool:
    late_choice = isinstance(due.wanted, str) and due.act == round.choosing
    return not due.settled and (late_choice or ((case := mind.case(due.act)) is not None and case.open))


def _is_known(round: Following, text: str) -> bool:
    return any(text in wordings for rule in round.book.phrases() for wordings in rule)


def _text(round: Following, due: Due) -> str:
    return f"{{{due.wanted}}}" if isinstance(due.wanted, str) else due.wanted[LANGUAGES.index(round.language)]


def _phrases(mind: Mind, stretches: tuple[str, ...]) -> Iterator[str]:
    """Phrases that a penalty has named, however they were spelt, and then whatever lies between commas."""
    if not stretches:
        return
    marks = (mark for case in reversed(mind.cases) for mark in case.marks if mark.standing == "due")
    named = [text for text in dict.fromkeys(mark.text for mark in marks) if text not in CHOICES][:_VOCABULARY]
    new: list[str] = []
    for stretch in stretches:
        # Only a reading that leaves nothing over: "tap tap tap" is not "tap tap" and some talk.
        for piece in (stretch,) if any(speech.is_phrase(stretch, each) for each in named) else _BREAK.split(stretch):
            hearing = speech.hear(piece, [(each,) for each in named])
            found = [named[index] for index in hearing.met]
            words = [{word.plain for word in speech.words_in(each)} for each in found]
            if hearing.rest or sum(map(len, words)) > len(set[str]().union(*words)):
                new.append(" ".join(piece.split()))
            else:
                yield from found
    if len(new) <= _NEW_PHRASES:
        yield from (each for each in new if len(each) <= MAX_PHRASE and each not in CHOICES)


def _mark(case: Case, mark: Mark) -> None:
    unsure = sum(each.seat == mark.seat and each.standing == "maybe" for each in case.marks)
    if mark.standing == "due" or (len(case.marks) < _MARKS and unsure < _NEW_PHRASES and mark not in case.marks):
        case.marks, case.fresh = (*case.marks[-_MARKS:], mark), True

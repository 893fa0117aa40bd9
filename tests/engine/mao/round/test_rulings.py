"""What the public record says about a guess."""

import pytest

from engine.base.cards import card
from engine.base.events import Event
from engine.mao.options import Options
from engine.mao.round.rulings import Rulings
from engine.mao.rules import parse
from engine.mao.rules.builder import Draft, typed
from engine.mao.rules.reader import Reading, Result

HEARTS, QUEENS = (parse(f'when the card is a {what}, say "meow"') for what in ("heart", "queen"))
WILD, BANNED = parse("2s may be played"), parse("2s may not be played on 9s")
PLAY = Event("play", 0, card("5H"), 4, act=1)
BACK = Event("returned", 0, card("2H"), act=1)


def fined(detail, quoted="play", **more):
    return Event("penalty", 0, number=1, other=1, detail=detail, act=2, about=1, quoted=quoted, **more)


def appeal(verdict):
    return Event("appeal", 0, other=1, detail=verdict, about=2)


def record(*events, **options):
    return Rulings.of([Event("deal", 1, card("9H"), 2), *events], Options(**options))


@pytest.mark.parametrize(
    ("guess", "events", "kind"),
    [
        (HEARTS, [PLAY], None),
        (HEARTS, [PLAY, fined("speak"), appeal("bad-call")], "cleared"),
        (HEARTS, [PLAY._replace(text="meow"), fined("speak", said="meow"), appeal("bad-call")], None),
        (HEARTS, [PLAY, fined("card"), appeal("bad-call")], None),
        (HEARTS, [PLAY, fined("speak")._replace(act=3), fined("rule"), appeal("bad-call")], None),
        (HEARTS, [PLAY, fined("talk", said="Meow!")], "needless"),
        (HEARTS, [PLAY, fined("talk", said="meow, hello")], None),
        (HEARTS, [PLAY, fined("talk", said="meow"), appeal("bad-call")], None),
        (HEARTS, [PLAY, fined("talk", said="meow"), appeal("upheld-other")], None),
        (HEARTS, [PLAY, fined("speak", text="woof")], None),
        (QUEENS, [PLAY, fined("speak", text="meow")], "unasked"),
        (WILD, [BACK], None),
        (WILD, [BACK, fined("card", "returned")], "returned"),
        (WILD, [BACK, Event("draw", 0, number=1, act=2)], "returned"),
        (WILD, [BACK, Event("draw", 1, number=1, act=2)], None),
        (WILD, [BACK, fined("turn", "returned"), Event("draw", 0, number=1, act=3)], None),
        (BANNED, [PLAY._replace(card=card("2H"))], None),
        (parse('when play is clockwise, say "meow"'), [PLAY, fined("talk", said="meow")], None),
    ],
)
def test_only_judged_acts_speak_against_a_guess(guess, events, kind):
    objection = record(*events).objection(guess)
    assert (objection and objection.kind) == kind


def test_an_appeal_in_a_democracy_clears_nobody_of_other_peoples_rules():
    assert record(PLAY, fined("speak"), appeal("bad-call"), variant="democracy").objection(HEARTS) is None


def test_the_reading_that_explains_a_ruling_is_taken(monkeypatch):
    readings = Reading(parse("9s may not be played on 2s")), Reading(BANNED)
    monkeypatch.setattr(typed, "read", lambda *_, **__: Result("en", readings))
    draft = typed.with_sentence_read(Draft(sentence="2 9"), "en", False, record(BACK, fined("card", "returned")))
    assert (draft.rule, draft.doubted) == (BANNED, True)

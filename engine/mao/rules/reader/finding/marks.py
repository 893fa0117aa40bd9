"""The patterns for the words that allow or forbid, that name a penalty, or that link the other parts."""

from collections.abc import Callable
from typing import Any

from engine.mao.rules.reader.finding.chart import PART, Pattern, loose, sequence, tight
from engine.mao.rules.reader.finding.parts import Mark, Named, Part


def _mark(word: Any) -> Callable[[], tuple[Part, ...]]:
    return lambda: (Mark(word),)


_LEGALITY = (
    loose(PART, "may play|fits fits2?", _mark("may")),
    tight(PART, "may", _mark("may")),
    tight(PART, "fits", _mark("may")),
    loose(PART, "wild anything? counts? may?", _mark("permit")),
    sequence(PART, "on|onto|after|follows|fits anything", _mark("permit")),
    tight(PART, "anything", _mark("may"), " as leave"),
    loose(PART, "regardless feature? anything?", _mark("regardless")),
    sequence(PART, "not must? same|fits feature?", _mark("regardless")),
    loose(PART, "even_if >different|same|fits >feature? >feature2? not?", _mark("regardless")),
    loose(PART, "not may? fits? anything?", _mark("forbid")),
    loose(PART, "blocks", _mark("forbid")),
    tight(PART, "banned", _mark("forbid")),
    loose(PART, "only may? fits?", _mark("only")),
    sequence(PART, "not at? otherwise", _mark("only")),
    tight(PART, "must", _mark("must")),
    loose(PART, "must not", _mark("forbid")),
    tight(PART, "always", _mark("must"), " as a demand"),
    loose(PART, "out_of_turn may? anything? role:everyone|someone? out_of_turn2?", _mark("out-of-turn")),
)

_ENFORCEMENT = (
    loose("fine", "penalty count:1? draw|gets|give|lose|is? penalty2?", lambda: True),
    loose("fine", "draw|gets|lose count:1?", lambda: True),
    sequence("fine", "then count:1", lambda: True),
    loose("fine", "returned card|it? draw|gets?", lambda: True),
    # "Or take a penalty card" restates what holds for every rule.
    sequence(PART, "or|otherwise comma? you? must|is? fine", lambda: ()),
    loose(PART, "otherwise >fine", lambda: ()),
    loose(PART, "failure not", lambda: ()),
    tight(PART, "failure|without|not", _mark("failure")),
    tight(PART, "fine", _mark("fine")),
    # What is named only to be ruled out: "kings don't skip, they reverse" and "draw 3, not 1".
    sequence("ruled_out", "skip|miss|reverse|draw|again|swap|counts seat|count|someone?", lambda: True),
    sequence(PART, "not|instead ruled_out", _mark("denied")),
    sequence(PART, "ruled_out not", _mark("denied")),
    sequence(PART, "not|instead on|at? cards|number|phrase|role", _mark("denied")),
)

_LINKS: tuple[Pattern, ...] = (
    tight(PART, "or", _mark("or")),
    tight(PART, "unless|except", _mark("unless")),
    tight(PART, "otherwise", _mark("otherwise")),
    sequence(PART, "or|and? mirror", _mark("mirror")),
    sequence(PART, "on|onto each_other", _mark("each-other")),
    loose(PART, "each_other both <on|onto?", lambda both: (Named(both[0]), Named(both[1], "top"), Mark("mirror"))),
    tight(PART, "each_other", _mark("each-other")),
    tight(PART, "next_card|role:next", _mark("next")),
    tight(PART, "stack", _mark("stack")),
    tight(PART, "still same|fits?", _mark("still")),
)

PATTERNS = (*_LEGALITY, *_ENFORCEMENT, *_LINKS)

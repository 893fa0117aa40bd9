"""The patterns for the words that allow or forbid, that name a penalty, or that link the other parts."""

from collections.abc import Callable
from typing import Any

from engine.mao.rules.reader.finding.chart import PART, Pattern, loose, sequence, tight
from engine.mao.rules.reader.finding.parts import Mark, Named, Part


def marking(word: Any) -> Callable[[], tuple[Part, ...]]:
    return lambda: (Mark(word),)


_LEGALITY = (
    loose(PART, "may play|fits fits2?", marking("may")),
    tight(PART, "may", marking("may")),
    tight(PART, "fits", marking("may")),
    loose(PART, "wild anything? counts? may?", marking("permit")),
    sequence(PART, "on|onto|after|follows|fits anything", marking("permit")),
    tight(PART, "anything", marking("may"), " as leave"),
    loose(PART, "regardless feature? anything?", marking("regardless")),
    sequence(PART, "not must? same|fits feature?", marking("regardless")),
    loose(PART, "even_if >different|same|fits >feature? >feature2? not?", marking("regardless")),
    loose(PART, "not may? fits? anything?", marking("forbid")),
    loose(PART, "blocks", marking("forbid")),
    tight(PART, "banned", marking("forbid")),
    loose(PART, "only may? fits?", marking("only")),
    sequence(PART, "not at? otherwise", marking("only")),
    tight(PART, "must", marking("must")),
    loose(PART, "must not", marking("forbid")),
    tight(PART, "always", marking("must"), " as a demand"),
    loose(PART, "out_of_turn may? anything? role:everyone|someone? out_of_turn2?", marking("out-of-turn")),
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
    tight(PART, "failure|without|not", marking("failure")),
    tight(PART, "fine", marking("fine")),
    # What is named only to be ruled out: "kings don't skip, they reverse" and "draw 3, not 1".
    sequence("ruled_out", "skip|miss|reverse|draw|again|swap|counts seat|count|someone?", lambda: True),
    sequence(PART, "not|instead ruled_out", marking("denied")),
    sequence(PART, "ruled_out not", marking("denied")),
    sequence(PART, "not|instead on|at? cards|number|phrase|role", marking("denied")),
)

_LINKS: tuple[Pattern, ...] = (
    tight(PART, "or", marking("or")),
    tight(PART, "unless|except", marking("unless")),
    tight(PART, "otherwise", marking("otherwise")),
    sequence(PART, "or|and? mirror", marking("mirror")),
    sequence(PART, "on|onto each_other", marking("each-other")),
    loose(PART, "each_other both <on|onto?", lambda both: (Named(both[0]), Named(both[1], "top"), Mark("mirror"))),
    tight(PART, "each_other", marking("each-other")),
    tight(PART, "next_card|role:next", marking("next")),
    tight(PART, "stack", marking("stack")),
    tight(PART, "still same|fits?", marking("still")),
)

PATTERNS = (*_LEGALITY, *_ENFORCEMENT, *_LINKS)

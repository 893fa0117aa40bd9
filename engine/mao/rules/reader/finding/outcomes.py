"""The patterns for people, and for what a rule does to turns and cards."""

from typing import Any

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.card_sets import shortest
from engine.mao.rules.model.terms import Amount, Measure, Run, Tally, Value
from engine.mao.rules.reader.finding.cards import CardSet
from engine.mao.rules.reader.finding.chart import PART, loose, sequence, tight
from engine.mao.rules.reader.finding.parts import Does, Part, Stands, seat_of


def _does(outcome: o.Outcome) -> tuple[Part, ...]:
    return (Does(outcome),)


def draws(count: Amount = 1, role: Any = None, plus: bool = False) -> tuple[Part, ...]:
    return (Does(o.Draw(count=count), role, "plus" if plus else "draw"),)


def _misses(seat: Any = None) -> tuple[Part, ...]:
    return (Does(o.Skip(), seat, "miss"),)


def _skips(seat: Any = "next", count: Amount = 1) -> tuple[Part, ...] | None:
    if count == 1:
        return (Does(o.missed_turn(seat_of(seat)), seat if seat in ("next", "previous") else None),)
    return _does(o.Skip(count=count)) if seat == "next" else None


def _again(seat: Any = "player") -> tuple[Part, ...]:
    return _does(o.Again() if seat == "player" else o.ExtraTurn(seat=seat_of(seat)))


def _chooses(feature: Any) -> tuple[Part, ...]:
    return _does(o.Choose(kind=feature))


def _passes(onward: Any = "left") -> tuple[Part, ...]:
    return _does(o.PassHands(side=onward))


def _counts_as(cards: CardSet, cards2: CardSet) -> tuple[Part, ...] | None:
    alias = _alias(cards, cards2)
    return (Stands((alias,), cards),) if alias else None


def _alias(cards: CardSet, other: CardSet) -> o.CountAs | None:
    target = shortest(other)
    if len(target.kinds) != 1 or target.but or cards == other:
        return None
    return o.CountAs.model_validate({"cards": shortest(cards), **target.kinds[0].model_dump()})


def _shifted(cards: CardSet, gap: tuple[str, tuple[int, int | None]]) -> tuple[Part, ...] | None:
    way, (least, most) = gap
    shift = least if way == "higher" else -least
    return (Stands((o.CountAs(cards=shortest(cards), shift=shift),), cards),) if least == most else None


def _swapped(cards: CardSet, cards2: CardSet) -> tuple[Part, ...] | None:
    there, back = _alias(cards, cards2), _alias(cards2, cards)
    return (Stands((there, back), cards | cards2),) if there and back else None


def _swaps_suits(cards: CardSet, cards2: CardSet) -> tuple[Part, ...] | None:
    there, back = _alias(cards, cards2), _alias(cards2, cards)
    if there and back and there.suit and back.suit and not (there.rank or back.rank):
        return _does(o.SwapSuits(one=back.suit, other=there.suit))
    return None


_PEOPLE = (
    sequence("excepted", "except|not you|player|them play|it?", lambda: True),
    loose("role", "role:everyone >excepted", lambda: "others"),
    sequence("role", "player|someone|anaphor|you|when is|play|fits? after you|it|them?", lambda: "next"),
    sequence("role", "player|someone|anaphor|you|when is|play|fits? before you|it|them?", lambda: "previous"),
    sequence("role", "role:everyone|someone another player|anaphor?", lambda: "others"),
    sequence("role", "role:others of you|player play?", lambda: "others"),
    sequence("role", "role:everyone role:others", lambda: "others"),
    sequence("role", "player role", lambda role: role),
    sequence("role", "role player|turn|anaphor", lambda role: role),
    tight("who", "role", lambda role: role),
    tight("who", "you", lambda: "player"),
    tight("seat", "role", lambda role: None if role in ("others", "everyone") else role),
    sequence("seat", "player|someone|role:next on|to|at? own? side", lambda side: o.Neighbour(side=side)),
    sequence("seat", "side player", lambda side: o.Neighbour(side=side)),
    sequence("seat", "on|to? side", lambda side: o.Neighbour(side=side)),
    sequence("seat", "number steps|player on|to? side", lambda number, side: o.Neighbour(side=side, steps=number)),
    loose("seat", "last cards play when|player", lambda cards: shortest(cards)),
)

_AMOUNTS = (
    sequence("count", "plus? number card?", lambda number: number),
    sequence("count", "number way:higher card?", lambda number: number),
    sequence("count", "a|another card", lambda: 1),
    sequence("count", "number penalty", lambda number: number),
    loose("count", "as_many feature:rank", lambda: Value()),
    loose("count", "as_many feature:rank top", lambda: Value(card=1)),
    loose("count", "as_many hand|hand_size", lambda: Measure(of="hand")),
    sequence("count", "as_many card? is? player", lambda: Measure(of="players")),
    loose("count", "as_many cards in_row", lambda cards: Run(of=shortest(cards))),
    loose("count", "as_many >cards", lambda cards: Tally(of=shortest(cards))),
    tight("count", "repeats", lambda repeats: repeats),
    tight("count", "as_many", lambda: Value()),
    sequence("count", "feature:rank at|of? card", lambda: Value()),
    sequence("count", "card? feature:rank", lambda: Value()),
)

_MOVES = (
    loose(PART, "draw >count who? stock?", lambda count, who=None: draws(count, who)),
    loose(PART, "draw <count who? stock?", lambda count, who=None: draws(count, who)),
    loose(PART, "draw who? stock?", lambda who=None: draws(1, who)),
    loose(PART, "gets|give|add count who? stock?", lambda count, who=None: draws(count, who)),
    loose(PART, "penalty count? who? draw|gets?", lambda count=1, who=None: draws(count, who)),
    tight("extra", "plus number card?", lambda number: number),
    loose(PART, "extra role? draw|gets?", lambda extra, role=None: draws(extra, role, plus=True)),
    sequence("due", "number card", lambda number: number),
    loose(PART, "due role", lambda due, role: draws(due, role)),
    tight(PART, "due", lambda due: draws(due, plus=True)),
    loose(PART, "skip seat? may?", _skips),
    loose(PART, "skip|miss >count role:next? may?", lambda count: _skips("next", count)),
    sequence("several", "role:next? number player", lambda number: number),
    sequence("several", "role:next number", lambda number: number),
    sequence("several", "the number role:next", lambda number: number),
    tight("several", "repeats", lambda repeats: repeats),
    loose(PART, "skip|miss several", lambda several: _skips("next", several)),
    loose(PART, "miss seat|who?", _misses),
    loose(
        PART, "not play|fits <role may|gets? turn?", lambda role: _skips(role) if role in ("next", "previous") else None
    ),
    loose(PART, "lose turn seat|who?", _misses),
    loose(PART, "lose turn several", lambda several: _skips("next", several)),
    loose(PART, "miss turn seat|who?", _misses),
    loose(PART, "miss|lose|skip next_turn seat|who?", lambda seat="player": _misses(seat)),
    loose(PART, "reverse direction? may?", lambda: _does(o.Reverse())),
    loose(PART, "change|swap|flip|different direction may? different2?", lambda: _does(o.Reverse())),
    loose(PART, "again seat|who? may? gets|draw?", _again),
    sequence("bonus", "another|add|nth:2|number:1 add|way:higher? turn", lambda: True),
    sequence("bonus", "play another|add|number:1 add|way:higher? card|anaphor", lambda: True),
    sequence("bonus", "another|number:1 number:1? way:higher? times", lambda: True),
    loose(PART, "bonus seat|who? may? gets|draw?", _again),
    loose(PART, "choose feature may? different|chosen? role:next|next_card?", _chooses),
    sequence(PART, "choose card", lambda: _does(o.Choose(kind="card"))),
    loose(PART, "choose feature:colour may?", lambda: _does(o.Choose())),
    loose(PART, "announce|say feature:suit role:next|chosen|different", lambda: _does(o.Choose())),
    loose(PART, "wish may? anything?", lambda wish: _does(o.Choose(kind=wish))),
    loose(PART, "choose regardless may?", lambda: _does(o.Choose())),
    loose(PART, "change feature:suit anything|regardless may? choose?", lambda: _does(o.Choose())),
    loose(PART, "change feature:suit may", lambda: _does(o.Choose())),
    loose(PART, "change feature:suit", lambda: _does(o.Choose())),
    loose(
        PART, "swap|change hand|card seat? may? hand2|card?", lambda seat="next": _does(o.SwapHands(seat=seat_of(seat)))
    ),
    loose(PART, "swap seat may?", lambda seat: _does(o.SwapHands(seat=seat_of(seat)))),
    sequence("onward", "to|on? side", lambda side: side),
    tight("onward", "seat", lambda seat: seat_of(seat).side if isinstance(seat_of(seat), o.Neighbour) else None),
    tight("onward", "clockwise", lambda clockwise: "left" if clockwise == "clockwise" else "right"),
    loose(PART, "give|rotate|swap role:everyone hand|card onward? steps? count:1?", _passes),
    loose(PART, "give|rotate hand onward? steps? count:1?", _passes),
    sequence(PART, "hand fits? onward", _passes),
    loose(PART, "give|gets seat card|it? hand? may?", lambda seat: _does(o.GiveCard(role=seat))),
    loose(PART, "draw|gets|fits seat it|hand hand2?", lambda seat: _does(o.GiveCard(role=seat))),
    loose(PART, "flip stock top|card? pile? on|onto? flip2?", lambda: _does(o.Flip())),
    loose(PART, "flip >top|card pile? on|onto?", lambda: _does(o.Flip())),
    loose(PART, "stock pile|play top|card on|onto?", lambda: _does(o.Flip())),
    loose(PART, "suspend rules role:everyone|role:others|nth:2?", lambda: _does(o.Suspend())),
    loose(PART, "suspend debt", lambda: _does(o.Forgive())),
    loose(PART, "owes count role:next?", lambda count: _does(o.Owe(count=count))),
)

_ALIASES = (
    loose(PART, "counts <cards >cards2 feature? always?", _counts_as),
    loose(PART, "as <cards >cards2 counts feature? always?", _counts_as),
    sequence(PART, "cards then|is|as always? cards2", _counts_as),
    loose(PART, "is <cards >cards2 always?", _counts_as),
    loose(PART, "have <cards >cards2 feature", _counts_as),
    loose(PART, "counts cards gap wraps?", _shifted),
    sequence(PART, "cards is gap", _shifted),
    sequence("both", "cards and|at cards2", lambda cards, cards2: (cards, cards2)),
    loose(PART, "swap both feature?", lambda both: _swapped(*both)),
    loose(PART, "swap both feature?", lambda both: _swaps_suits(*both), " suits"),
    loose(PART, "counts both each_other", lambda both: _swapped(*both)),
    loose(PART, "same both feature?", lambda both: _counts_as(*both)),
)

TERMS = (*_PEOPLE, *_AMOUNTS)
PATTERNS = (*_MOVES, *_ALIASES)

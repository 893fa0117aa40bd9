"""The patterns for what a rule demands."""

from collections.abc import Callable
from typing import Any

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.phrases import Blank, Figure, Name, Parts, Pick, Repeat
from engine.mao.rules.model.terms import THIS, Amount, Calculation, Cards, Kind, Measure, Run, Spot, Tally, Value
from engine.mao.rules.reader.cards import CardSet, described
from engine.mao.rules.reader.chart import PART, Pattern, loose, sequence, tight
from engine.mao.rules.reader.conditions import SUM
from engine.mao.rules.reader.parts import Does, Mark, Named, Part, Stands, seat_of
from engine.mao.rules.reader.phrases import Spoken

# In a blank, this stands for the cards that the clause is about, which are only known once it is assembled.
OWN_CARDS = Cards(kinds=(Kind(rank="joker"),), but=(Kind(rank="joker"),))


def _does(outcome: o.Outcome) -> tuple[Part, ...]:
    return (Does(outcome),)


def _says(spoken: Spoken, role: Any = None, verbless: bool = False) -> tuple[Part, ...]:
    first, *rest = spoken.phrases
    say = o.Say(phrase=first, others=tuple("".join(map(str, each)) for each in rest))
    return (Does(say, role, kind="say", guessed=spoken.guessed, verbless=verbless),)


def _blank(blank: Blank) -> Spoken:
    return Spoken(((blank,),))


def _named(feature: Any, spot: Spot = THIS) -> Spoken:
    return _blank(Name(of=feature, card=spot))


def _figure(amount: Amount) -> Spoken:
    return _blank(Figure(amount=amount))


def _these(cards: CardSet | None) -> Cards:
    return described(cards) if cards else OWN_CARDS


def _joined(phrases: Spoken, phrase: Spoken) -> Spoken:
    return Spoken((*phrases.phrases, *phrase.phrases))


def _in_turn(listed: Spoken) -> Spoken:
    return _blank(Pick(amount=Tally(of=OWN_CARDS), options=tuple("".join(map(str, each)) for each in listed.phrases)))


def _repeated(speech: Spoken, repeats: int) -> Spoken | None:
    return speech._replace(phrases=((" ".join(map(str, speech.phrases[0] * repeats)),),)) if 1 < repeats < 6 else None


def _growing(spoken: Spoken, word: str) -> Spoken | None:
    """The phrase with a word that is added once for each further card in a row, as "very" is to a nice day."""
    words = str(spoken.phrases[0][0]).split()
    if len(words) < 2:
        return None
    very = Repeat(words=word, amount=Calculation(left=Run(of=OWN_CARDS), operator="-", right=1))
    at = min(2, len(words) - 2) if len(words) == 4 else 1
    phrase: Parts = (" ".join([*words[:at], ""]), very, " ".join(["", *words[at:]]))
    return Spoken((phrase,))


def _draws(count: Amount = 1, role: Any = None, plus: bool = False) -> tuple[Part, ...]:
    usual = (("next", 0), ("player", 0.7)) if plus else (("player", 0), ("next", 0.7))
    return (Does(o.Draw(count=count), role, usual, "draw"),)


def _misses(seat: Any = None) -> tuple[Part, ...]:
    return (Does(o.Skip(), seat, (("player", 0), ("next", 0.5)), "miss"),)


def _skips(seat: Any = "next", count: Amount = 1) -> tuple[Part, ...] | None:
    if count == 1:
        return _does(o.missed_turn(seat_of(seat)))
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
    target = described(other)
    if len(target.kinds) != 1 or target.but or cards == other:
        return None
    return o.CountAs.model_validate({"cards": described(cards), **target.kinds[0].model_dump()})


def _shifted(cards: CardSet, gap: tuple[str, tuple[int, int | None]]) -> tuple[Part, ...] | None:
    way, (least, most) = gap
    shift = least if way == "higher" else -least
    return (Stands((o.CountAs(cards=described(cards), shift=shift),), cards),) if least == most else None


def _swapped(cards: CardSet, cards2: CardSet) -> tuple[Part, ...] | None:
    there, back = _alias(cards, cards2), _alias(cards2, cards)
    return (Stands((there, back), cards | cards2),) if there and back else None


def _swaps_suits(cards: CardSet, cards2: CardSet) -> tuple[Part, ...] | None:
    there, back = _alias(cards, cards2), _alias(cards2, cards)
    if there and back and there.suit and back.suit and not (there.rank or back.rank):
        return _does(o.SwapSuits(one=back.suit, other=there.suit))
    return None


def _mark(word: Any) -> Callable[[], tuple[Part, ...]]:
    return lambda: (Mark(word),)


_PEOPLE = (
    sequence("role", "role:everyone comma? except you|player play?", lambda: "others"),
    sequence("role", "role:everyone comma? not you|player", lambda: "others"),
    sequence("role", "player|someone after you", lambda: "next"),
    sequence("role", "player|someone before you", lambda: "previous"),
    tight("who", "role", lambda role: role),
    tight("who", "you", lambda: "player", -0.1),
    tight("seat", "role", lambda role: None if role in ("others", "everyone") else role),
    sequence("seat", "player|someone|role:next on|to|at? own? side", lambda side: o.Neighbour(side=side)),
    sequence("seat", "side player", lambda side: o.Neighbour(side=side)),
    sequence("seat", "on|to? side", lambda side: o.Neighbour(side=side), 0.3),
    sequence("seat", "number steps|player on|to? side", lambda number, side: o.Neighbour(side=side, steps=number)),
    loose("seat", "last cards play when|player", lambda cards: described(cards), 0.1),
)

_AMOUNTS = (
    sequence("count", "plus? number card?", lambda number: number),
    sequence("count", "number way:higher card?", lambda number: number),
    sequence("count", "a|another card", lambda: 1),
    loose("count", "as_many feature:rank", lambda: Value()),
    loose("count", "as_many feature:rank top", lambda: Value(card=1)),
    loose("count", "as_many hand|hand_size", lambda: Measure(of="hand")),
    sequence("count", "as_many card? is? player", lambda: Measure(of="players"), 0.2),
    loose("count", "as_many cards in_row", lambda cards: Run(of=described(cards))),
    loose("count", "as_many >cards", lambda cards: Tally(of=described(cards)), 0.3),
    tight("count", "repeats", lambda repeats: repeats, 0.3),
    tight("count", "as_many", lambda: Value(), 0.5),
    sequence("count", "feature:rank at|of? card", lambda: Value(), 0.5),
)

_SPEECH = (
    tight("verb", "say|say_last|say_inverted|announce", lambda: True),
    tight("phrases", "phrase", lambda phrase: phrase),
    tight("phrases", "phrases joiner phrase", _joined),
    tight("listed", "items", lambda items: items[0]),
    tight("listed", "phrases", lambda phrases: phrases if phrases.phrases[1:] else None),
    loose("speech", "verb phrase", lambda phrase: phrase),
    loose("speech", "verb items one_of?", lambda items, one_of=False: items[0] if items[1] or one_of else None, 0.1),
    loose("speech", "verb phrases one_of?", lambda phrases: phrases if phrases.phrases[1:] else None, 0.1),
    sequence("speech", "verb one_of|a? category then|comma? one_of2? listed", lambda listed: listed),
    sequence("speech", "category verb then|comma? one_of2? listed", lambda listed: listed),
    loose("speech", "in_turn listed verb? in_turn2? fits?", _in_turn, -0.2),
    loose("speech", "verb name spot?", lambda spot=THIS: _named("card", spot), 0.1),
    loose("speech", "verb feature spot? name?", _named, 0.2),
    loose("speech", "verb >card|it|top", lambda card: _named("card"), 0.6),
    loose("speech", "verb spot", lambda spot: _named("card", spot), 0.4),
    tight("speech", "announce", lambda: _named("card"), 0.6),
    loose("speech", "verb how_many cards? tally?", lambda cards=None: _figure(Tally(of=_these(cards))), 0.3),
    loose("speech", "verb how_many cards? in_row", lambda cards=None: _figure(Run(of=_these(cards))), 0.1),
    loose("speech", "verb how_many card hand|left|have hand2?", lambda: _figure(Measure(of="hand"))),
    loose("speech", "verb hand_size", lambda: _figure(Measure(of="hand")), 0.1),
    loose("speech", "verb sum spot?", lambda: _figure(SUM), 0.3),
    tight("speech", "tally", lambda: _figure(Tally(of=OWN_CARDS)), 0.4),
    loose("speech", "words is stray verb? it?", lambda stray: stray._replace(guessed=0), 0.2),
    sequence("speech", "stray is you? verb", lambda stray: stray._replace(guessed=0), 0.2),
    sequence("speech", "speech repeats", _repeated),
    loose("further", "very add|another? every|add? cards? in_row?", lambda very: very),
    loose("speech", "speech >further", lambda speech, further: _growing(speech, further), -0.3),
    loose(PART, "speech who? verb?", lambda speech, who=None: _says(speech, who), 0.1),
    loose(PART, "phrase role?", lambda phrase, role=None: _says(phrase, role), 0.4),
    tight(PART, "stray", lambda stray: _says(stray, verbless=True), 1.0),
)

_MOVES = (
    loose(PART, "draw >count who? stock?", lambda count, who=None: _draws(count, who), 0.1),
    loose(PART, "draw <count who? stock?", lambda count, who=None: _draws(count, who), 0.25),
    loose(PART, "draw who? stock?", lambda who=None: _draws(1, who), 0.6),
    loose(PART, "gets|give|add count who? stock?", lambda count, who=None: _draws(count, who), 0.4),
    loose(PART, "penalty count? who? draw|gets?", lambda count=1, who=None: _draws(count, who), 0.5),
    tight("extra", "plus number card?", lambda number: number),
    loose(PART, "extra role? draw|gets?", lambda extra, role=None: _draws(extra, role, plus=True), 0.1),
    sequence("due", "number card", lambda number: number),
    loose(PART, "due role", lambda due, role: _draws(due, role), 0.7),
    tight(PART, "due", lambda due: _draws(due, plus=True), 1.0),
    loose(PART, "skip seat? may?", _skips, 0.15),
    loose(PART, "skip|miss >count role:next? may?", lambda count: _skips("next", count), 0.25),
    sequence("several", "role:next? number player", lambda number: number),
    sequence("several", "role:next number", lambda number: number),
    sequence("several", "the number role:next", lambda number: number),
    tight("several", "repeats", lambda repeats: repeats),
    loose(PART, "skip|miss several", lambda several: _skips("next", several), 0.1),
    loose(PART, "miss seat?", _misses, 0.15),
    loose(PART, "reverse direction? may?", lambda: _does(o.Reverse()), 0.1),
    loose(PART, "change|swap|flip direction may?", lambda: _does(o.Reverse()), 0.1),
    loose(PART, "again seat? may? gets?", _again, 0.15),
    loose(PART, "choose feature may? different|chosen? role:next|next_card?", _chooses, 0.2),
    sequence(PART, "choose card", lambda: _does(o.Choose(kind="card")), 0.1),
    loose(PART, "choose feature:colour may?", lambda: _does(o.Choose()), 0.4),
    loose(PART, "wish may? anything?", lambda wish: _does(o.Choose(kind=wish)), 0.1),
    loose(PART, "choose regardless may?", lambda: _does(o.Choose()), 0.2),
    loose(PART, "change feature:suit anything|regardless may? choose?", lambda: _does(o.Choose()), 0.1),
    loose(PART, "change feature:suit may", lambda: _does(o.Choose()), 0.1),
    loose(PART, "change feature:suit", lambda: _does(o.Choose()), 0.7),
    loose(PART, "swap hand|card seat? may?", lambda seat="next": _does(o.SwapHands(seat=seat_of(seat))), 0.15),
    loose(PART, "swap seat may?", lambda seat: _does(o.SwapHands(seat=seat_of(seat))), 0.4),
    sequence("onward", "to|on? side", lambda side: side),
    tight("onward", "seat", lambda seat: seat_of(seat).side if isinstance(seat_of(seat), o.Neighbour) else None, 0.05),
    tight("onward", "clockwise", lambda clockwise: "left" if clockwise == "clockwise" else "right"),
    loose(PART, "give|rotate|swap role:everyone hand|card onward? steps? count:1?", _passes, 0.1),
    loose(PART, "give|rotate hand onward? steps? count:1?", _passes, 0.3),
    loose(PART, "give|gets seat card|it? hand? may?", lambda seat: _does(o.GiveCard(role=seat)), 0.5),
    loose(PART, "draw|gets|fits seat it|hand hand2?", lambda seat: _does(o.GiveCard(role=seat)), 0.35),
    loose(PART, "flip stock top|card? pile? on|onto? flip2?", lambda: _does(o.Flip()), 0.1),
    loose(PART, "flip >top|card pile? on|onto?", lambda: _does(o.Flip()), 0.5),
    loose(PART, "stock pile|play top|card on|onto?", lambda: _does(o.Flip()), 0.5),
    loose(PART, "suspend rules role:everyone|role:others?", lambda: _does(o.Suspend()), 0.1),
    loose(PART, "suspend debt", lambda: _does(o.Forgive()), 0.1),
    loose(PART, "owes count role:next?", lambda count: _does(o.Owe(count=count)), 0.1),
)

_ALIASES = (
    loose(PART, "counts <cards >cards2 feature? always?", _counts_as, 0.1),
    loose(PART, "as <cards >cards2 counts feature? always?", _counts_as, 0.1),
    sequence(PART, "cards then|is|as always? cards2", _counts_as, 0.5),
    loose(PART, "have <cards >cards2 feature", _counts_as, 0.4),
    loose(PART, "counts cards gap wraps?", _shifted, 0.1),
    sequence(PART, "cards is gap", _shifted, 0.8),
    sequence("both", "cards and|at cards2", lambda cards, cards2: (cards, cards2)),
    loose(PART, "swap both feature?", lambda both: _swapped(*both), 0.2),
    loose(PART, "swap both feature?", lambda both: _swaps_suits(*both), 0.1),
    loose(PART, "counts both each_other", lambda both: _swapped(*both), 0.1),
    loose(PART, "same both feature?", lambda both: _counts_as(*both), 0.4),
)

_LEGALITY = (
    loose(PART, "may play|fits fits2?", _mark("may"), 0.1),
    tight(PART, "may", _mark("may"), 0.6),
    tight(PART, "fits", _mark("may"), 0.35),
    loose(PART, "wild anything? counts? may?", _mark("permit")),
    sequence(PART, "on|onto|after|follows|fits anything", _mark("permit"), 0.1),
    tight(PART, "anything", _mark("may"), 0.5),
    loose(PART, "regardless feature? anything?", _mark("regardless"), 0.2),
    sequence(PART, "not must? same|fits feature?", _mark("regardless"), 0.7),
    loose(PART, "even_if >different|same|fits >feature? >feature2? not?", _mark("regardless"), 0.1),
    loose(PART, "not may? fits? anything?", _mark("forbid"), 0.3),
    tight(PART, "banned", _mark("forbid"), 0.1),
    loose(PART, "only may? fits?", _mark("only"), 0.3),
    tight(PART, "must", _mark("must"), 0.5),
    loose(PART, "out_of_turn may? anything? role:everyone|someone? out_of_turn2?", _mark("out-of-turn")),
)

# "Or take a penalty card" and "failing to do so costs a card" restate what holds for every rule.
_ENFORCEMENT = (
    loose("fine", "penalty count:1? draw|gets|give?", lambda: True),
    loose("fine", "draw|gets count:1?", lambda: True, 0.2),
    sequence(PART, "or|otherwise comma? you? must|is? fine", lambda: (), 0.1),
    loose(PART, "otherwise >fine", lambda: (), 0.2),
    tight(PART, "failure", _mark("failure"), 0.2),
    loose(PART, "failure not", lambda: ()),
    tight(PART, "without", _mark("without"), 0.1),
    tight(PART, "fine", _mark("fine"), 0.3),
)

_LINKS: tuple[Pattern, ...] = (
    tight(PART, "or", _mark("or"), 0.2),
    tight(PART, "unless|except", _mark("unless"), 0.2),
    tight(PART, "otherwise", _mark("otherwise"), 0.1),
    sequence(PART, "or|and? mirror", _mark("mirror"), -0.1),
    sequence(PART, "on|onto each_other", _mark("each-other"), 0.1),
    loose(PART, "each_other both <on|onto?", lambda both: (Named(both[0]), Named(both[1], "top"), Mark("mirror")), 0.1),
    tight(PART, "each_other", _mark("each-other"), 0.2),
    tight(PART, "next_card|role:next", _mark("next"), 0.3),
    tight(PART, "stack", _mark("stack"), 0.1),
    tight(PART, "still same|fits?", _mark("still"), 0.1),
    tight(PART, "example", lambda: ()),
    tight(PART, "instead", lambda: (), 0.1),
    tight(PART, "pile", lambda: (), 0.1),
)

TERMS = (*_PEOPLE, *_AMOUNTS)
PATTERNS = (*_SPEECH, *_MOVES, *_ALIASES, *_LEGALITY, *_ENFORCEMENT, *_LINKS)

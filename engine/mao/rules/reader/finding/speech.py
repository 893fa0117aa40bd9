"""The patterns for what must be said."""

from typing import Any

from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.card_sets import shortest
from engine.mao.rules.model.phrases import Blank, Figure, Name, Parts, Pick, Repeat
from engine.mao.rules.model.terms import THIS, Amount, Calculation, Cards, Kind, Measure, Run, Spot, Tally, Value
from engine.mao.rules.reader.finding.cards import CardSet
from engine.mao.rules.reader.finding.chart import PART, loose, sequence, tight
from engine.mao.rules.reader.finding.parts import Does, Part
from engine.mao.rules.reader.finding.phrases import Spoken

# In a blank, this stands for the cards that the clause is about, which are only known once it is assembled.
OWN_CARDS = Cards(kinds=(Kind(rank="joker"),), but=(Kind(rank="joker"),))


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


def _scaled(factor: int) -> Amount:
    return Calculation(left=Value(), operator="*", right=factor)


def _these(cards: CardSet | None) -> Cards:
    return shortest(cards) if cards else OWN_CARDS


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


PATTERNS = (
    tight("verb", "say|say_last|say_inverted|announce", lambda: True),
    tight("phrases", "phrase", lambda phrase: phrase),
    tight("phrases", "phrases joiner phrase", _joined),
    tight("listed", "items", lambda items: items[0]),
    tight("listed", "phrases", lambda phrases: phrases if phrases.phrases[1:] else None),
    loose("speech", "verb phrase", lambda phrase: phrase),
    loose("speech", "verb items one_of?", lambda items, one_of=False: items[0] if items[1] or one_of else None),
    loose("speech", "verb phrases one_of?", lambda phrases: phrases if phrases.phrases[1:] else None),
    sequence("speech", "verb one_of|a? category then|comma? one_of2? listed", lambda listed: listed),
    sequence("speech", "category verb then|comma? one_of2? listed", lambda listed: listed),
    loose("speech", "in_turn listed verb? in_turn2? fits?", _in_turn),
    loose("speech", "verb name spot?", lambda spot=THIS: _named("card", spot)),
    loose("speech", "verb feature spot? name?", _named),
    loose("speech", "verb >card|it|top", lambda card: _named("card")),
    loose("speech", "verb spot", lambda spot: _named("card", spot)),
    loose("speech", "verb feature:rank", lambda: _figure(Value()), " as a figure"),
    tight("speech", "announce", lambda: _named("card")),
    loose("speech", "verb how_many cards? tally?", lambda cards=None: _figure(Tally(of=_these(cards)))),
    loose("speech", "verb how_many cards? in_row", lambda cards=None: _figure(Run(of=_these(cards)))),
    loose("speech", "verb how_many card hand|left|have hand2?", lambda: _figure(Measure(of="hand"))),
    loose("speech", "verb hand_size", lambda: _figure(Measure(of="hand"))),
    loose("speech", "verb total", lambda total: _figure(total)),
    sequence("product", "feature:rank|card times number", lambda number: _scaled(number)),
    loose("product", "feature:rank repeats", lambda repeats: _scaled(repeats)),
    loose("speech", "verb product", lambda product: _figure(product)),
    loose("speech", "name verb feature", _named),
    tight("speech", "tally", lambda: _figure(Tally(of=OWN_CARDS))),
    loose("speech", "words is stray verb? it?", lambda stray: stray._replace(guessed=0)),
    sequence("speech", "stray is you? verb", lambda stray: stray._replace(guessed=0)),
    sequence("speech", "speech repeats", _repeated),
    loose("further", "very add|another? every|add? cards? in_row?", lambda very: very),
    loose("speech", "speech >further", lambda speech, further: _growing(speech, further)),
    sequence("speech", "verb then|comma? stray", lambda stray: stray._replace(guessed=0)),
    loose(PART, "speech who? verb?", lambda speech, who=None: _says(speech, who)),
    loose(PART, "phrase role?", lambda phrase, role=None: _says(phrase, role)),
    loose(PART, "stray role?", lambda stray, role=None: _says(stray, role, verbless=True)),
    tight(PART, "listed", lambda listed: _says(listed)),
)

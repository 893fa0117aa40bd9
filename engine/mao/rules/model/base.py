"""The base rules that the language can state: 8s, aces, jacks, 7s, spades and the last card."""

from engine.base.cards import ACE, JACK
from engine.mao.rules.model.conditions import Compare, Is
from engine.mao.rules.model.outcomes import Choose, Forbid, Owe, Permit, Reverse, Say, Skip
from engine.mao.rules.model.phrases import LAST_CARD_PHRASE, NICE_DAY_PHRASE, Name
from engine.mao.rules.model.rule import Clause, Rule
from engine.mao.rules.model.terms import Cards, Kind, Measure

IN_DEBT = Compare(left=Measure(of="debt"), relation=">", right=0)
LAST_CARD = Rule.of(Say(phrase=LAST_CARD_PHRASE), when=Compare(left=Measure(of="hand"), right=1))

# The 7 comes after the jack, so that not even a jack escapes a debt.
BASE_RULES: tuple[Rule, ...] = (
    Rule(
        clauses=(
            Clause(when=Is(cards=Cards.of(8)), then=(Reverse(),)),
            Clause(when=Is(cards=Cards.of(ACE)), then=(Skip(),)),
        )
    ),
    Rule(
        clauses=(
            Clause(then=(Permit(cards=Cards.of(JACK)),)),
            Clause(when=Is(cards=Cards.of(JACK)), then=(Choose(kind="suit"),)),
        )
    ),
    Rule(
        clauses=(
            Clause(when=Is(cards=Cards.of(7)), then=(Say(phrase=NICE_DAY_PHRASE), Owe())),
            Clause(when=IN_DEBT, then=(Forbid(cards=Cards(but=(Kind(rank=7),))),)),
        )
    ),
    Rule.of(Say(phrase=(Name(),)), when=Is(cards=Cards.of(suit="S"))),
    LAST_CARD,
)

"""Hypothesis strategies for any rule that the model accepts."""

from contextlib import suppress
from typing import get_args

from hypothesis import reject
from hypothesis import strategies as st
from pydantic import ValidationError

from engine.base.cards import SUITS
from engine.mao.rules.model import conditions as c
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model import phrases as p
from engine.mao.rules.model import social as s
from engine.mao.rules.model import terms as t
from engine.mao.rules.model.rule import Clause, Mode, Rule
from engine.mao.rules.model.verdict import ChoiceKind, Role


def valid(build, **fields):
    """The model itself says which combinations make sense."""

    @st.composite
    def nodes(draw):
        for _ in range(4):
            with suppress(ValidationError):
                return build(**{name: draw(values) for name, values in fields.items()})
        return reject()

    return nodes()


def one_of(literal):
    return st.sampled_from(get_args(literal))


def some(elements, least, most):
    return st.lists(elements, min_size=least, max_size=most).map(tuple)


ranks, suits, features = st.integers(1, 13), st.sampled_from(SUITS), one_of(t.Feature)
kinds = valid(t.Kind, rank=ranks | one_of(t.Trait) | st.none(), suit=st.none() | suits | one_of(t.Colour))
cards = valid(t.Cards, kinds=some(kinds, 1, 1)) | valid(t.Cards, kinds=some(kinds, 0, 3), but=some(kinds, 0, 2))
listed_cards = valid(t.Cards, kinds=some(kinds, 1, 3))
spots = st.integers(0, 1) | st.integers(0, t.IN_VIEW) | st.just("first") | cards
depths = st.integers(2, t.IN_VIEW)

amounts = st.recursive(
    st.one_of(
        st.integers(0, 14),
        valid(t.Value, card=spots),
        valid(t.Total, count=depths),
        valid(t.Measure, of=one_of(t.Quantity)),
        valid(t.Run, of=cards | features),
        valid(t.Changes, of=features),
        valid(t.Tally, of=cards),
        valid(t.Since, of=cards),
    ),
    lambda inner: valid(t.Calculation, left=inner, operator=one_of(t.Operator), right=inner),
    max_leaves=3,
)

conditions = st.recursive(
    st.one_of(
        valid(c.Is, card=spots, cards=cards),
        valid(c.Same, feature=features | st.sampled_from(["card", "match"]), card=spots, other=spots),
        valid(
            c.Gap,
            way=one_of(c.Way),
            least=st.integers(0, 4),
            most=st.integers(1, 12),
            card=spots,
            other=spots,
            wraps=st.booleans(),
        ),
        valid(c.Last, count=depths, are=cards | features | one_of(c.Shape)),
        valid(c.Compare, left=amounts, relation=one_of(c.Relation), right=st.integers(0, 3) | amounts),
        valid(c.Chosen, kind=one_of(ChoiceKind)),
        valid(c.Fact, that=one_of(c.Circumstance)),
    ),
    lambda inner: valid(c.Not, of=inner) | valid(c.And, of=some(inner, 2, 3)) | valid(c.Or, of=some(inner, 2, 3)),
    max_leaves=4,
)

words = st.sampled_from(["lovely", "oh well", "that's it", "a apple", "på återseende", "schön"])
blanks = st.one_of(
    valid(p.Name, of=one_of(ChoiceKind), card=spots),
    valid(p.Figure, amount=amounts),
    valid(p.Repeat, words=words, amount=amounts),
    valid(p.Pick, amount=amounts, options=some(words, 2, 3)),
)
phrases = some(words | st.sampled_from(["last card", " ", "; ", " , "]) | st.text(max_size=6) | blanks, 1, 3)
counts = st.integers(1, 3) | amounts
seats = valid(o.Neighbour, side=one_of(o.Side), steps=st.integers(1, 3)) | cards | st.just(o.Picked())
any_cards = st.just(t.ANY) | cards

gestures = words | st.sampled_from(["knock", "verbeugt sich", "*le*"]) | st.text(max_size=6)
bans = valid(s.BanTalk, of=one_of(s.Talk), words=st.just(()) | some(words, 1, 3))

outcomes = st.one_of(
    valid(s.Gesture, name=gestures, role=one_of(Role)),
    valid(s.Race, answer=words | valid(s.Gesture, name=gestures), result=one_of(s.Result), count=st.integers(1, 2)),
    valid(s.NameNew, category=words, role=one_of(Role)),
    valid(s.HonourTask, task=words, role=one_of(Role)),
    valid(o.Say, phrase=phrases, role=one_of(Role)),
    valid(o.Say, phrase=some(words, 1, 1), role=one_of(Role), others=some(words | st.text(max_size=6), 1, 3)),
    valid(o.OutOfTurn, cards=any_cards),
    valid(o.Permit, cards=any_cards, on=any_cards),
    valid(o.Forbid, cards=any_cards, on=any_cards),
    valid(o.CountAs, cards=any_cards, rank=ranks | st.none(), suit=st.none() | suits),
    valid(o.CountAs, cards=any_cards, shift=st.integers(-12, 12)),
    valid(o.SwapSuits, one=suits, other=suits),
    valid(o.Skip, count=counts),
    valid(o.Draw, role=one_of(Role) | st.just("picked"), count=counts),
    valid(o.Owe, count=counts),
    valid(o.Choose, kind=one_of(ChoiceKind)),
    valid(o.SwapHands, seat=seats),
    valid(o.MissTurn, seat=seats),
    valid(o.ExtraTurn, seat=seats),
    valid(o.PassHands, side=st.sampled_from(["left", "right", "next", "previous"])),
    valid(o.GiveCard, role=st.sampled_from(["next", "previous"])),
    valid(o.Count, change=st.sampled_from(["add", "subtract", "set"]), amount=amounts),
    st.sampled_from([o.Reverse(), o.Again(), o.Flip(), o.Forgive(), o.Suspend()]),
)

cues = valid(c.Is, cards=cards) | st.sampled_from(["draw", "penalty"]) | conditions
modes = valid(Mode, start=cues, end=st.none() | st.integers(1, 5) | cues)
clauses = valid(
    Clause,
    on=st.just("play") | st.sampled_from(["play", "draw", "turn", "penalty"]),
    during=st.none() | st.none() | modes,
    when=conditions | st.none(),
    then=some(outcomes, 1, 1) | some(outcomes, 1, 3) | st.builds(o.followed_by, any_cards, listed_cards).map(tuple),
)
talk_clauses = valid(
    Clause, on=st.just("talk"), during=st.none() | modes, when=st.none() | conditions, then=some(bans, 1, 2)
)


def _with_otherwise(first, when, then):
    second = Clause(on=first.on, during=first.during, otherwise=True, when=when, then=(then,))
    return Rule(clauses=(first, second))


rules = st.one_of(
    valid(Rule, clauses=some(clauses, 1, 1)),
    valid(Rule, clauses=some(clauses | talk_clauses, 1, 3)),
    valid(_with_otherwise, first=clauses, when=st.none() | conditions, then=outcomes),
)

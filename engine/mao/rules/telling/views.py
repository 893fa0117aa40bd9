"""Templates for the parts of a rule that a sentence divides up differently from the model."""

from collections.abc import Callable, Iterable
from typing import Any

from engine.base.cards import SUITS, Suit
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.card_sets import SPANS, WITHOUT_JOKER, named
from engine.mao.rules.model.conditions import And, Is, Or
from engine.mao.rules.model.social import Race
from engine.mao.rules.model.terms import ANY, TOP, Cards, Kind
from engine.mao.rules.telling.templates import Hole, Via


def _span(ends: tuple[int, int]) -> tuple[Kind, ...]:
    if ends not in SPANS:
        raise ValueError("a span has three ranks or more")
    return SPANS[ends]


def all_but(cards: Any) -> Via:
    return Via(cards, _rest, _rest)


def others(cards: Any) -> Via:
    """In the puzzle, all the cards that are not these, by whatever name."""

    def rest(these: Cards) -> Cards | None:
        return named(WITHOUT_JOKER - these.members, WITHOUT_JOKER)

    return Via(cards, rest, rest)


def _rest(cards: Cards) -> Cards | None:
    return None if bool(cards.kinds) == bool(cards.but) else Cards(kinds=cards.but, but=cards.kinds)


def say(role: Any, words: Any) -> Via:
    def split(say: object) -> object:
        return (say.role, (say.phrase, *say.others)) if isinstance(say, o.Say) else None

    def join(parts: Any) -> o.Say:
        role, (phrase, *others) = parts
        return o.Say(role=role, phrase=phrase, others=tuple(text for each in others for text in each))

    return Via((role, words), split, join)


def race(answer: Any, result: Any) -> Via:
    def split(race: object) -> object:
        return (race.answer, (race.result, race.count)) if isinstance(race, Race) else None

    return Via((answer, result), split, lambda parts: Race(answer=parts[0], result=parts[1][0], count=parts[1][1]))


def followed(on: Any, cards: Any) -> Via:
    def split(pair: object) -> object:
        return (pair.permit.on, pair.permit.cards) if isinstance(pair, o.FollowedBy) else None

    return Via((on, cards), split, lambda parts: o.followed_by(*parts))


def count_as(cards: Any, target: Any) -> Via:
    def split(alias: object) -> object:
        if not isinstance(alias, o.CountAs) or alias.shift:
            return None
        return alias.cards, Cards.of(alias.rank, alias.suit)

    def join(parts: tuple[Cards, Cards]) -> o.CountAs:
        (kind,) = parts[1].kinds
        return o.CountAs.model_validate({"cards": parts[0], "rank": kind.rank, "suit": kind.suit})

    return Via((cards, target), split, join)


def clause(during: Any) -> Via:
    """A part as its stretch, and the rest of it as a clause."""
    return Via(
        (during, Hole("clause")),
        lambda part: None if part[1] else (part[0], tuple(part[2:])),
        lambda parts: (parts[0], False, *parts[1]),
    )


def _cycle(steps: Callable[[Any], Iterable[tuple[Cards, Cards]]], join: Callable[[Any], Any]) -> Via:
    """Each suit leads to the next. It is told from clubs."""
    suits = {Cards.of(suit=suit): suit for suit in SUITS}

    def split(value: Any) -> object:
        pairs = list(steps(value))
        following = {suits.get(one): suits.get(other) for one, other in pairs}
        order: list[Any] = ["C"]
        for _ in SUITS:
            order.append(following.get(order[-1]))
        return tuple(order[1:4]) if len(pairs) == 4 and set(order) == set(SUITS) and order[4] == "C" else None

    def joined(rest: tuple[Suit, ...]) -> Any:
        order = [Cards.of(suit="C"), *(Cards.of(suit=suit) for suit in rest)]
        return join([(order[at], order[(at + 1) % 4]) for at in range(4)])

    return Via((Hole("b"), Hole("c"), Hole("d")), split, joined)


def _steps_of_laws(laws: tuple[Any, ...]) -> Iterable[tuple[Cards, Cards]]:
    return ((law.permit.on, law.permit.cards) if isinstance(law, o.FollowedBy) else (ANY, ANY) for law in laws)


def _steps_of_cases(condition: object) -> Iterable[tuple[Cards, Cards]]:
    for case in condition.of if isinstance(condition, Or) else ():
        match case:
            case And(of=(Is(card=1, cards=on), Is(card=0, cards=cards))):
                yield on, cards
            case _:
                yield ANY, ANY


def _cases_of_steps(steps: list[tuple[Cards, Cards]]) -> Or:
    return Or(of=tuple(And(of=(Is(card=TOP, cards=on), Is(cards=cards))) for on, cards in steps))


SPAN = Via((Hole("rank"), Hole("upto")), {kinds: ends for ends, kinds in SPANS.items()}.get, _span)
CYCLE_OF_LAWS = _cycle(_steps_of_laws, lambda steps: tuple(o.followed_by(*step) for step in steps))
CYCLE_OF_CASES = _cycle(_steps_of_cases, _cases_of_steps)

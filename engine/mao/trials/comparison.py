"""Trying a rule before it is kept, and comparing a guess with a rule. The work is fixed, so a seed repeats it."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from random import Random
from typing import NamedTuple

from engine.cards import ALL_CARDS, JOKER, RANKS, SUITS, Card, card_of, pack
from engine.mao import turns
from engine.mao.language import BASE_RULES, Deed, Duty, Effect, Rule, Rulebook, Verdict, rulebook
from engine.mao.language.model.outcomes import Say
from engine.mao.options import Options
from engine.mao.reducer import deal
from engine.mao.speech import matching as speech
from engine.mao.state import InForce, MaoRound
from engine.mao.trials import perfect
from engine.round import MAX_PLAYERS, MIN_PLAYERS

TRIAL_ROUNDS = 100
BAD_ROUNDS = TRIAL_ROUNDS // 20
LONG_ROUND = 500  # Moves.
EXAMPLES = 3
_USUAL_DEEDS = 3000
_UNUSUAL_DEEDS = 30_000
_PACK = pack()
# Stands in for any table's rules. The base rules are never suspended, so there is an added one too.
_OTHERS = (*BASE_RULES, Rule.of(Say(phrase=("anything",))))


class Example(NamedTuple):
    """A deed, and what the rule alone demands of it."""

    top: Card
    deed: Deed
    allowed: bool
    duties: tuple[Duty, ...]
    effects: tuple[Effect, ...]
    cards: int  # How many a draw takes.


class Preview(NamedTuple):
    applies: bool  # False if the rule never makes a difference.
    examples: tuple[Example, ...]  # Up to three. None for a rule that only bears on other rules.
    frequency: float  # The share of deeds in ordinary play to which it makes a difference; 0 if it is too rare to tell.


def playable(rules: tuple[Rule, ...], options: Options, players: int, seed: int) -> bool:
    """Whether at most one round in twenty is blocked or too long, under all of `rules`, the base rules among them."""
    in_force = tuple(InForce(number, rule, None, "added") for number, rule in enumerate(rules, 1))
    bad = 0
    for trial in range(TRIAL_ROUNDS):
        bad += not _is_won(deal(options, in_force, players, trial % players, seed * TRIAL_ROUNDS + trial))
        if bad > BAD_ROUNDS:
            return False
    return True


def _is_won(round: MaoRound) -> bool:
    """Play it out in place, by players who make no faults. So only their choices matter, not their words."""
    book = round.book
    while not round.over and round.moves < LONG_ROUND:
        seat = round.turn
        card, verdict = perfect.pick(round, book, seat)
        round.memory = verdict.memory
        if card is None:
            turns.draw(round, seat, verdict.cards)
        else:
            turns.lay(round, seat, card)
            if not round.hands[seat]:
                return True
        for effect in verdict.effects:
            if effect.kind == "choose":
                round.memory = book.chosen(
                    round.memory, effect.choice, perfect.choose(effect.choice, round.hands[seat])
                )
        turns.end_turn(round, [], book, seat, verdict.effects, card)
    return False


def preview(rule: Rule, players: int, seed: int) -> Preview:
    """What the rule does by itself, on top of matching suit or rank. It leaks nothing of any other rule."""
    random = Random(seed)
    alone, plain = rulebook((rule,)), rulebook(())
    usual = list(_differences(alone, plain, _walk(random, _USUAL_DEEDS, players, usual=True)))
    found = usual or list(islice(_differences(alone, plain, _walk(random, _UNUSUAL_DEEDS, players)), 20))
    applies = bool(found) or _differ((*_OTHERS, rule), _OTHERS, _walk(random, _USUAL_DEEDS, players))
    return Preview(applies, _varied(found), len(usual) / _USUAL_DEEDS)


def behaves_like(guess: Rule, rule: Rule, seed: int) -> bool:
    """Whether two rules demand the same of every deed that is tried, however they are worded."""
    if guess == rule:
        return True

    def walk() -> Iterator[_Step]:
        random = Random(seed)
        return chain(_walk(random, _USUAL_DEEDS, None, usual=True), _walk(random, _UNUSUAL_DEEDS, None))

    if _differ((guess,), (rule,), walk()):
        return False
    # Some rules show what they do only beside others: a 2 that counts as a 7, or one that forgives a debt.
    beside = (*_OTHERS, guess), (*_OTHERS, rule)
    if _differ(*beside, islice(walk(), 2 * _USUAL_DEEDS)):
        return False
    return _differ(beside[1], _OTHERS, walk())  # Two rules that were never seen at work are not known to be alike.


def first_alike(guess: Rule, rules: Iterable[tuple[int, Rule]], seed: int) -> int | None:
    """The number of the first rule that the guess behaves like."""
    return next((number for number, rule in rules if behaves_like(guess, rule, seed)), None)


class _Table(NamedTuple):
    """The start of a made-up round."""

    first: Card
    players: int
    hand: int
    cards: tuple[Card, ...]  # What is played in it.
    draws: float  # The share of deeds that are draws, whatever the hand.
    penalties: float
    climbs: int  # If not 0, most cards are this much higher than the last.


class _Step(NamedTuple):
    table: _Table
    place: int  # In its round.
    random: Random
    usual: bool


def _walk(random: Random, deeds: int, players: int | None, *, usual: bool = False) -> Iterator[_Step]:
    """Made-up rounds. Unusual ones have few cards, runs, jokers and odd hands, so that rare rules come up too."""
    while deeds > 0:
        size = players or random.randint(MIN_PLAYERS, MAX_PLAYERS)
        if usual:
            table = _Table(random.choice(_PACK), size, 7, _PACK, 0, 0.05, 0)
        else:
            ranks = random.sample(sorted(RANKS.values()), random.choice((1, 2, 3, 5, 13, 13)))
            suits = random.sample(SUITS, random.choice((1, 2, 4, 4)))
            cards = tuple(card_of(rank, suit) for rank in ranks for suit in suits)
            cards += (JOKER,) * random.choice((0, 0, 1 + len(cards) // 6))
            rates = random.choice((0, 0, 0.2, 0.7)), random.choice((0, 0, 0.2))
            climbs = random.choice((0, 0, 0, 0, 0, 1, -1, random.randint(2, 11)))
            table = _Table(random.choice(ALL_CARDS), size, random.choice((3, 8, 25)), cards, *rates, climbs)
        length = min(deeds, 60 if usual else random.choice((6, 15, 15, 60)))
        yield from (_Step(table, place, random, usual) for place in range(length))
        deeds -= length


def _differences(one: Rulebook, other: Rulebook, steps: Iterator[_Step]) -> Iterator[Example]:
    """The deeds on which two rulebooks disagree, as the first judges them. Play follows the first."""
    for table, place, random, usual in steps:
        if place == 0:
            top, seat, direction = table.first, 0, 1
            mine, theirs = one.begin(top, table.players), other.begin(top, table.players)
        deed = _make_up(table, random, usual, top, seat, direction)
        verdict = one.judge(mine, deed)
        if not _agree(verdict, other.judge(theirs, deed)):
            yield Example(top, deed, verdict.allowed, verdict.duties, verdict.effects, verdict.cards)
        if not verdict.allowed:
            continue
        mine, theirs, top = verdict.memory, other.accepted(theirs, deed), deed.card or top
        for effect in verdict.effects:
            if effect.kind == "choose":
                choice = perfect.choose(effect.choice, (random.choice(_PACK),))
                mine, theirs = one.chosen(mine, effect.choice, choice), other.chosen(theirs, effect.choice, choice)
        if deed.kind != "penalty":
            direction = -direction if random.random() < 1 / 13 else direction
            seat = (seat + direction * (1 + (random.random() < 1 / 13))) % table.players


def _make_up(table: _Table, random: Random, usual: bool, top: Card, seat: int, direction: int) -> Deed:
    """A deed by a player with a random hand, who mostly plays a card that matches and sometimes tries any."""
    size = random.randint(1, table.hand)
    luck = random.random()
    if luck < table.penalties + table.draws:
        return Deed("penalty" if luck < table.penalties else "draw", seat, size, direction == 1)
    if table.climbs and top.suit and random.random() < 0.9:
        suit = top.suit if random.random() < 0.8 else random.choice(SUITS)
        return Deed("play", seat, size, direction == 1, card_of((top.rank - 1 + table.climbs) % 13 + 1, suit))
    hand = random.choices(table.cards, k=size)
    card = next((card for card in hand if card.rank == top.rank or card.suit == top.suit), None)
    if random.random() < 0.2 or not (card or usual):
        card = hand[0]
    return Deed("play" if card else "draw", seat, size, direction == 1, card)


def _differ(one: tuple[Rule, ...], other: tuple[Rule, ...], steps: Iterator[_Step]) -> bool:
    return next(_differences(rulebook(one), rulebook(other), steps), None) is not None


def _agree(one: Verdict, other: Verdict) -> bool:
    if (one.allowed, one.cards, len(one.duties)) != (other.allowed, other.cards, len(other.duties)):
        return False
    if [each._replace(rule=0, whom="") for each in one.effects] != [
        each._replace(rule=0, whom="") for each in other.effects
    ]:
        return False
    unmatched = list(other.duties)
    for duty in one.duties:
        if (twin := next((each for each in unmatched if _same_words(duty, each)), None)) is None:
            return False
        unmatched.remove(twin)
    return True


def _same_words(one: Duty, other: Duty) -> bool:
    heard = one.wordings == other.wordings or any(speech.is_phrase(one.wordings[0], each) for each in other.wordings)
    return one.role == other.role and heard


def _varied(found: list[Example]) -> tuple[Example, ...]:
    """Examples that demand different things if there are any, or else that have different cards."""
    demands = {(each.allowed, each.duties, each.effects, each.cards): each for each in reversed(found)}
    cards = {(each.top, each.deed.card): each for each in reversed(found)}
    picked = {(each.top, each.deed.card): each for each in (*demands.values(), *cards.values())}
    return tuple(picked.values())[:EXAMPLES]

"""Trying a rule before it is kept. The amount of work is fixed, so the same seed gives the same result."""

from itertools import islice
from random import Random
from typing import NamedTuple

from engine.base.steps import step
from engine.mao.options import Options
from engine.mao.round import turns
from engine.mao.round.reducer import deal
from engine.mao.round.state import InForce, MaoRound
from engine.mao.rules import Rule, rulebook
from engine.mao.rules.comparison import OTHER_RULES, UNUSUAL_DEEDS, USUAL_DEEDS, Example, differ, differences, walk
from engine.mao.trials import perfect
from engine.mao.trials.cost import TrialBook

TRIAL_ROUNDS = 100
BAD_ROUNDS = TRIAL_ROUNDS // 20
LONG_ROUND = 500  # A round with this many moves counts as one that never ends.
EXAMPLES = 3


class Preview(NamedTuple):
    applies: bool  # False if the rule never makes a difference.
    examples: tuple[Example, ...]  # Up to three. It is empty for a rule that only changes what other rules do.
    frequency: float  # The share of deeds in ordinary play to which it makes a difference; 0 if it is too rare to tell.


def playable(rules: tuple[Rule, ...], options: Options, players: int, seed: int) -> bool:
    """Whether at most one round in twenty is blocked or too long, under all of `rules`, the base rules among them.

    Raises Refused if they are too costly to judge.
    """
    book = TrialBook(rules)
    in_force = tuple(InForce(number, rule, None, "added") for number, rule in enumerate(book.rules, 1))

    def play(trial: int) -> tuple[bool, int]:
        round = deal(options, in_force, players, trial % players, seed * TRIAL_ROUNDS + trial)
        return _is_won(round, book), book.deeds_left

    bad = 0
    for trial in range(TRIAL_ROUNDS):
        is_won, book.deeds_left = step(play, trial)
        bad += not is_won
        if bad > BAD_ROUNDS:
            return False
    return True


def _is_won(round: MaoRound, book: TrialBook) -> bool:
    """Play the round to its end, changing it in place. The players make no faults, so their words are left out."""
    while not round.over and round.moves < LONG_ROUND:
        # One seat at a time looks for a play out of turn, which keeps the trial's work the same at any table.
        watcher = hash((round.seed, round.moves)) % len(round.hands)
        if early := watcher != round.turn and perfect.pick_out_of_turn(round, book, watcher):
            turns.cut_in(round, watcher)
        seat = round.turn
        card, verdict = early or perfect.pick(round, book, seat)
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
    usual = list(differences(alone, plain, walk(random, USUAL_DEEDS, players, usual=True)))
    found = usual or list(islice(differences(alone, plain, walk(random, UNUSUAL_DEEDS, players)), 20))
    applies = bool(found) or differ((*OTHER_RULES, rule), OTHER_RULES, walk(random, USUAL_DEEDS, players))
    return Preview(applies, _varied(found), len(usual) / USUAL_DEEDS)


def _varied(found: list[Example]) -> tuple[Example, ...]:
    """Examples that demand different things if there are any, or else that have different cards."""
    demands = {(each.allowed, each.duties, each.effects, each.cards): each for each in reversed(found)}
    cards = {(each.top, each.deed.card): each for each in reversed(found)}
    picked = {(each.top, each.deed.card): each for each in (*demands.values(), *cards.values())}
    return tuple(picked.values())[:EXAMPLES]

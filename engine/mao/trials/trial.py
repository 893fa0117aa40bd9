"""Trying a rule before it is kept. The amount of work is fixed, so the same seed gives the same result."""

from random import Random
from typing import NamedTuple

from engine.base.steps import step
from engine.mao.options import Options
from engine.mao.round import turns
from engine.mao.round.reducer import deal
from engine.mao.round.referee import races
from engine.mao.round.state import InForce, MaoRound
from engine.mao.rules import Rule, rulebook
from engine.mao.rules.builder.examples import Example, examples_of
from engine.mao.rules.comparison import OTHER_RULES, UNUSUAL_DEEDS, USUAL_DEEDS, differ, differences, walk
from engine.mao.rules.model.social import Race
from engine.mao.trials import perfect
from engine.mao.trials.cost import TrialBook

TRIAL_ROUNDS = 100
BAD_ROUNDS = TRIAL_ROUNDS // 20
LONG_ROUND = 500  # A round with this many moves counts as one that never ends.


class Preview(NamedTuple):
    applies: bool  # False if the rule never makes a difference.
    examples: tuple[Example, ...]  # One that sets it off and a near miss, where there are such.
    frequency: float  # The share of deeds in ordinary play to which it makes a difference; 0 if it is too rare to tell.


def playable(rules: tuple[Rule, ...], options: Options, players: int, seed: int) -> bool:
    """Whether at most one round in twenty is blocked or too long, under all of `rules`, the base rules among them.

    Raises Refused if they are too costly to judge.
    """
    return len(endless_rounds(rules, options, players, seed)) <= BAD_ROUNDS


def endless_rounds(rules: tuple[Rule, ...], options: Options, players: int, seed: int) -> list[MaoRound]:
    """The trial's rounds that nobody won, as they were left. It stops once they are too many."""
    book = TrialBook(rules)
    in_force = tuple(InForce(number, rule, None, "added") for number, rule in enumerate(book.rules, 1))

    def play(trial: int) -> tuple[MaoRound | None, int]:
        round = deal(options, in_force, players, trial % players, seed * TRIAL_ROUNDS + trial)
        return None if _is_won(round, book) else round, book.deeds_left

    endless: list[MaoRound] = []
    for trial in range(TRIAL_ROUNDS):
        round, book.deeds_left = step(play, trial)
        endless += [round] if round else []
        if len(endless) > BAD_ROUNDS:
            break
    return endless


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
        picks = any(effect.picked for effect in verdict.effects)
        picked = perfect.rival(tuple(map(len, round.hands)), seat) if picks else None
        turns.end_turn(round, [], book, seat, verdict.effects, card, picked)
        for _, task in verdict.tasks:
            if isinstance(task, Race) and not round.over:
                races.simulate(round, seat, card, task)
        races.settle(round, [])
    return False


def preview(rule: Rule, players: int, seed: int) -> Preview:
    """What the rule does by itself, on top of matching suit or rank. It leaks nothing of any other rule."""
    if not applies(rule, players, seed):
        return Preview(False, (), 0)
    turns = walk(Random(seed), USUAL_DEEDS, players, usual=True)
    times = sum(1 for _ in differences(rulebook((rule,)), rulebook(()), turns))
    return Preview(True, examples_of(rule, players), times / USUAL_DEEDS)


def applies(rule: Rule, players: int, seed: int) -> bool:
    """Whether the rule ever makes a difference, by itself or beside others."""
    random = Random(seed)
    return (
        differ((rule,), (), walk(random, USUAL_DEEDS, players, usual=True))
        or differ((rule,), (), walk(random, UNUSUAL_DEEDS, players))
        or differ((*OTHER_RULES, rule), OTHER_RULES, walk(random, USUAL_DEEDS, players))
    )

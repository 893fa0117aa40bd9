"""Finds the menu answers that lead to given parts of a rule, so that the menus can open filled in.

The menus are searched breadth first, so they need no inverse that could fall out of step with them. The search stays
small because a question about cards or words is answered only with those that the wanted part holds.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.mao.rules.builder import conditions, outcomes
from engine.mao.rules.builder.cards import answers_for, asks_for_cards
from engine.mao.rules.builder.questions import SAY, Interview, MenuStep, Path, Unanswered, opening
from engine.mao.rules.builder.rules import TIMELESS, TRIGGERS, step_after
from engine.mao.rules.model.conditions import And, Condition, Not, Or
from engine.mao.rules.model.outcomes import Outcome, Say
from engine.mao.rules.model.rule import Trigger, walk
from engine.mao.rules.model.terms import ANY, Cards, Node


class Prefilled(NamedTuple):
    path: Path = ()
    ahead: Path = ()  # The answers for what happens, if those for when it happens are still to be given.


def prefill(on: Trigger, when: Condition | None, then: Sequence[Outcome]) -> Prefilled:
    """Parts that the menus cannot express are left out."""
    start, rest = _when(on, when), _then(on, then)
    if start or not rest or rest[0] in TIMELESS:
        return Prefilled(step_after(start + rest).path)
    return Prefilled(ahead=rest)


def _when(on: Trigger, when: Condition | None) -> Path:
    def answers(test: Condition) -> Path:
        return _search(test, lambda asked: conditions.any_test(asked, on))

    trigger = next(choice for choice, each in TRIGGERS.items() if each == on)
    path: Path = ()
    for test in () if when is None else when.of if isinstance(when, And | Or) and not answers(when) else (when,):
        if found := answers(test):
            joint = "only-if" if not path else "or-if" if isinstance(when, Or) else "and-if"
            path += (joint, *found)
        elif isinstance(test, Not) and not isinstance(when, Or) and (found := answers(test.of)):
            path += ("unless", *found)
    if on == "play" and path[:1] != ("unless",):
        return path[1:]  # The first question offers the conditions of a play directly.
    return (trigger, *path)


def _then(on: Trigger, then: Sequence[Outcome]) -> Path:
    clause = opening(on=on)

    def ask(asked: Interview) -> Outcome:
        return outcomes.outcome(asked, asked.ask("then", *outcomes.outcomes_for(clause)), clause)

    path: Path = ()
    for outcome in then:
        others = outcome.others if isinstance(outcome, Say) else ()
        if found := _search(outcome.model_copy(update={"others": ()}) if others else outcome, ask):
            path += ("and-also", *found, *(answer for text in others for answer in ("or-say", f"{SAY}:{text}")))
    return path[1:]


def _search(wanted: Node, ask: Callable[[Interview], Node]) -> Path:
    """The fewest answers with which `ask` returns the wanted part. None are returned if it never does."""
    paths: deque[Path] = deque([()])
    while paths:
        path = paths.popleft()
        try:
            if ask(Interview(path)) == wanted:
                return path
        except Unanswered as unanswered:
            if unanswered.step.path == path:
                paths += (path + answers for answers in _candidates(unanswered.step, wanted))
    return ()


def _candidates(step: MenuStep, wanted: Node) -> Iterator[Path]:
    if asks_for_cards(step):
        named = [node for node in walk(wanted) if isinstance(node, Cards)]
        every = dict.fromkeys((ANY, *named, *map(outcomes.all_but, named)))
        yield from filter(None, map(answers_for, every))
        return
    yield from ((choice,) for choice in step.choices if choice != SAY)
    if SAY in step.choices and isinstance(wanted, Say):
        yield (f"{SAY}:{wanted.phrase[0]}",)

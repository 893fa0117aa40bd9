"""Finds the menu answers that lead to given parts of a rule, so that the menus can open filled in.

The menus are searched breadth first, so they need no inverse that could fall out of step with them. The search stays
small because a question about cards or words is answered only with those that the wanted part holds.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from engine.mao.rules.builder import conditions, outcomes
from engine.mao.rules.builder.cards import answers_for, asks_for_cards
from engine.mao.rules.builder.questions import SAY, Interview, MenuStep, Path, Unanswered, opening
from engine.mao.rules.builder.rules import TALK, TIMELESS, TRIGGERS, step_after
from engine.mao.rules.model.conditions import And, Condition, Not, Or
from engine.mao.rules.model.outcomes import Outcome, Say
from engine.mao.rules.model.rule import Trigger, walk
from engine.mao.rules.model.social import BanTalk, Gesture, Social
from engine.mao.rules.model.terms import ANY, Cards, Node


class Prefilled(NamedTuple):
    path: Path = ()
    ahead: Path = ()  # The answers for what happens, if those for when it happens are still to be given.


def prefill(on: Trigger, when: Condition | None, then: Sequence[Outcome]) -> Prefilled:
    """Parts that the menus cannot express are left out."""
    bans = [each for each in then if isinstance(each, BanTalk)]
    if bans or on == "talk":
        return Prefilled(step_after(_talk(when, bans)).path)
    start, rest = _when(on, when), _then(on, then)
    if start or not rest or rest[0] in TIMELESS:
        return Prefilled(step_after(start + rest).path)
    return Prefilled(ahead=rest)


def _talk(when: Condition | None, bans: Sequence[BanTalk]) -> Path:
    top = _search(when, conditions.TESTS["top"]) if when else ()
    if when and not top:
        return (TALK,)
    path: Path = ()
    for ban in bans:
        first = _search(ban.model_copy(update={"words": ban.words[:1]}), outcomes.ban)
        path += (
            "and-also",
            *first,
            *(answer for text in ban.words[1:] for answer in ("another-word", f"{SAY}:{text}")),
        )
    return TALK, *(("while-on-top", *top) if top else ("always",)), *path[1:]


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
    ask = partial(outcomes.further, question="then", clause=clause)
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
    if step.question == outcomes.PEOPLE and not isinstance(wanted, Gesture | Social):
        return
    typed = outcomes.typed_in(wanted)
    for choice in step.choices:
        if choice != SAY and (choice not in outcomes.GESTURE_CHOICES or outcomes.GESTURE_CHOICES[choice] in typed):
            yield (choice,)
    if SAY in step.choices:
        yield from ((f"{SAY}:{text}",) for text in typed)

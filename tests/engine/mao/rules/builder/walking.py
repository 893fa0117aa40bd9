"""Walks through the menus."""

from functools import cache
from random import Random

from engine.mao.rules.builder import JOINTS, SAY, saying, step_after
from engine.mao.rules.builder.outcomes import PEOPLE

ADDING = (*JOINTS, "and-also", "another-case", "otherwise")
GROWING = (*ADDING, "several", "rank-and-suit", "stretch")


def wander(seed, phrase="lovely"):
    """Yield the steps of a random walk that goes on until nothing is offered. Odd seeds favour longer rules."""
    random, step = Random(seed), step_after(())
    yield step
    while step.choices:
        weights = [5 if seed % 2 and choice in GROWING else 1 for choice in step.choices]
        (choice,) = random.choices(step.choices, weights)
        path = (*step.path, saying(phrase) if choice == SAY else choice)
        step = step_after(path)
        assert step.path == path, f"seed {seed}"
        yield step


@cache
def every_question():
    """One step for each distinct screen. On the way, every choice of each is taken."""
    found, open_steps = {}, [step_after(())]
    for step in open_steps:
        topic = next((answer for answer in step.pending if answer not in ADDING), None)
        trigger = step.question == PEOPLE and step.sketch.clauses[-1].on  # Only a play has a card to race for.
        if found.setdefault((step.question, step.choices, topic, bool(step.sketch.clauses), trigger), step) is step:
            answers = (saying("lovely") if choice == SAY else choice for choice in step.choices)
            open_steps += (step_after((*step.path, answer)) for answer in answers)
    return list({(step.question, step.choices): step for step in found.values()}.values())

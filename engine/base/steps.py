"""Long work that can be paused between its steps, so that a worker can serve others meanwhile.

A function marks each costly part with `step`. Called directly, it runs to its end as usual. Under `advance`, it is
stopped before a step once its time is up, and the outcomes of its steps so far are returned. To go on, it is run again
from its start, and each step that is already done gives its recorded outcome at once. So the function must take the
same steps in the same order every time, and a step must have no effect besides its outcome.
"""

from collections import deque
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar, TypeVarTuple

Ts = TypeVarTuple("Ts")
T = TypeVar("T")

Outcome = tuple[Any, Exception | None]  # What a step returned, or what it raised.


@dataclass(repr=False)
class Paused(BaseException):  # So that the function's own handlers let it pass.
    done: list[Outcome]


@dataclass(repr=False)
class _Run:
    recorded: deque[Outcome]
    done: list[Outcome]
    is_time_up: Callable[[], bool]
    has_advanced: bool = False


_run: ContextVar[_Run | None] = ContextVar("run", default=None)


def step(function: Callable[[*Ts], T], *args: *Ts) -> T:
    """Call the function. Its outcome must pickle. Steps within a step are part of it."""
    run = _run.get()
    if run is None:
        return function(*args)
    if run.recorded:
        outcome = run.recorded.popleft()
    elif run.has_advanced and run.is_time_up():
        raise Paused(run.done)
    else:
        outcome, run.has_advanced = _outcome_of(function, args), True
        run.done.append(outcome)
    result: T = outcome[0]
    if error := outcome[1]:
        raise error
    return result


def advance(work: Callable[[], T], done: list[Outcome], is_time_up: Callable[[], bool]) -> T:
    """Go on after the steps that are `done`, for at least one more. Raises `Paused` unless the work gets to its end."""
    token = _run.set(_Run(deque(done), list(done), is_time_up))
    try:
        return work()
    finally:
        _run.reset(token)


def _outcome_of(function: Callable[..., Any], args: tuple[Any, ...]) -> Outcome:
    token = _run.set(None)
    try:
        return function(*args), None
    except Exception as error:
        return None, error
    finally:
        _run.reset(token)

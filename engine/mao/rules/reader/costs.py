"""The reader's fitted numbers. `python -m bench.typed_rules.fit` writes them to `costs.json` from labelled lines.

Every choice that the reader makes is described by a few names, its reasons, such as "left unknown" or "cut at comma".
A reason's cost says how much less likely it makes a reading, as a natural logarithm. One that was not fitted is free.
"""

from collections.abc import Iterable
from importlib.resources import files
from itertools import repeat
from typing import Annotated

from pydantic import BaseModel, PlainSerializer

Reasons = tuple[str, ...]


class Fitted(BaseModel):
    costs: dict[str, float] = {}
    doubts: dict[str, float] = {}  # What each reason adds to the log odds that the first reading is wrong.
    most_doubt: float = 0  # The most that a sure reading may have.
    # What each reason adds to the log odds that a reading is junk: the text is no rule, or one of another kind.
    junk: dict[str, float] = {}
    hopeless: float = 99  # A reading with more junk is not offered, unless each word has a role in it.
    hopeless_task: float = 99  # The same for an honour task.
    least_lead: float = 0  # How much cheaper than any rival a sure reading must be.
    # Words that right readings often leave out, and wrong ones seldom.
    harmless: Annotated[frozenset[str], PlainSerializer(sorted)] = frozenset()


FILE = files(__package__) / "costs.json"
FITTED = Fitted.model_validate_json(FILE.read_bytes())


def cost_of(reasons: Iterable[str]) -> float:
    return sum(map(FITTED.costs.get, reasons, repeat(0.0)))

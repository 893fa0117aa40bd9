"""All that the editor must work out before it can show a draft. This runs in a worker."""

from typing import NamedTuple

from engine.mao.rules.builder import Draft
from engine.mao.rules.builder.choosing import Question, question_for
from engine.mao.rules.builder.evidence import Evidence, Objection
from engine.mao.rules.builder.examples import fitting_examples_of
from engine.mao.trials.trial import Preview, preview

PREVIEW_SEED = 0  # A fixed seed gives a rule the same preview each time.


class Review(NamedTuple):
    preview: Preview | None = None
    objection: Objection | None = None
    question: Question | None = None


def review(draft: Draft, players: int, fitting: bool, evidence: Evidence | None) -> Review:
    """With `fitting`, the draft is a guess at which cards fit."""
    if (rule := draft.rule) is None:
        return Review(question=question_for(draft.open_readings, players, fitting=fitting))
    shown = Preview(True, fitting_examples_of(rule), 0) if fitting else preview(rule, players, PREVIEW_SEED)
    return Review(shown, evidence.objection(rule) if evidence else None)

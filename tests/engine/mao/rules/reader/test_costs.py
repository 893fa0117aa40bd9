import pytest

from bench.typed_rules import fit
from bench.typed_rules.fit import Outcome, fitted_doubts, thresholds
from bench.typed_rules.lines import OWN, fitted_lines, lines_in
from bench.typed_rules.models import Ranking
from engine.mao.rules.reader.attempt import STAGES
from engine.mao.rules.reader.costs import FITTED, Fitted
from engine.mao.rules.reader.finding import social
from engine.mao.rules.reader.sureness import Grounds

REASONS = [pattern.reason for patterns in (social.PATTERNS, *(each for each, _ in STAGES)) for pattern in patterns]


def test_each_pattern_has_a_cost_of_its_own_and_no_cost_is_for_a_pattern_that_has_gone():
    assert len(set(REASONS)) == len(REASONS)
    assert [name for name in FITTED.costs if " = " in name[:30] and not name.startswith(tuple(REASONS))] == []


def test_no_unseen_line_is_among_the_fitted_ones():
    unseen = {line.typed for line in lines_in(*(OWN / "unseen").glob("*.tsv"))}
    assert unseen.isdisjoint(line.typed for line in fitted_lines())


def test_a_fit_makes_right_choices_cheaper_and_learns_nothing_from_the_lines_that_it_is_not_given():
    sets = [{("common", "good"): True, ("common", "bad"): False}] * 6 + [{("held",): True, ("out",): False}] * 2
    costs = Ranking(list(enumerate(sets))).fitted(range(6), {})
    assert costs.keys() == {"good", "bad"}
    assert costs["good"] < 0 < costs["bad"]


def test_the_fitted_thresholds_doubt_what_was_often_wrong_and_no_more():
    plain, odd = (Grounds(("any", reason), 8, ("en/lol",), False) for reason in ("plain", "odd"))
    outcomes = [Outcome(plain, True)] * 80 + [Outcome(odd, mark) for mark in (True, False)] * 10
    fitted = fitted_doubts(outcomes)
    lead, doubt = thresholds([(each, fitted) for each in outcomes])
    fitted = fitted.model_copy(update={"least_lead": lead, "most_doubt": doubt})
    assert plain.is_sure(fitted)
    assert not any(
        each.is_sure(fitted) for each in (odd, plain._replace(lead=0), plain._replace(roleless=("en/wink",)))
    )


def test_junk_is_learnt_apart_from_doubt():
    plain, slip, chat = (Grounds(("any", reason), 8, (), True) for reason in ("plain", "slip", "chat"))
    outcomes = [Outcome(plain, True)] * 40 + [Outcome(slip, False), Outcome(chat, False, is_junk=True)] * 40
    fitted = fitted_doubts(outcomes).model_copy(update={"hopeless": 0})
    assert [each.is_hopeless(fitted) for each in (plain, slip, chat)] == [False, False, True]
    assert plain.doubt(fitted) < slip.doubt(fitted)


@pytest.mark.timeout(120)
def test_the_command_fits_and_cross_validates_a_few_lines(monkeypatch):
    monkeypatch.setattr(fit, "FOLDS", 2)
    lines = lines_in(OWN / "fitted/short.tsv")[:600:15]
    fitted, scores = fit.fit(lines, FITTED.costs, rounds=1)
    assert Fitted.model_validate_json(fitted.model_dump_json()) == fitted
    assert sum(each.is_right for each in scores) >= len(lines) / 3

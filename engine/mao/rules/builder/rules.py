"""The order of the questions: when, then what, then whether there is more."""

from typing import NoReturn

from engine.mao.rules import Rule
from engine.mao.rules.builder import conditions, outcomes
from engine.mao.rules.builder.cards import cards
from engine.mao.rules.builder.questions import Interview, Menus, MenuStep, Path, Unanswered, opening
from engine.mao.rules.model.conditions import Is
from engine.mao.rules.model.outcomes import Outcome
from engine.mao.rules.model.rule import MAX_CLAUSES, MAX_OUTCOMES, Clause, Mode, Trigger

JOINTS = ("and-if", "or-if", "only-if", "unless")

_MOST_TESTS = 3  # A fourth condition in a clause could nest deeper than the language allows.
TRIGGERS: dict[str, Trigger] = {"on-draw": "draw", "on-penalty": "penalty", "on-turn": "turn", "on-play": "play"}
TIMELESS = ("legality", "count-as")  # These outcomes hold at all times, so no trigger is asked for.
TALK = "talk"  # The choice that leads to a ban on talk.


def _rule(interview: Interview) -> NoReturn:
    clauses = [_clause(interview, [])]
    while True:
        interview.settle(*clauses)
        last = clauses[-1]
        offered = {
            "and-also": len(last.then) < MAX_OUTCOMES,
            "otherwise": len(clauses) < MAX_CLAUSES and last.when is not None and last.on != "talk",
            "another-case": len(clauses) < MAX_CLAUSES,
            "or-say": outcomes.can_be_listed(last.then[-1]),
            "another-word": outcomes.can_ban_more_words(last.then[-1]),
        }
        more = [choice for choice, fits in offered.items() if fits] if interview.has_room else []
        choice = interview.ask("more", (), more, Rule(clauses=tuple(clauses)))
        if choice == "and-also":
            clauses[-1] = _demanding(last, *last.then, outcomes.further(interview, "and-also", last))
        elif choice == "another-word":
            clauses[-1] = _demanding(last, *last.then[:-1], outcomes.with_another_word(interview, last.then[-1]))
        elif choice == "or-say":
            clauses[-1] = _demanding(last, *last.then[:-1], outcomes.with_alternative(interview, last.then[-1]))
        elif choice == "otherwise":
            clauses.append(_finish(interview, clauses, opening(on=last.on, during=last.during, otherwise=True)))
        else:
            clauses.append(_clause(interview, clauses))


def _clause(interview: Interview, before: list[Clause], during: Mode | None = None) -> Clause:
    common, rare = conditions.tests_for("play")
    draw, *triggers = TRIGGERS
    menu = TALK, *rare, *triggers, *["stretch"] * (during is None)
    choice = interview.ask("when", (*common, draw, *TIMELESS), menu)
    if choice == TALK:
        return _talk(interview, during)
    if choice == "stretch":
        during = _stretch(interview)
        interview.settle(*before, opening(during=during), open=True)
        return _clause(interview, before, during)
    if choice in TRIGGERS:
        return _finish(interview, before, opening(on=TRIGGERS[choice], during=during))
    if choice in TIMELESS:
        clause = opening(during=during)
        return _demanding(clause, outcomes.outcome(interview, choice, clause))
    return _finish(interview, before, opening(during=during, when=conditions.TESTS[choice](interview)))


def _finish(interview: Interview, before: list[Clause], clause: Clause) -> Clause:
    """Take further conditions, until an outcome is chosen."""
    tests = int(clause.when is not None)
    while True:
        interview.settle(*before, clause, open=True)
        joints = ("and-if", "or-if", "unless") if clause.when else ("only-if", "unless")
        common, rare = outcomes.outcomes_for(clause)
        choice = interview.ask("then", (*common, *(joints if tests < _MOST_TESTS and interview.has_room else ())), rare)
        if choice not in JOINTS:
            return _demanding(clause, outcomes.outcome(interview, choice, clause))
        test = conditions.any_test(interview, clause.on)
        clause = clause.model_copy(update={"when": conditions.joined(clause.when, choice, test)})
        tests += 1


def _talk(interview: Interview, during: Mode | None) -> Clause:
    choice = "always" if during else interview.ask("talk-when", ("always", "stretch", "while-on-top"))
    during = _stretch(interview) if choice == "stretch" else during
    when = conditions.TESTS["top"](interview) if choice == "while-on-top" else None
    return Clause(on="talk", during=during, when=when, then=(outcomes.ban(interview),))


def _stretch(interview: Interview) -> Mode:
    start = Is(cards=cards(interview, "stretch-start"))
    match interview.ask("stretch-end", ("until-card", "until-draw", "for-cards", "for-the-round")):
        case "until-card":
            return Mode(start=start, end=Is(cards=cards(interview, "stretch-card")))
        case "until-draw":
            return Mode(start=start, end="draw")
        case "for-cards":
            return Mode(start=start, end=interview.number("stretch-length", 1, 8))
    return Mode(start=start)


def _demanding(clause: Clause, *then: Outcome) -> Clause:
    return Clause.model_validate({**dict(clause), "then": then})


RULE_MENUS = Menus(_rule)


def step_after(path: Path, menus: Menus = RULE_MENUS) -> MenuStep:
    """The question that is open after these answers. An answer not on offer is dropped, with all that follow it."""
    try:
        menus.ask(Interview(path))
    except Unanswered as unanswered:
        return unanswered.step

"""Prints a rule as a sentence that parses back to the same rule."""

from collections.abc import Callable

from engine.base.events import Language
from engine.mao.rules.model import outcomes as o
from engine.mao.rules.model.base import IN_DEBT
from engine.mao.rules.model.conditions import And, Chosen, Compare, Condition, Fact, Gap, Is, Last, Not, Or, Same
from engine.mao.rules.model.rule import Clause, Mode, Rule
from engine.mao.rules.model.social import COUNTED, BanTalk, Gesture, HonourTask, NameNew, Race, Social, gesture_in
from engine.mao.rules.model.terms import ANY, THIS, Calculation, Cards, Measure
from engine.mao.rules.names import suit_name
from engine.mao.rules.syntax.nouns import FRONTED, NounPrinter, Part


def read_back(rule: Rule, language: Language) -> str:
    return _Printer(language).rule(rule)


class _Printer(NounPrinter):
    def rule(self, rule: Rule) -> str:
        return self._finished("; ".join(map(self._clause, rule.clauses)))

    def _clause(self, clause: Clause) -> str:
        slots: dict[str, Part] = {}
        opening = self._opening(clause)
        if clause.during and not clause.otherwise:
            slots["mode"] = self._mode(clause.during)
        if opening:
            slots["opening"] = self._form("opening.plain", **opening)
        stated = enumerate(o.as_stated(clause.then))
        first, *rest = (self._outcome(outcome, leads=place == 0) for place, outcome in stated)
        led = slots or clause.otherwise
        outcomes = f" {self._word('and')} ".join([first(FRONTED if led else ""), *(each("") for each in rest)])
        key = "led.otherwise" if clause.otherwise else "led.lasting" if clause.during else "led.opened"
        return self._form(key, outcomes=outcomes, **slots)("") if led else outcomes

    def _opening(self, clause: Clause) -> dict[str, Part]:
        opening: dict[str, Part] = {}
        timeless = all(isinstance(each, o.Permit | o.Forbid | o.OutOfTurn | o.CountAs) for each in clause.then)
        if not clause.otherwise and clause.on != "talk" and (clause.on != "play" or not (clause.when or timeless)):
            opening["trigger"] = self._form(f"trigger.{clause.on}")
        if clause.when:
            text = self._condition(clause.when)
            opening["condition"] = f"({text})" if opening and isinstance(clause.when, Or) else text
        return opening

    def _mode(self, mode: Mode) -> Part:
        start = self._cue(mode.start)
        if mode.end is None:
            return self._form("mode.ever", start=start)
        if isinstance(mode.end, int):
            return self._form("mode.for", start=start, number=mode.end)
        return self._form("mode.until", start=start, end=self._cue(mode.end))

    def _cue(self, cue: Condition | str) -> Part:
        if isinstance(cue, str):
            return self._form(f"cue.{cue}")
        if isinstance(cue, Is) and cue.card == THIS:
            return self._cards(cue.cards)
        return self._form("cue.where", condition=self._condition(cue))

    def _condition(self, condition: Condition) -> str:
        if isinstance(condition, And | Or):
            parts = (self._bracketed(part) for part in condition.of)
            return f" {self._word(condition.type)} ".join(parts)
        negated = isinstance(condition, Not)
        test = condition.of if isinstance(condition, Not) else condition
        if isinstance(test, And | Or | Not):
            return self._form("test.not", test=self._bracketed(test))("")
        key, slots = self._comparison(test, negated) if isinstance(test, Compare) else self._test(test)
        return self._form(key, negated, **slots)("")

    def _bracketed(self, condition: Condition) -> str:
        text = self._condition(condition)
        return f"({text})" if isinstance(condition, And | Or) else text

    def _test(self, test: Is | Same | Gap | Last | Chosen | Fact) -> tuple[str, dict[str, Part]]:
        match test:
            case Is():
                return "test.is", {"card": self._spot(test.card), "cards": self._cards(test.cards)}
            case Same():
                spots = {"card": self._spot(test.card), "other": self._spot(test.other)}
                if test.feature in ("card", "match"):
                    return "test.twin" if test.feature == "card" else "test.match", spots
                return "test.same", {**spots, "feature": self._form(f"feature.{test.feature}")}
            case Gap():
                spots = {"card": self._spot(test.card), "other": self._spot(test.other)}
                key = "test.gap-wraps" if test.wraps else "test.gap"
                return key + ("/away" if test.way == "away" else ""), {**spots, "gap": self._gap(test)}
            case Last(are=Cards() as cards):
                return "test.last", {"number": test.count, "cards": self._cards(cards)}
            case Last(are="rank" | "suit" | "colour" | "parity"):
                return "test.last-same", {"number": test.count, "feature": self._form(f"feature.{test.are}")}
            case Last():
                return "test.last-shape", {"number": test.count, "shape": self._form(f"shape.{test.are}")}
            case Chosen():
                key = "test.chosen-card" if test.kind == "card" else "test.chosen"
                return key, {"choice": self._form(f"choice.{test.kind}")}
            case Fact():
                return f"fact.{test.that}", {}

    def _gap(self, gap: Gap) -> Part:
        key = f"gap.{gap.way}"
        if gap.least == gap.most:
            span = self._form("span.exactly", number=gap.least)
        elif gap.least == 0:
            span = self._form("span.most", number=gap.most)
        elif gap.most < 12:
            span = self._form("span.range", number=gap.least, most=gap.most)
        elif gap.least == 1 and gap.way != "away":
            return self._form(key)
        else:
            span = self._form("span.least", number=gap.least)
        return self._form(key, span=span)

    def _comparison(self, test: Compare, negated: bool) -> tuple[str, dict[str, Part]]:
        left, relation, right = test.left, test.relation, test.right
        if test == IN_DEBT:
            return "test.debt", {}
        asks_parity = relation == "=" and right in (0, 1)
        if asks_parity and isinstance(left, Calculation) and (left.operator, left.right) == ("mod", 2):
            parity = self._form("bound.odd" if right else "bound.even")
            return "test.compare", {"amount": self._amount(left.left), "bound": parity}
        slots = {} if relation == "=" else {"relation": self._form(f"relation.{relation}")}
        bound = self._form("bound.plain", amount=self._amount(right), **slots)
        counts_cards = isinstance(right, int) and relation != "multiple"
        if counts_cards and isinstance(left, Measure) and left.of.startswith("hand"):
            is_empty = (relation, right, negated) == ("=", 0, False)
            held = self._form("held.none") if is_empty else self._form("held.some", bound=bound)
            return f"test.{left.of}", {"held": held}
        return "test.compare", {"amount": self._amount(left), "bound": bound}

    def _outcome(self, outcome: o.Outcome | o.FollowedBy, leads: bool) -> Callable[[str], str]:
        if isinstance(outcome, o.FollowedBy | o.Permit | o.Forbid | o.OutOfTurn):
            return self._legality(outcome)
        key = f"outcome.{outcome.type}"
        match outcome:
            case o.Say():
                return self._say(outcome, leads)
            case Gesture() | Race() | NameNew() | HonourTask() | BanTalk():
                return self._social(outcome, leads)
            case o.CountAs():
                return self._alias(outcome)
            case o.Skip(count=1):
                return self._form("outcome.skip-one" if leads else "outcome.skip-one/later")
            case o.Skip() | o.Draw() | o.Owe():
                role = {"role": self._form(f"role.{outcome.role}")} if isinstance(outcome, o.Draw) else {}
                many = "" if isinstance(outcome.count, int) else "-many"
                return self._form(key + many, count=self._amount(outcome.count), **role)
            case o.SwapHands() | o.MissTurn() | o.ExtraTurn():
                return self._form(key, seat=self._seat(outcome.seat))
            case o.PassHands(side="left" | "right"):
                return self._form(key, side=self._form(f"side.{outcome.side}"))
            case o.PassHands(side=role_name) | o.GiveCard(role=role_name):
                key = "outcome.pass-to" if isinstance(outcome, o.PassHands) else key
                return self._form(key, seat=self._form(f"role.{role_name}"))
            case o.Choose():
                return self._form(key, choice=self._form(f"choice.{outcome.kind}"))
            case o.SwapSuits():
                one, other = (suit_name(suit, self._language) for suit in (outcome.one, outcome.other))
                return self._form(key, suit=one, other_suit=other)
            case o.Count(change="set", amount=0):
                return self._form("outcome.reset")
            case o.Count():
                return self._form(f"outcome.{outcome.change}", amount=self._amount(outcome.amount))
        return self._form(key)

    def _say(self, say: o.Say, leads: bool) -> Callable[[str], str]:
        slots = self._one_or_several(self._phrase(say.phrase), *map(self._quoted, say.others))
        suffix = "-any" if say.others else ""
        if say.role == "player" and leads:  # Later on, a bare "say" would take the subject before it.
            return self._form(f"outcome.say{suffix}", **slots)
        return self._form(f"outcome.says{suffix}", role=self._form(f"role.{say.role}"), **slots)

    def _one_or_several(self, *quoted: str) -> dict[str, str]:
        *most, last = quoted
        return {"phrases": f"{', '.join(most)} {self._word('or')} {last}"} if most else {"phrase": last}

    def _social(self, outcome: Gesture | Social, leads: bool) -> Callable[[str], str]:
        match outcome:
            case BanTalk(of="words", words=words):
                return self._form(
                    "ban.words" if words[1:] else "ban.word", **self._one_or_several(*map(self._quoted, words))
                )
            case BanTalk():
                return self._form(f"ban.{outcome.of}")
            case Race(answer=answer):
                key, text = ("say", answer) if isinstance(answer, str) else ("gesture", self._gesture(answer))
                count = {"number": outcome.count} if outcome.result in COUNTED else {}
                said = self._form(f"answer.{key}", phrase=self._quoted(text))
                return self._form(f"race.{outcome.result}", answer=said, **count)
            case Gesture():
                bare, with_role, text = "gesture", "gestures", self._gesture(outcome)
            case NameNew():
                bare, with_role, text = "name-new", "names-new", outcome.category
            case HonourTask():
                bare, with_role, text = "", "honour-task", outcome.task
        if bare and outcome.role == "player" and leads:
            return self._form(f"outcome.{bare}", phrase=self._quoted(text))
        return self._form(f"outcome.{with_role}", role=self._form(f"role.{outcome.role}"), phrase=self._quoted(text))

    def _gesture(self, gesture: Gesture) -> str:
        return gesture_in(gesture.name, self._language)

    def _legality(self, outcome: o.FollowedBy | o.Permit | o.Forbid | o.OutOfTurn) -> Callable[[str], str]:
        if isinstance(outcome, o.OutOfTurn):
            if outcome.cards == ANY:
                return self._form("outcome.out-of-turn-it")
            return self._form("outcome.out-of-turn", subject=self._subject(outcome.cards))
        named = outcome.permit if isinstance(outcome, o.FollowedBy) else outcome
        cards, on = named.cards, named.on
        target = self._form("cards.any") if on == ANY else self._cards(on)
        if isinstance(outcome, o.FollowedBy):
            return self._form("outcome.followed", on=target, cards=self._cards(cards))
        if cards == on == ANY:
            return self._form(f"outcome.{outcome.type}-it")
        if isinstance(outcome, o.Permit):
            return self._form("outcome.permit", subject=self._subject(cards), on=target)
        if cards == ANY:
            return self._form("outcome.forbid-all", on=target)
        if not cards.kinds:
            only = self._subject(Cards(kinds=cards.but))
            if on == ANY:
                return self._form("outcome.only", subject=only)
            return self._form("outcome.only-for", subject=only, on=target)
        if on == ANY:
            return self._form("outcome.forbid", subject=self._subject(cards))
        if not on.kinds:
            return self._form("outcome.only-on", subject=self._subject(cards), on=self._cards(Cards(kinds=on.but)))
        return self._form("outcome.forbid-on", subject=self._subject(cards), on=target)

    def _alias(self, alias: o.CountAs) -> Callable[[str], str]:
        one = alias.cards == ANY
        slots: dict[str, Part] = {} if one else {"subject": self._subject(alias.cards)}
        if alias.shift:
            key, slots["number"] = "higher" if alias.shift > 0 else "lower", abs(alias.shift)
        else:
            case = "one" if one or (alias.rank and alias.suit) else "plural"
            key, slots["kind"] = "as", self._wording.kind(alias.rank, alias.suit, case)
        return self._form(f"outcome.count-{key}{'/one' if one else ''}", **slots)

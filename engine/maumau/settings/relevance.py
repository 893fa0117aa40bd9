"""Which rules cannot matter, given the others."""

from functools import lru_cache

from engine.maumau.round.scoring import has_penalty_points
from engine.maumau.settings.card_rule import GROUPS, CardRule
from engine.maumau.settings.house_rules import HouseRules
from engine.settings.model import GameSettings


@lru_cache(maxsize=16)  # A screen asks once for each of its pages.
def idle_keys(rules: GameSettings) -> frozenset[str]:
    """The keys whose value makes no difference to any round.

    >>> "queen.stack" in idle_keys(HouseRules())
    True
    """
    if not isinstance(rules, HouseRules):
        return frozenset(() if dict(rules)["delay"] == "off" else {"stand_in"})
    table, calls, match = rules.card_table, rules.calls, rules.match
    cards = table.of.values()

    def owed(name: str, skips: bool = False) -> bool:
        """Whether a debt, or else a skip, can stand while a card of this rank lies on top."""
        of_rank = [table.of[card] for card in GROUPS[name]]
        return _hands_on(rules, name) or any(rule.leaves_debt or (skips and rule.leaves_skip) for rule in of_rank)

    debts = any(rule.leaves_debt for rule in cards)
    at_start = any(rule.leaves_debt or rule.turn in ("skip", "reverse") or rule.follow == "king" for rule in cards)
    catches = (calls.when != "none" and calls.check == "players") or rules.talk == "no_questions"
    matters = {
        ("seven.with_eight", "seven.after_draw"): owed("7"),
        ("seven.stack",): owed("7", skips=True),
        ("eight.stack",): owed("8", skips=True),
        ("queen.stack",): owed("Q", skips=True),
        ("queen.after_draw",): owed("Q"),
        ("reverse_skips_with_two",): any(rule.turn == "reverse" for rule in cards),
        ("start_card",): not rules.grace_lap and (at_start or rules.opening != "stays"),
        ("drawn",): rules.play_drawn,
        ("four_again",): bool(table.several),
        ("final_draw",): debts,
        ("calls.penalty", "calls.check", "calls.grace", "calls.word"): calls.when != "none",
        ("calls.last_word",): calls.when in ("both", "last"),
        ("calls.false_catch",): catches,
        ("clock.seconds",): rules.five_seconds,
        ("clock.stand_in",): not rules.five_seconds,
        ("scoring.jack_doubles",): any(table.of[card].last != "never" for card in GROUPS["J"]),
        ("scoring.bonus",): rules.scoring.play_on and not has_penalty_points(rules),
        ("match.knockout",): match.target is not None and has_penalty_points(rules),
        ("match.reset",): match.target is not None,
        tuple(f"scoring.values.{rank}" for rank in "2345"): rules.deck == 52,
        ("scoring.values.6",): rules.deck > 32,
        ("scoring.values.X",): rules.jokers > 0,
    }
    return frozenset(key for keys, matter in matters.items() if not matter for key in keys)


def idle_fields(rules: HouseRules, name: str, rule: CardRule) -> set[str]:
    """The fields of `rule`, which is that of the cards with this name, that make no difference."""
    table, cards = rules.card_table, GROUPS[name]
    hands_on = _hands_on(rules, name)
    answers = bool(cards & table.answering)
    finishes = rule.last != "never"
    matters = {
        ("target",): rule.draw > 0 or hands_on,
        ("stack",): rule.leaves_debt or rule.leaves_skip,
        ("answered_by", "answered_in_suit"): rule.leaves_debt or rule.turn == "skip" or hands_on,
        ("as_answer",): answers or rule.as_answer == "cancel",
        ("skips_add",): rule.leaves_skip and answers,
        ("after_draw",): rule.leaves_debt or hands_on,
        ("revives",): (rule.leaves_debt or hands_on) and rules.revive != "never",
        ("last_penalty",): finishes,
        ("last_times", "last_bonus"): finishes and rule.goes_out,
        ("last_call",): finishes and rule.goes_out and rules.calls.when == "last" and rules.calls.has_two_words,
    }
    return {field for fields, matter in matters.items() if not matter for field in fields}


def _hands_on(rules: HouseRules, name: str) -> bool:
    """Whether such a card can lie on a debt that another card began."""
    table, cards = rules.card_table, GROUPS[name]
    passing = {card for card in cards if table.of[card].as_answer != "cancel"}
    rank = next(iter(cards)).rank
    on_others = cards & table.several and any(table.of[card].leaves_debt for card in table.several if card.rank == rank)
    return bool(on_others or passing & table.answering)

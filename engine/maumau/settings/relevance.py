"""Which fields of a card's rule cannot matter, given the other rules."""

from engine.maumau.settings.card_rule import GROUPS, CardRule, rank_of
from engine.maumau.settings.house_rules import HouseRules


def idle_fields(rules: HouseRules, name: str, rule: CardRule) -> set[str]:
    """The fields of `rule`, which is that of the cards with this name, that make no difference."""
    table, cards = rules.card_table, GROUPS[name]
    passes_on = any(table.of[card].as_answer != "cancel" for card in cards & table.answering)
    joins = cards & table.several and any(table.of[card].leaves_debt for card in GROUPS[rank_of(name)] & table.several)
    hands_on = passes_on or joins  # Such a card can lie on a debt that another card began.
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

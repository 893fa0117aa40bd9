"""Which rules cannot matter, given the others."""

from engine.maumau.house_rules import HouseRules
from engine.settings.presets import Rules


def idle_keys(rules: Rules) -> set[str]:
    """The keys whose value makes no difference to any round.

    >>> "queen.stack" in idle_keys(HouseRules())
    True
    """
    if not isinstance(rules, HouseRules):
        return set()
    powers, calls = set(rules.powers.values()), rules.calls
    catches = (calls.when != "none" and calls.check == "players") or rules.talk == "no_questions"
    matters = {
        ("seven.stack", "seven.with_eight", "seven.after_draw"): rules.seven.draw > 0,
        ("eight.stack",): rules.eight.effect in ("skip", "draw"),
        ("queen.stack", "queen.after_draw"): rules.queen.effect == "draw",
        ("reverse_skips_with_two",): "reverse" in powers,
        ("start_card",): not rules.grace_lap and bool(powers & {"draw", "skip", "reverse", "king_only"}),
        ("final_draw",): "draw" in powers,
        ("calls.penalty", "calls.check", "calls.grace"): calls.when != "none",
        ("calls.false_catch",): catches,
        ("clock.seconds",): rules.five_seconds,
        ("clock.stand_in",): not rules.five_seconds,
        ("scoring.jack_doubles",): rules.jack.finishes,
        ("scoring.bonus",): rules.scoring.play_on,
        tuple(f"scoring.values.{rank}" for rank in "2345"): rules.deck == 52,
        ("scoring.values.6",): rules.deck > 32,
        ("scoring.values.X",): rules.jokers > 0,
    }
    return {key for keys, matter in matters.items() if not matter for key in keys}

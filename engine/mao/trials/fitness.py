"""Whether a rule about people can work at a table."""

from engine.mao.options import Options
from engine.mao.rules import Rule
from engine.mao.rules.model.rule import walk
from engine.mao.rules.model.social import BanTalk, Race


def why_unfit(rule: Rule, options: Options, *, reads_chat: bool) -> str | None:
    """The code of the reason why the table cannot play by the rule. It goes by the table's public settings alone."""
    kinds = set(map(type, walk(rule)))
    reasons = {
        "race-at-slow-table": Race in kinds and options.is_slow,
        "race-without-grace": Race in kinds and options.grace == 0,
        "race-at-voice-table": Race in kinds and options.voice,
        "ban-at-voice-table": BanTalk in kinds and options.voice,
        "ban-without-chat": BanTalk in kinds and not reads_chat,
    }
    return next((code for code, applies in reasons.items() if applies), None)

"""The real bot as a process behind the fake Discord."""

import re
from pathlib import Path

from tests.fake_discord.bot_process import BotProcess
from tests.limits import check_request

BOT = Path(__file__).parents[2] / "bot.py"
# Rules under which the drivers can play Mao: the turn is shown, every card fits, and nobody has to wait.
OPEN_MAO = "open-mao"
SHORT_ROUND = "short-round"
_CONFIG = f"""
[play]
card_art = false
workers = 1

[presets.{OPEN_MAO}]
game = "mao"
hand = 3
show_turn = true
base = ["Any card may be played"]
secret_rules = 0
grace = 0

[presets.{SHORT_ROUND}]
hand = 3
eight.effect = "none"
seven.draw = 0
"""


def maumau(world, folder, *, launch=(BOT,), **env):
    """A bot process, not yet started. It runs in `folder`, and keeps its database there unless `env` names another."""
    Path(folder, "config.toml").write_text(_CONFIG)
    return BotProcess(world, *launch, cwd=folder, env=env)


def check_conduct(world, bot, *excused):
    """Assert that the bot logged no error and kept to Discord's protocol, but for the excused kinds of violation."""
    violations = [violation for violation in world.violations if violation.kind not in excused]
    assert not violations, f"{violations[:5]}\n{bot.output[-3000:]}"
    assert not world.unknown_routes, [request.line for request in world.unknown_routes]
    error = re.search(" ERROR |Traceback", bot.output)
    assert not error, bot.output[error.start() :][:3000]
    for request in world.requests:
        check_request(request.method, request.path, request.body.json or None)

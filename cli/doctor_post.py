"""`maumau doctor --post`: send one of each kind of screen to the real Discord, which no test can reach.

Each is drawn and sent by the bot's own code, and deleted at once. Private screens are posted in public here, and forms
are left out: both exist only as answers to a tap.
"""

from collections.abc import AsyncIterator, Iterator

import discord

from cogs.delivery.discord_api import Channels, Notice, Undelivered
from cogs.info.screens import help
from cogs.info.screens.chart import draw_chart
from cogs.ops.emoji_upload import list_emojis, usable_faces
from cogs.settings.screens import summary
from cogs.table.screens import current, invitations
from cogs.ui.art import draw_faces
from cogs.ui.components import Button, Screen, Upload, screen
from cogs.ui.hand_state import HandState
from cogs.ui.i18n import Words
from cogs.ui.ids import component_id
from cogs.ui.style import Faces, Style, all_faces
from engine.settings.model import GameSettings
from engine.settings.presets import BUILT_IN
from engine.table.hosting import Deal, Stop, open_table
from engine.table.reducer import apply
from engine.table.seating import Join
from engine.table.state import Player
from engine.table.view import view

_WORDS = Words("en")
_NO_TABLE = 1  # No table has this id, so a tap on a sample does nothing.
_ANN, _BO = 1, 2
_REQUESTS_PER_SECOND = 5  # The bot may be running too.
_ADVICE = {
    "channel-gone": "there is no such channel",
    "no-access": "the bot is not in that server, or lacks a permission in the channel",
    "locked": "the thread is locked",
}


async def post_samples(client: discord.Client, channel: int) -> AsyncIterator[tuple[bool, str]]:
    """For each sample, whether Discord accepted it, and a line that says so."""
    assert client.user is not None
    channels, accepted = Channels(client, _REQUESTS_PER_SECOND), 0
    try:
        channels.faces = usable_faces(draw_faces(all_faces()), await list_emojis(client, channels))
    except Undelivered as error:
        yield False, f"listing the emojis: {_explain(error)}"
    for name, sample in _samples(channels.faces, client.user.id):
        try:
            await _post_and_delete(channels, channel, sample, edit=not accepted)
        except Undelivered as error:
            yield False, f"{name}: {_explain(error)}"
            if not accepted and error.why != "rejected":
                return  # The channel is at fault, so the others would fail alike.
        else:
            accepted += 1
            yield True, name


async def _post_and_delete(channels: Channels, channel: int, sample: Screen | Notice, *, edit: bool) -> None:
    await channels.wait_for_turn()
    message = await channels.post(channel, sample)
    try:
        if edit and isinstance(sample, Screen):
            await channels.edit(channel, message, sample)
    finally:
        await channels.delete(channel, message)


def _explain(error: Undelivered) -> str:
    """The samples hold no secret, so Discord's own words may be shown. They name the field that it refused."""
    said = error.__context__.text if isinstance(error.__context__, discord.HTTPException) else ""
    return "; ".join(filter(None, (_ADVICE.get(error.why), str(error), " ".join(said.split())[:300])))


def _samples(faces: Faces, bot: int) -> Iterator[tuple[str, Screen | Notice]]:
    yield from _table_samples("Mau-Mau", BUILT_IN["standard"], faces)
    yield from _table_samples("Mao", BUILT_IN["mao"], faces)
    yield "help", help.overview(_WORDS)
    yield "a rules file", summary.exported("sample", BUILT_IN["school"], _WORDS, is_whole=True)
    yield "a chart", screen(Upload("chart.png", draw_chart([[10, 30], [20, 5]], range(1, 3))))
    my_hand = Button(_WORDS("button-hand"), component_id(_NO_TABLE, "hand"))
    yield "a ping", Notice((bot,), _WORDS("ping", mention=f"<@{bot}>"), (my_hand,))


def _table_samples(game: str, rules: GameSettings, faces: Faces) -> Iterator[tuple[str, Screen]]:
    table = open_table(_NO_TABLE, 0, 0, Player(id=_ANN, name="Ann"), rules, "en", "french")
    table = apply(table, Join(_BO, "Bo"), seed=0).table
    style = Style(_WORDS, faces=faces).at(table)
    yield f"{game}: lobby", current.board(view(table, None), style)
    table = apply(table, Deal(_ANN, 0), seed=0).table
    yield f"{game}: table", current.board(view(table, None), style)
    yield f"{game}: hand", current.hand(view(table, _ANN), style, HandState())
    yield f"{game}: menus", current.hand(view(table, _ANN), style, HandState("more"))
    yield f"{game}: inviting", current.hand(view(table, _ANN), style, HandState(invitations.PANEL))
    table = apply(table, Stop(0, moderator=True), seed=0).table
    yield f"{game}: end", current.board(view(table, None), style)

"""simcord's preview of a channel, with the bot's own pictures in it."""

import base64
from importlib.resources import files
from typing import Any

from simcord import ChannelHandle, Env, MemberActor
from simcord.backend.cdn import CDN_BASE
from simcord.preview import Preview
from simcord.preview._pages import _Page


class ChannelPreview(Preview):
    def __init__(self, env: Env, channel: ChannelHandle, people: tuple[MemberActor, ...], port: int = 0) -> None:
        env.backend.bot_user.name = "maumau"
        super().__init__(
            env,
            channel,
            people,
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._emojis = 0

    def _publish(self, page: _Page, **why: Any) -> None:
        if self._emojis != len(self.env.backend.application_emojis):
            self._emojis, self._explicit_assets = len(self.env.backend.application_emojis), _uploaded(self.env)
        super()._publish(page, **why)

    async def _prepare_asset(self, context_id: str | None, asset_id: str, **how: Any) -> tuple[str, bytes, str]:
        """simcord checks each picture in a process of its own, which is too slow for a hand of cards."""
        _, asset, body = self._authorized_asset(context_id, asset_id)
        if asset.contentType == "image/png":
            return asset.contentType, body, asset.filename
        return await super()._prepare_asset(context_id, asset_id, **how)


def own_file(name: str) -> str:
    return (files("cli.demo") / name).read_text("utf-8")


def _uploaded(env: Env) -> dict[str, tuple[str, bytes]]:
    """simcord throws an emoji's picture away, but its log of requests still has it."""
    pictures = {
        request.json["name"]: base64.b64decode(request.json["image"].partition(",")[2])
        for request in env.http_requests
        if request.json and request.path.endswith("/emojis")
    }
    return {
        f"{host}/emojis/{emoji.id}.png": (f"{emoji.name}.png", pictures[emoji.name])
        for emoji in env.backend.application_emojis.values()
        if emoji.name in pictures
        for host in (CDN_BASE, "https://cdn.discordapp.com")  # On a button, and as a thumbnail.
    }

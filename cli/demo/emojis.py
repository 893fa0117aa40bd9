"""simcord throws an emoji's picture away. Its log of requests still has it."""

import base64

from simcord import Env
from simcord.backend.cdn import CDN_BASE


def emoji_assets(env: Env) -> dict[str, tuple[str, bytes]]:
    """What the bot has uploaded so far, as `assets` for a preview: for buttons and text, and for thumbnails."""
    uploads = {
        request.json["name"]: base64.b64decode(request.json["image"].partition(",")[2])
        for request in env.http_requests
        if request.json and request.path.endswith("/emojis")
    }
    return {
        f"{host}/emojis/{emoji.id}.png": (f"{emoji.name}.png", uploads[emoji.name])
        for emoji in env.backend.application_emojis.values()
        if emoji.name in uploads
        for host in (CDN_BASE, "https://cdn.discordapp.com")
    }

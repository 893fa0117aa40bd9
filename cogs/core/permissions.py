"""What the bot must be allowed in a channel before a table opens there."""

import discord

from cogs.core.tap import Tap


def missing_permissions(tap: Tap, *also: str) -> str | None:
    """A message that names each one that is missing."""
    in_thread = isinstance(tap.interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", *also)
    granted = tap.interaction.app_permissions
    missing = [name for name in dict.fromkeys(needed) if not (granted.administrator or getattr(granted, name))]
    if not missing:
        return None
    names = ", ".join(f"**{tap.words('permission-' + name.replace('_', '-'))}**" for name in missing)
    return tap.words("permissions-missing", names=names)


def invite_link(application_id: int) -> str:
    permissions = discord.Permissions(
        view_channel=True,
        send_messages=True,
        send_messages_in_threads=True,
        create_public_threads=True,
        attach_files=True,
    )
    return discord.utils.oauth_url(application_id, permissions=permissions)

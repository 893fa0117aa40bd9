"""What the bot must be allowed in a channel before a table opens there, and whether it can hear that channel."""

from collections.abc import Iterable
from typing import Literal

import discord

from cogs.delivery.tap import Tap
from cogs.ui.i18n import Words

INVITED_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    attach_files=True,
    read_message_history=True,
)


def missing_permissions(tap: Tap, *also: str) -> str | None:
    """A message that names each missing permission, or None if none is missing. Answers to taps need none."""
    if tap.where.by_taps or not tap.where.is_server:
        return None
    in_thread = isinstance(tap.interaction.channel, discord.Thread)
    needed = ("view_channel", "send_messages_in_threads" if in_thread else "send_messages", *also)
    if tap.in_voice_chat:
        needed += ("connect",)  # Without it, a voice channel's chat is out of reach.
    return lacking(tap.interaction.app_permissions, needed, tap.words)


def lacking(granted: discord.Permissions, needed: Iterable[str], words: Words) -> str | None:
    missing = [name for name in dict.fromkeys(needed) if not (granted.administrator or getattr(granted, name))]
    if not missing:
        return None
    names = ", ".join(f"**{words('permission-' + name.replace('_', '-'))}**" for name in missing)
    return words("permissions-missing", names=names)


def why_deaf(tap: Tap) -> Literal["not-in-server", "not-in-thread", "shut-out"] | None:
    """Why Discord does not tell the bot what is written in the tap's channel."""
    if tap.where.by_taps:
        return "not-in-server"
    if tap.where.is_own_dm:
        return None
    channel, granted = tap.interaction.channel, tap.interaction.app_permissions
    if not (granted.administrator or (granted.view_channel and (granted.connect or not tap.in_voice_chat))):
        return "shut-out"
    if isinstance(channel, discord.Thread) and channel.is_private() and not granted.manage_threads:
        # Discord announces a private thread to its members alone.
        return None if channel.guild.get_thread(channel.id) else "not-in-thread"
    return None


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED_PERMISSIONS)


def user_install_link(application_id: int) -> str:
    return f"https://discord.com/oauth2/authorize?client_id={application_id}&integration_type=1&scope=applications.commands"

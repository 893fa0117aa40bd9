"""Discord's JSON shapes for the records in model.py."""

from collections.abc import Iterable
from datetime import UTC, datetime

from tests.fake_discord.model import Account, Channel, Guild, Interaction, Json

BOT = Account(900_000_000_000_000_001, "RigBot", bot=True)
OWNER = Account(900_000_000_000_000_002, "Owner", admin=True)
LONG_AGO = "2020-01-01T00:00:00+00:00"
# React, view, send, embed, attach, history, external emoji, connect, commands, create and write in threads.
MEMBER_PERMISSIONS = sum(1 << bit for bit in (6, 10, 11, 14, 15, 16, 18, 20, 31, 35, 36, 38))
EXTERNAL_APPS = 1 << 50
DM_PERMISSIONS = sum(1 << bit for bit in (14, 15, 17))  # Embed, attach and mention everyone.
ALL_PERMISSIONS = (1 << 53) - 1


def timestamp() -> str:
    return datetime.now(UTC).isoformat()


def user(account: Account) -> Json:
    return {
        "id": str(account.id),
        "username": account.name.lower(),
        "global_name": account.name,
        "discriminator": "0",
        "avatar": None,
        "bot": account.bot,
    }


def member(account: Account, also: int = 0) -> Json:
    return {
        "user": user(account),
        "roles": [],
        "joined_at": LONG_AGO,
        "deaf": False,
        "mute": False,
        "flags": 0,
        "permissions": str(ALL_PERMISSIONS if account.admin else MEMBER_PERMISSIONS | also),
    }


def application(flags: int) -> Json:
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(OWNER),
        "verify_key": "0" * 64,
        "flags": flags,
        # A new application can also be installed for a user, and its default link leaves out the scope `bot`.
        "integration_types_config": {
            kind: {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}} for kind in "01"
        },
    }


def channel(record: Channel, *, locked: bool = False) -> Json:
    data: Json = {"id": str(record.id), "type": record.type}
    if record.friends:
        return data | {"recipients": list(map(user, record.friends)), "owner_id": str(record.friends[0].id)}
    if record.guild is None:
        return data | {"recipients": [user(record.recipient)] if record.recipient else []}
    data |= {"guild_id": str(record.guild.id), "name": record.name}
    if record.type == 2:
        data |= {"bitrate": 64000, "user_limit": 0}
    if record.parent_id is None:
        return data | {"position": 0, "permission_overwrites": [], "nsfw": False, "parent_id": None}
    return data | {
        "parent_id": str(record.parent_id),
        "owner_id": str(BOT.id),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "locked": locked,
            "auto_archive_duration": 1440,
            "archive_timestamp": LONG_AGO,
        },
    }


def guild(record: Guild, channels: Iterable[Channel], member_count: int) -> Json:
    own = [c for c in channels if c.guild == record]
    everyone = {
        "id": str(record.id),
        "name": "@everyone",
        "permissions": str(MEMBER_PERMISSIONS),
        "position": 0,
        "colors": {"primary_color": 0},
    }
    return {
        "id": str(record.id),
        "name": record.name,
        "owner_id": str(OWNER.id),
        "preferred_locale": record.locale,
        "unavailable": False,
        "member_count": member_count,
        "members": [member(BOT)],
        "roles": [everyone],
        "channels": [channel(c) for c in own if c.parent_id is None],
        "threads": [channel(c) for c in own if c.parent_id is not None],
    }


def blank_message(message_id: int, where: Channel, author: Account) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(where.id),
        "author": user(author),
        "type": 0,
        "flags": 0,
        "content": "",
        "components": [],
        "embeds": [],
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
        "timestamp": timestamp(),
        "edited_timestamp": None,
    }


def interaction_metadata(record: Interaction) -> Json:
    """The fields that tie a message to the interaction that made it."""
    metadata = {
        "id": str(record.id),
        "type": record.trigger,
        "user": user(record.user),
        "authorizing_integration_owners": {},
    }
    return {"application_id": str(BOT.id), "webhook_id": str(BOT.id), "interaction_metadata": metadata}


def interaction(record: Interaction, data: Json, denied: int = 0) -> Json:
    home, installer = record.channel.guild, record.channel.installer
    payload: Json = {
        "id": str(record.id),
        "application_id": str(BOT.id),
        "type": record.trigger,
        "token": record.token,
        "version": 1,
        "data": data,
        "locale": record.user.locale,
        "channel_id": str(record.channel.id),
        "channel": channel(record.channel),
        "context": 0 if home else 2 if installer else 1,
        "app_permissions": str(MEMBER_PERMISSIONS & ~denied if home and not installer else DM_PERMISSIONS),
        "attachment_size_limit": 10 * 2**20,
        "entitlements": [],
        "authorizing_integration_owners": {"1": str(installer.id)} if installer else {"0": str(home.id if home else 0)},
    }
    if record.source:
        payload["message"] = record.source.data
    if home is None:
        return payload | {"user": user(record.user)}
    return payload | {
        "member": member(record.user, EXTERNAL_APPS * home.allows_external_apps),
        "guild_id": str(home.id),
        "guild_locale": home.locale,
        "guild": {"id": str(home.id), "locale": home.locale, "features": []},
    }

"""Creating, editing and deleting messages, whichever route asked for it."""

from tests.fake_discord import limits, payloads
from tests.fake_discord.components import assign_ids
from tests.fake_discord.gateway import Gateway, Intent
from tests.fake_discord.model import Account, Body, Channel, Flag, Interaction, Json, StoredMessage
from tests.fake_discord.state import State


class Messages:
    def __init__(self, state: State, gateway: Gateway) -> None:
        self._state, self._gateway = state, gateway

    def create(
        self,
        channel: Channel,
        body: Body,
        *,
        author: Account = payloads.BOT,
        answering: Interaction | None = None,
        loading: bool = False,
    ) -> StoredMessage:
        self._state.refuse_if_locked(channel)
        message_id = self._state.new_id()
        message = StoredMessage(message_id, channel, payloads.blank_message(message_id, channel, author))
        if answering:
            message.data |= payloads.interaction_metadata(answering)
            if (body.json.get("flags") or 0) & Flag.EPHEMERAL or self._state.keeps_private(channel):
                message.only_for = answering.user
                message.data["flags"] |= Flag.EPHEMERAL
        if loading:
            message.data["flags"] |= Flag.LOADING
        else:
            self._apply(message, body, edited=None)
        if message.data["flags"] & Flag.V2 and (body.json.get("allowed_mentions") or {}).get("users"):
            self._state.violate("silent_ping", "a phone's notification has no text for a mention in a layout")
        if f"<@{payloads.BOT.id}>" in message.data["content"]:
            self.add_bot(channel)
        self._state.messages[channel.id][message_id] = message
        self._announce("MESSAGE_CREATE", message)
        return message

    def add_bot(self, thread: Channel) -> None:
        """Make the bot a member of a private thread, as a mention does."""
        if thread.id in self._state.without_bot:
            self._state.without_bot.remove(thread.id)
            self._gateway.announce(thread, "THREAD_CREATE", payloads.channel(thread))

    def edit(self, message: StoredMessage, body: Body) -> StoredMessage:
        self._state.refuse_if_locked(message.channel)
        self._apply(message, body, edited=payloads.timestamp())
        self._announce("MESSAGE_UPDATE", message)
        return message

    def delete(self, message: StoredMessage) -> None:
        del self._state.messages[message.channel.id][message.id]
        self._announce("MESSAGE_DELETE", message)

    def purge(self, channel: Channel) -> None:
        """Delete every public message at once, which Discord reports in a single event."""
        stored = self._state.messages[channel.id]
        ids = [str(stored.pop(message.id).id) for message in list(stored.values()) if not message.only_for]
        data = {"ids": ids, "channel_id": str(channel.id), "guild_id": str(channel.guild and channel.guild.id)}
        self._gateway.announce(channel, "MESSAGE_DELETE_BULK", data, Intent.GUILD_MESSAGES)

    def _apply(self, message: StoredMessage, body: Body, edited: str | None) -> None:
        """Lay `body` over the message; an invalid result leaves the message as it was."""
        change: Json = body.json
        data: Json = message.data | {"edited_timestamp": edited}
        for key, empty in (("content", ""), ("embeds", []), ("components", [])):
            if key in change:
                data[key] = change[key] or empty
        permanent = data["flags"] & (Flag.EPHEMERAL | Flag.SILENT | Flag.V2)
        data["flags"] = int(permanent) | ((change.get("flags") or 0) & ~int(Flag.EPHEMERAL | Flag.LOADING))
        if "attachments" in change:
            kept = {str(a["id"]) for a in change["attachments"] or ()}
            data["attachments"] = [a for a in data["attachments"] if a["id"] in kept]
        data["attachments"] = data["attachments"] + [self._attachment(*f) for f in body.files.items()]
        if self._state.checks_messages:
            self._state.refuse_invalid(list(limits.check_message(data)), f"message in #{message.channel.name}")
        assign_ids(data["components"])
        files = message.files | body.files
        message.files = {a["filename"]: files[a["filename"]] for a in data["attachments"]}
        message.data = data

    def _attachment(self, name: str, content: bytes) -> Json:
        url = f"attachment://{name}"
        return {"id": str(self._state.new_id()), "filename": name, "size": len(content), "url": url, "proxy_url": url}

    def _announce(self, event: str, message: StoredMessage) -> None:
        if changed := self._state.changes.pop(message.channel.id, None):
            changed.set()
        guild = message.channel.guild
        session = self._gateway.session_for(guild)
        needs = Intent.GUILD_MESSAGES if guild else Intent.DM_MESSAGES
        if message.only_for or session is None or not session.intents & needs or not self._state.hears(message.channel):
            return
        data = dict(message.data)
        if f"<@{payloads.BOT.id}>" in data["content"]:
            data["mentions"] = [payloads.user(payloads.BOT)]
        if guild:
            author = self._state.accounts.get(int(data["author"]["id"]), payloads.BOT)
            data |= {"guild_id": str(guild.id), "member": payloads.member(author)}
            if not (author.bot or data["mentions"] or session.intents & Intent.MESSAGE_CONTENT):
                data["content"] = ""
        session.send(event, data)

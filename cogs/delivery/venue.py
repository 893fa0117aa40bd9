"""Where an interaction comes from, and what the bot can do there."""

from typing import NamedTuple, Self

import discord


class Venue(NamedTuple):
    id: int  # A server's id. For a private chat it is the negative of the channel's, or in the bot's DM of the user's.
    by_taps: bool = False  # The bot has no user there, so it hears no chat and writes only through tokens.
    is_own_dm: bool = False
    keeps_private: bool = False  # Discord shows every answer to this person alone.

    @classmethod
    def of(cls, interaction: discord.Interaction) -> Self:
        if (server := interaction.guild_id) is None:
            if interaction.context.dm_channel:
                return cls(-interaction.user.id, is_own_dm=True)
            return cls(-(interaction.channel_id or 0), by_taps=True)
        if interaction.client.get_guild(server):
            return cls(server)
        granted = interaction.permissions
        may_show = granted.administrator or (granted.use_external_apps and may_write(interaction))
        return cls(server, by_taps=True, keeps_private=not (may_show or interaction.is_guild_integration()))

    @property
    def is_server(self) -> bool:
        return self.id > 0

    @property
    def is_solo(self) -> bool:
        """Whether nobody else can see what the bot answers."""
        return self.is_own_dm or self.keeps_private

    @property
    def allows_slow(self) -> bool:
        return not (self.by_taps or self.is_solo)


def may_write(interaction: discord.Interaction) -> bool:
    """Whether the person could send a message of their own in this channel."""
    granted, in_thread = interaction.permissions, isinstance(interaction.channel, discord.Thread)
    may_send = granted.send_messages_in_threads if in_thread else granted.send_messages
    return interaction.guild_id is None or granted.administrator or may_send

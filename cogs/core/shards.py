"""Discord spreads servers over shards, and the operator spreads shards over processes."""

from config import Discord


class Shards:
    def __init__(self, settings: Discord) -> None:
        self.count = settings.shard_count or 1
        self.own = frozenset(settings.shard_ids or range(self.count))

    @property
    def share(self) -> float:
        """This process's part of what the whole bot is allowed."""
        return len(self.own) / self.count

    def of(self, venue: int) -> int:
        """Private chats are on shard 0."""
        return (max(venue, 0) >> 22) % self.count

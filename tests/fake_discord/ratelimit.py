"""The per-channel write limit, with Discord's headers."""

import time

WRITES = 5
WINDOW_S = 5.0


class ChannelLimiter:
    """One fixed window per channel, shared by message creates, edits and deletes."""

    def __init__(self) -> None:
        self._windows: dict[str, tuple[float, int]] = {}

    def take(self, channel_id: str) -> tuple[float | None, dict[str, str]]:
        """Spend one write. Returns the seconds to wait (None if allowed) and the headers."""
        now = time.monotonic()
        ends, used = self._windows.get(channel_id, (now, 0))
        if now >= ends:
            ends, used = now + WINDOW_S, 0
        self._windows[channel_id] = ends, used + 1
        wait = round(ends - now + 0.001, 3)
        headers = {
            "X-RateLimit-Limit": str(WRITES),
            "X-RateLimit-Remaining": str(max(0, WRITES - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(wait),
            "X-RateLimit-Bucket": "channel-writes",
        }
        return None if used < WRITES else wait, headers

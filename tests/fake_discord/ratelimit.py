"""Limits on routes, with Discord's headers. The figures are those that its users report."""

import time


class Limiter:
    """One fixed window for each key. `calls` and `seconds` may be changed at any time."""

    def __init__(self, bucket: str, calls: int, seconds: float) -> None:
        self.bucket, self.calls, self.seconds = bucket, calls, seconds
        self._windows: dict[object, tuple[float, int]] = {}

    def take(self, key: object) -> tuple[float | None, dict[str, str]]:
        """Spend one call. Returns the seconds to wait (None if allowed) and the headers."""
        now = time.monotonic()
        ends, used = self._windows.get(key, (now, 0))
        if now >= ends:
            ends, used = now + self.seconds, 0
        self._windows[key] = ends, used + 1
        wait = round(ends - now + 0.001, 3)
        headers = {
            "X-RateLimit-Limit": str(self.calls),
            "X-RateLimit-Remaining": str(max(0, self.calls - used - 1)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": str(wait),
            "X-RateLimit-Bucket": self.bucket,
        }
        return None if used < self.calls else wait, headers


class Limits:
    def __init__(self) -> None:
        self.channel = Limiter("channel-writes", 5, 5)  # Posts, edits and deletes together.
        self.token = Limiter("token-writes", 5, 2)  # Edits, follow-ups and deletes together.
        self.follow_ups = Limiter("follow-ups", 30, 60)  # For each channel. No header announces it.
        self.uploads = Limiter("emoji-uploads", 50, 3600)

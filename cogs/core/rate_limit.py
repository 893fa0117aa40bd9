"""How fast one person may tap or speak."""

import asyncio

_BURST_SECONDS = 6


class RateLimiter:
    """A steady rate, with six seconds' worth to spend at once."""

    def __init__(self, per_second: float) -> None:
        self._per_second = per_second
        self._paid_until: dict[int, float] = {}
        self._sweep_at = 1024

    def spend(self, person: int, amount: int = 1) -> bool:
        now = asyncio.get_running_loop().time()
        until = max(self._paid_until.get(person, now), now) + amount / self._per_second
        if until - now > _BURST_SECONDS + 1e-6:
            return False
        self._paid_until[person] = until
        if len(self._paid_until) > self._sweep_at:
            self._paid_until = {each: paid for each, paid in self._paid_until.items() if paid > now}
            self._sweep_at = 1024 + 2 * len(self._paid_until)
        return True

    def restore(self, person: int) -> None:
        """Give the person their whole allowance back. A move on turn does so, since the others set its pace."""
        self._paid_until.pop(person, None)

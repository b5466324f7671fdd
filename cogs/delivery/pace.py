"""Keeping to a rate."""

import math
from collections import deque

from bot.hosting.clock import steady


class Allowance:
    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second = a_second
        self._burst = burst
        self._left = burst
        self._counted_at = steady()

    @property
    def is_full(self) -> bool:
        return self._refilled() >= self._burst

    def take(self) -> bool:
        """Take one, if there is one."""
        if self._refilled() < 1:
            return False
        self._left -= 1
        return True

    def _refilled(self) -> float:
        moment = steady()
        self._left = min(self._burst, self._left + (moment - self._counted_at) * self._a_second)
        self._counted_at = moment
        return self._left


class Timetable:
    """Spreads requests so that no span of this length has more than so many."""

    def __init__(self, requests: int, seconds: float) -> None:
        self._seconds = seconds
        self._slots: deque[float] = deque([-math.inf] * requests, maxlen=requests)

    def reserve(self) -> float:
        """Gives the seconds to wait before sending."""
        moment = steady()
        self._slots.append(max(moment, self._slots[0] + self._seconds))
        return self._slots[-1] - moment

"""An allowance that refills with time."""

from bot.hosting.clock import now


class Allowance:
    def __init__(self, a_second: float, burst: float) -> None:
        self._a_second = a_second
        self._burst = burst
        self._left = burst
        self._counted_at = now()

    @property
    def is_full(self) -> bool:
        return self._refilled() >= self._burst

    def take(self) -> bool:
        """Take one, if there is one."""
        if self._refilled() < 1:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1

    def reserve(self) -> float:
        """Take one, even ahead of time. Gives the seconds to wait before using it."""
        self._left = self._refilled() - 1
        return max(0.0, -self._left / self._a_second)

    def _refilled(self) -> float:
        moment = now()
        self._left = min(self._burst, self._left + max(0.0, moment - self._counted_at) * self._a_second)
        self._counted_at = moment
        return self._left

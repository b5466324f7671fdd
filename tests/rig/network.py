"""The way from the bot to Discord: its lag, and an uplink that all requests share."""

import time
from dataclasses import dataclass, field
from random import Random

REAL_LAG = (0.100, 0.250)


@dataclass
class Network:
    """A test may change `lag` and `uplink` while the rig runs.

    A request waits out its whole round trip before it takes effect, and the gateway is instant. So the bot
    waits one round trip for a reply, and a member one for an answer, as they do on a real network.
    """

    lag: tuple[float, float] = (0.0, 0.0)  # the least and the most seconds of a round trip
    uplink: float | None = None  # bits a second
    _random: Random = field(default_factory=lambda: Random(0))
    _free_at: float = 0.0

    def round_trip(self) -> float:
        return self._random.uniform(*self.lag)

    def upload(self, size: int) -> float:
        """Seconds until these bytes have left. They queue behind all earlier ones, as in a modem's buffer."""
        if self.uplink is None:
            return 0.0
        now = time.monotonic()
        self._free_at = max(now, self._free_at) + size * 8 / self.uplink
        return self._free_at - now

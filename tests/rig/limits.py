"""Discord's limits on time and on rates."""

import time
from dataclasses import dataclass, field


def _usual_buckets() -> dict[str, tuple[int, float]]:
    # Discord publishes no per-route figures; these are the ones that bot authors commonly report.
    return {
        "send": (5, 5.0),
        "edit": (5, 5.0),
        "delete": (5, 1.0),
        "followup": (5, 2.0),
        "edit_reply": (5, 2.0),
        "delete_reply": (5, 2.0),
    }


@dataclass
class Limits:
    """Times are seconds. A test may change any of these while the rig runs."""

    acknowledge_within: float = 3.0
    token_life: float = 15 * 60
    nonce_life: float = 3 * 60
    requests_per_second: int = 50
    # Route name -> (requests, window), for each channel or interaction token.
    buckets: dict[str, tuple[int, float]] = field(default_factory=_usual_buckets)
    other_routes: tuple[int, float] = (50, 1.0)
    old_message_age: float = 60 * 60
    old_message_edits: tuple[int, float] = (3, 6.0)  # for each channel
    thread_renames: tuple[int, float] = (2, 600.0)
    active_threads: int = 1000  # in a server
    upload_bytes: int = 10 * 2**20


@dataclass(frozen=True, slots=True)
class Allowance:
    granted: bool
    limit: int
    remaining: int
    reset_after: float

    def headers(self, bucket: str) -> dict[str, str]:
        return {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(self.remaining),
            "X-RateLimit-Reset": f"{time.time() + self.reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{self.reset_after:.3f}",
        }


class Windows:
    """Fixed rate windows, each opened by its first request."""

    def __init__(self) -> None:
        self._open: dict[tuple[str, str], tuple[float, int]] = {}
        self._next_sweep = 0.0

    def take(self, key: tuple[str, str], limit: int, seconds: float) -> Allowance:
        now = time.monotonic()
        if now > self._next_sweep:
            self._open = {key: window for key, window in self._open.items() if window[0] > now}
            self._next_sweep = now + 5
        ends, used = self._open.get(key, (now, 0))
        if ends <= now:
            ends, used = now + seconds, 0
        self._open[key] = (ends, used + 1)
        # The extra millisecond keeps a client that obeys the rounded header from coming back early.
        return Allowance(used < limit, limit, max(0, limit - used - 1), ends - now + 0.001)

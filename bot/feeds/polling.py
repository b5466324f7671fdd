"""When to ask a feed about a match."""

from bot.feeds.formats import FORMATS
from rules.durations import HOUR, MINUTE

WARM_UP_SECONDS = 5 * MINUTE
_LIVE_SECONDS = 6 * HOUR
_LATE_GAP_SECONDS = 10 * MINUTE
_GAPS_AHEAD = ((48 * HOUR, 6 * HOUR), (3 * HOUR, HOUR), (0, 10 * MINUTE))
"""With more than this long to go, the time between two looks at whether the match has moved."""


def next_beat(feed: str, now: float) -> float:
    """The feed's next beat of polling. Every game polls on it, so that one request serves them all."""
    return next_multiple(FORMATS[feed].POLL_SECONDS, now)


def next_poll(key: str, kickoff: float, now: float, *, in_doubt: bool = False) -> float:
    """When to ask next: seldom before a match and long after it, and else on every beat."""
    if in_doubt or -WARM_UP_SECONDS <= now - kickoff < _LIVE_SECONDS:
        return next_beat(key.partition(":")[0], now)
    if now > kickoff:
        return next_multiple(_LATE_GAP_SECONDS, now)
    gap = next(gap for ahead, gap in _GAPS_AHEAD if kickoff - now > ahead)
    return min(next_multiple(gap, now), kickoff - WARM_UP_SECONDS)


def next_multiple(seconds: int, now: float) -> float:
    """The next moment on a grid that everyone shares."""
    return (now // seconds + 1) * seconds

"""When to ask a feed about a match."""

from datetime import UTC, datetime, timedelta

from bot.feeds.formats import FORMATS

EARLY_CHECK = timedelta(hours=1)
WARM_UP = timedelta(minutes=5)
GIVE_UP = timedelta(hours=6)


def next_beat(feed: str, now: datetime) -> datetime:
    """Every game polls on the same beat, so that one request serves them all."""
    seconds = FORMATS[feed].POLL_SECONDS
    return datetime.fromtimestamp((now.timestamp() // seconds + 1) * seconds, UTC)


def next_poll(key: str, kickoff: datetime, now: datetime) -> datetime | None:
    """None once the match should have ended long ago: the feed will not settle it."""
    for lead in (EARLY_CHECK, WARM_UP):
        if now < kickoff - lead:
            return kickoff - lead
    return next_beat(key.partition(":")[0], now) if now < kickoff + GIVE_UP else None

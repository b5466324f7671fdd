"""Why a feed gave no answer. No text here is taken from a request or a reply, so none can hold the key."""

from datetime import datetime

_CAUSES = {
    "feed-off": "is turned off, or has no key",
    "feed-unreachable": "cannot be reached: check this host's network",
    "feed-timeout": "did not answer in time: try again later",
    "feed-blocked": "refuses this host or key (403): use the other feed",
    "feed-key-refused": "refuses the key: copy it again from your football-data.org account",
    "feed-rate-limited": "has had too many requests: wait a minute",
    "feed-failing": "answers with an error: try again later",
    "feed-not-found": "does not know this match or league",
    "feed-too-large": "sent a reply that is too large",
    "feed-bad-reply": "sent a reply that cannot be read",
}


class FeedError(Exception):
    def __init__(self, reason: str, feed: str, retry_at: datetime | None = None) -> None:
        super().__init__(
            f"The feed {_CAUSES[reason]}" if feed == "off" else f"The {feed} feed {_CAUSES[reason]}"
        )
        self.reason = reason
        self.feed = feed
        self.retry_at = retry_at
        """The feed will not be asked again before this time."""


class BadReplyError(ValueError):
    """The text is not what the feed should send."""

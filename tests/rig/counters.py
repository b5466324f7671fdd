"""What the bot has asked of Discord."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Refusal:
    """An error reply that a request earned. Injected faults are not among them."""

    route: str
    status: int
    code: int
    text: str


@dataclass
class Counters:
    calls: Counter[str] = field(default_factory=Counter)  # by route name
    global_calls: Counter[str] = field(default_factory=Counter)  # those that count against 50 a second
    rate_limited: int = 0  # 429s that the bot earned; injected ones are in `injected`
    errors: Counter[int] = field(default_factory=Counter)  # other error replies, by Discord's code
    injected: int = 0
    interactions: int = 0
    acknowledged: int = 0
    late_acknowledgements: int = 0
    identifies: int = 0
    resumes: int = 0
    command_syncs: int = 0
    uploads: int = 0
    bytes_uploaded: int = 0  # of files
    bytes_sent: int = 0  # of whole requests, with their headers
    posts: int = 0  # the bot's new messages that all can see, in channels and threads
    mentions: int = 0  # of members, roles or everyone, in those posts
    dms: int = 0
    blank_notifications: int = 0  # a mention or a DM with no plain text

"""What the bot has asked of Discord."""

from collections import Counter, deque
from dataclasses import dataclass, field


@dataclass
class Counters:
    calls: Counter[str] = field(default_factory=Counter)  # by route name
    global_calls: Counter[str] = field(default_factory=Counter)  # those that count against 50 a second
    rate_limited: int = 0  # 429s that the bot earned; injected ones are in `injected`
    errors: Counter[int] = field(default_factory=Counter)  # other error replies, by Discord's code
    last_errors: deque[str] = field(default_factory=lambda: deque(maxlen=50))
    injected: int = 0
    interactions: int = 0
    acknowledged: int = 0
    late_acknowledgements: int = 0
    identifies: int = 0
    resumes: int = 0
    command_syncs: int = 0
    uploads: int = 0
    bytes_uploaded: int = 0

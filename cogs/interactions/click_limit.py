"""The limit on each member's clicks."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache
from discord.app_commands import Cooldown

from bot import limits
from bot.hosting import RefusalError
from bot.hosting.clock import steady


class ClickLimit:
    """Holds each member to `limits.CLICKS_A_SECOND`.

    Someone who waits for each answer takes one place at a time however fast they are, so they pass freely.
    """

    def __init__(self) -> None:
        self._cooldowns: LRUCache[int, Cooldown] = LRUCache(limits.CLICKS_UNDER_WAY)
        self._inside: Counter[int] = Counter()

    @contextmanager
    def admitting(self, member_id: int) -> Iterator[None]:
        if self._inside[member_id]:
            fresh = Cooldown(limits.CLICKS_IN_A_BURST, limits.CLICKS_IN_A_BURST / limits.CLICKS_A_SECOND)
            if self._cooldowns.setdefault(member_id, fresh).update_rate_limit(steady()):
                raise RefusalError("too-fast")
        self._inside[member_id] += 1
        try:
            yield
        finally:
            self._inside[member_id] -= 1
            if not self._inside[member_id]:
                del self._inside[member_id]

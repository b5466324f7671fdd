"""Limits each member's presses, and judges how far the bot has fallen behind with everyone's."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from cachetools import LRUCache
from discord.app_commands import Cooldown

from bot import limits
from bot.hosting import RefusalError
from bot.hosting.clock import FROZEN_FROM_SECONDS, GameClock, Outage, now, steady


class Pressure(NamedTuple):
    presses: int
    """Under way."""
    turn_seconds: float
    """For one turn of the event loop."""


# Many presses under way alone may mean that Discord is slow, and one slow turn of the event loop may be a
# hiccup of the machine. Together they mean that the processor cannot keep up.
STRAINED_FROM = Pressure(8, 0.015)
OVERLOADED_FROM = Pressure(20, 0.030)
SERVED_AT_ONCE = 150
"""The others wait in line, so that the event loop stays quick enough to acknowledge them in time."""
# Its answer would miss Discord's 3 s, and trying would make the presses behind it late too.
HOPELESS_FROM_SECONDS = 2.5
# A press after such a pause did not queue, so its age is the new normal.
LULL_SECONDS = 0.05
# The presses that piled up in a stall are read within this time.
AFTER_STALL_SECONDS = 2
_WEIGHT_OF_NEWEST = 0.2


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


class Load:
    """Ages are taken on the monotonic clock, so that setting the system's clock makes no press late."""

    def __init__(self, clock: GameClock) -> None:
        self._clock = clock
        self.under_way: set[asyncio.Task[Any]] = set()
        self.line = asyncio.Semaphore(SERVED_AT_ONCE)
        self.queued_seconds = 0.0
        """How long the newest press waited to be read from the gateway."""
        self._turn_seconds = 0.0
        self._least_age = time.monotonic() - now()
        """Of a press that did not queue: its way here, and the difference between our clock and Discord's."""
        self._sampled_at = time.perf_counter()
        self._ran_at = time.monotonic()
        self._stalled_until = 0.0

    def tick(self) -> None:
        """Note that the process runs, and whether it has just stood still."""
        moment = time.monotonic()
        if moment - self._ran_at >= FROZEN_FROM_SECONDS:
            self._stalled_until = moment + AFTER_STALL_SECONDS
        self._ran_at = moment

    def sample(self, sent_at: float) -> None:
        """For each press, with Discord's time of it."""
        self.tick()
        age = self._ran_at - sent_at
        moment = time.perf_counter()
        is_lull = moment - self._sampled_at >= LULL_SECONDS and not self._is_behind()
        self._sampled_at = moment
        self._least_age = age if is_lull else min(age, self._least_age)
        self.queued_seconds = age - self._least_age
        asyncio.get_running_loop().call_soon(self._note_turn, moment)

    def is_strained(self) -> bool:
        return self._has_reached(*STRAINED_FROM)

    def is_overloaded(self) -> bool:
        return self._has_reached(*OVERLOADED_FROM) or self.line.locked()

    def is_full(self) -> bool:
        """Only then is a press refused: that costs half as much as serving it, and its member tries again."""
        return len(self.under_way) > limits.CLICKS_UNDER_WAY

    def is_too_late_to_answer(self) -> bool:
        """Its member is told that it failed, so it must change nothing."""
        return self.queued_seconds >= HOPELESS_FROM_SECONDS and self._is_behind()

    def _is_behind(self) -> bool:
        """Otherwise a late press is Discord's doing, and is served."""
        is_cut_off = Outage.GATEWAY in self._clock.outages
        return is_cut_off or self._ran_at < self._stalled_until or self.is_strained()

    def _has_reached(self, presses: int, turn_seconds: float) -> bool:
        return len(self.under_way) >= presses and self._turn_seconds >= turn_seconds

    def _note_turn(self, began: float) -> None:
        self._turn_seconds += _WEIGHT_OF_NEWEST * (time.perf_counter() - began - self._turn_seconds)

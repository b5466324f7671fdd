"""Limits each member's presses, paces everyone's, and judges how far the bot has fallen behind."""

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
STARTED_AT_ONCE = 20
LONG_LINE = 60
# An answer to so old a press would miss Discord's 3 s, and trying would make those behind it late too.
HOPELESS_FROM_SECONDS = 2.5
# A press after such a pause did not queue, so its age is what later presses are compared with.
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


class Line:
    """Lets only a few presses start at once, so that the event loop stays quick enough to acknowledge all.

    A press gives up its place as it starts. So only a busy processor makes a line, and a press that waits
    for a game or for Discord holds nobody up.
    """

    def __init__(self) -> None:
        self._places = asyncio.Semaphore(STARTED_AT_ONCE)
        self.length = 0

    async def wait(self) -> None:
        self.length += 1
        try:
            async with self._places:
                await asyncio.sleep(0)
        finally:
            self.length -= 1


class Load:
    """Ages are taken on the monotonic clock, so that setting the system's clock makes no press late."""

    def __init__(self, clock: GameClock) -> None:
        self._clock = clock
        self.under_way: set[asyncio.Task[Any]] = set()
        self.line = Line()
        self._late_seconds = 0.0
        self._turn_seconds = 0.0
        self._least_age = time.monotonic() - now()
        """The age of a press that did not queue: its way here, plus our clock's lead on Discord's."""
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
        """Note a press, which Discord says was made at `sent_at`."""
        self.tick()
        age = self._ran_at - sent_at
        moment = time.perf_counter()
        is_lull = moment - self._sampled_at >= LULL_SECONDS and not self._is_behind()
        self._sampled_at = moment
        self._least_age = age if is_lull else min(age, self._least_age)
        self._late_seconds = age - self._least_age
        asyncio.get_running_loop().call_soon(self._note_turn, moment)

    def is_strained(self) -> bool:
        return self._has_reached(*STRAINED_FROM)

    def is_overloaded(self) -> bool:
        return self._has_reached(*OVERLOADED_FROM) or self.line.length >= LONG_LINE

    def is_full(self) -> bool:
        """Whether to refuse new presses. It is the last resort, as a refusal costs half as much as a move."""
        return len(self.under_way) > limits.CLICKS_UNDER_WAY

    def queued_seconds(self) -> float:
        """How long the newest press waited for the bot to read it from the gateway."""
        return self._late_seconds if self._is_behind() else 0

    def is_too_late_to_answer(self) -> bool:
        """Whether to skip the newest press: its member will see it fail, so it must change nothing."""
        return self.queued_seconds() >= HOPELESS_FROM_SECONDS

    def _is_behind(self) -> bool:
        """Whether the bot may have made a press late. A press that Discord made late is served."""
        is_cut_off = Outage.GATEWAY in self._clock.outages
        return is_cut_off or self._ran_at < self._stalled_until or self.is_strained()

    def _has_reached(self, presses: int, turn_seconds: float) -> bool:
        return len(self.under_way) >= presses and self._turn_seconds >= turn_seconds

    def _note_turn(self, began: float) -> None:
        self._turn_seconds += _WEIGHT_OF_NEWEST * (time.perf_counter() - began - self._turn_seconds)

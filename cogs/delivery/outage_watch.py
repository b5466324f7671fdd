"""Tells from the bot's own requests whether Discord is answering, and stops the clocks while it is not."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import discord

from bot.hosting.clock import Outage, now
from bot.hosting.tasks import Tasks
from bot.hosting.timekeeper import Timekeeper
from cogs.delivery.failures import REQUEST_ERRORS

T = TypeVar("T")

# Longer than a wait for a channel's rate limit.
SILENCE_SECONDS = 6
# Longer than delivery's longest pause between two tries.
DOUBT_SECONDS = 35
PROBE_AGAIN_SECONDS = 10
FRESH_SECONDS = 3
# An outage may have begun at any time since the last answer, and members get the benefit of the doubt.
MOST_BACKDATED_SECONDS = 600


class OutageWatch:
    def __init__(
        self,
        timekeeper: Timekeeper,
        tasks: Tasks,
        probes: Sequence[Callable[[], Awaitable[object]]],
        on_recovery: Callable[[], None],
    ) -> None:
        self._tasks = tasks
        self._probes = probes
        """More than one, so that one broken route cannot stop the clocks for good."""
        self._probing = asyncio.Lock()
        self._heard_at = now()
        self._timekeeper = timekeeper
        self._on_recovery = on_recovery
        self._under_way = 0
        self._silent_since: float | None = None
        self._probe_at = 0.0
        self._is_down = False

    async def take(self, request: Awaitable[T], doubt_seconds: float = DOUBT_SECONDS) -> T:
        """Await a request to Discord. A refusal is an answer too."""
        self._under_way += 1
        self._silent_since = self._silent_since or now()
        try:
            answer = await request
        except REQUEST_ERRORS as error:
            if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
                self._hear(others=self._under_way - 1)
            else:
                self._probe_at = max(self._probe_at, now() + doubt_seconds)
            raise
        finally:
            self._under_way -= 1
        self._hear(others=self._under_way)
        return answer

    async def make_sure(self) -> None:
        """A bot that is only waiting for a press makes no request, and would not notice an outage."""
        async with self._probing:
            if not self._is_down and now() - self._heard_at >= FRESH_SECONDS:
                await self._ask()

    def tick(self) -> None:
        if self._silent_since is None:
            return
        if not self._under_way and now() >= self._probe_at:
            # Nobody is trying any more, so no answer would come to start the clocks.
            self._tasks.start(self._ask())
        elif now() - self._silent_since >= SILENCE_SECONDS:
            self._stop_clocks()

    async def _ask(self) -> None:
        for probe in self._probes:
            with suppress(*REQUEST_ERRORS):
                await self.take(probe(), PROBE_AGAIN_SECONDS)
            if now() - self._heard_at < FRESH_SECONDS:
                return
        self._stop_clocks()

    def _stop_clocks(self) -> None:
        if not self._is_down:
            self._is_down = True
            self._timekeeper.stop(Outage.REQUESTS, max(self._heard_at, now() - MOST_BACKDATED_SECONDS))

    def _hear(self, others: int) -> None:
        self._heard_at = now()
        self._silent_since = now() if others else None
        if self._is_down:
            self._is_down = False
            self._timekeeper.resume(Outage.REQUESTS)
            self._on_recovery()

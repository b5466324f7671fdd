"""Tells from the bot's own requests whether Discord is answering, and stops the clocks while it is not."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.hosting.clock import Outage, now
from bot.hosting.timekeeper import Timekeeper
from cogs.delivery.failures import REQUEST_ERRORS

T = TypeVar("T")

# Longer than a wait for a channel's rate limit.
SILENCE_SECONDS = 6
# Longer than delivery's longest pause between two tries.
DOUBT_SECONDS = 35


class Pulse:
    def __init__(self, timekeeper: Timekeeper, on_recovery: Callable[[], None]) -> None:
        self._timekeeper = timekeeper
        self._on_recovery = on_recovery
        self._under_way = 0
        self._silent_since: float | None = None
        self._failed_at = 0.0
        self._is_down = False

    async def take(self, request: Awaitable[T]) -> T:
        """Await a request to Discord. A refusal is an answer too."""
        self._under_way += 1
        self._silent_since = self._silent_since or now()
        try:
            answer = await request
        except REQUEST_ERRORS as error:
            if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
                self._hear(others=self._under_way - 1)
            else:
                self._failed_at = now()
            raise
        finally:
            self._under_way -= 1
        self._hear(others=self._under_way)
        return answer

    def tick(self) -> None:
        if self._silent_since is None:
            return
        if not self._under_way and now() - self._failed_at > DOUBT_SECONDS:
            # Nobody is trying any more, so no answer will come to start the clocks.
            self._hear(others=0)
        elif now() - self._silent_since >= SILENCE_SECONDS:
            self._is_down = True
            self._timekeeper.stop(Outage.REQUESTS)

    def _hear(self, others: int) -> None:
        self._silent_since = now() if others else None
        if self._is_down:
            self._is_down = False
            self._timekeeper.resume(Outage.REQUESTS)
            self._on_recovery()

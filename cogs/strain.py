"""Tells how far the bot is behind, so that pictures and boards give way first, and then new presses."""

import asyncio
import time
from typing import Any

from bot import limits

# Many presses under way alone may mean that Discord is slow, and one slow turn of the event loop may be a
# hiccup of the machine. Together they mean that the processor cannot keep up.
STRAINED_FROM = (8, 0.015)
OVERLOADED_FROM = (40, 0.060)
_WEIGHT_OF_NEWEST = 0.2


class Strain:
    def __init__(self) -> None:
        self.under_way: set[asyncio.Task[Any]] = set()
        self._turn_seconds = 0.0

    def sample(self) -> None:
        asyncio.get_running_loop().call_soon(self._note_turn, time.perf_counter())

    def is_strained(self) -> bool:
        return self._has_reached(*STRAINED_FROM)

    def is_overloaded(self) -> bool:
        return len(self.under_way) > limits.CLICKS_UNDER_WAY or self._has_reached(*OVERLOADED_FROM)

    def _has_reached(self, presses: int, turn_seconds: float) -> bool:
        return len(self.under_way) >= presses and self._turn_seconds >= turn_seconds

    def _note_turn(self, began: float) -> None:
        self._turn_seconds += _WEIGHT_OF_NEWEST * (time.perf_counter() - began - self._turn_seconds)

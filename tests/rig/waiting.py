"""Waiting for a change."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 10.0


class Watched:
    """Something that wakes those who wait for it whenever it changes."""

    __slots__ = ("_waiters",)

    def __init__(self) -> None:
        self._waiters: tuple[asyncio.Future[None], ...] = ()

    def wake(self) -> None:
        waiters, self._waiters = self._waiters, ()
        for waiter in waiters:
            if not waiter.done():
                waiter.set_result(None)

    async def _wait(self, look: Callable[[], T | None], within: float) -> T:
        """The first true value of `look()`, now or after a change."""
        if found := look():
            return found
        try:
            async with asyncio.timeout(within):
                while not (found := look()):
                    waiter = asyncio.get_running_loop().create_future()
                    self._waiters = (*(other for other in self._waiters if not other.done()), waiter)
                    await waiter
        except TimeoutError:
            raise TimeoutError(f"waited {within:.2f} s in vain on {self!r}") from None
        return found


async def until(look: Callable[[], T | None], within: float | None = 3 * PATIENCE) -> T:
    """The first true value of `look()`, for a condition that no single object announces."""
    async with asyncio.timeout(within):
        while not (found := look()):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    return found

"""A low-priority worker process for the computer's search.

A busy thread would slow every database call and every click, because they share one interpreter lock.
"""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from bot.hosting.clock import now
from bot.worker import become_worker

T = TypeVar("T")

IDLE_SECONDS = 600


class Thinker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._used_at = 0.0

    async def think(self, search: Callable[[], T]) -> T:
        """Run a picklable function in the worker, which starts on demand, and again if it was killed."""
        try:
            return await self._run(search)
        except BrokenProcessPool:
            return await self._run(search)

    def rest_if_idle(self) -> None:
        if self._pool and now() - self._used_at > IDLE_SECONDS:
            self.close()

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _run(self, search: Callable[[], T]) -> T:
        self._used_at = now()
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), become_worker)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, search)
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise

"""Finishes, between moves, the recounting that a correction or an upgrade began."""

import asyncio
from time import perf_counter
from typing import Any

from bot.hosting import Game
from bot.hosting.engine import Engine
from bot.hosting.tasks import Tasks
from bot.store import standings
from bot.store.errors import DatabaseUnavailableError
from bot.store.games import Commit


class Scorekeeper:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._database = engine.database
        self._tasks = Tasks()
        self._may_be_behind = True
        self._is_working = False

    def committed(self, game: Game[Any], commit: Commit) -> None:
        self._may_be_behind |= commit.voids or commit.result is not None

    def tick(self) -> None:
        if self._may_be_behind and not self._is_working:
            self._may_be_behind, self._is_working = False, True
            self._tasks.start(self._catch_up())

    async def close(self) -> None:
        await self._tasks.close()

    async def _catch_up(self) -> None:
        try:
            while await self._database.read(standings.is_behind):
                began = perf_counter()
                await self._database.write(standings.catch_up)
                self._engine.note_recount()
                # Half of the time is left to the games.
                await asyncio.sleep(perf_counter() - began)
        except DatabaseUnavailableError:
            self._may_be_behind = True
        finally:
            self._is_working = False

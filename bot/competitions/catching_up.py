"""Has each competition act on changes to its rows, whoever made them: a draft, a member or another one."""

import logging
from typing import Any

from bot.competitions.arranging import arrange, read_season
from bot.hosting import Game, RefusalError
from bot.hosting.clock import steady
from bot.hosting.engine import Engine
from bot.hosting.tasks import Tasks
from bot.store.competitions import headers
from bot.store.errors import DatabaseUnavailableError
from bot.store.games import Commit

log = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 300


class CatchingUp:
    """The change is counted in its own transaction, so a crash cannot lose it. An ended one hears it too."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._tasks = Tasks()
        self._is_wanted = self._is_working = False
        self._look_at = 0.0
        engine.watchers.append(self)

    def committed(self, game: Game[Any], commit: Commit) -> None:
        if commit.writes:
            self.look()

    def tick(self) -> None:
        if steady() >= self._look_at:
            self.look()

    def look(self) -> None:
        self._is_wanted, self._look_at = True, steady() + _LOOK_EVERY_SECONDS
        if not self._is_working:
            self._is_working = True
            self._tasks.start(self._work())

    async def close(self) -> None:
        await self._tasks.close()

    async def _work(self) -> None:
        failed: set[int] = set()
        try:
            while self._is_wanted:
                self._is_wanted = False
                for competition_id in await self._engine.database.read(headers.behind):
                    if competition_id not in failed and not await self._catch_up(competition_id):
                        failed.add(competition_id)
        except DatabaseUnavailableError:
            self._look_at = steady() + 1
        finally:
            self._is_working = False

    async def _catch_up(self, competition_id: int) -> bool:
        database = self._engine.database
        try:
            async with self._engine.step(competition_id) as step:
                await arrange(step, await read_season(database, competition_id), database)
        except DatabaseUnavailableError:
            raise
        except Exception as error:
            if not isinstance(error, RefusalError):
                log.exception("Competition %d could not catch up", competition_id)
            return False
        return True

"""Reviews finished duels on demand, in a worker of their own so that no live game waits for one."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

from cachetools import LRUCache

from bot.duel.hints import hinted_moves
from bot.duel.state import DuelSetup
from bot.hosting import RefusalError
from bot.hosting.worker_pool import WorkerPool
from bot.store import games
from bot.store.database import Database
from bot.worker import timed
from rules import duel
from rules.duel import review
from rules.game import Seat

PARTS = 5
CPU_SECONDS = 7
"""For one review's decisions. A long game or a slow machine gets fewer deals, to stay within it."""
MOST_WAITING = 6

_USUAL_ROUNDS = 17
_REVIEWS_KEPT = 8
_PATIENCE_SECONDS = 60
_LOWEST_PRIORITY = 19


class Reviewer:
    def __init__(self, database: Database) -> None:
        self.worker = WorkerPool(_PATIENCE_SECONDS, _LOWEST_PRIORITY)
        self._database = database
        self._kept: LRUCache[tuple[int, Seat | None], review.Review] = LRUCache(_REVIEWS_KEPT)
        self._in_use = asyncio.Lock()
        self._waiting = 0

    async def played_game(self, game_id: int) -> review.PlayedGame:
        """Of a finished duel."""
        read = self._database.read
        stored, events = await read(games.load_game, game_id), await read(games.load_events, game_id)
        if stored is None or not any(event["type"] == "round" for event in events):
            raise RefusalError("review-too-short")
        seed = DuelSetup.model_validate(stored[1]["fixture"]).seed
        return review.PlayedGame(duel.read_pack(await read(games.load_pack, game_id)), seed, events)

    async def steps(
        self, game_id: int, game: review.PlayedGame, seat: Seat | None
    ) -> AsyncIterator[int | review.Review]:
        """Gives the number of parts done so far, and at last the review. A spectator's has no verdicts."""
        key = game_id, seat
        if key not in self._kept:
            if self._waiting >= MOST_WAITING:
                raise RefusalError("review-busy")
            self._waiting += 1
            try:
                yield 0
                async with self._in_use:
                    if key not in self._kept:
                        async for done in self._work(key, game):
                            yield done
            except review.UnreviewableError:
                raise RefusalError("review-other-rules") from None
            except TimeoutError:
                raise RefusalError("review-busy") from None
            finally:
                self._waiting -= 1
        yield self._kept[key]

    async def _work(self, key: tuple[int, Seat | None], game: review.PlayedGame) -> AsyncIterator[int]:
        timeline, seat = await self.worker.run(partial(review.timeline_of, game)), key[1]
        if not timeline.halves:
            raise RefusalError("review-too-short")
        is_old = review.may_have_stand_ins(game)
        if seat is None:
            self._kept[key] = review.Review(timeline, [], is_old)
            return
        verdicts: list[review.Verdict] = []
        effort, seconds_left = min(1.0, _USUAL_ROUNDS / len(timeline.halves)), float(CPU_SECONDS)
        for part in range(PARTS):
            if part:
                yield part
            judging = partial(review.verdicts_on, game, seat, part, PARTS, effort, hinted_moves)
            found, seconds = await self.worker.run(partial(timed, judging))
            verdicts += found
            seconds_left -= seconds
            if (needed := seconds * (PARTS - part - 1)) > max(0.0, seconds_left):
                effort *= max(0.0, seconds_left) / needed
        self._kept[key] = review.Review(timeline, verdicts, is_old)

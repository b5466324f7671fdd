"""Reads a running bot's database, to learn when things happened that Discord has yet to show."""

import asyncio
import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from tests.rig.wire import Json

LOOK_SECONDS = 0.03

_TURNS = """SELECT member_id, tag, due + lost FROM deadlines d, clock
            JOIN seats s ON s.game_id = d.game_id AND s.seat = CAST(substr(key, 6) AS INTEGER)
            WHERE d.game_id = ? AND key LIKE 'turn:%'"""


class Onlooker:
    """A change is dated to the look before the one that found it, so no wait is understated."""

    def __init__(self, database: Path, game_id: int) -> None:
        self._database, self._game_id = database, game_id
        self.asked: dict[tuple[int, int], float] = {}
        """When each decision, as member and number, got its clock."""
        self.overdue: set[tuple[int, int]] = set()
        """The decisions that were still open when their time was up."""
        self.events: list[tuple[float, Json]] = []

    async def watch(self) -> None:
        """Until the game ends."""
        looked_at, step, turns, status = time.monotonic(), -1, {}, "open"
        with closing(sqlite3.connect(self._database)) as connection:
            while status == "open":
                await asyncio.sleep(LOOK_SECONDS)
                since, looked_at, seen = looked_at, time.monotonic(), step
                [(status, step)] = connection.execute(
                    "SELECT status, step FROM games WHERE id = ?", [self._game_id]
                )
                self.overdue.update(decision for decision, due in turns.items() if due <= time.time())
                if step == seen:
                    continue
                turns = {
                    (member, tag): due for member, tag, due in connection.execute(_TURNS, [self._game_id])
                }
                for decision in turns:
                    self.asked.setdefault(decision, since)
                steps = connection.execute(
                    "SELECT data FROM events WHERE game_id = ? AND step > ? AND step <= ? ORDER BY step",
                    [self._game_id, seen, step],
                )
                self.events += [(since, event) for (data,) in steps for event in json.loads(data)]

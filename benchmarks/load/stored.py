"""What a large database costs: start-up, a move, /leaderboard and /profile."""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.load.archive import Templates, fill
from benchmarks.load.buttons import is_refusal
from benchmarks.load.coaches import Pair, Tally
from benchmarks.load.figures import Sheet, median_ms
from benchmarks.load.machine import BOT_CORE
from tests.rig import BotProcess, Rig

GUILDS = 11


class Archive:
    """Two databases for one rig, the second with ten times the games."""

    def __init__(self, rig: Rig, folder: Path, waiting: int, finished: int) -> None:
        self._rig = rig
        self._folder = folder
        self._sizes = [(waiting // 10, finished // 10), (waiting, finished)]
        self._guilds = [rig.guild() for _ in range(GUILDS)]
        self._pair = Pair(self._guilds[0].general, 0)
        rig.limits.buckets.clear()

    async def fill(self) -> None:
        pair, database = self._pair, self._folder / "templates.db"
        async with BotProcess(self._rig, database) as bot:
            await bot.start()
            games = []
            for ends in (True, False):
                await pair.kick_off(pace="post")
                for _ in range(4):
                    await pair.move()
                games.append(pair.game_id)
                if ends:
                    await pair.resign()
            await bot.terminate()
        with closing(sqlite3.connect(database)) as connection, connection:
            # The copies have long been waiting, so the notice of their turn has been sent.
            connection.execute("DELETE FROM deadlines WHERE key LIKE 'notice:%'")
        templates = Templates(database, *games, [guild.id for guild in self._guilds], pair.coaches[0].id)
        for size in self._sizes:
            await asyncio.to_thread(fill, templates, self._path(size), *size)

    async def measure(self, sheet: Sheet, starts: int, repeats: int) -> None:
        waiting, finished = self._sizes[1]
        sheet.heading(
            f"{waiting:,} waiting and {finished:,} finished games, twice the cost of a tenth being the target"
        )
        small, large = [await self._costs(self._path(size), starts, repeats) for size in self._sizes]
        for name, cost in large.items():
            sheet.at_most(name, cost, 2 * small[name], "ms")

    def _path(self, size: tuple[int, int]) -> Path:
        return self._folder / f"{size[1]}.db"

    async def _costs(self, database: Path, starts: int, repeats: int) -> dict[str, float]:
        pair, costs = self._pair, {}
        async with BotProcess(self._rig, database, core=BOT_CORE) as bot:
            start_ups = []
            for _ in range(starts):
                if bot.running:
                    await bot.terminate()
                began = time.monotonic()
                await bot.start()
                start_ups.append(time.monotonic() - began)
            costs["start-up"] = median_ms(start_ups)
            await pair.kick_off()
            pair.tally = tally = Tally()
            for _ in range(repeats):
                await pair.move()
            costs["a move"] = median_ms(tally.waits)
            for command in ("leaderboard", "profile"):
                answers = [await pair.coaches[0].run(pair.channel, command) for _ in range(repeats)]
                assert not any(is_refusal(answer.message) for answer in answers)
                costs[f"/{command}"] = median_ms([answer.latency for answer in answers])
        return costs


async def measure_stored(sheet: Sheet, quick: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="dugout-bench-") as folder:
        async with Rig(openapi=False) as rig:
            archive = Archive(rig, Path(folder), *((500, 5000) if quick else (10_000, 100_000)))
            await archive.fill()
            await archive.measure(sheet, *((1, 9) if quick else (5, 41)))

"""What every scenario shares: the unchanged bot on one core, behind a real network's lag."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager

from benchmarks.load.figures import Sheet
from benchmarks.load.machine import BOT_CORE, cpu_seconds, stolen_seconds
from tests.rig import REAL_LAG, BotProcess, Network, Rig

MOST_MEMORY = 200
SECONDS_BETWEEN_LINES = 5
"""Of chat, in each channel."""
QUIET_SECONDS = 0.05


@asynccontextmanager
async def running_bot(
    sheet: Sheet, *, settings: Mapping[str, str] | None = None, most_memory: float = MOST_MEMORY
) -> AsyncIterator[BotProcess]:
    """A started bot, whose Discord is `bot.rig`. Afterwards its peak memory and its errors are judged."""
    async with Rig(openapi=False) as rig, BotProcess(rig, settings=settings, core=BOT_CORE) as bot:
        await bot.start()
        rig.network = Network(REAL_LAG)
        began, stolen = time.monotonic(), stolen_seconds()
        yield bot
        sheet.at_most("memory, peak", bot.peak_rss(), most_memory, "MiB")
        sheet.at_most("errors in the log", bot.log.count(" ERROR "), 0)
        for (route, status, code), times in Counter(
            (r.route, r.status, r.code) for r in rig.refusals
        ).items():
            sheet.note(f"requests refused: {route}, {status} ({code})", times)
        share = (stolen_seconds() - stolen) / (time.monotonic() - began)
        sheet.note("CPU taken by the machine's host, of one core", 100 * share, "%")


@contextmanager
def without_lag(rig: Rig) -> Iterator[None]:
    """For setting a scenario up quickly."""
    network, rig.network = rig.network, Network()
    try:
        yield
    finally:
        rig.network = network


async def at_rest(bot: BotProcess, seconds: float = QUIET_SECONDS) -> None:
    """Waits until the bot has made no request, and used little CPU, for this long."""
    before = None
    while True:
        cpu, calls = cpu_seconds(bot), bot.rig.counters.calls.total()
        if before and calls == before[1] and cpu - before[0] < seconds / 10:
            return
        before = cpu, calls
        await asyncio.sleep(seconds)

"""The floor: a bare discord.py client that only acknowledges clicks."""

import asyncio
import sys
from pathlib import Path

from benchmarks.load.figures import Sheet, median_ms, percentile
from benchmarks.load.machine import BOT_CORE
from tests.rig import BotProcess, Rig

BARE_CLIENT = Path(__file__).parents[1] / "bare_client.py"


async def measure_floor(sheet: Sheet, clicks: int) -> float:
    """Gives its idle memory."""
    sheet.heading("The floor: a bare discord.py client")
    argv = [sys.executable, str(BARE_CLIENT)]
    async with Rig(openapi=False) as rig, BotProcess(rig, argv=argv, core=BOT_CORE) as bot:
        guild = rig.guild()
        member = guild.member("Member")
        await bot.start()
        message = (await member.run(guild.general, "ping")).message
        idle = bot.rss()
        waits = []
        for _ in range(clicks):
            click = await member.press(message, "Press").acknowledged()
            waits.append(click.acknowledged_at - click.sent_at)
            await asyncio.sleep(0.01)
    sheet.note("click to acknowledgement, median", median_ms(waits), "ms")
    sheet.note("click to acknowledgement, p99", 1000 * percentile(waits, 0.99), "ms")
    sheet.note("idle memory", idle, "MiB")
    return idle

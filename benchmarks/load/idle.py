"""The bot at rest, beside a bare discord.py client that only acknowledges presses."""

import asyncio
import sys
from pathlib import Path

from benchmarks.load.buttons import insist
from benchmarks.load.figures import Sheet, median_ms
from benchmarks.load.harness import running_bot
from benchmarks.load.machine import BOT_CORE, cpu_seconds
from tests.rig import BotProcess, Rig

BARE_CLIENT = Path(__file__).parents[1] / "bare_client.py"
IDLE_SECONDS = 3


async def measure_idle(sheet: Sheet, quick: bool) -> None:
    sheet.heading("Idle, after one command, twice a bare discord.py client's memory being the target")
    bare_memory = await _measure_bare_client(sheet, 30 if quick else 100)
    async with running_bot(sheet) as bot:
        guild = bot.rig.guild()
        manager = guild.member("Manager", moderator=True)
        await insist(lambda: manager.run(guild.general, "settings"))
        cpu = cpu_seconds(bot)
        await asyncio.sleep(IDLE_SECONDS)
        sheet.at_most("idle memory", bot.rss(), 2 * bare_memory, "MiB")
        sheet.note("idle CPU, of one core", 100 * (cpu_seconds(bot) - cpu) / IDLE_SECONDS, "%")


async def _measure_bare_client(sheet: Sheet, presses: int) -> float:
    """Gives its idle memory."""
    argv = [sys.executable, str(BARE_CLIENT)]
    async with Rig(openapi=False) as rig, BotProcess(rig, argv=argv, core=BOT_CORE) as bot:
        guild = rig.guild()
        member = guild.member("Member")
        await bot.start()
        message = (await member.run(guild.general, "ping")).message
        idle = bot.rss()
        waits = []
        for _ in range(presses):
            click = await member.press(message, "Press").acknowledged()
            waits.append(click.acknowledged_at - click.sent_at)
            await asyncio.sleep(0.01)
    sheet.note("bare client: press to acknowledgement, with no lag", median_ms(waits), "ms")
    sheet.note("bare client: idle memory", idle, "MiB")
    return idle

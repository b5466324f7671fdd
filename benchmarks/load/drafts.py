"""A whole channel joins one draft, and picks."""

import asyncio
import time

from benchmarks.load.coaches import controls, is_refusal
from benchmarks.load.figures import Sheet, median_ms
from benchmarks.load.machine import BOT_CORE, cpu_seconds
from tests.rig import BotProcess, Guild, Member, Message, Rig

CROWD = 1000
FEW = 10
QUIET_SECONDS = 0.05


class Night:
    def __init__(self, guild: Guild, players: int) -> None:
        self.channel = guild.general
        self.members = [guild.member(f"Player {n}") for n in range(players)]
        self.panels: dict[Member, Message] = {}

    async def gather(self, seconds: float) -> list[float]:
        """Gives how long each Join waited for its answer."""
        host, *guests = self.members
        self.board = (await host.run(self.channel, "draft start", match="Reds - Blues")).message
        [join] = controls(self.board, "join")
        start, clicks = time.monotonic(), []
        for number, guest in enumerate(guests):
            await asyncio.sleep(start + number * seconds / len(guests) - time.monotonic())
            clicks.append(guest.press(self.board, join))
        for click in clicks:
            await click
            assert click.message and not is_refusal(click.message), click.message
            self.panels[click.member] = click.message
        return [click.latency for click in clicks]

    async def start(self, bot: BotProcess) -> None:
        host = self.members[0]
        self.panels[host] = (await host.press(self.board, controls(self.board, "start")[0])).message
        await _quiet(bot)

    async def pick(self, bot: BotProcess, picks: int) -> tuple[list[float], float]:
        """Gives each pick's wait, and their CPU time with every screen that they changed."""
        waits, cpu = [], cpu_seconds(bot)
        for _ in range(picks):
            member, button = next(
                (member, button)
                for member, panel in self.panels.items()
                for button in controls(panel, "move")
                if ":pick" in button.custom_id
            )
            click = await member.press(self.panels[member], button)
            assert not is_refusal(click.message), click.message
            waits.append(click.latency)
            await _quiet(bot)
        return waits, cpu_seconds(bot) - cpu


async def _quiet(bot: BotProcess) -> None:
    cpu = -1.0
    while cpu_seconds(bot) - cpu > QUIET_SECONDS / 10:
        cpu = cpu_seconds(bot)
        await asyncio.sleep(QUIET_SECONDS)


async def measure_drafts(sheet: Sheet, quick: bool) -> None:
    seconds, picks = (5, 6) if quick else (10, 18)
    sheet.heading(f"{CROWD:,} members join one draft within {seconds} s")
    async with Rig(openapi=False) as rig, BotProcess(rig, core=BOT_CORE) as bot:
        # Picks follow each other faster than people's would, to keep the run short.
        rig.limits.buckets.clear()
        few, crowd = Night(rig.guild(), FEW), Night(rig.guild(), CROWD)
        for member in few.members:
            # Like the crowd, they then have one panel each. Panels in DMs too would flatter the comparison.
            member.dms_open = False
        await bot.start()
        await few.gather(0)
        await few.start(bot)
        await few.pick(bot, 1)
        few_waits, few_cpu = await few.pick(bot, picks)
        waits = await crowd.gather(seconds)
        sheet.note("Join to its answer, median", median_ms(waits), "ms")
        sheet.at_most("Join to its answer, slowest", 1000 * max(waits), 1000, "ms")
        await crowd.start(bot)
        waits, cpu = await crowd.pick(bot, picks)
        sheet.note(f"a pick among {FEW}, click to panel", median_ms(few_waits), "ms")
        sheet.at_most(
            f"a pick among {CROWD:,}, click to panel", median_ms(waits), 2 * median_ms(few_waits), "ms"
        )
        sheet.note(f"a pick among {FEW}, CPU with its table's panels", 1000 * few_cpu / picks, "ms")
        sheet.at_most(f"a pick among {CROWD:,}, likewise", 1000 * cpu / picks, 2000 * few_cpu / picks, "ms")
        sheet.note("memory", bot.rss(), "MiB")

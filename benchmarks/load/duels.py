"""A hundred live duels, ten times that load, and the way back."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Sequence
from contextlib import closing

from benchmarks.load.coaches import Pair, Tally
from benchmarks.load.figures import Sheet, median_ms, percentile
from benchmarks.load.machine import BOT_CORE, cpu_seconds, stolen_seconds
from tests.rig import BotProcess, Rig

DUELS = 100
PERIOD = 3
DUELS_IN_A_CHANNEL = 10
MEMORY_SAMPLES = 12
SETTLED_SECONDS = 400
"""Until the first games end, all of them grow and the caches fill."""

_MOVES_STORED = """SELECT game_id, json_extract(data, '$.sides[0].moves_made')
                   + json_extract(data, '$.sides[1].moves_made') FROM parts WHERE name = 'duel'"""


class Season:
    def __init__(self, sheet: Sheet, rig: Rig, bot: BotProcess) -> None:
        self.sheet, self.rig, self.bot = sheet, rig, bot
        self.guild = rig.guild()
        self.channels = [self.guild.channel(f"pitch-{n}") for n in range(10 * DUELS // DUELS_IN_A_CHANNEL)]
        self.pairs: list[Pair] = []
        self.boards_edited = 0

    async def fill_to(self, duels: int) -> None:
        new = [Pair(self.channels[n // DUELS_IN_A_CHANNEL], n) for n in range(len(self.pairs), duels)]
        self.pairs += new
        at_once = asyncio.Semaphore(16)

        async def kick_off(pair: Pair) -> None:
            async with at_once:
                await pair.kick_off()

        await asyncio.gather(*map(kick_off, new))

    async def play(self, pairs: Sequence[Pair], period: float, seconds: float) -> Tally:
        tally = Tally()
        before = self._board_versions(pairs)
        await asyncio.gather(*(pair.play(tally, period, seconds) for pair in pairs))
        self.boards_edited = self._board_versions(pairs) - before
        return tally

    async def steady(self, seconds: float, judge_growth: bool) -> None:
        sheet = self.sheet
        sheet.heading(f"{DUELS} live duels, a move in each every {PERIOD} s, for {seconds:.0f} s")
        self.rig.reset_counters()
        cpu, stolen = cpu_seconds(self.bot), stolen_seconds()
        tally, memory = await asyncio.gather(self.play(self.pairs, PERIOD, seconds), self._memory(seconds))
        cpu, moves, counters = cpu_seconds(self.bot) - cpu, len(tally.waits), self.rig.counters
        sheet.note("moves", moves)
        sheet.at_most("click to updated panel, median", median_ms(tally.waits), 50, "ms")
        sheet.at_most("click to updated panel, p99", 1000 * percentile(tally.waits, 0.99), 250, "ms")
        sheet.note("click to the opponent's panel, median", median_ms(tally.opponents_waits), "ms")
        sheet.at_least("panels with their picture", 100 * tally.with_picture / moves, 90, "%")
        sheet.at_most("calls a move under the global limit", counters.global_calls.total() / moves, 0.5)
        sheet.note("board edits a move", self.boards_edited / moves)
        sheet.at_most("429s", counters.rate_limited, 0)
        sheet.at_most("clicks not answered", tally.unanswered, 0)
        sheet.note("CPU a move", 1000 * cpu / moves, "ms")
        self._note_steal(stolen, seconds)
        sheet.note("uploaded a move", counters.bytes_uploaded / moves / 1000, "kB")
        sheet.at_most("memory, peak", max(memory), 150, "MiB")
        if judge_growth:
            for quarter in (1, 2, 3, 4):
                sheet.note(
                    f"memory after {quarter}/4 of the time", memory[quarter * len(memory) // 4 - 1], "MiB"
                )
            sheet.at_most(
                "memory, growth in the second half", memory[-1] - memory[len(memory) // 2 - 1], 5, "MiB"
            )

    async def overload(self, duels: int, seconds: float) -> None:
        sheet, period = self.sheet, PERIOD * duels / (10 * DUELS)
        await self.fill_to(duels)
        sheet.heading(
            f"Ten times that: {duels:,} duels, a click in each every {period:g} s, for {seconds:.0f} s"
        )
        self.rig.reset_counters()
        stolen = stolen_seconds()
        tally = await self.play(self.pairs, period, seconds)
        moves = len(tally.waits)
        # A coach cannot click while their panel has not yet been given its buttons.
        sheet.note("clicks a second", (moves + tally.refused + tally.unanswered) / seconds)
        sheet.note("moves a second", moves / seconds)
        sheet.note("clicks refused", 100 * tally.refused / (moves + tally.refused), "%")
        sheet.note("click to updated panel, median", median_ms(tally.waits), "ms")
        sheet.note("click to the opponent's panel, median", median_ms(tally.opponents_waits), "ms")
        sheet.note("panels with their picture", 100 * tally.with_picture / moves, "%")
        sheet.note("board edits a move", self.boards_edited / moves)
        sheet.note("click to acknowledgement, slowest", 1000 * max(tally.acknowledgements), "ms")
        sheet.at_most("clicks not answered", tally.unanswered, 0)
        self._note_steal(stolen, seconds)
        sheet.note("memory", self.bot.rss(), "MiB")
        await self.play(self.pairs[:DUELS], PERIOD, seconds / 2)
        tally = await self.play(self.pairs[:DUELS], PERIOD, seconds / 2)
        sheet.at_most("afterwards, click to updated panel, median", median_ms(tally.waits), 50, "ms")
        sheet.at_least(
            "afterwards, panels with their picture", 100 * tally.with_picture / len(tally.waits), 90, "%"
        )
        self._audit()

    def _note_steal(self, before: float, seconds: float) -> None:
        share = (stolen_seconds() - before) / seconds
        self.sheet.note("CPU taken by the machine's host, of one core", 100 * share, "%")

    async def _memory(self, seconds: float) -> list[float]:
        samples = []
        for _ in range(MEMORY_SAMPLES):
            await asyncio.sleep(seconds / MEMORY_SAMPLES)
            samples.append(self.bot.rss())
        return samples

    def _board_versions(self, pairs: Sequence[Pair]) -> int:
        return sum(board.version for pair in pairs for board in pair.boards)

    def _audit(self) -> None:
        """No clock runs out in this benchmark, so every stored move is a coach's."""
        with closing(sqlite3.connect(self.bot.database)) as connection:
            stored = dict(connection.execute(_MOVES_STORED))
        games = [(pair, game) for pair in self.pairs for game in pair.pressed]
        lost = sum(max(0, len(pair.seen_accepted[game]) - stored[game]) for pair, game in games)
        doubled = sum(max(0, stored[game] - len(pair.pressed[game])) for pair, game in games)
        self.sheet.at_most("moves seen accepted but not stored", lost, 0)
        self.sheet.at_most("moves stored beyond the decisions pressed", doubled, 0)


async def measure_duels(
    sheet: Sheet, bare_memory: float, seconds: float, quick: bool, meanwhile: Awaitable[object]
) -> None:
    """`meanwhile` is work for the time that Discord's global limit makes the kick-offs take."""
    async with Rig(openapi=False) as rig, BotProcess(rig, core=BOT_CORE) as bot:
        season = Season(sheet, rig, bot)
        await bot.start()
        member = season.guild.member("Manager", moderator=True)
        settings = (await member.run(season.guild.general, "settings")).message
        await member.press(settings, "settings:duel_seconds", ["300"])
        sheet.heading("Dugout, idle")
        sheet.at_most("memory, twice the bare client's being the target", bot.rss(), 2 * bare_memory, "MiB")
        await asyncio.gather(season.fill_to(DUELS), meanwhile)
        # Each coach's first click gives the bot an interaction through which to edit their panel.
        await season.play(season.pairs, 1, 2.5)
        await season.steady(seconds, judge_growth=seconds >= SETTLED_SECONDS * 2)
        await season.overload(*((DUELS, 3) if quick else (10 * DUELS, 30)))

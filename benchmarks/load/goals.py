"""Many servers follow one real match."""

import asyncio
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta

from benchmarks.load.buttons import PATIENCE
from benchmarks.load.crowd import Crowd
from benchmarks.load.drafts import THINKING_SECONDS, Boards, scoreline
from benchmarks.load.figures import Sheet
from benchmarks.load.harness import SECONDS_BETWEEN_LINES, at_rest, running_bot, without_lag
from tests.feeds import written
from tests.feeds.loopback import LoopbackFeed, SteppedMatch
from tests.rig import BotProcess
from tests.rig.chat import chatting
from tests.rig.waiting import until

SERVERS = 50
PLAYERS = 12
TEAMS = ("Netherlands", "Japan")
GOALS = ((10, "home", (1, 0)), (20, "away", (1, 1)))


async def measure_goals(sheet: Sheet, quick: bool) -> None:
    sheet.heading(f"One match in {SERVERS} servers of {PLAYERS}, tokens expired")
    plays = [written.play(minute, written.GOAL, side, minute) for minute, side, _ in GOALS]
    match = SteppedMatch(
        written.summary("FULL_TIME", GOALS[-1][2], plays), datetime.now(UTC) + timedelta(minutes=5)
    )
    async with LoopbackFeed() as feed:
        feed.add(match)
        settings = {"DUGOUT_FEED": "espn", "DUGOUT_ESPN_URL": feed.espn_url, "DUGOUT_LEAGUES": match.league}
        async with running_bot(sheet, settings=settings) as bot:
            crowds = [Crowd(bot.rig.guild().general, PLAYERS) for _ in range(SERVERS)]
            boards = [Boards(crowd.channel) for crowd in crowds]
            with without_lag(bot.rig):
                await _draft(bot, crowds, match)
                match.play_to(1)
                await _shown(boards, (0, 0))
                await at_rest(bot, 1.5)
                await _expire_tokens(bot)
            async with chatting([crowd.channel for crowd in crowds], SECONDS_BETWEEN_LINES):
                delays = []
                for minute, _, score in GOALS[: 1 if quick else None]:
                    asked = match.times_asked
                    match.play_to(minute)
                    await until(lambda asked=asked: match.times_asked > asked, PATIENCE)
                    replied_at = time.monotonic()
                    delays.append(await _shown(boards, score) - replied_at)
            for crowd in crowds:
                crowd.stop()
            sheet.at_most("a goal, from the feed's reply to every board", max(delays), 3, "s")


async def _draft(bot: BotProcess, crowds: list[Crowd], match: SteppedMatch) -> None:
    """Up to laid predictions. From then on the players take their time."""

    async def deal(crowd: Crowd) -> None:
        await crowd.gather(0, match=match.key)
        crowd.thinking = 0
        await crowd.start()

    for crowd in crowds:
        await deal(crowd)
    while not all(crowd.is_idle for crowd in crowds) or _is_anyone_asked(bot):  # noqa: ASYNC110
        await asyncio.sleep(0.5)
    for crowd in crowds:
        crowd.thinking = THINKING_SECONDS


def _is_anyone_asked(bot: BotProcess) -> bool:
    with closing(sqlite3.connect(bot.database)) as connection:
        return bool(connection.execute("SELECT 1 FROM deadlines WHERE key LIKE 'turn:%'").fetchone())


async def _expire_tokens(bot: BotProcess) -> None:
    """As if a quarter of an hour had passed since the last press."""
    await bot.terminate()
    with closing(sqlite3.connect(bot.database)) as connection, connection:
        connection.execute("UPDATE places SET token_until = 0")
    bot.rig.interactions.clear()
    await bot.start()


async def _shown(boards: list[Boards], score: tuple[int, int]) -> float:
    """When the last board showed this score."""
    pattern, latest = scoreline(*TEAMS, score), 0.0
    for one in boards:
        await until(lambda one=one: one.first(0, pattern) < time.monotonic(), PATIENCE)
        latest = max(latest, one.first(0, pattern))
    return latest

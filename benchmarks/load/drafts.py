"""A whole channel plays one draft."""

import asyncio
import re
import time
from collections.abc import Iterator
from math import inf

from benchmarks.load.buttons import is_refusal, moves_on
from benchmarks.load.crowd import Crowd
from benchmarks.load.figures import Sheet, median_ms, percentile
from benchmarks.load.harness import SECONDS_BETWEEN_LINES, at_rest, running_bot, without_lag
from benchmarks.load.machine import cpu_seconds
from benchmarks.load.onlooker import Onlooker
from tests.rig import BotProcess, Channel, Message
from tests.rig.chat import chatting
from tests.rig.waiting import until
from tests.rig.wire import Json

CROWD = 1000
FEW = 10
THINKING_SECONDS = 3
BOARD_SECONDS = 3
LONGEST_DRAFT_SECONDS = 900


class Boards:
    """Every version of what the bot shows in a channel, with its time."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self.versions: list[tuple[float, str]] = []
        channel.rig.watchers.append(self._see)

    def first(self, since: float, pattern: str) -> float:
        return next((at for at, text in self.versions if at > since and re.search(pattern, text)), inf)

    def _see(self, message: Message) -> None:
        is_public = message.channel is self._channel and not message.ephemeral and not message.deleted
        if is_public and message.author.is_bot and not message.pinged:
            self.versions.append((message.changed_at, "\n".join([message.text, *message.alt_texts])))


def scoreline(home: str, away: str, score: list[int] | tuple[int, int]) -> str:
    """A pattern that tells the match's score from a prediction."""
    return rf"{home}\W+{score[0]}\W+{score[1]}\W+{away}"


async def measure_draft(sheet: Sheet, quick: bool) -> None:
    """The quick run ends with the picks."""
    sheet.heading(f"A whole draft of {CROWD:,}, all pressing within {THINKING_SECONDS} s of being asked")
    async with running_bot(sheet) as bot:
        channel = bot.rig.guild().general
        crowd, boards = Crowd(channel, CROWD), Boards(channel)
        async with chatting([channel], SECONDS_BETWEEN_LINES):
            joins = await crowd.gather(10)
            sheet.at_most("all join in 10 s: the slowest answer", 1000 * max(joins), 1000, "ms")
            onlooker = Onlooker(bot.database, crowd.game_id)
            watching = asyncio.create_task(onlooker.watch())
            crowd.thinking, began = THINKING_SECONDS, time.monotonic()
            await crowd.start()
            await until(
                lambda: watching.done() or (quick and _has_kicked_off(onlooker)), LONGEST_DRAFT_SECONDS
            )
            watching.cancel()
            await asyncio.sleep(BOARD_SECONDS + 1)
        crowd.stop()
        waits = [crowd.shown[one] - at for one, at in onlooker.asked.items() if one in crowd.shown]
        sheet.note("from the deal to the end", time.monotonic() - began, "s")
        sheet.note("decisions", len(onlooker.asked))
        sheet.at_most("decisions that time out", len(onlooker.overdue - crowd.answered), 0)
        sheet.note("decisions that never reach a panel", len(onlooker.asked) - len(waits))
        sheet.at_most("asked to panel, median", median_ms(waits), 1000, "ms")
        sheet.note("asked to panel, p99", 1000 * percentile(waits, 0.99), "ms")
        sheet.at_most(
            "the board behind a pick, at worst",
            max(_picks_shown(onlooker.events, boards)),
            BOARD_SECONDS,
            "s",
        )
        if not quick:
            sheet.at_most(
                "the board behind the match, at worst",
                max(_match_shown(onlooker.events, boards)),
                BOARD_SECONDS,
                "s",
            )
        sheet.note("presses refused", crowd.refused)
        sheet.at_most("presses not answered", crowd.unanswered, 0)


def _has_kicked_off(onlooker: Onlooker) -> bool:
    return any(event["type"] == "match" for _, event in onlooker.events[-2 * CROWD :])


def _picks_shown(events: list[tuple[float, Json]], boards: Boards) -> Iterator[float]:
    """How long until the board counts each pick, or has gone on to what follows the picks."""
    picks = [at for at, event in events if event.get("kind") == "picked"]
    progress = re.compile(rf"(\d+)(?: of | ?/ ?){len(picks)}\b")
    counts = [(at, progress.search(text.replace(",", ""))) for at, text in boards.versions]
    last_counted = max(at for at, count in counts if count)
    for number, made_at in enumerate(picks, 1):
        shown = (at for at, count in counts if (int(count[1]) >= number if count else at > last_counted))
        yield next(shown, inf) - made_at


def _match_shown(events: list[tuple[float, Json]], boards: Boards) -> Iterator[float]:
    """How long until the board changes after each event, and has the score of that moment or a later one."""
    happenings, score = [], [0, 0]
    for at, event in events:
        if event["type"] == "match":
            if event["kind"] == "goal":
                score[event["side"] == "away"] += 1
            happenings.append((at, scoreline(r"\w", r"\w", score)))
    for number, (at, _) in enumerate(happenings):
        yield boards.first(at, "|".join(pattern for _, pattern in happenings[number:])) - at


async def measure_picks(sheet: Sheet, quick: bool) -> None:
    picks = 6 if quick else 18
    sheet.heading(
        f"One pick at a time among {CROWD:,}, with no lag, twice the cost among {FEW} being the target"
    )
    async with running_bot(sheet) as bot:
        # Picks follow each other faster than people's would, to keep the run short.
        bot.rig.limits.buckets.clear()
        with without_lag(bot.rig):
            few, many = [await _cost_of_a_pick(bot, players, picks) for players in (FEW, CROWD)]
        sheet.at_most("press to panel", many[0], 2 * few[0], "ms")
        sheet.at_most("CPU, with its table's panels", many[1], 2 * few[1], "ms")


async def _cost_of_a_pick(bot: BotProcess, players: int, picks: int) -> tuple[float, float]:
    crowd = Crowd(bot.rig.guild().general, players)
    for member in crowd.members:
        # Then all have one panel each. Panels in DMs too would flatter the comparison.
        member.dms_open = False
    await crowd.gather(players / 200, match="Reds - Blues")
    await crowd.start()
    await at_rest(bot, 1)
    waits, cpu = [], cpu_seconds(bot)
    for _ in range(picks):
        member, panel = await until(
            lambda: next((one for one in crowd.panels.items() if moves_on(one[1])), None)
        )
        click = await member.press(panel, moves_on(panel)[0])
        assert not is_refusal(click.message), click.message
        waits.append(click.latency)
        await at_rest(bot)
    return median_ms(waits), 1000 * (cpu_seconds(bot) - cpu) / picks

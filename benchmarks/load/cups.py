"""A Swiss of 64: the largest round that there is to pair and call."""

import asyncio
import sqlite3
import time
from contextlib import closing
from functools import partial

from benchmarks.load.buttons import PATIENCE, controls, game_of, insist
from benchmarks.load.figures import Sheet
from benchmarks.load.harness import at_rest, running_bot, without_lag
from tests.rig import BotProcess, Channel, Member, Message
from tests.rig.waiting import until

COACHES = 64
RESTART_SECONDS = 8


async def measure_cup(sheet: Sheet, quick: bool) -> None:
    sheet.heading(f"A Swiss of {COACHES}")
    async with running_bot(sheet) as bot:
        guild = bot.rig.guild()
        channel, organiser = guild.general, guild.member("Organiser")
        coaches = [guild.member(f"Coach {number}") for number in range(COACHES)]
        with without_lag(bot.rig):
            board = await insist(lambda: organiser.run(channel, "cup start", format="swiss"))
            for coach in coaches:
                await insist(partial(coach.press, board, "Join"))
            await at_rest(bot)

        began = time.time()
        organiser.press(board, "Start")
        call = await _call(channel, after=board)
        sheet.at_most("round 1: from Start to the call, with its Ready", time.time() - began, 5, "s")

        began, [ready] = time.time(), controls(call, "ready")
        await asyncio.gather(*(insist(partial(coach.forge, call, ready.custom_id)) for coach in coaches))
        panels = await asyncio.gather(*(coach.wait_for(_is_a_duel, within=PATIENCE) for coach in coaches))
        sheet.note("from all pressing Ready at once to the last panel", time.time() - began, "s")

        with without_lag(bot.rig):
            await _resign(coaches, panels)
            due = await _skip_the_break(bot)
        await _call(channel, after=call)
        sheet.at_most("round 2, after a restart: from due to the call", time.time() - due, 5, "s")


def _is_a_duel(message: Message) -> bool:
    return bool(controls(message, "resign", "page", "move"))


async def _call(channel: Channel, after: Message) -> Message:
    """The next post that has notified every coach, and has its button."""
    return await channel.wait_for(
        lambda post: post.id > after.id and len(post.pinged) == COACHES and controls(post, "ready"),
        within=PATIENCE,
    )


async def _resign(coaches: list[Member], panels: list[Message]) -> None:
    duels = {game_of(panel.controls[0]): (coach, panel) for coach, panel in zip(coaches, panels, strict=True)}
    for duel_id, (coach, panel) in duels.items():
        await insist(partial(coach.forge, panel, f"g:{duel_id}:give-up:0:"))


async def _skip_the_break(bot: BotProcess) -> float:
    """Bring the next pairing forward to a known moment, rather than wait its minute out."""
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as connection:
        await until(
            lambda: connection.execute("SELECT 1 FROM deadlines WHERE key = 'next'").fetchall(), PATIENCE
        )
        await at_rest(bot, 0.5)
        await bot.terminate()
        due = time.time() + RESTART_SECONDS
        connection.execute("UPDATE deadlines SET fixed = 1, due = ? WHERE key = 'next'", (due,))
    await bot.start()
    return due

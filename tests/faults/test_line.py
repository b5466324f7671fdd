"""Presses wait in line while the processor is busy, and only then."""

import asyncio
import inspect
import time

import pytest

from cogs.interactions.router import router_of
from tests.rig import players
from tests.rig.interactions import Callback
from tests.rig.waiting import until


@pytest.fixture(autouse=True)
def _one_at_a_time(monkeypatch):
    monkeypatch.setattr("cogs.interactions.load.STARTED_AT_ONCE", 1)


@pytest.fixture
async def duel(bot, guild, pair):
    """A duel, and the press that makes its next move."""
    table = await players.start_duel(guild.general, *pair)
    return table, (await until(table.to_move))[0]


@pytest.fixture
async def rush(duel, guild):
    """Slows down each turn of the event loop, and has a crowd run a command. Gives their commands."""

    async def be_slow():
        while True:
            time.sleep(0.005)  # noqa: ASYNC251
            await asyncio.sleep(0)

    slow = asyncio.create_task(be_slow())
    yield lambda: [guild.member(f"Fan {number}").run(guild.general, "rules") for number in range(80)]
    slow.cancel()


async def step_of(bot, table):
    async with bot.engine.read(table.id) as game:
        return game.step


async def test_a_press_in_line_is_acknowledged_and_then_played(bot, duel, rush, monkeypatch):
    table, move = duel
    step = await step_of(bot, table)
    monkeypatch.setattr("cogs.interactions.router.ACKNOWLEDGE_AFTER_SECONDS", 0.05)
    crowd = rush()
    last = await table.press(*move).acknowledged()
    assert last.callback is Callback.DEFERRED_UPDATE and await step_of(bot, table) == step
    assert not any(one.is_refusal for one in await asyncio.gather(*crowd, last))
    assert await step_of(bot, table) > step


async def test_a_press_that_its_member_saw_fail_in_line_is_not_played(
    bot, rig, duel, rush, monkeypatch, caplog
):
    table, move = duel
    step = await step_of(bot, table)
    monkeypatch.setattr("cogs.interactions.router.ACKNOWLEDGE_AFTER_SECONDS", 0.05)
    rig.limits.acknowledge_within = 0
    rush()
    table.press(*move)
    await until(lambda: "left unanswered" in caplog.text)
    await router_of(bot).wait_for_answers()
    assert await step_of(bot, table) == step


async def test_a_press_that_a_stall_catches_in_line_is_not_played(bot, rig, duel, rush):
    table, move = duel
    step = await step_of(bot, table)
    rig.limits.acknowledge_within = 3
    crowd = rush()
    table.press(*move)
    await crowd[0]
    time.sleep(3.1)  # noqa: ASYNC251
    await router_of(bot).wait_for_answers()
    assert await step_of(bot, table) == step


async def test_a_move_made_in_time_counts_though_its_time_runs_out_in_line(bot, duel, rush):
    table, _ = duel
    for _ in range(4):
        await table.move()
    move = (await until(table.to_move))[0]
    async with bot.engine.read(table.id) as game:
        due = max(deadline.due for deadline in game.deadlines.values() if not deadline.fixed)
    crowd = rush()
    last = table.press(*move)
    await crowd[0]
    bot.engine.clock.lost -= due - bot.engine.clock.read()
    bot.timekeeper.tick(time.time() + 1)
    await asyncio.gather(*crowd)
    assert "time ran out" not in (await last).text


async def test_a_press_that_waits_for_its_game_holds_nobody_up(bot, guild, duel):
    table, move = duel
    async with bot.engine.read(table.id):
        waiting = table.press(*move)
        assert (await guild.member("Cy").run(guild.general, "rules")).callback is Callback.MESSAGE
    assert not (await waiting).is_refusal


async def test_a_press_that_waits_for_discord_holds_nobody_up(bot, rig, guild):
    rig.network.lag = (1, 1)
    rig.limits.acknowledge_within = 15
    crowd = [guild.member(f"Fan {number}").run(guild.general, "rules") for number in range(20)]
    assert all(one.callback is Callback.MESSAGE for one in await asyncio.gather(*crowd))


async def test_a_stop_tells_those_in_line_that_nothing_changed(bot, duel, rush, monkeypatch):
    table, move = duel
    step = await step_of(bot, table)
    monkeypatch.setattr("cogs.interactions.router.LAST_ANSWERS_SECONDS", 25)
    crowd = rush()
    last = table.press(*move)
    await crowd[0]
    await router_of(bot).cog_unload()
    await asyncio.gather(*crowd)
    assert "nothing changed" in (await last).text and await step_of(bot, table) == step


async def test_a_stop_logs_the_presses_that_it_cuts_off(bot, duel, monkeypatch, caplog):
    table, move = duel
    monkeypatch.setattr("cogs.interactions.router.ACKNOWLEDGE_AFTER_SECONDS", 0)
    monkeypatch.setattr("cogs.interactions.router.LAST_ANSWERS_SECONDS", 0)
    async with bot.engine.read(table.id):
        await table.press(*move).acknowledged()
        await router_of(bot).cog_unload()
    assert "left unanswered for lack of time: 1" in caplog.text


async def test_an_alert_for_the_owner_comes_after_their_slow_command(bot, guild, duel, monkeypatch, caplog):
    table, (owner, _) = duel
    monkeypatch.setattr("cogs.interactions.router.ACKNOWLEDGE_AFTER_SECONDS", 0)
    monkeypatch.setattr(inspect.getmodule(bot.get_cog("Upkeep")), "_ROUTED_WITHIN_SECONDS", 0.2)
    bot.application.owner, owner.dms_open = owner, False
    bot.dispatch("trouble", "feed", "The espn feed refuses this host")
    await until(lambda: "The owner takes no DMs" in caplog.text)
    async with bot.engine.read(table.id):
        slow = await owner.run(guild.general, "hand").acknowledged()
        await asyncio.sleep(0.5)
    await until(lambda: any("feed is blocked" in one.text for one in slow.followups))
    assert "feed is blocked" not in slow.text

"""Only an outage stops the clocks, and nothing that happens to the machine makes one run out."""

import asyncio
import multiprocessing
import os
import re
import signal
import sys
from datetime import timedelta
from pathlib import Path

import pytest

from tests.faults.audit import query
from tests.rig import BotProcess, players
from tests.rig.waiting import until
from tests.world.drafts import open_draft
from tests.world.duels import start_duel

HOUR, DAY = 3600, 86_400
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it stops processes, and reads /proc")


def moves_in(database, game):
    return query(database, "SELECT count(*) FROM events WHERE game_id = ?", game.id)[0][0]


async def duel_under_way(world, *coaches):
    duel = await start_duel(world, *coaches, first_game=False)
    await duel.play(moves=4)
    await duel.move()
    return duel


@pytest.fixture
def set_clock(world, monkeypatch):
    """Moves the system's clock alone. Discord's own, and the machine's timers, go on as they were."""

    def by(seconds):
        before = world.env.now
        monkeypatch.setattr(world.env, "now", lambda: before() + timedelta(seconds=seconds))

    return by


async def test_a_channel_that_only_answers_500_stops_no_clock(world, ann, bob):
    cy = world.elsewhere(name="Cy")
    troubled = await start_duel(world, cy)
    duel = await duel_under_way(world, ann, bob)
    world.env.inject_error("*", f"/channels/{cy.channel.id}/*", status=500, times=None)
    await troubled.resign(cy)
    before = moves_in(world.database, duel)
    await world.wait(62)
    assert moves_in(world.database, duel) > before


async def test_a_channel_that_hangs_stops_no_clock(bot, rig, guild, pair, monkeypatch, caplog):
    caplog.set_level("INFO")
    monkeypatch.setattr("cogs.delivery.outage_watch.SILENCE_SECONDS", 0.2)
    monkeypatch.setattr("bot.duel.clocks.FIRST_DECISION_SECONDS", 0)
    troubled = await players.start_duel(guild.channel("troubled"), *pair)
    hang = rig.faults.hang(None, where=troubled.channel)
    for verb in ("resign", "give-up"):
        await troubled.press(pair[0], troubled.offers(verb, pair[0])[0])
    await until(lambda: hang.struck)
    monkeypatch.setattr("bot.duel.clocks.move_seconds", lambda _: 1.5)
    await players.start_duel(guild.general, *pair)
    await until(lambda: query(bot.settings.database, "SELECT 1 FROM games WHERE status = 'dropped'"))
    assert "Clocks stand still" not in caplog.text
    rig.faults.clear()


async def test_no_clock_runs_out_while_the_gateway_is_open_but_silent(bot, rig, guild, pair, monkeypatch):
    monkeypatch.setattr("bot.hosting.gateway_watch.ANSWER_SECONDS", 0.3)
    monkeypatch.setattr("bot.hosting.gateway_watch.FRESH_SECONDS", 0.2)
    table = await players.start_duel(guild.general, *pair)
    for _ in range(4):
        await table.move()
    monkeypatch.setattr("bot.duel.clocks.move_seconds", lambda _: 1.5)
    await table.move()
    before = moves_in(bot.settings.database, table)
    with rig.gateway.silent():
        await asyncio.sleep(2.5)
        assert moves_in(bot.settings.database, table) == before
    await until(lambda: moves_in(bot.settings.database, table) > before)


@pytest.mark.parametrize("jump", [DAY, -HOUR])
async def test_a_jump_of_the_system_clock_costs_nothing_and_play_goes_on(world, ann, bob, set_clock, jump):
    cy, di = world.person("Cy"), world.person("Di")
    moving, waiting = await duel_under_way(world, ann, bob), await duel_under_way(world, cy, di)
    await open_draft(world, cy)
    await start_duel(world, ann, cy)
    await world.wait(5)
    before, board = moves_in(world.database, waiting), moving.board.again().text
    set_clock(jump)
    await moving.move()
    await world.wait(11)
    assert moving.board.again().text != board
    shown = re.search(r"<t:(\d+):R>", waiting.panel(waiting.to_move()[0]).text)
    assert int(shown[1]) - world.now == pytest.approx(44, abs=2)
    await world.wait(38)
    assert moves_in(world.database, waiting) == before
    assert world.query("SELECT DISTINCT status FROM games") == [("open",)]
    await world.wait(10)
    assert moves_in(world.database, waiting) > before


async def test_searches_that_hang_keep_no_other_deadline_waiting(bot, guild, pair, monkeypatch):
    monkeypatch.setattr("bot.hosting.timekeeper.FIRING_AT_ONCE", 1)
    searches = []

    async def hang(search):
        searches.append(search)
        await asyncio.Event().wait()

    bot.workers.run = hang
    for number in range(3):
        table = await against_hard(guild.channel(f"pitch-{number}"), pair[0])
        while await until(lambda t=table, n=number: t.to_move() or searches[n:]) and not searches[number:]:
            await table.move()
    monkeypatch.setattr("bot.duel.clocks.LIVE_CHALLENGE_SECONDS", 0.2)
    await pair[1].run(guild.general, "duel")
    await until(lambda: query(bot.settings.database, "SELECT 1 FROM games WHERE status = 'dropped'"))


async def against_hard(channel, coach):
    await coach.run(channel, "duel", level="hard")
    return players.Table(channel, [coach], await until(lambda: players.game_shown_in(channel)))


def workers_of(pid):
    family = [child for task in os.scandir(f"/proc/{pid}/task") for child in _read(f"{task.path}/children")]
    return [int(child) for child in family if "spawn_main" in " ".join(_read(f"/proc/{child}/cmdline"))]


def _read(path):
    try:
        return Path(path).read_text().split()
    except OSError:
        return []


@on_linux
async def test_a_worker_that_hangs_is_stood_in_for_and_replaced(bot, guild, pair, caplog):
    table = await against_hard(guild.general, pair[0])
    while not multiprocessing.active_children():
        await table.move()
    await bot.workers._run(int)
    bot.workers._patience = 0.5
    await until(table.to_move)
    [hanging] = workers_of(os.getpid())
    os.kill(hanging, signal.SIGSTOP)
    while set(workers_of(os.getpid())) <= {hanging}:
        await table.move()
    assert "the normal one moves" in caplog.text
    await until(lambda: hanging not in workers_of(os.getpid()))


@on_linux
async def test_presses_that_failed_in_a_stall_change_nothing_and_a_hanging_worker_delays_no_exit(
    rig, guild, pair
):
    """One process for both, since each start takes seconds."""
    async with BotProcess(rig) as bot:
        await bot.start()
        table = await players.start_duel(guild.general, *pair)
        member, offer = (await until(table.to_move))[0]
        await asyncio.sleep(0.5)
        before = moves_in(bot.database, table)
        os.kill(bot.pid, signal.SIGSTOP)
        failed = [table.press(member, offer), member.run(guild.general, "duel")]
        await asyncio.sleep(4)
        os.kill(bot.pid, signal.SIGCONT)
        await bot.logged("left unanswered for lack of time: 2")
        assert [click.callback for click in failed] == [None, None]
        assert (moves_in(bot.database, table), len(query(bot.database, "SELECT 1 FROM games"))) == (before, 1)
        assert not (await table.press(member, offer)).is_refusal

        practice = await against_hard(guild.channel("practice"), member)
        while not workers_of(bot.pid):
            await practice.move()
        os.kill(workers_of(bot.pid)[0], signal.SIGSTOP)
        await practice.move()
        assert await bot.terminate(within=30) == 0
        await until(lambda: not bot.strays())

"""Whatever was down, its time is given back to every clock."""

import asyncio
import re
import sqlite3
from contextlib import closing

import pytest

from tests.rig import players
from tests.rig.waiting import until
from tests.world.drafts import open_draft
from tests.world.duels import start_duel

HOUR = 3600
# Long enough for a coach to forfeit, and a draft to be picked for its players.
OUTAGE = 300


async def bot_down(world):
    await world.restart(down_for=OUTAGE)


async def machine_suspended(world):
    world.env.backend.advance_clock(OUTAGE)


async def gateway_down(world):
    await world.bot.on_disconnect()
    await world.wait(OUTAGE, beat=10)
    await world.bot.on_resumed()


async def requests_fail(world):
    world.env.inject_error("*", "*", status=503, times=None)
    await world.wait(OUTAGE, beat=2)
    world.env.backend.faults.clear()
    await world.wait(3)


async def database_locked(world):
    with closing(sqlite3.connect(world.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await world.wait(6)
        await world.wait(OUTAGE, beat=30)


def moves_made(world):
    return world.query("SELECT game_id, count(*) FROM events GROUP BY game_id")


@pytest.mark.parametrize(
    "outage", [bot_down, machine_suspended, gateway_down, requests_fail, database_locked]
)
async def test_an_outage_costs_nobody_a_move_and_then_the_clocks_run_again(world, ann, bob, outage):
    duel = await start_duel(world, ann, bob, first_game=False)
    await duel.play(moves=4)
    night = await open_draft(world, world.person("Cy"), world.person("Di"))
    await night.start()
    before = moves_made(world)
    await outage(world)
    await world.wait(2)
    assert moves_made(world) == before
    await world.wait(70, beat=5)
    assert all(now > earlier for now, earlier in zip(moves_made(world), before, strict=True))
    await duel.move()


@pytest.mark.parametrize("waited", [35, 58])
async def test_an_outage_is_noticed_even_when_the_bot_has_nothing_to_send(world, ann, bob, waited):
    duel = await start_duel(world, ann, bob, first_game=False)
    await duel.play(moves=4)
    await duel.move()
    await world.wait(waited)
    before = moves_made(world)
    await requests_fail(world)
    assert moves_made(world) == before
    await world.wait(100, beat=5)
    assert moves_made(world) != before


async def fail_for(world, seconds):
    world.env.inject_error("*", "*", status=503, times=None)
    await world.wait(seconds)
    world.env.backend.faults.clear()


@pytest.mark.parametrize("outage", [machine_suspended, gateway_down])
async def test_an_outage_that_runs_into_another_is_given_back_once(world, ann, bob, outage):
    duel = await start_duel(world, ann, bob, first_game=False)
    await duel.play(moves=4)
    before = moves_made(world)
    await outage(world)
    await fail_for(world, 30)
    await world.wait(110, beat=5)
    assert moves_made(world) != before


async def test_a_brief_failure_after_a_quiet_spell_does_not_put_off_a_new_clock(world, ann, bob):
    night = await open_draft(world, ann, bob, match="Ajax - PSV", hours=3)
    await world.wait(9 * 60, beat=60)
    world.env.inject_error("*", "*", status=503, times=None)
    async with world.bot.engine.step(night.id) as step:
        step.after("lobby", 5)
    await world.wait(8)
    world.env.backend.faults.clear()
    await world.wait(60, beat=5)
    assert "is picking" in night.board.text


async def test_one_broken_route_does_not_stop_the_clocks(world, ann, bob):
    duel = await start_duel(world, ann, bob, first_game=False)
    await duel.play(moves=4)
    before = moves_made(world)
    world.env.inject_error("GET", "/oauth2/*", status=503, times=None)
    await world.wait(65, beat=5)
    assert moves_made(world) != before


async def test_a_simulated_kick_off_waits_for_an_outage(world, ann, bob):
    night = await open_draft(world, ann, bob, pace="slow")
    await night.start()
    kickoff = int(re.search(r"<t:(\d+):f>", night.board.text)[1])
    before = moves_made(world)
    await world.restart(down_for=12 * HOUR)
    await world.wait(5)
    assert moves_made(world) == before
    await night.draft()
    await world.wait(60, beat=10)
    assert int(re.search(r"<t:(\d+):f>", night.board.text)[1]) == pytest.approx(kickoff + 12 * HOUR, abs=61)


async def test_a_list_of_commands_that_discord_did_not_take_is_sent_again_until_it_is(world):
    world.env.inject_error("PUT", "/applications/*/commands", status=503, times=2)
    before = len(world.requests("PUT"))
    await world.restart()
    await world.wait(300, beat=10)
    assert len(world.requests("PUT")) - before == 3


async def test_a_panel_shows_its_new_time_after_an_outage(world, ann, bob):
    duel = await start_duel(world, ann, bob, first_game=False)
    await duel.play(moves=4)
    [asked] = duel.to_move()

    def seconds_left():
        return int(re.search(r"<t:(\d+):R>", duel.panel(asked).text)[1]) - world.now

    before = seconds_left()
    await world.restart(down_for=HOUR)
    await world.wait(3)
    assert seconds_left() == pytest.approx(before - 3, abs=2)


async def test_a_result_is_still_posted_however_long_the_network_was_away(world, ann, bob, monkeypatch):
    monkeypatch.setattr("cogs.delivery.scheduler.MOST_RETRIES", 3)
    duel = await start_duel(world, ann, bob)
    world.env.inject_error("POST", "/channels/*", status=503, times=None)
    await duel.resign(ann)
    await world.bot.on_disconnect()
    await world.wait(OUTAGE, beat=10)
    world.env.backend.faults.clear()
    await world.bot.on_resumed()
    await world.wait(35)
    assert len([message for message in world.public if "🏁" in message.text]) == 2


async def test_one_message_that_keeps_failing_does_not_stop_the_clocks_for_good(world, ann, bob, monkeypatch):
    monkeypatch.setattr("cogs.delivery.scheduler.MOST_RETRIES", 3)
    await start_duel(world, ann, bob)
    world.env.inject_error("POST", "/channels/*/messages", status=500, times=None)
    await world.wait(3 * OUTAGE, beat=5)
    assert world.query("SELECT status FROM games") == [("dropped",)]


async def test_a_timer_changes_the_board_and_the_panels_at_minute_sixteen(world, ann, bob):
    duel = await start_duel(world, ann, bob, pace="post", first_game=False)
    await duel.play(moves=4)
    before = [duel.board.again().text, duel.panel(ann).text, duel.panel(bob).text]
    await world.wait(16 * 60, beat=60)
    world.bot.engine.clock.lost -= 24 * HOUR
    await world.wait(5)
    after = [duel.board.again().text, duel.panel(ann).text, duel.panel(bob).text]
    assert all(new != old for new, old in zip(after, before, strict=True))


async def test_at_the_start_nothing_is_posted_before_the_servers_language_is_known(
    world, ann, bob, monkeypatch
):
    duel = await start_duel(world, ann, bob)
    with monkeypatch.context() as starting:
        starting.setattr(world.bot, "is_ready", lambda: False)
        await duel.resign(ann)
        await world.wait(3)
        assert len(world.public) == 1
    await world.wait(1)
    assert len(world.public) == 2


async def test_a_real_cut_stops_the_clocks_until_the_session_is_resumed(bot, rig, guild, pair, logged_errors):
    table = await players.start_duel(guild.general, *pair)
    with rig.outage():
        await until(lambda: bot.engine.clock.outages)
        reading = bot.engine.clock.read()
        await asyncio.sleep(0.2)
        assert bot.engine.clock.read() == reading
    await until(lambda: bot.engine.clock.read() > reading)
    await table.move()
    assert table.presses[-1].was_accepted
    logged_errors[:] = [record for record in logged_errors if "reconnect" not in record.msg]

"""Each limit in bot/limits.py is met with a clear refusal."""

import asyncio
import time
from types import SimpleNamespace

from bot import limits
from tests.rig import players
from tests.rig.interactions import Callback
from tests.rig.waiting import until
from tests.world.drafts import open_draft


async def test_a_member_is_in_at_most_twenty_games_by_any_door_and_can_find_them_all(world, ann, bob):
    for _ in range(limits.GAMES_PER_MEMBER):
        last = await ann.command("duel", opponent=bob)
    challenge, night = (await bob.command("duel", pace="post")).message, await open_draft(world, bob)
    answers = [
        await ann.command("duel"),
        await ann.command("draft start"),
        await ann.press(challenge, "Accept"),
        await night.join(ann),
    ]
    assert all(answer.is_refusal and "already in 20 games" in answer.text for answer in answers)
    assert len((await ann.command("hand")).message.controls) == limits.GAMES_PER_MEMBER
    await ann.press(last.message, "Withdraw")
    assert not (await ann.press(challenge, "Accept")).is_refusal


async def test_a_full_server_is_told_so_and_leaves_others_alone(world, ann, bob, monkeypatch):
    monkeypatch.setattr(limits, "GAMES_PER_GUILD", 2)
    await ann.command("duel")
    await ann.command("draft start")
    assert "already has 2 games" in (await bob.command("duel", pace="post")).text
    assert not (await world.elsewhere(bob).command("duel")).is_refusal


async def test_a_full_draft_takes_nobody_more(world, ann, bob, monkeypatch):
    monkeypatch.setattr(limits, "PLAYERS_PER_DRAFT", 2)
    night, cy = await open_draft(world, ann, bob), world.person("Cy")
    assert "full" in (await night.join(cy)).text
    await night.start()
    assert "full" in (await night.join(cy)).text


async def test_a_flood_of_presses_is_refused_for_that_member_alone(bot, guild, pair, monkeypatch):
    monkeypatch.setattr(limits, "CLICKS_A_SECOND", 0.001)
    table = await players.start_duel(guild.general, *pair)
    member, offer = (await until(table.to_move))[0]
    await until(lambda: table.offers("panel"))
    async with bot.engine.read(table.id):
        waiting = [table.press(member, offer) for _ in range(1 + limits.CLICKS_IN_A_BURST)]
        assert "faster than I can follow" in (await table.press(member, offer)).text
        assert not (await guild.member("Cy").run(guild.general, "rules")).is_refusal
    await asyncio.gather(*waiting)
    assert not (await member.run(guild.general, "hand")).is_refusal


async def test_someone_who_waits_for_each_answer_is_never_too_fast(ann):
    for _ in range(3 * limits.CLICKS_IN_A_BURST):
        assert not (await ann.command("hand")).is_refusal


async def test_presses_beyond_what_is_under_way_are_refused_at_once(bot, guild, pair, monkeypatch):
    table = await players.start_duel(guild.general, *pair)
    member, offer = (await until(table.to_move))[0]
    await until(lambda: table.offers("panel"))
    monkeypatch.setattr(limits, "CLICKS_UNDER_WAY", 3)
    async with bot.engine.read(table.id):
        waiting = [table.press(member, offer) for _ in range(3)]
        assert "very busy" in (await table.press(member, offer)).text
    await asyncio.gather(*waiting)
    assert not (await member.run(guild.general, "hand")).is_refusal


async def test_presses_that_queued_behind_a_busy_processor_are_acknowledged_at_once_and_then_skipped(
    bot, guild, pair, monkeypatch, caplog
):
    table = await players.start_duel(guild.general, *pair)
    mover, offer = (await until(table.to_move))[0]
    member, ahead = guild.member("Cy"), 60
    clocks = SimpleNamespace(perf_counter=time.perf_counter, monotonic=lambda: time.monotonic() + ahead)
    monkeypatch.setattr("cogs.interactions.load.time", clocks)
    monkeypatch.setattr("cogs.interactions.load.AFTER_STALL_SECONDS", 0)
    monkeypatch.setattr("cogs.interactions.load.LULL_SECONDS", 0)
    monkeypatch.setattr("cogs.interactions.router.ACKNOWLEDGE_AFTER_SECONDS", 50)
    monkeypatch.setattr("cogs.interactions.load.HOPELESS_FROM_SECONDS", 250)

    def ask():
        return member.run(guild.general, "rules")

    await ask()
    with monkeypatch.context() as busy:
        busy.setattr("cogs.interactions.load.STRAINED_FROM", (0, 0))
        assert (await ask()).callback is Callback.MESSAGE, "a clock that is ahead of Discord's is no queue"
        ahead += 100
        async with bot.engine.read(table.id):
            queued = await table.press(mover, offer).acknowledged()
        assert not (await queued).is_refusal
        ahead += 200
        skipped = ask()
        await until(lambda: "left unanswered for lack of time: 1" in caplog.text)
    assert not (await ask()).is_refusal, "a late press on an idle processor is served"
    assert skipped.callback is None
    monkeypatch.setattr("cogs.interactions.load.STRAINED_FROM", (0, 0))
    assert not (await ask()).is_refusal, "a longer way from Discord is no queue in the next rush"


async def test_a_press_that_discord_brings_late_to_an_idle_bot_is_not_deferred(bot, guild, pair, monkeypatch):
    table = await players.start_duel(guild.general, *pair)
    move = (await until(table.to_move))[0]
    clocks = SimpleNamespace(perf_counter=time.perf_counter, monotonic=lambda: time.monotonic() + 60)
    monkeypatch.setattr("cogs.interactions.load.time", clocks)
    monkeypatch.setattr("cogs.interactions.load.AFTER_STALL_SECONDS", 0)
    monkeypatch.setattr("cogs.interactions.load.LULL_SECONDS", 1000)
    monkeypatch.setattr("cogs.interactions.load.HOPELESS_FROM_SECONDS", 250)
    async with bot.engine.read(table.id):
        late = table.press(*move)
        await asyncio.sleep(0.2)
    assert (await late).callback is Callback.UPDATE


async def test_in_an_overload_the_pictures_give_way_before_any_press_is_refused(
    with_pictures, bot, guild, pair, monkeypatch
):
    table = await players.start_duel(guild.general, *pair)

    async def next_panel():
        await table.move()
        assert table.presses[-1].was_accepted
        _, offer = (await until(table.to_move))[0]
        return offer.message

    with monkeypatch.context() as busy:
        busy.setattr("cogs.interactions.load.OVERLOADED_FROM", (0, 0))
        assert not (await next_panel()).has_picture
    await (await next_panel()).until(lambda panel: panel.has_picture)

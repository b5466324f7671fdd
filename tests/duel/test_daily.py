import asyncio
from datetime import UTC, datetime

import pytest

from rules.duel.daily import Position
from rules.durations import DAY, HOUR
from tests.duel.arranged import events_of
from tests.world.duels import Duel, start_duel


@pytest.fixture
def real_choice():
    """Ask for this to have the day's position chosen by the real worker."""


@pytest.fixture(autouse=True)
def quick_choice(request, monkeypatch):
    async def first_position(_, search):
        return Position(search.args[1], 0)

    if "real_choice" not in request.fixturenames:
        monkeypatch.setattr("bot.hosting.worker_pool.WorkerPool.run", first_position)


async def open_daily(world, person):
    panel = (await person.command("daily")).message
    return Duel(world, int(panel.with_id("^g:")[0].id.split(":")[1]), None, [person])


async def play_daily(world, person):
    """Gives the duel, its result and each panel on the way."""
    duel, panels = await open_daily(world, person), []
    message = duel.panel(person)
    while moves := duel.controls(message, "move"):
        panels.append(message)
        message = (await person.press(message, duel.whims.choice(moves))).message
    return duel, message, panels


async def give_up(world, person):
    duel = await open_daily(world, person)
    await duel.move()
    return duel, (await duel.resign(person)).message


def offers(panel):
    return [control.label for control in panel.controls]


async def test_everyone_gets_the_same_second_half_with_one_try_and_nothing_is_posted(
    world, ann, bob, real_choice
):
    first, result, panels = await play_daily(world, ann)
    assert "Today's duel" in panels[0].text and "Second half, round 1" in panels[0].text
    assert not any(panel.find("Hint") or panel.find("Take back") for panel in panels)
    await world.restart()
    second, _, same = await play_daily(world, bob)
    assert list(map(offers, panels)) == list(map(offers, same)) and events_of(first) == events_of(second)

    again = (await ann.command("daily")).message
    assert "2 played" in again.text and "1\\. **Ann**" in again.text and "1\\. Bob" in again.text
    assert "Your streak: 1 day" in result.text and not result.find("Rematch")
    assert (await ann.forge(again, f"g:{first.id}:rematch:0:")).is_refusal
    assert len(world.query("SELECT 1 FROM games")) == 2
    assert (world.public, ann.dms, bob.dms) == ([], [], [])


async def test_review_works_on_it(world, ann, real_choice, monkeypatch):
    monkeypatch.setattr("bot.duel.reviews.CPU_SECONDS", 0)
    _, result, _ = await play_daily(world, ann)
    review = (await ann.press(result, "Review")).message.again()
    assert "decisions" in review.text and "⚠️" not in review.text


async def test_each_server_and_each_day_has_its_own_position(world, ann):
    await open_daily(world, ann)
    await open_daily(world, world.elsewhere(ann))
    await world.restart(down_for=DAY)
    await open_daily(world, ann)
    assert (
        len(world.query("SELECT DISTINCT json_extract(data, '$.seed') FROM parts WHERE name = 'fixture'"))
        == 3
    )


async def test_a_hint_and_a_take_back_cannot_be_forged(world, ann):
    duel = await open_daily(world, ann)
    assert (
        "I would choose"
        not in (
            await ann.forge(duel.panel(ann), duel.panel(ann).find("My cards").id.replace("piles", "hint"))
        ).text
    )
    move = duel.controls(duel.panel(ann), "move")[0]
    await ann.press(duel.panel(ann), move)
    assert (await ann.forge(duel.panel(ann), move.id.replace(":move:", ":take-back:"))).is_refusal


async def test_two_commands_at_once_are_one_try(world, ann):
    somewhere = (await ann.command("rules")).message
    await asyncio.gather(*(ann.forge(somewhere, "daily:play") for _ in range(2)))
    assert len(world.query("SELECT 1 FROM games")) == 1


async def can_see(person, duel):
    """By every road: the list, the id, a forged replay and a forged review."""
    listed = str(duel.id) in (await person.suggestions("replay", "game", "")).values()
    somewhere = (await person.command("rules")).message
    roads = [
        listed,
        not (await person.command("replay", game=str(duel.id))).is_refusal,
        not (await person.forge(somewhere, f"replay:open:{duel.id}:0")).is_refusal,
    ]
    assert len(set(roads)) == 1
    assert listed or (await person.forge(somewhere, f"review:{duel.id}")).is_refusal
    assert (await person.forge(somewhere, f"g:{duel.id}:panel:0:")).is_refusal
    return listed


async def test_a_game_is_seen_only_by_those_who_have_played_until_the_servers_day_is_over(world, ann, bob):
    manager, cy = world.person("Mo", moderator=True), world.person("Cy")
    await manager.command("settings", timezone="America/New_York")
    assert datetime.fromtimestamp(world.now, UTC).hour == 0, "19:00 in New York"
    duel, _ = await give_up(world, ann)
    await open_daily(world, bob)
    assert not await can_see(bob, duel) and not await can_see(manager, duel)
    await give_up(world, bob)
    assert await can_see(bob, duel)
    await world.restart(down_for=4 * HOUR + 50 * 60)
    late = await open_daily(world, cy)
    assert not await can_see(manager, duel) and world.records() == []
    await world.wait(12 * 60, beat=10)
    assert await can_see(manager, duel)
    assert not await can_see(cy, duel) and world.records() == [], "Cy is still playing"
    await late.resign(cy)
    assert [record["daily"] for record in world.records()] == ["2025-12-31"] * 3


async def test_the_shared_line_spoils_nothing_and_leads_to_the_duel(world, ann, bob):
    _, result, _ = await play_daily(world, ann)
    await ann.press(result, "Show the channel")
    assert (await ann.press(result, "Show the channel")).is_refusal, "It has just been shown"
    [shared] = world.public
    assert "Ann" in shared.text and "🔥1" in shared.text and not shared.pictures
    assert not any(word in shared.text for word in ("–", "Nankatsu", "Toho"))
    assert (await bob.forge(shared, result.find("Show the channel").id)).is_refusal
    assert "Today's duel" in (await bob.press(shared, "Play today's duel")).text
    assert shared.again().text == shared.text


async def test_a_streak_counts_days_in_a_row_and_giving_up_comes_last(world, ann, bob):
    streaks = []
    for days_later in (1, 2, 0):
        streaks.append((await give_up(world, ann))[1].text.split("Your streak: ")[1][0])
        await world.restart(down_for=days_later * DAY)
    assert streaks == ["1", "2", "1"]
    _, result, _ = await play_daily(world, bob)
    assert "1\\. **Bob**" in result.text and "2\\. Ann · 🏳️ did not finish" in result.text
    await ann.press((await ann.command("forget-me")).message, "Forget me")
    assert "1 played" in (await bob.command("daily")).text


async def test_forget_me_gives_no_second_place_in_the_days_table(world, ann, bob):
    await (await start_duel(world, bob, level="easy")).resign(bob)
    await world.wait(5)
    await give_up(world, ann)
    await ann.press((await ann.command("forget-me")).message, "Forget me")
    _, again = await give_up(world, ann)
    assert "not in today's table" in again.text and not again.find("Show the channel")
    _, regular = await give_up(world, bob)
    assert "1\\. **Bob**" in regular.text and "1 played" in regular.text and "Ann" not in regular.text
    await world.wait(DAY, beat=1000)
    assert "1\\. **Ann**" in (await give_up(world, ann))[1].text


async def test_it_waits_all_day_without_a_call_and_is_then_lost(world, ann):
    ann.close_dms()
    duel = await open_daily(world, ann)
    await duel.move()
    before = events_of(duel)
    await world.wait(23 * HOUR, beat=1000)
    assert events_of(duel) == before
    await world.wait(2 * HOUR, beat=1000)
    assert events_of(duel)[-1]["reason"] == "timeout" and world.public == []


async def test_the_profile_has_a_record_for_each_level_and_the_daily_is_in_none(world, ann):
    for level in ("easy", "easy", "normal"):
        await (await start_duel(world, ann, level=level)).resign(ann)
    await give_up(world, ann)
    text = (await ann.command("profile")).text
    assert "(easy): 0W 0D 2L" in text and "(normal): 0W 0D 1L" in text and "hard" not in text
    assert "Daily duels played: 1" in text


@pytest.mark.parametrize(("language", "streak"), [("nl", "Je reeks"), ("ja", "連続プレイ")])
async def test_the_result_is_in_the_members_language(world, language, streak):
    assert streak in (await give_up(world, world.person("Kim", language=language)))[1].text


async def test_a_change_of_time_zone_brings_no_earlier_day_and_so_no_second_try(world, ann):
    duel = await open_daily(world, ann)
    await world.person("Mo", moderator=True).command("settings", timezone="America/New_York")
    assert (await open_daily(world, ann)).id == duel.id


async def test_a_new_pack_in_mid_day_changes_nobodys_cards(world, ann, bob):
    await open_daily(world, ann)
    world.bot.pack_texts["duel"] += "\n# Changed since the morning"
    await open_daily(world, bob)
    assert len(world.query("SELECT DISTINCT pack_id FROM games")) == 1


async def test_its_replay_can_be_shown_to_the_channel_only_when_the_day_is_over(world, ann):
    async def last_frame():
        first = (await ann.command("replay", game=str(duel.id))).message
        return (await ann.press(first, first.with_id("^replay:last")[0])).message

    duel, _ = await give_up(world, ann)
    secret = await last_frame()
    assert not secret.find("Show the channel")
    assert (await ann.forge(secret, f"replay:share:{duel.id}:99")).is_refusal and world.public == []
    await world.restart(down_for=DAY)
    await world.wait(2)
    await ann.forge(await last_frame(), f"replay:share:{duel.id}:99")
    assert len(world.public) == 1


async def test_a_draw_is_not_said_to_have_had_extra_time(world, ann, monkeypatch):
    monkeypatch.setattr("bot.duel.daily.new_seed", lambda: "draw-4")
    _, result, _ = await play_daily(world, ann)
    replay = (await ann.press(result, "Replay")).message
    last_frame = (await ann.press(replay, "End")).message
    for told in (result.text, last_frame.text):
        assert "A draw between" in told and "extra time" not in told

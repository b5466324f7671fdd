import random
import re

import pytest

from tests.draft.arranged import events, picker, stored_result, use_deck
from tests.world.drafts import open_draft


async def speakers_of(world, language):
    await world.bot.preferences.change_guild(world.guild.id, language=language)
    return [world.person(name, language=language) for name in ("Ann", "Bob", "Cy")]


@pytest.mark.parametrize(
    ("language", "mark"), [("en", "Simulated"), ("nl", "Gesimuleerd"), ("ja", "シミュレーション")]
)
async def test_a_simulated_draft_is_played_through_a_restart_with_closed_dms(world, language, mark):
    ann, bob, cy = await speakers_of(world, language)
    bob.close_dms()
    night = await open_draft(world, ann, bob, cy)
    await night.start()
    await night.draft()
    began = world.now
    await world.wait(60, beat=2)
    await world.restart(down_for=600)
    result = await night.play_out()
    assert 170 < world.now - began - 600 < 280
    assert mark in result.text
    assert mark in night.board.text
    [record] = world.records()
    goals = [event["side"] for event in events(night, "match") if event["kind"] == "goal"]
    assert record["result"] == [goals.count("home"), goals.count("away")]
    assert (len(ann.dms), len(bob.dms)) == (1, 0)


@pytest.mark.parametrize("language", ["en", "nl", "ja"])
async def test_a_refereed_draft_is_played_through_a_restart_with_closed_dms(world, language):
    ann, bob, cy = await speakers_of(world, language)
    for person in (ann, bob):
        person.close_dms()
    night = await open_draft(world, ann, bob, cy, match="Nederland - Japan")
    await night.start()
    await night.move(ann)
    await world.restart()
    await night.draft()
    panel = next(message for message in ann.private_messages if message.with_id(":report:"))
    for what in ("kick-off", "goal:home", "offside", "yellow", "red", "half-time"):
        panel = (await night.report(what, panel)).message
        await night.draft()
    await world.restart(down_for=900)
    for what in (
        "second-half",
        "substitution:away",
        "goal:away",
        "disallowed:away",
        "goal:home",
        "final-whistle",
    ):
        panel = (await night.report(what, panel)).message
        await night.draft()
    result = await night.play_out()
    assert "Nederland 2–0 Japan" in result.text
    [record] = world.records()
    assert record["result"] == [2, 0]
    assert all(
        person.name in result.text.splitlines()[0]
        for person in (ann, bob, cy)
        if str(person.id) in record["winners"]
    )
    assert stored_result(world)["real"] is False


async def test_panels_and_the_board_have_their_pictures(world, people, with_pictures):
    night = await open_draft(world, *people[:2], match="Ajax - PSV")
    await night.start()
    await night.move(picker(night))
    assert any(night.open_panel(person).pictures for person in night.players)
    await night.report("kick-off")
    await world.wait(3)
    assert all(night.board.pictures.values())
    assert night.board.pictures


async def test_a_simulated_match_waits_20_seconds_for_a_window(world, people):
    use_deck(world, "coach")
    night = await open_draft(world, *people[:2])
    await night.start()
    await night.draft()
    while "Half-time" not in night.open_panel(night.host).text:
        await world.wait(2)
    await world.wait(12)
    assert night.calls[0].pinged == {person.id for person in night.players}
    assert night.open_panel(night.host).with_id(":move:")
    await world.wait(9)
    assert not night.open_panel(night.host).with_id(":move:")
    await world.wait(6)
    assert "Second half" in night.open_panel(night.host).text


async def test_a_shootout_draws_itself_and_says_why_it_is_held(world, people):
    use_deck(world, "goalkeeper", scores=(1, 2))
    crowd = [*people, world.person("Di")]
    night = await open_draft(world, *crowd, match="Ajax - PSV")
    for person in crowd:
        await night.join(person, hope=(1, 1))
    await night.start()
    await night.referee((1, 1))
    await world.wait(6)
    exact = sum(event["prediction"] == [1, 1] for event in events(night, "prediction"))
    assert f"{exact} have the exact score" in night.board.text
    assert not any(night.open_panel(person).with_id(":move:") for person in crowd)
    assert not night.calls
    result = await night.play_out(clicking=False, step=20)
    assert f"{exact} had the exact score, and a shootout decided" in result.text
    assert night.board.text.count("✅") + night.board.text.count("❌") >= 10
    assert all(len(entrant["cards"]) >= 5 for entrant in world.records()[0]["shootout"])


async def test_a_simulated_match_takes_three_minutes_though_nobody_answers_a_window(world, people):
    use_deck(world, "coach", "change-of-ends", "super-sub")
    night = await open_draft(world, *people)
    await night.start()
    await night.draft()
    while not events(night, "match"):
        await world.wait(2)
    await world.wait(170, beat=2)
    assert events(night, "match")[-1]["kind"] != "final-whistle"
    await world.wait(20)
    assert events(night, "match")[-1]["kind"] == "final-whistle"
    assert {"coach", "change-of-ends", "super-sub"} <= {one["action"] for one in events(night, "window")}


@pytest.mark.parametrize("options", [{}, {"match": "Ajax - PSV"}])
async def test_members_who_press_any_button_that_is_not_red_reach_a_result(world, people, options):
    night = await open_draft(world, *people[:2], **options)
    chance = random.Random(1)
    for _ in range(600):
        for person in night.players:
            screens = [night.board, *person.private_messages[-2:]]
            if refereeing := [one for one in person.private_messages if one.with_id(":report:")]:
                screens += refereeing[-1:] * 6
            message = chance.choice(screens)
            if buttons := [one for one in message.with_id("") if not one.is_danger and not one.is_menu]:
                await person.press(message, chance.choice(buttons))
        await world.wait(15, beat=5)
        if night.result:
            break
    assert len(world.records()) == 1


async def test_a_panel_names_the_card_that_is_taken_when_time_runs_out(world, people):
    night = await open_draft(world, *people[:2])
    await night.start()
    player = picker(night)
    card = re.search(r"Otherwise, <t:\d+:R>: \*\*(.+?)\*\*", night.open_panel(player).text)[1]
    await world.wait(30, beat=5)
    panel = night.open_panel(player).text
    assert f"Time ran out: I chose **{card}**" in panel
    assert f"Your cards: {card}\n" in panel
    assert "Short clocks until you press anything" in panel

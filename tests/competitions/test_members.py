from datetime import timedelta

import pytest

from tests.competitions.matches import add_match
from tests.competitions.playing import (
    competitions,
    message_with,
    open_match,
    played_out,
    points,
    predict,
    start,
    until,
)


async def test_a_tournament_runs_from_one_command_to_its_champion(
    world, feed, mo, ann, bob, cy, with_pictures
):
    first = add_match(world, feed, "Netherlands-Japan", 0.5, (2, 2))
    add_match(world, feed, "Spain-Italy", 0.5, (5, 0))
    final = add_match(world, feed, "Japan-Spain", 1.8, (1, 1), stage="final", shootout_winner=0)
    final.stand_ins, final.named_at = ("Group A Winner", "Group B Winner"), first.starts
    assert "Netherlands – Japan" in (await start(mo)).text
    await world.wait(3)
    [round_message] = world.public
    screen = (await ann.press(round_message, "Predict")).message
    assert "## Netherlands – Japan" in screen.text and screen.is_private
    screen = (await ann.press(screen, "2–2")).message
    assert "## Spain – Italy" in screen.text and "Netherlands **2–2** Japan" in screen.text
    assert screen.text.count("2–2") == 1
    screen = (await ann.press(screen, "4+–0")).message
    assert "predicted every match" in screen.text
    await predict(bob, "0–0", "1–0")
    picking = (await cy.press(await predict(cy, "1–0"), "Champion")).message
    await cy.choose(picking, picking.controls[0], "Japan")

    await until(world, first, 7)
    assert "🔴 Netherlands **2–2** Japan" in round_message.again().text
    await played_out(world, first)
    assert points(world, ann, bob, cy) == [12, 6, 0]
    summary = message_with(world, "wins the round")
    assert "Ann" in summary.text and summary.pictures
    own = await open_match(bob, "Netherlands – Japan")
    assert "You named 0–0 · +4 points" in own.text and "**2–2** (+6): Ann" in own.text
    board = (await bob.command("leaderboard")).text
    assert "World Cup" in board and "← you" in board and "Round 1" in board and "Duels" not in board

    await until(world, final, -5)
    await predict(cy, "1–1")
    await played_out(world, final)
    assert points(world, ann, bob, cy) == [12, 6, 16]
    [record] = competitions(world)
    champion = next(one for one in (ann, cy) if str(one.id) == record["table"][0]["id"])
    assert champion.name in message_with(world, "**Japan** won the final. One member picked").text
    assert "Champion: **World Cup**" in (await champion.command("profile")).text
    assert record["ended_at"] and record["name"] == "World Cup"
    drafts = world.records()
    assert {(one["home"], one["away"], one["competition"]) for one in drafts} == {
        ("Netherlands", "Japan", "World Cup"),
        ("Spain", "Italy", "World Cup"),
    }
    assert not world.query("SELECT * FROM totals")
    assert not any(person.dms for person in (mo, ann, bob, cy))
    assert not any(message.pinged for message in world.public)


async def test_predicting_says_when_a_round_is_done_and_that_a_champion_is_missing(world, feed, mo, ann):
    for hours, teams in enumerate(("Ghana-Peru", "Spain-Italy", "Ghana-Spain", "Ghana-Italy"), 5):
        add_match(world, feed, teams, hours)
    await start(mo)
    screen = (await ann.press(await open_match(ann, "Spain – Italy"), "1–0")).message
    assert "## Ghana – Spain" in screen.text and "done" not in screen.text
    assert "Stored: Spain 1–0 Italy" in screen.text
    assert len(screen.controls) == 30, "the fullest screen, with a round before and after it"
    screen = await predict(ann, "1–0")
    assert "Round 1: done" in screen.text and "## Ghana – Spain" in screen.text
    screen = await predict(ann, "1–0", "1–0")
    assert "still pick a champion" in screen.text
    picking = (await ann.press(screen, "Champion")).message
    assert "still pick" not in (await ann.choose(picking, "Choose a team", "Peru")).text


async def test_a_prediction_is_secret_and_can_be_changed_until_kick_off(world, feed, mo, ann, bob):
    match = add_match(world, feed, "Netherlands-Japan", 0.5)
    await start(mo)
    await predict(ann, "0–3")
    assert "0–3" not in (await open_match(bob, "Netherlands – Japan")).text + repr(world.public)
    await ann.press(await open_match(ann, "Netherlands – Japan"), "2–1")
    stale = await open_match(ann, "Netherlands – Japan")
    await until(world, match, 0)
    assert "was not stored" in (await ann.press(stale, "0–0")).text
    assert "**2–1**: Ann" in (await open_match(bob, "Netherlands – Japan")).text
    await played_out(world, match)
    assert (points(world, ann), world.records()) == ([6], [])


async def test_c4_c5_latecomers_join_the_one_draft_and_what_they_name_or_lay_counts(
    world, feed, mo, ann, bob, cy
):
    match = add_match(world, feed, "Netherlands-Japan", 0.4)
    await start(mo)
    assert (await ann.command("draft start", match=match.key)).message.find("2–1")
    for person in (ann, bob):
        await predict(person, "2–1")
    await until(world, match, -13)
    assert "no game" in (await ann.command("hand")).text
    await predict(mo, "1–0")
    await ann.press(await open_match(ann, "Netherlands – Japan"), "3–1")
    assert "your **3–1** counts" in (await ann.press(message_with(world, "Round 1"), "Draft")).text
    panel = (await cy.command("draft start", match="Nederland - Japan")).message
    assert panel.is_private and panel.with_id(r"^g:\d+:")
    dee = world.person("Dee")
    panel = (await dee.press(message_with(world, "Round 1"), "Draft")).message
    hope = panel.with_id(r":hope:\d+:0-0$") or (
        await dee.press(panel, panel.with_id(":page:.*hope")[0])
    ).message.with_id(r":hope:\d+:0-0$")
    await dee.press(panel, hope[0])
    await played_out(world, match)
    [draft] = world.records()
    assert len(draft["players"]) == 5
    assert points(world, ann, bob, mo, dee) == [2, 6, 4, 0]
    assert "Your cards said" in (await open_match(cy, "Netherlands – Japan")).text
    assert (
        "+2 for winning the draft"
        in (
            await open_match(
                next(one for one in (ann, bob, cy, mo, dee) if str(one.id) in draft["winners"]),
                "Netherlands – Japan",
            )
        ).text
    )


async def test_c2_c5_overlapping_competitions_share_a_prediction_a_draft_and_a_list(
    world, feed, mo, ann, bob
):
    match = add_match(world, feed, "Netherlands-Japan", 0.4)
    add_match(world, feed, "Spain-Italy", 30)
    await start(mo)
    await start(mo, team="Nederland", name="Oranje")
    asked = list(feed.requests)
    stranger = world.elsewhere()
    await start(world.person("Max", moderator=True, guild=stranger.actor.guild, channel=stranger.channel))
    assert feed.requests == asked and len(set(asked)) == len(asked)
    for person in (ann, bob):
        await predict(person, "1–0")
    await played_out(world, match)
    assert len(world.records()) == 1
    assert points(world, ann, bob) == points(world, ann, bob, number=1) == [4, 4]
    assert "the round" not in [one for one in world.public if "Oranje" in one.text][-1].text


@pytest.mark.parametrize("how", ["postponed", "moved"])
async def test_c8_a_match_that_is_put_off_keeps_its_predictions_and_is_dealt_anew(
    world, feed, mo, ann, bob, how
):
    match = add_match(world, feed, "Netherlands-Japan", 0.3)
    await start(mo)
    for person in (ann, bob):
        await predict(person, "2–1")
    await until(world, match, -5)
    if how == "postponed":
        match.status = "POSTPONED"
        await until(world, match, 20)
        assert "postponed" in message_with(world, "Round 1").text
    match.status, match.kickoff = None, match.kickoff + timedelta(hours=1.5)
    await until(world, match, -30)
    await bob.press(await open_match(bob, "Netherlands – Japan"), "0–1")
    await played_out(world, match)
    assert points(world, ann, bob) == [6, 0]
    assert world.query("SELECT status FROM games WHERE kind = 'draft' ORDER BY id") == [
        ("dropped",),
        ("finished",),
    ]


async def test_c8_an_abandoned_match_gives_no_points_and_a_suspended_one_waits(world, feed, mo, ann, bob):
    abandoned, suspended = (
        add_match(world, feed, teams, 0.3) for teams in ("Netherlands-Japan", "Spain-Italy")
    )
    await start(mo)
    for person in (ann, bob):
        await predict(person, "2–1", "1–0")
    await until(world, abandoned, 5)
    abandoned.status, suspended.status = "ABANDONED", "SUSPENDED"
    await until(world, abandoned, 25)
    assert competitions(world)[0]["table"] == []
    suspended.status = None
    await world.wait(240, beat=10)
    assert points(world, ann, bob) == [4, 4]


@pytest.mark.parametrize("minutes", [5, 600])
async def test_c8_after_an_outage_across_kick_off_the_draft_is_played_from_the_predictions(
    world, feed, mo, ann, bob, minutes
):
    match = add_match(world, feed, "Netherlands-Japan", 1)
    await start(mo)
    await predict(ann, "2–1")
    await predict(bob, "3–0")
    await world.restart(down_for=3600 + minutes * 60)
    await (played_out(world, match) if minutes < 100 else world.wait(300, beat=10))
    assert (points(world, ann, bob), len(world.records())) == ([6, 2], 1)


async def test_no_prediction_made_after_the_real_kick_off_counts(world, feed, mo, ann, bob):
    match = add_match(world, feed, "Netherlands-Japan", 2.5, minutes=50)
    await start(mo)
    await predict(ann, "1–0")
    feed.fail_with = 503
    await until(world, match, -60)
    await ann.press(await open_match(ann, "Netherlands – Japan"), "2–1")
    await predict(bob, "2–1")
    feed.fail_with, match.kickoff = None, match.kickoff - timedelta(minutes=100)
    await played_out(world, match)
    assert points(world, ann, bob) == [4, None]


async def test_only_those_who_ask_are_reminded_once_a_round_or_called_to_play(world, feed, mo, ann, bob, cy):
    first = add_match(world, feed, "Netherlands-Japan", 25)
    second = add_match(world, feed, "Spain-Italy", 26)
    add_match(world, feed, "Ghana-Peru", 27)
    await start(mo)
    await ann.press(await predict(ann, "1–0"), "Remind me")
    wishes = (await bob.press(await predict(bob, "1–0", "1–0", "1–0"), "Remind me")).message
    await bob.press(wishes, "Call me to play live")
    await predict(cy, "1–0")
    await until(world, second, -24 * 60 - 5)
    assert not ann.dms
    await world.restart()
    await until(world, second, -24 * 60 + 1)
    [reminder] = ann.dms
    assert "Spain – Italy" in reminder.text
    await until(world, first, -16)
    assert (len(ann.dms), bob.dms, cy.dms) == (1, [], [])
    assert "Ghana" in (await ann.press((await ann.press(reminder, "Predict")).message, "0–0")).text
    await until(world, first, -14)
    assert (len(bob.dms), cy.dms) == (1, [])


async def test_live_scores_and_points_wait_for_the_spoiler_delay(world, feed, mo, ann):
    await world.bot.preferences.change_guild(world.guild.id, spoiler_seconds=300)
    match = add_match(world, feed, "Netherlands-Japan", 0.1)
    await start(mo)
    await predict(ann, "2–1")
    await until(world, match, 9)
    assert "**0–0**" in world.public[0].text
    await until(world, match, 14)
    assert "**2–1**" in world.public[0].text and points(world, ann) == [None]
    await until(world, match, 18)
    assert points(world, ann) == [6]


async def test_forget_me_takes_a_member_out_of_every_row(world, feed, mo, ann, bob):
    match = add_match(world, feed, "Netherlands-Japan", 0.3)
    add_match(world, feed, "Netherlands-Italy", 50)
    await start(mo)
    await predict(bob, "0–0")
    screen = await predict(ann, "2–1", "1–0")
    picking = (await ann.press(screen, "Champion")).message
    await ann.press((await ann.choose(picking, picking.controls[0], "Japan")).message, "Remind me")
    await played_out(world, match)
    asked = (await ann.command("forget-me")).message
    await ann.press(asked, asked.controls[0])
    await world.wait(5)
    tables = [name for (name,) in world.query("SELECT name FROM sqlite_master WHERE type = 'table'")]
    assert str(ann.id) not in repr([world.query(f"SELECT * FROM {name}") for name in tables])
    assert [row["id"] for row in competitions(world)[0]["table"]] == [str(bob.id)]
    assert not any("Ann" in one.text for one in world.public if "World Cup" in one.text)


@pytest.mark.parametrize("language", ["nl", "ja"])
async def test_another_server_cannot_reach_a_competition_and_odd_ids_are_refused(world, feed, mo, language):
    add_match(world, feed, "Netherlands-Japan", 5)
    await start(mo)
    kim, stranger = world.person("Kim", language=language), world.elsewhere()
    screen = await predict(kim)
    assert ("Nederland" if language == "nl" else "オランダ") in screen.text
    good = screen.find("2–1").id
    competition = good.split(":")[2]
    assert (await stranger.forge((await stranger.command("predict")).message, good)).is_refusal
    for forged in (
        good[:-1] + "5",
        f"predict:name:{competition}:99:1:1",
        "predict:next",
        f"predict:x:{competition}",
    ):
        assert (await kim.forge(screen, forged)).is_refusal
    for verb in ("end:0:", "rename:0:Mine", "void-yes:1:", "result-typed:1:1-0"):
        assert (await kim.forge(screen, f"g:{competition}:{verb}")).is_refusal
    assert not world.query("SELECT * FROM predictions")


@pytest.mark.parametrize("may_make_threads", [True, False])
async def test_the_channel_gets_a_message_and_a_summary_and_drafts_go_in_a_thread_or_in_private(
    world, feed, mo, ann, bob, may_make_threads
):
    if not may_make_threads:
        world.env.inject_error("POST", "/channels/*/messages/*/threads", status=403, code=50013, times=None)
    match = add_match(world, feed, "Netherlands-Japan", 0.3)
    await start(mo)
    for person in (ann, bob):
        await predict(person, "2–1")
    await until(world, match, -14)
    assert (await ann.press(message_with(world, "Round 1"), "Draft")).message.is_private
    await played_out(world, match)
    assert len([one for one in world.public if "World Cup" in one.text or "Netherlands" in one.text]) == 2
    elsewhere = [
        one for one in world.requests("POST", "/channels/") if f"/{world.channel.id}/" not in one.path
    ]
    assert any("Netherlands" in repr(one) for one in elsewhere) == may_make_threads
    own = (await bob.press(await open_match(bob, "Netherlands – Japan"), "The draft")).text
    assert "You named 2–1, which earns **+6**. The draft adds" in own


async def test_after_a_round_comes_the_soonest_match_of_any_competition(world, feed, mo, ann):
    add_match(world, feed, "Netherlands-Japan", 5)
    add_match(world, feed, "Ajax-PSV", 6, league="ned.1", stage="2025-26")
    add_match(world, feed, "Spain-Japan", 160)
    await start(mo)
    await start(mo, league="ned.1")
    assert "Ajax" in (screen := await predict(ann, "1–0")).text
    assert "Spain" in (await ann.press(screen, "1–0")).text


@pytest.mark.parametrize("has_left", [False, True])
async def test_closed_dms_bring_a_call_in_the_thread_and_a_reminder_unless_they_have_left(
    world, feed, mo, ann, bob, has_left
):
    first = add_match(world, feed, "Netherlands-Japan", 0.6)
    second = add_match(world, feed, "Netherlands-Spain", 27)
    await start(mo)
    wishes = (await ann.press(await predict(ann, "2–1"), "Remind me")).message
    await ann.press(wishes, "Call me")
    await predict(bob, "1–0")
    ann.close_dms()
    if has_left:
        world.guild.remove_member(ann.actor)
    await played_out(world, first)
    await until(world, second, -23 * 60)
    posts = world.requests("POST", "/channels/")
    calls = [one for one in posts if f"<@{ann.id}>" in str(one.json) and "/users/" not in one.path]
    [thread] = world.channel.threads
    in_thread = [one for one in calls if f"/{thread.id}/" in one.path]
    in_channel = [one for one in calls if f"/{world.channel.id}/" in one.path]
    assert (bool(in_thread), len(in_channel)) == ((False, 0) if has_left else (True, 1))

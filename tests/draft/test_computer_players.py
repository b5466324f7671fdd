"""Add computer players: one member can play alone, in a friendly."""

import pytest

from tests.draft.arranged import stored_result, use_deck
from tests.draft.test_followed_matches import coming, environment, feed_settings  # noqa: F401
from tests.world.drafts import open_draft


@pytest.mark.parametrize("action", ["striker", "teamplayer", "transfer", "change-of-ends"])
async def test_one_member_plays_a_whole_draft_with_three_computers(world, people, action):
    ann = people[0]
    use_deck(world, action)
    night = await open_draft(world, ann)
    await ann.press(night.board, "Add computer players")
    await world.wait(3)
    assert "Players (4):** Ann, Computer 1, Computer 2, Computer 3" in night.board.text
    await world.restart()
    await night.start()
    result = await night.play_out()
    assert "**Computer 2**" in result.text and "friendlies" in result.text
    [record] = world.records()
    assert {one["id"] for one in record["players"]} == {str(ann.id), "computer-1", "computer-2", "computer-3"}
    assert world.query("SELECT DISTINCT member_id, table_name FROM totals") == [(ann.id, "friendly")]
    assert stored_result(world)["field"] == 1
    assert "Computer" not in (await ann.command("leaderboard")).text
    assert "Computer 1" in (await ann.press(result, "Replay")).text


async def test_the_hosts_tools_lead_a_host_who_plays_to_their_cards(world, people):
    ann = people[0]
    night = await open_draft(world, ann)
    tools = (await ann.press(night.board, "Add computer players")).message
    await ann.press(night.board, "Start")
    await world.wait(3)
    [tools] = (one for one in ann.private_messages if one.id == tools.id)
    assert "Take a card" in (await ann.press(tools, "My panel")).text


async def test_computers_make_room_for_members_and_come_back(world, people):
    ann, bob, cy = people
    night = await open_draft(world, ann)
    await ann.press(night.board, "Add computer players")
    for person in (bob, cy, world.person("Di")):
        await night.join(person)
    await world.wait(3)
    assert "Players (4)" in night.board.text and "omputer" not in night.board.text
    await bob.press(night.open_panel(bob), "Leave")
    await world.wait(3)
    assert "Players (4):** Ann, Cy, Di, Computer 1" in night.board.text
    await ann.press(await night.referee_panel(), "Remove computer players")
    await world.wait(3)
    assert "Players (3)" in night.board.text


async def test_computers_never_play_among_themselves(world, people):
    night = await open_draft(world, people[0])
    await people[0].press(night.board, "Add computer players")
    await people[0].press(night.open_panel(people[0]), "Leave")
    await world.wait(200)
    assert "lapsed" in night.board.text


async def test_only_the_host_adds_computers(world, people):
    night = await open_draft(world, *people)
    assert (await people[1].press(night.board, "Add computer players")).is_refusal


async def test_a_real_match_with_computers_is_a_friendly(world, people, feed):
    match = coming(world, feed)
    night = await open_draft(world, people[0], match="Netherlands - Japan")
    await people[0].press(night.board, "Add computer players")
    await world.wait(900, beat=30)
    match.finish()
    await night.play_out(clicking=False, step=30)
    assert stored_result(world)["match"] and not stored_result(world)["real"]


async def test_a_host_who_is_alone_with_computers_is_not_asked_who_picks_first(world, people):
    night = await open_draft(world, people[0])
    added = (await people[0].press(night.board, "Add computer players")).message
    assert added.find("Start") and not added.with_id(":starter:")
    await night.join(people[1])
    assert (await night.referee_panel()).with_id(":starter:")

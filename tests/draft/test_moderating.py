import pytest

from tests.draft.arranged import status
from tests.world.drafts import open_draft, play_draft


@pytest.fixture
def mo(world):
    return world.person("Mo", moderator=True)


async def test_a_moderator_stands_in_for_a_host_who_left(world, people, mo):
    night = await open_draft(world, *people, match="Ajax - PSV")
    await night.start()
    panel = (await mo.press((await mo.command("draft moderate")).message, "Stand in")).message
    assert "Moderator Mo stands in" in world.public[-1].text
    assert (await people[0].press(night.board, "Referee")).is_refusal
    assert "First half" in (await night.report("kick-off", panel, by=mo)).text


async def test_a_moderator_corrects_and_then_voids_a_finished_draft(world, people, mo):
    night = await play_draft(world, *people, result=(2, 1))
    tools = (await mo.command("draft moderate")).message
    assert "cannot read" in (await mo.fill_in(await mo.press(tools, "Correct"), "three-one")).text
    await mo.fill_in(await mo.press(tools, "Correct"), "0 : 3")
    assert world.records()[0]["result"] == [0, 3]
    assert "Moderator Mo corrected the final score from 2–1 to **0–3**" in world.public[-2].text
    assert "Ajax 0–3 PSV" in night.result.text
    assert "Ann" in (await mo.command("leaderboard")).text

    question = (await mo.press(tools.again(), "Void")).message
    await mo.press(question, "Void the draft")
    await world.wait(3)
    assert "Moderator Mo voided" in world.public[-1].text
    assert night.result is None
    assert "Ann" not in (await mo.command("leaderboard")).text


async def test_members_cannot_use_a_moderators_controls(world, people, mo):
    night = await open_draft(world, *people)
    assert (await people[0].command("draft moderate")).is_refusal
    for verb in ("moderate", "stand-in", "correct", "correct-typed", "void", "void-yes"):
        assert "Only a moderator" in (await people[0].forge(night.board, f"g:{night.id}:{verb}:0:")).text
    assert status(night) == "open"


async def test_several_drafts_are_listed_for_a_moderator(world, people, mo):
    await open_draft(world, people[0], match="Ajax - PSV")
    newer = await open_draft(world, people[1], match="AZ - NEC")
    listing = (await mo.command("draft moderate")).message
    assert "Ajax – PSV" in listing.text
    tools = (await mo.press(listing, "Moderate")).message
    await mo.press((await mo.press(tools, "Void")).message, "Void the draft")
    assert status(newer) == "dropped"

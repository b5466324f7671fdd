import pytest

from bot.cli.demo_competition import RIVALS, start_demo_cup
from tests.competitions.playing import competitions, message_with, predict


@pytest.fixture
def environment():
    return {"DUGOUT_LEAGUES": "demo.cup"}


async def test_the_demo_opens_with_form_and_a_table(world, mo, ann):
    await start_demo_cup(world.bot, mo.name, world.guild.id, world.channel.id, mo.id)
    assert "**Harbour Rovers** W W D L W" in (await predict(ann)).text
    table = (await ann.command("leaderboard")).text
    assert all(rival.name in table for rival in RIVALS)


async def test_the_demos_league_goes_by_its_name(world, mo):
    await start_demo_cup(world.bot, mo.name, world.guild.id, world.channel.id, mo.id)
    await mo.command("competition start", league="Demo Cup")
    assert [one["name"] for one in competitions(world)] == ["Demo Cup", "Demo Cup 2"]


async def test_the_demos_made_up_cup_runs_to_its_champion_in_well_under_an_hour(world, mo, ann, bob):
    await start_demo_cup(world.bot, mo.name, world.guild.id, world.channel.id, mo.id)
    await predict(ann, *["1–0"] * 6)
    await predict(bob, *["0–1"] * 6)
    await world.wait(30 * 60 + 30, beat=20)
    await predict(ann, "1–1")
    await world.wait(7 * 60, beat=20)
    assert len(competitions(world)[0]["table"]) == 2 + len(RIVALS)
    assert len(world.records()) == 4, "each round's featured match has a draft"
    assert competitions(world)[0]["ended_at"] and message_with(world, "won the title")

"""A game that is registered from the tests alone is hosted like any other."""

from contextlib import asynccontextmanager

import pytest
from click.testing import CliRunner

from bot.cli import main
from rules.games import KINDS, UnknownKindError
from tests.standings.archive import rebuild


def open_boards(world):
    return [message for message in world.public if message.find("Heads")]


@asynccontextmanager
async def stepping(world, game_id):
    with world.as_the_bot():
        async with world.bot.engine.step(game_id) as step:
            yield step
    await world.wait(3)


async def call(world, person, side):
    [board] = open_boards(world)
    await person.press(board, side)
    await world.wait(3)
    return int(board.controls[0].id.split(":")[1])


async def test_it_is_played_across_a_restart_exported_and_replayed(world, ann):
    await ann.command("toss")
    await world.restart()
    await call(world, ann, "Tails")
    assert [message.text for message in world.public] == ["Tossed"]
    [record] = world.records()
    assert (record["game"], record["player"], record["calls"]) == ("toss", str(ann.id), ["Tails"])
    assert "It was Tails" in (await ann.command("replay")).text


@pytest.mark.parametrize("crashes_before_the_child", [True, False])
async def test_a_child_starts_once_across_a_crash(world, ann, failing, crashes_before_the_child):
    await ann.command("toss")
    if crashes_before_the_child:
        failing.append(lambda game: game.parent)
    await call(world, ann, "Heads")
    assert len(open_boards(world)) == (not crashes_before_the_child)
    await world.bot.close()
    failing.clear()
    for _ in range(2):
        await world.restart()
        await world.wait(3)
    assert len(open_boards(world)) == 1
    assert world.query("SELECT count(*) FROM games") == [(2,)]


async def test_a_finished_parent_hears_each_turn_of_its_childs_fate_once(world, ann, failing):
    await ann.command("toss")
    parent = await call(world, ann, "Heads")
    failing.append(lambda game: game.id == parent)
    child = await call(world, ann, "Tails")
    failing.clear()
    await world.restart()
    async with stepping(world, child) as step:
        step.finish({})
    async with stepping(world, parent) as step:
        step.start_child("again", "toss", [0], {})
        step.start_child("dropped", "toss", [0], {})
        step.end_child("dropped")
    async with stepping(world, child) as step:
        step.void()
    [record] = world.records()
    assert record["heard"] == ["finished", "corrected", "dropped", "voided"]
    assert world.query("SELECT count(*) FROM games") == [(3,)]


async def test_a_parent_hears_that_its_child_was_set_aside(world, ann, logged_errors):
    await ann.command("toss")
    await call(world, ann, "Heads")
    world.query("UPDATE parts SET data = '{}' WHERE game_id IN (SELECT child_id FROM children)")
    await world.restart()
    await call(world, ann, "Tails")
    assert world.records()[0]["heard"] == ["set-aside"]
    logged_errors.clear()


async def test_an_unknown_kind_is_an_error_everywhere(world, ann, monkeypatch, logged_errors):
    await ann.command("toss")
    await call(world, ann, "Heads")
    monkeypatch.delitem(KINDS, "toss")
    await world.restart()
    exported = CliRunner().invoke(main, ["export"])
    assert exported.exit_code and "no game called 'toss'" in exported.output
    with pytest.raises(UnknownKindError):
        await world.bot.database.write(rebuild, world.guild.id)
    assert (await ann.command("replay")).is_refusal
    assert "damaged" in (await ann.press(open_boards(world)[0], "Tails")).text
    assert [type(record.exc_info[1]) for record in logged_errors] == [UnknownKindError] * 2
    logged_errors.clear()

    await ann.press((await ann.command("forget-me")).message, "Forget me")
    assert not world.query("SELECT 1 FROM seats WHERE member_id = ?", ann.id)

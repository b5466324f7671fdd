"""With threads on, a game leaves one line in the channel."""

import discord
import pytest

from tests.world.drafts import Night
from tests.world.duels import duel_on


@pytest.fixture(autouse=True)
def _quickly(text_alone):
    pass


@pytest.fixture
async def manager(world):
    manager = world.person("Mo", moderator=True)
    await choose_threads(manager, "on")
    return manager


async def choose_threads(manager, value):
    settings = (await manager.command("settings")).message
    await manager.choose(settings, settings.with_id(":threads$")[0], value)


def threads(world):
    return [channel for channel in world.env.backend.channels.values() if channel.is_thread]


def refuse_threads(world, code):
    world.env.inject_error("POST", "/channels/*/messages/*/threads", status=400, code=code, times=None)


async def challenge(world, ann, bob):
    """The duel, wherever its challenge is."""
    await ann.command("duel", opponent=bob, first_game=True)
    await world.wait(3)
    places = [*threads(world), world.channel]
    board = max((m for one in places for m in world.messages_in(one) if m.find("Accept")), key=lambda m: m.id)
    return duel_on(world, board, [ann, bob])


async def test_threads_are_off_until_a_manager_turns_them_on(world, ann, bob):
    duel = await challenge(world, ann, bob)
    assert (threads(world), duel.board.channel_id) == ([], world.channel.id)


async def test_a_duel_plays_in_its_thread_and_its_line_ends_as_the_result(world, manager, bob):
    ann = world.person("*Ann_")
    duel = await challenge(world, ann, bob)
    [thread] = threads(world)
    assert duel.board.channel_id == thread.id
    assert duel.board.pinged == {bob.id}
    assert "*Ann_" in thread.name and "\\" not in thread.name
    await bob.press(duel.board, "Accept")
    await duel.play(moves=6)
    await world.restart()
    await duel.resign(ann)
    await world.wait(12)
    [line] = world.public
    assert (line.controls, line.text.count("\n")) == ([], 0)
    assert "Bob" in line.text and "🏁" in line.text
    assert world.messages_in(thread)[-1].find("Rematch")
    assert len(threads(world)) == 1


async def test_a_draft_plays_in_its_thread_and_its_line_names_the_winner(world, manager, ann, bob):
    await ann.command("draft start", match="Reds - Blues")
    await world.wait(3)
    [thread] = threads(world)
    [lobby] = [message for message in world.messages_in(thread) if message.find("Join")]
    ann.channel = bob.channel = thread
    night = Night(world, ann, [ann], int(lobby.find("Join").id.split(":")[1]))
    await night.join(bob)
    await night.start()
    await night.draft()
    await night.referee((2, 1))
    await night.play_out()
    [line] = world.public
    winner = next(one for one in (ann, bob) if str(one.id) in world.records()[0]["winners"])
    assert "2–1" in line.text and winner.name in line.text


@pytest.mark.parametrize(("code", "advice"), [(160006, "too many active"), (200001, "AutoMod")])
async def test_a_refused_thread_leaves_the_game_in_the_channel_and_the_manager_is_told_once(
    world, manager, ann, bob, code, advice
):
    refuse_threads(world, code)
    first = await challenge(world, ann, bob)
    await world.restart()
    second = await challenge(world, world.person("Cy"), world.person("Di"))
    assert [message.id for message in world.public] == [first.board.id, second.board.id]
    [told] = manager.dms
    assert advice in told.text and f"<#{world.channel.id}>" in told.text


async def test_without_the_permission_no_thread_is_tried_and_the_manager_learns_its_name(
    world, manager, ann, bob
):
    denied = discord.PermissionOverwrite(create_public_threads=False)
    closed = world.guild.create_text_channel("plain", overwrites={world.guild.default_role: denied})
    for _ in range(2):
        answer = await ann.command("draft start", channel=closed)
        await world.wait(3)
        assert world.messages_in(closed)[-1].find("Join"), answer.message
    assert not [request for request in world.requests("POST") if request.path.endswith("/threads")]
    [told] = manager.dms
    assert "Create Public Threads" in told.text


async def test_a_forgotten_manager_gets_no_dm_and_the_channel_is_told_instead(world, manager, ann, bob):
    asked = (await manager.command("forget-me")).message
    await manager.press(asked, next(control for control in asked.controls if control.is_danger))
    assert world.query("SELECT 1 FROM guilds WHERE thread_manager = ?", manager.id) == []
    refuse_threads(world, 160006)
    await challenge(world, ann, bob)
    assert manager.dms == []
    assert sum("too many active" in message.text for message in world.public) == 1


async def test_a_game_whose_thread_is_deleted_goes_on_in_the_channel(world, manager, ann, bob):
    await ann.command("draft start", match="Reds - Blues")
    await world.wait(3)
    world.env.backend.delete_channel(threads(world)[0].id)
    await world.wait(5)
    assert not (await bob.press(world.public[-1], "Join")).is_refusal
    assert world.query("SELECT status FROM games") == [("open",)]

"""A moderator voids a finished game from its replay."""

import pytest

from tests.standings.test_played_games import resigned_duel
from tests.world.drafts import play_draft
from tests.world.duels import start_duel


def notices(messages):
    return [message for message in messages if "voided this duel" in message.text]


async def ask_to_void(moderator, duel):
    replay = (await moderator.command("replay", game=str(duel.id))).message
    [button] = replay.with_id(":ask-void:")
    assert button.is_danger
    return (await moderator.press(replay, button)).message


@pytest.fixture
async def duel(world):
    return await resigned_duel(world, world.person("Ann"), world.person("Bob"), first_game=False)


async def test_voiding_a_duel_asks_first_and_names_the_moderator_where_it_was_played(world, duel):
    ann, _ = duel.coaches
    office = world.guild.create_text_channel("office")
    mod = world.person("*Mod*", language="nl", moderator=True, channel=office)
    kept = (await mod.press(await ask_to_void(mod, duel), "Terug")).message
    assert kept.with_id(":ask-void:")
    assert "1095" in (await ann.command("leaderboard")).text

    voided = (await mod.press(await ask_to_void(mod, duel), "Ja, schrappen")).message
    assert "geschrapt" in voided.text
    assert not voided.with_id(":ask-void:")
    await world.restart()
    await world.wait(3)
    [notice] = notices(world.public)
    assert r"Moderator \*Mod\* voided" in notice.text
    assert "Ann 0–0 Bob" in notice.text
    assert not world.messages_in(office)
    assert "Ann" not in (await ann.command("leaderboard")).text
    assert not any("1095" in message.text for message in [duel.panel(ann), *world.public])
    assert "was voided" in duel.panel(ann).text and "was voided" in world.public[-2].text
    assert "was voided" in (await ann.press(notice, "Replay")).text
    assert world.records() == []


async def test_the_notice_of_a_void_outlasts_a_failed_request_and_a_restart(world, duel):
    mod = world.person("Mod", moderator=True)
    world.env.inject_error("POST", f"/channels/{world.channel.id}/messages", status=503)
    await mod.press(await ask_to_void(mod, duel), "Yes")
    assert not notices(world.public)
    await world.restart()
    await world.wait(3)
    assert len(notices(world.public)) == 1
    assert (await mod.forge(duel.board, f"g:{duel.id}:rematch:0:")).is_refusal


async def test_a_duel_is_voided_once(world, duel):
    one, other = (world.person(name, moderator=True) for name in ("One", "Other"))
    first, second = await ask_to_void(one, duel), await ask_to_void(other, duel)
    await one.press(first, "Yes")
    assert (await other.press(second, "Yes")).is_refusal
    assert len(notices(world.public)) == 1


async def test_a_void_is_told_where_the_moderator_is_if_the_duels_channel_is_closed(world, duel):
    office = world.guild.create_text_channel("office")
    mod = world.person("Mod", moderator=True, channel=office)
    await world.bot.get_channel(world.channel.id).delete()
    await mod.press(await ask_to_void(mod, duel), "Yes")
    assert len(notices(world.messages_in(office))) == 1


async def test_only_this_servers_moderators_void_and_only_a_finished_duel(world, duel):
    ann, bob = duel.coaches
    mod = world.person("Mod", moderator=True)
    guild = world.env.create_guild()
    away = world.person("Away", moderator=True, guild=guild, channel=guild.create_text_channel("football"))
    going_on = await start_duel(world, ann, bob)
    replay = (await bob.command("replay")).message
    assert not replay.with_id("void")
    for verb in ("ask-void", "void"):
        for person, message, game_id in [
            (bob, replay, duel.id),
            (bob, duel.panel(bob), duel.id),
            (away, (await away.command("replay")).message, duel.id),
            (mod, going_on.board, going_on.id),
        ]:
            assert (await person.forge(message, f"replay:{verb}:{game_id}:0")).is_refusal
    assert len(world.records()) == 1
    assert going_on.to_move()


async def test_a_drafts_replay_leads_a_moderator_to_the_drafts_own_tools(world):
    ann, mod = world.person("Ann"), world.person("Mod", moderator=True)
    night = await play_draft(world, ann, world.person("Bob"))
    assert not (await ann.command("replay")).message.find("Moderate")
    replay = (await mod.press(night.result, "Replay")).message
    assert (await mod.forge(replay, f"replay:void:{night.id}:0")).is_refusal
    tools = (await mod.press(replay, "Moderate")).message
    assert tools.find("Void")
    assert tools.find("Correct")

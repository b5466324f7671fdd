"""What a server sees when it adds the bot."""

from datetime import UTC, datetime, timedelta

import discord
import pytest

from tests.feeds.loopback import written_match


@pytest.fixture
def environment(feed):
    return {"DUGOUT_FEED": "espn", "DUGOUT_ESPN_URL": feed.espn_url, "DUGOUT_LEAGUES": "fifa.world"}


@pytest.fixture
async def joined(world, text_alone):
    """A server whose first channel only its staff may write in, and a manager in its second."""
    guild = world.env.create_guild()
    read_only = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules, general = (
        guild.create_text_channel("rules", overwrites=read_only),
        guild.create_text_channel("general"),
    )
    manager = world.person("Mo", moderator=True, guild=guild, channel=general)
    await world.wait(1)
    with world.as_the_bot():  # SimCord tells of a new server as one that the bot was in already.
        world.bot.dispatch("guild_join", world.bot.get_guild(guild.id))
    await world.wait(1)
    assert world.messages_in(rules) == []
    [welcome] = world.messages_in(general)
    return guild, manager, welcome


async def test_one_short_message_greets_a_new_server_and_a_restart_adds_none(world, joined):
    _, manager, welcome = joined
    assert [control.label for control in welcome.controls] == ["First duel", "Draft", "Competition"]
    assert len(welcome.text) < 300
    await world.restart()
    await world.wait(3)
    assert len(world.messages_in(manager.channel)) == 1


async def test_its_buttons_start_a_duel_and_a_draft_and_leave_it_as_it_is(world, joined):
    _, manager, welcome = joined
    await manager.press(welcome, "First duel")
    await manager.press(welcome, "Draft")
    same, challenge, lobby = world.messages_in(manager.channel)
    assert same.text == welcome.text
    assert challenge.find("Accept") and lobby.find("Join")


async def test_only_a_manager_starts_a_competition_from_it(world, feed, joined):
    guild, manager, welcome = joined
    feed.add(written_match(datetime.fromtimestamp(world.now, UTC) + timedelta(days=1)))
    refused = await world.person("Ann", guild=guild, channel=manager.channel).press(welcome, "Competition")
    assert refused.is_refusal and "Manage Server" in refused.text
    asked = (await manager.press(welcome, "Competition")).message
    await manager.choose(asked, "Which league", "fifa.world")
    await world.wait(5)
    assert world.messages_in(manager.channel)[-1].find("Predict")

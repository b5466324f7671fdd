"""What the rig refuses, counts and delays because the real service does."""

import asyncio

import discord
import pytest
from discord import ui

from tests.rig import Network, Permission
from tests.rig.openapi import SPEC
from tests.rig.payloads import check_commands
from tests.rig.screens import file, panel, refused
from tests.rig.wire import ApiError


async def test_a_menu_cannot_be_both_required_and_empty(rig, general):
    options = [discord.SelectOption(label="Eredivisie")]
    await general.send(view=panel("Leagues", ui.Select(options=options, min_values=0, required=False)))
    assert rig.refusals == []
    with refused(50035, "required"):
        await general.send(view=panel("Leagues", ui.Select(options=options, min_values=0)))
    assert [(each.route, each.status, each.code) for each in rig.refusals] == [("send", 400, 50035)]


@pytest.mark.skipif(not SPEC.is_file(), reason="Discord's OpenAPI description is not in ../shared")
async def test_requests_are_held_to_the_openapi_description(general):
    with refused(50035, r"OpenAPI.*accent_color"):
        await general.send(
            view=ui.LayoutView().add_item(ui.Container(ui.TextDisplay("-"), accent_colour=2**24))
        )
    with refused(50035, r"OpenAPI.*style"):
        await general.send(
            view=panel("-", ui.Button(label="-", style=discord.enums.try_enum(discord.ButtonStyle, 9)))
        )


async def test_only_plain_text_reaches_a_lock_screen_and_all_is_counted(rig, client, guild, general, ann):
    call, only_ann = f"<@{ann.id}>, your turn", discord.AllowedMentions(users=[ann])
    await general.send(view=panel(call))
    await general.send(call, silent=True)
    await (await client.create_dm(discord.Object(ann.id))).send("Your hand")
    sent = await general.send(call)
    with refused(50035, "content"):
        await sent.edit(view=panel(call))
    await sent.edit(content=None, view=panel(call), allowed_mentions=only_ann)
    assert guild.general.messages[-1].mentioned == {ann.id}
    await sent.edit(view=panel(call), allowed_mentions=discord.AllowedMentions.none())
    assert not guild.general.messages[-1].mentioned
    with refused(50035, "content"):
        await sent.edit(content=call, view=None)

    assert list(ann.notifications) == ["", "Your hand", call]
    counters = rig.counters
    assert (counters.posts, counters.mentions, counters.dms, counters.blank_notifications) == (3, 3, 1, 1)


async def test_old_messages_of_a_channel_share_three_edits(rig, client, guild, general):
    first, second = await general.send("One"), await general.send("Two")
    for message in guild.general.messages:
        message.backdate(3601)
    for sent in (first, second, first):
        await sent.edit(content="Goal")
    client.http.max_ratelimit_timeout = 1
    with pytest.raises(discord.RateLimited):
        await second.edit(content="Goal")
    assert [(each.status, each.code) for each in rig.refusals] == [(429, 30046)]


async def test_a_v2_message_hides_a_file_that_no_component_names(guild, general):
    view = ui.LayoutView().add_item(ui.File("attachment://table.csv"))
    await general.send(view=view, files=[file("table.csv", b"1,2"), file("other.csv")])
    assert guild.general.messages[0].downloads == {"table.csv": b"1,2"}


async def test_a_private_thread_and_a_voice_channel_need_more_than_sending(client, guild, ann):
    thread, voice = guild.general.thread("secret", private=True), guild.voice_channel("bar")
    voice.deny(Permission.CONNECT)
    for channel in (thread, voice):
        ann.run(channel, "hand")
        assert (await client.next()).app_permissions.send_messages
        with refused(50001):
            await client.get_partial_messageable(channel.id).send("Board")
    assert client.get_channel(thread.id) is None

    joined = client.expect("thread_join")
    thread.add_bot()
    await (await joined).send("Board")
    assert thread.posts == 1


async def test_commands_come_from_servers_without_the_bot_as_their_install_types_allow(rig, client, ann):
    abroad = rig.guild(locale="nl", community=False, bot=False)
    abroad.admit(ann).run(abroad.general, "hand")
    seen = await client.next()
    assert (client.get_guild(abroad.id), seen.guild_locale.value) == (None, "en-US")

    abroad.has_commands = False
    assert not ann.commands_in(abroad.general)
    ann.has_installed_app = True
    rig.commands[0]["integration_types"] = [0]
    assert ann.commands_in(abroad.general) == {"duel", "draft"}
    ann.run(abroad.general, "duel")
    assert not (await client.next()).is_guild_integration()


async def test_a_thread_is_made_or_refused(rig, client, guild, general):
    line = await general.send("Ann v Bob")
    guild.blocked_words.add("bob")
    with refused(200001):
        await line.create_thread(name="Ann v Bob")
    thread = await line.create_thread(name="Duel")
    with refused(160004):
        await line.create_thread(name="Duel")
    with refused(50024):
        await client.http.start_thread_with_message(
            thread.id, (await thread.send("Board")).id, name="In", auto_archive_duration=60
        )
    assert (await general.create_thread(name="Bare")).is_private()
    assert [each.id for each in guild.general.threads if each.name == "Duel"] == [line.id]

    rig.limits.active_threads = 2
    with refused(160006):
        await general.create_thread(name="Third", type=discord.ChannelType.public_thread)
    guild.general.deny(Permission.CREATE_PUBLIC_THREADS)
    with refused(50013):
        await general.create_thread(name="Third", type=discord.ChannelType.public_thread)


async def test_only_roles_below_the_bots_own_are_given_and_taken(client, guild, ann):
    leader, admin = guild.role("Leader"), guild.role("Admin", above_bot=True)
    with refused(50013):
        await client.http.add_role(guild.id, ann.id, leader.id)
    guild.grant(Permission.MANAGE_ROLES)
    with refused(50013):
        await client.http.add_role(guild.id, ann.id, admin.id)
    await client.http.add_role(guild.id, ann.id, leader.id)
    assert leader.holders == {ann.id}
    await client.http.remove_role(guild.id, ann.id, leader.id)
    assert not leader.holders
    guild.demands_2fa = True
    with refused(60003):
        await client.http.add_role(guild.id, ann.id, leader.id)


async def test_a_fault_may_strike_one_channel_or_one_members_dm(rig, client, guild, general, ann):
    other = guild.channel("other")
    rig.faults.fail(None, 403, where=other, times=None)
    rig.faults.hang("send", where=ann)
    dm = await client.create_dm(discord.Object(ann.id))
    hanging = asyncio.create_task(dm.send("Your turn"))
    with refused(0):
        await client.get_partial_messageable(other.id).send("Board")
    await general.send("Board")
    assert not hanging.done() and not ann.private and rig.refusals == []
    hanging.cancel()


async def test_a_silent_gateway_holds_events_back(rig, client, guild, general, ann):
    with rig.gateway.silent():
        command = ann.run(guild.general, "hand")
        await general.send("Requests still work")
        assert client.inbox.empty()
    assert (await client.next()).id == command.id


def test_uploads_queue_on_the_uplink():
    network = Network(uplink=8)
    assert [round(network.upload(size), -2) for size in (1000, 100)] == [1000, 1100]


@pytest.mark.parametrize(
    "commands",
    [
        [{"type": 2, "name": f"Menu {number}"} for number in range(16)],
        [
            {"name": "a", "description": "-", "name_localizations": {"nl": "b"}},
            {"name": "b", "description": "-"},
        ],
        [{"name": "two words", "description": "-"}],
    ],
)
def test_a_list_of_commands_is_refused(commands):
    check_commands(
        [{"type": 2, "name": "Duel them"}, {"type": 2, "name": "a"}, {"name": "a", "description": "-"}]
    )
    with pytest.raises(ApiError, match="50035"):
        check_commands(commands)

from types import SimpleNamespace

import discord
import pytest

from tests.rig import Permission
from tests.rig.messages import COMPONENTS_V2
from tests.rig.payloads import check_message
from tests.rig.screens import file, panel, refused
from tests.rig.wire import ApiError


async def test_the_gateway_tells_of_messages_sent_and_deleted(client, guild, general, ann):
    heard = client.expect("message")
    sent = await general.send("Board")
    assert (await heard).id == sent.id

    heard = client.expect("message")
    ann.say(guild.general, "Chat")
    chat = await heard
    assert (chat.author.id, chat.content) == (ann.id, "")

    heard = client.expect("raw_message_delete")
    guild.general.remove(guild.general.messages[0])
    assert (await heard).message_id == sent.id
    with refused(10008):
        await sent.edit(content="Gone")


async def test_a_change_can_be_awaited(guild, general):
    sent = await general.send("One")
    board = await guild.general.wait_for(lambda message: message.text == "One")
    version = board.version
    with pytest.raises(TimeoutError):
        await board.changed(within=0.01)
    await sent.edit(content="Two")
    assert (await board.changed(version)).text == "Two"


async def test_a_nonce_makes_a_repeat_harmless_for_a_while(rig, guild, general):
    first, again = await general.send("Goal", nonce="goal-1"), await general.send("Goal", nonce="goal-1")
    assert first.id == again.id and len(guild.general.messages) == 1
    rig.limits.nonce_life = 0
    assert (await general.send("Goal", nonce="goal-1")).id != first.id


async def test_a_picture_is_kept_only_by_an_edit_that_lists_it(rig, guild, general):
    sent = await general.send(view=panel("One", picture="a.png"), file=file("a.png", b"\r\n" * 50))
    media = sent.components[0].children[1].items[0].media
    board = guild.general.messages[0]
    assert media.url.endswith("/a.png") and list(board.files) == [media.attachment_id]
    assert sent.attachments == []

    with refused(50035, "a.png"):
        await sent.edit(view=panel("Two", picture="a.png"))
    kept = SimpleNamespace(to_dict=lambda: {"id": media.attachment_id})
    await sent.edit(view=panel("Two", picture="a.png"), attachments=[kept])
    rig.forgets_kept_pictures = True
    with refused(50035, "a.png"):
        await sent.edit(view=panel("Three", picture="a.png"), attachments=[kept])
    with refused(50035, "a.png"):
        await sent.edit(view=panel("Three", picture="a.png"), attachments=[file("b.png", b"1")])
    assert board.text == "Two" and board.has_picture
    await sent.edit(view=panel("Four"), attachments=[])
    assert not board.has_picture and not board.files
    assert rig.counters.bytes_uploaded == 101


async def test_only_allowed_mentions_in_new_messages_ping(guild, general, ann):
    text = f"@everyone <@{ann.id}>"
    await general.send(text)
    await general.send(text, allowed_mentions=discord.AllowedMentions(everyone=False, users=[ann]))
    await (await general.send(text, allowed_mentions=discord.AllowedMentions.none())).edit(content=text)
    assert [message.pinged for message in guild.general.messages] == [{"everyone", ann.id}, {ann.id}, set()]


async def test_a_dm_needs_open_dms_and_a_shared_server(client, guild, ann):
    dm = await client.create_dm(discord.Object(ann.id))
    await dm.send(view=panel("Hand"))
    ann.press(await ann.wait_for(lambda message: message.controls), "Shoot")
    seen = await client.next()
    assert (seen.guild_id, seen.user.id, seen.channel.id) == (None, ann.id, dm.id)

    ann.dms_open = False
    with refused(50007):
        await dm.send("Your turn")
    guild.remove(ann)
    with refused(50278):
        await dm.send("Your turn")


async def test_an_archived_thread_refuses_edits_and_a_send_revives_it_unless_locked(client, guild):
    thread = guild.general.thread("match")
    there = client.get_partial_messageable(thread.id)
    sent = await there.send("Board")
    thread.archive()
    with refused(50083):
        await sent.edit(content="Goal")
    await there.send("Wake up")
    await sent.edit(content="Goal")
    thread.archive(locked=True)
    with refused(160005):
        await there.send("Wake up")


async def test_lost_permissions_channels_and_servers_are_told_and_enforced(client, guild, general):
    heard = client.expect("guild_channel_update")
    guild.general.deny(Permission.SEND_MESSAGES)
    await heard
    assert not general.permissions_for(general.guild.me).send_messages
    with refused(50013):
        await general.send("Board")

    other = guild.channel("other")
    heard = client.expect("guild_channel_delete")
    other.delete()
    with refused(10003):
        await (await heard).send("Board")

    heard = client.expect("guild_remove")
    guild.kick_bot()
    assert (await heard).id == guild.id
    with refused(50001):
        await general.send("Board")
    guild.delete()
    with refused(10003):
        await general.send("Board")


async def test_an_oversized_message_is_refused_over_the_wire(client, guild):
    route = discord.http.Route("POST", "/channels/{channel_id}/messages", channel_id=guild.general.id)
    with refused(50035, "components"):
        await client.http.request(route, json={"flags": COMPONENTS_V2, "components": [text(1)] * 41})
    assert not guild.general.messages


def text(length):
    return {"type": 10, "content": "あ" * length}


def row(*ids, label="Go"):
    return {
        "type": 1,
        "components": [{"type": 2, "style": 1, "label": label, "custom_id": each} for each in ids],
    }


def select(options):
    options = [{"label": "-", "value": str(number)} for number in range(options)]
    return {"type": 1, "components": [{"type": 3, "custom_id": "s", "options": options}]}


@pytest.mark.parametrize(
    ("most", "too_much"),
    [
        ([{"type": 17, "components": [text(1)] * 39}], [{"type": 17, "components": [text(1)] * 40}]),
        ([text(2000), text(2000)], [text(2000), text(2001)]),
        ([text(1)], [text(0)]),
        ([row("a" * 100)], [row("a" * 101)]),
        ([row("a"), row("b")], [row("a"), row("a")]),
        ([row(*"abcde")], [row(*"abcdef")]),
        ([row("a", label="x" * 80)], [row("a", label="x" * 81)]),
        ([select(25)], [select(26)]),
    ],
)
def test_payload_limits_are_exact(most, too_much):
    check_message("", [], most, v2=True, files=0)
    with pytest.raises(ApiError, match="50035"):
        check_message("", [], too_much, v2=True, files=0)

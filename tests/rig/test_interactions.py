import discord
import pytest
from discord import ui

from tests.rig import Permission, Unanswered
from tests.rig.screens import file, panel, refused


async def test_a_command_brings_its_member_locale_permissions_and_resolved_user(client, guild, ann):
    guild.general.deny(Permission.ATTACH_FILES)
    boss = guild.member("Boss", moderator=True)
    command = ann.run(guild.general, "duel", opponent=boss)
    seen = await client.next()
    await seen.response.send_message(view=panel("Challenge"))

    assert (seen.user.display_name, seen.locale.value, seen.guild_locale.value) == ("Ann", "ja", "nl")
    assert not seen.permissions.manage_guild
    assert seen.app_permissions.send_messages and not seen.app_permissions.attach_files
    opponent = discord.app_commands.Namespace(seen, seen.data["resolved"], seen.data["options"]).opponent
    assert opponent.display_name == "Boss" and opponent.guild_permissions.manage_guild
    assert guild.general.messages == [(await command).message]
    assert command.message.text == "Challenge"
    assert command.sent_at < command.acknowledged_at == command.answered_at


async def test_a_command_tree_gets_subcommands_and_autocomplete(rig, client, guild, ann):
    tree = discord.app_commands.CommandTree(client)
    draft = discord.app_commands.Group(name="draft", description="Draft")
    tree.add_command(draft)

    @draft.command()
    async def start(interaction: discord.Interaction, match: str) -> None:
        await interaction.response.send_message(match)

    @start.autocomplete("match")
    async def complete(_, typed: str):
        return [discord.app_commands.Choice(name=f"{typed}an", value="1")]

    await tree.sync()

    assert [command.name for command in await tree.fetch_commands()] == ["draft"]
    assert rig.counters.command_syncs == 1
    assert (await ann.run(guild.general, "draft start", match="NED v JPN")).message.text == "NED v JPN"
    typing = await ann.autocomplete(guild.general, "draft start", match="Jap")
    assert typing.choices == [{"name": "Japan", "value": "1"}]
    for unknown in ("hand", "draft", "draft start"):
        with pytest.raises(LookupError):
            ann.run(guild.general, unknown)


async def test_a_press_updates_a_private_panel_and_costs_no_global_call(rig, client, guild, ann):
    command = ann.run(guild.general, "hand")
    await (await client.next()).response.send_message(view=panel("One"), ephemeral=True)
    hand = (await command).message
    with pytest.raises(LookupError):
        guild.member("Bob").press(hand, "Shoot")

    click = ann.press(hand, "Shoot")
    seen = await client.next()
    await seen.response.edit_message(view=panel("Two", picture="a.png"), attachments=[file("a.png")])
    assert (await click).message is hand and hand.text == "Two" and hand.has_picture
    await seen.edit_original_response(view=panel("Three"))

    assert (hand.text, ann.private, guild.general.messages) == ("Three", [hand], [])
    assert not rig.counters.global_calls


async def test_a_deferred_press_is_acknowledged_first_and_answered_by_the_edit(client, guild, general, ann):
    await general.send(view=panel("Board"))
    click = ann.press(guild.general.messages[0], "shoot")
    seen = await client.next()
    await seen.response.defer()
    assert (await click.acknowledged()).answered_at is None

    await seen.edit_original_response(view=panel("Goal"))
    assert (await click).message.text == "Goal"
    assert click.answered_at > click.acknowledged_at


async def test_the_first_follow_up_after_a_public_defer_is_public(client, guild, ann):
    command = ann.run(guild.general, "hand")
    seen = await client.next()
    await seen.response.defer()
    await seen.followup.send(view=panel("Leaked"), ephemeral=True)
    second = await seen.followup.send("Secret", ephemeral=True)
    await second.edit(content="Still secret")

    assert [message.text for message in guild.general.messages] == ["Leaked"]
    assert [message.text for message in ann.private] == ["Still secret"]
    await second.delete()
    await seen.delete_original_response()
    assert command.message.deleted and not ann.private and not guild.general.messages
    with refused(10008):
        await seen.edit_original_response(content="Gone")


async def test_selects_carry_values_and_members(client, guild, general, ann):
    cards = ui.Select(custom_id="card", options=[discord.SelectOption(label="Hyuga", value="9")])
    off = ui.Button(label="Pass", custom_id="pass", disabled=True)
    await general.send(view=panel("Pick", cards, ui.UserSelect(custom_id="who"), off))
    board = guild.general.messages[0]
    assert [(each.custom_id, each.options) for each in board.controls] == [
        ("card", (("Hyuga", "9"),)),
        ("who", ()),
    ]

    ann.press(board, "card", ["9"])
    assert (await client.next()).data["values"] == ["9"]
    ann.press(board, "who", [ann])
    assert (await client.next()).data["resolved"]["users"][str(ann.id)]["global_name"] == "Ann"
    with pytest.raises(ValueError, match="does not offer"):
        ann.press(board, "card", ["10"])


async def test_a_modal_is_filled_in_and_may_update_the_pressed_message(client, guild, general, ann):
    class Hope(ui.Modal, title="Your score"):
        score = ui.Label(text="Score", component=ui.TextInput())

        async def on_submit(self, interaction):
            await interaction.response.edit_message(view=panel(self.score.component.value))

    await general.send(view=panel("Lobby"))
    click = ann.press(guild.general.messages[0], "Shoot")
    await (await client.next()).response.send_modal(Hope())

    assert (await ann.submit(await click, {"Score": "3-1"})).message.text == "3-1"


@pytest.mark.parametrize("values", [None, ["not offered"]])
async def test_a_forged_id_reaches_a_dynamic_item(client, guild, general, ann, values):
    class Anything(ui.DynamicItem[ui.Item], template="x:.*"):
        @classmethod
        async def from_custom_id(cls, interaction, item, match):
            return cls(item)

        async def callback(self, interaction):
            await interaction.response.send_message(f"{self.custom_id} {interaction.data.get('values')}")

    client.add_dynamic_items(Anything)
    await general.send(view=panel("Board"))

    assert (await ann.forge(guild.general.messages[0], "x:-1", values)).message.text == f"x:-1 {values}"


async def test_a_late_acknowledgement_is_refused_and_counted(rig, client, guild, ann):
    rig.limits.acknowledge_within = 0.02
    command = ann.run(guild.general, "hand")
    seen = await client.next()
    with pytest.raises(Unanswered):
        await command
    with refused(10062):
        await seen.response.send_message("Late")
    assert (rig.counters.late_acknowledgements, guild.general.messages) == (1, [])


async def test_an_acknowledgement_whose_reply_was_lost_cannot_be_repeated(rig, client, guild, ann):
    rig.faults.drop("callback", after=True)
    ann.run(guild.general, "hand")
    seen = await client.next()
    with pytest.raises(Exception, match=r"disconnected|reset"):
        await seen.response.send_message("Once")
    with refused(40060):
        await seen.response.send_message("Twice")
    assert [message.text for message in guild.general.messages] == ["Once"]


async def test_a_token_works_from_the_acknowledgement_until_it_expires(rig, client, guild, ann):
    ann.run(guild.general, "hand")
    seen = await client.next()
    with refused(10015):
        await seen.followup.send("Early")
    await seen.response.send_message("Hello")
    rig.limits.token_life = 0
    with refused(50027):
        await seen.edit_original_response(content="Late")

    ann.run(guild.general, "hand")
    assert seen.token not in rig.interactions

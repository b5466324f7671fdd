import pytest


async def rename(world, person, name):
    await world.bot.http.edit_member(world.guild.id, person.id, nick=name)
    await world.env.settle()


def stored_names(world):
    return {name for (name,) in world.query("SELECT name FROM members")}


@pytest.mark.parametrize("command", ["leaderboard", "profile", "season"])
async def test_a_command_refreshes_a_stored_name_and_stores_nobody_new(world, past, text_alone, command):
    ann, bob, cas = map(world.person, ["Ann", "Bob", "Cas"])
    past.duel(bob, ann)
    past.start_season()
    past.duel(bob, ann)
    await rename(world, bob, "Robert")
    assert "Robert" in (await bob.command(command)).text
    await cas.command(command)
    assert stored_names(world) == {"Ann", "Robert"}


async def test_anothers_profile_is_shown_to_the_channel_under_their_new_name(world, past, text_alone):
    ann, bob = world.person("Ann"), world.person("Bob")
    past.duel(ann, bob)
    await rename(world, bob, "Robert")
    await ann.press((await ann.command("profile", member=bob)).message, "Show the channel")
    assert world.public[0].text.startswith("## Robert")


async def test_a_locked_database_leaves_the_old_name(world, past):
    ann, bob = world.person("Ann"), world.person("Bob")
    past.duel(ann, bob)
    await rename(world, bob, "Robert")
    past.connection.execute("BEGIN IMMEDIATE")
    text = (await bob.command("leaderboard")).text
    past.connection.execute("ROLLBACK")
    assert "Bob · **937**" in text

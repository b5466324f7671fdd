import sqlite3
from contextlib import closing

from tests.world.drafts import open_draft, play_draft
from tests.world.duels import start_duel

DAY = 86_400
NAME = "Zebedee Forgettable"


def dump(world):
    with closing(sqlite3.connect(world.database)) as connection:
        return "\n".join(connection.iterdump())


def bytes_on_disk(world):
    return b"".join(path.read_bytes() for path in world.database.parent.glob("dugout.db*"))


async def forget(person):
    question = (await person.command("forget-me")).message
    assert question.find("Forget me").is_danger
    return await person.press(question, "Forget me")


async def resigned_duel(world, winner, loser):
    duel = await start_duel(world, winner, loser, first_game=False)
    await duel.play(moves=4)
    await duel.resign(loser)


async def test_forget_me_leaves_no_id_or_name_in_any_server_or_byte(world):
    zeb, bob = world.person(NAME), world.person("Bob")
    await resigned_duel(world, zeb, bob)
    await play_draft(world, zeb, bob, result=(1, 0))
    await world.elsewhere(zeb).command("duel")
    preferences = (await zeb.command("preferences")).message
    await zeb.press(preferences, "Turn off")
    assert str(zeb.id) in dump(world) and NAME.encode() in bytes_on_disk(world)
    dm_channel = zeb.dms[0].channel_id

    assert "Done" in (await forget(zeb)).text
    await world.wait(5)

    for trace in (zeb.id, NAME, dm_channel):
        assert str(trace) not in dump(world)
    assert NAME.encode() not in bytes_on_disk(world)
    assert zeb.id.to_bytes(8, "big") not in bytes_on_disk(world)
    assert str(zeb.id) not in str(world.records())
    for command in ("leaderboard", "profile", "replay"):
        assert NAME not in (await bob.command(command)).text


async def test_others_keep_their_results(world):
    zeb, bob = world.person(NAME), world.person("Bob")
    await resigned_duel(world, bob, zeb)
    profile = (await bob.command("profile")).text
    await forget(zeb)
    assert (await bob.command("profile")).text == profile
    assert [record["winners"] for record in world.records()] == [["nankatsu"]]


async def test_games_under_way_go_on_without_the_forgotten(world):
    zeb, bob, cat = world.person(NAME), world.person("Bob"), world.person("Cat")
    duel = await start_duel(world, bob, zeb)
    await duel.play(moves=4)
    night = await open_draft(world, bob, zeb, cat)
    await night.start()
    await forget(zeb)
    dms = [message.text for message in zeb.dms]
    await world.wait(900)
    assert [record["game"] for record in world.records()] == ["duel", "draft"]
    assert "Former member" in duel.board.again().text
    assert [message.text for message in zeb.dms] == dms
    assert NAME not in dump(world)


async def test_declining_removes_nothing(world):
    zeb = world.person(NAME)
    await zeb.command("duel")
    await zeb.press((await zeb.command("forget-me")).message, "Keep my data")
    assert NAME in dump(world)


async def test_a_servers_data_goes_thirty_days_after_the_bot_is_removed(world):
    zeb, stays = world.person(NAME), world.elsewhere(name="Stays")
    await resigned_duel(world, zeb, world.person("Bob"))
    staying = await start_duel(world, stays)
    await staying.resign(stays)
    await resigned_duel(world, zeb, gone := world.person("Gone"))
    await forget(gone)
    await world.remove_bot()

    await world.restart(down_for=29 * DAY)
    await world.wait(700, beat=100)
    assert len(world.records()) == 3

    await world.restart(down_for=DAY)
    await world.wait(700, beat=100)
    assert [record["server"] for record in world.records()] == [str(stays.actor.guild.id)]
    assert str(world.guild.id) not in dump(world)
    assert NAME.encode() not in bytes_on_disk(world)


async def test_a_game_without_a_result_goes_after_thirty_days_with_the_names_it_needed(world):
    ann, zeb = world.person("Ann"), world.person(NAME)
    await resigned_duel(world, ann, world.person("Bob"))
    challenge = (await ann.command("duel", opponent=zeb)).message
    await zeb.press(challenge, "Decline")
    await (gone := world.person("Gone")).command("duel", opponent=ann)
    await forget(gone)
    assert world.query("SELECT * FROM forgotten")
    await world.restart(down_for=30 * DAY)
    await world.wait(700, beat=100)
    assert world.query("SELECT name FROM members ORDER BY name") == [("Ann",), ("Bob",)]
    assert not world.query("SELECT * FROM forgotten")
    assert world.query("SELECT status FROM games") == [("finished",)]
    assert world.query("SELECT * FROM places WHERE seat >= 0") == []
    assert (await zeb.forge(challenge, challenge.find("Accept").id)).is_refusal


async def test_forgetting_closes_their_panels_also_after_a_restart(world, ann, bob):
    duel = await start_duel(world, ann, bob)
    await duel.play(moves=2)
    await (await open_draft(world, ann, bob, match="Reds - Blues")).start()
    await world.restart()
    assert ann.dms
    await forget(ann)
    await world.wait(5)
    assert not [message for message in ann.dms if message.with_id(":move:|:resign:")]

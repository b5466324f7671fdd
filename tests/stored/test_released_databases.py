"""What a released version stored opens whole, and its games can be finished. Never edit a recording."""

import gzip
import json
import re
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from tests.feeds.loopback import written_match
from tests.world.drafts import Night
from tests.world.duels import sit_out_pauses

SNOWFLAKE = re.compile(r"(?<![\w.])\d{19}\b")
RECORDINGS = sorted(Path(__file__).parent.glob("format-*.json.gz"))


@pytest.fixture
def environment(feed):
    return {"DUGOUT_FEED": "espn", "DUGOUT_ESPN_URL": feed.espn_url, "DUGOUT_LEAGUES": "fifa.world"}


async def move_in(world, recording):
    """Puts the recording in the database's place, with this world's ids for its server and members."""
    await world.bot.close()
    world.database.unlink()
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(recording["sql"])
        [(guild_id, channel_id)] = connection.execute("SELECT DISTINCT guild_id, channel_id FROM games")
        members = connection.execute("SELECT member_id, name FROM members").fetchall()
    people = {name: world.person(name) for _, name in members}
    new_ids = {guild_id: world.guild.id, channel_id: world.channel.id}
    new_ids |= {member_id: people[name].id for member_id, name in members}

    def renumbered(text):
        return SNOWFLAKE.sub(lambda found: str(new_ids.get(int(found[0]), int(found[0]) - 10**17)), text)

    with closing(sqlite3.connect(world.database)) as connection:
        connection.executescript(renumbered(recording["sql"]))
        # No message of that Discord exists in this one, so the boards are posted again.
        connection.executescript("UPDATE places SET token = NULL; UPDATE games SET owed = status = 'open';")
    await world.restart(down_for=recording["at"] - world.now)
    await world.wait(5)
    return people, json.loads(renumbered(json.dumps(recording["records"])))


def test_there_is_a_recording():
    assert RECORDINGS


@pytest.mark.parametrize("path", RECORDINGS, ids=lambda path: path.name)
async def test_a_released_database_opens_whole_and_every_game_can_be_finished(world, feed, text_alone, path):
    recording = json.loads(gzip.decompress(path.read_bytes()))
    match = feed.add(written_match(datetime.fromisoformat(recording["kickoff"])))
    match.finish()
    people, records = await move_in(world, recording)
    ann = people["Ann"]
    for stored, exported in zip(records, world.records(), strict=False):
        assert stored.items() <= exported.items()
    assert len(world.records()) >= len(records) == 2
    assert "Bob" in (await ann.command("leaderboard")).text
    assert not (await ann.command("replay")).is_refusal

    panels = []
    for name, button in recording["buttons"]:
        answer = await people[name].forge(world.public[-1], button)
        assert not answer.is_refusal, answer.text
    # The challenge that was just accepted has no stored play to finish.
    accepted = recording["challenge"]
    await ann.forge(world.public[-1], f"g:{accepted}:give-up:0:")
    refereed = Night(world, ann, [ann], recording["refereed"])
    await refereed.report("final-whistle")

    for game_id, name in world.query(
        """SELECT game_id, name FROM seats JOIN members USING (member_id) JOIN games ON id = game_id
           WHERE active AND kind = 'duel' AND game_id != ?""",
        accepted,
    ):
        panels.append(
            (people[name], (await people[name].forge(world.public[-1], f"g:{game_id}:panel:0:")).message)
        )
    while moves := [(who, panel) for who, first in panels if (panel := first.again()).with_id(":move:")]:
        who, panel = moves[0]
        await who.press(panel, panel.with_id(":move:")[0])
        await sit_out_pauses(world)
    await world.wait(1500, beat=3)

    assert world.query("SELECT status, count(*) FROM games GROUP BY status") == [("finished", 11)]
    assert len(world.records()) == 11

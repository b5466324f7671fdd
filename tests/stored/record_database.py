"""Records a database with games at every stage, for all later versions to open and finish.

Run it once for each release that changes a stored format, and never overwrite an earlier recording:
    pytest tests/stored/record_database.py
"""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.store.schema import migrations
from tests.feeds.loopback import written_match
from tests.world.drafts import open_draft, play_draft
from tests.world.duels import duel_on, play_duel, start_duel


@pytest.fixture
def environment(feed):
    return {"DUGOUT_FEED": "espn", "DUGOUT_ESPN_URL": feed.espn_url, "DUGOUT_LEAGUES": "fifa.world"}


async def test_record(world, feed):
    target = Path(__file__).with_name(f"format-{len(migrations())}.json.gz")
    assert not target.exists(), f"{target.name} is a promise. Give the new recording another name."
    ann, bob, cy = people = [world.person(name) for name in ("Ann", "Bob", "Cy")]
    kickoff = datetime.fromtimestamp(world.now, UTC).replace(second=0, microsecond=0) + timedelta(minutes=4)
    match = feed.add(written_match(kickoff))
    await play_duel(world, ann, bob, first_game=False)
    await play_draft(world, *people)

    followed = await open_draft(world, *people, match="Nederland - Japan", spoiler_delay=60)
    assert f"<t:{kickoff.timestamp():.0f}" in followed.board.text
    await followed.start()
    await followed.draft()
    await world.wait(240)
    match.play_to(30)
    await world.wait(25)

    simulated = await open_draft(world, *people)
    await simulated.start()
    await simulated.draft()
    await world.wait(30)
    refereed = await open_draft(world, *people, match="Ajax - PSV")
    await refereed.start()
    await refereed.draft()
    for report in ("kick-off", "goal:home", "offside"):
        await refereed.report(report)
    picking = await open_draft(world, *people, *(world.person(f"Player {n}") for n in range(11)))
    await picking.start()
    for person in people:
        await picking.move(person)
    await open_draft(world, *people)

    duels = [
        await start_duel(world, ann, bob, first_game=False),
        await start_duel(world, bob, cy, pace="post", first_game=True),
        await start_duel(world, cy, level="easy", first_game=True),
    ]
    for duel, moves in zip(duels, (100, 70, 25), strict=True):
        await duel.play(moves=moves)
    challenge = duel_on(world, (await ann.command("duel", opponent=cy)).message, [ann, cy])
    buttons = [
        (duel.to_move()[0].name, duel.controls(duel.panel(duel.to_move()[0]), "move")[0].id) for duel in duels
    ]
    buttons.append((cy.name, challenge.board.find("Accept").id))

    await world.bot.close()
    with closing(sqlite3.connect(world.database)) as connection:
        pragmas = [
            f"PRAGMA {name} = {connection.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        recording = {
            "at": world.now,
            "kickoff": kickoff.isoformat(),
            "buttons": buttons,
            "refereed": refereed.id,
            "challenge": challenge.id,
            "records": world.records(),
            "sql": "\n".join([*connection.iterdump(), *pragmas]),
        }
    target.write_bytes(gzip.compress(json.dumps(recording).encode(), mtime=0))

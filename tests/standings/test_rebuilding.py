import json
import random
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from bot.store import standings
from bot.store.schema import APPLICATION_ID, migrations
from rules.draft.winning import Accuracy
from tests.standings.archive import DAY, HOUR, Archive, made_up_draft, made_up_duel, rebuild

ANN, BOB, CAS, DAN = range(11, 15)


def forget(connection, member_id, pseudonym):
    connection.execute("UPDATE seats SET member_id = ? WHERE member_id = ?", (pseudonym, member_id))
    connection.execute("DELETE FROM members WHERE member_id = ?", (member_id,))
    standings.forget(connection, member_id, pseudonym)


def any_result(chance, game):
    players = len(game.members)
    if game.kind == "duel":
        winners = chance.choice([(0,), (1,), (0, 1)])
        return made_up_duel(
            winners, learning=chance.random() < 0.15, computer=(players == 1 and "easy") or None
        )
    match = chance.choice([None, None, None, "a", "b"])
    accuracies = [chance.choice(list(Accuracy)).value for _ in range(players)]
    real = match is not None and chance.random() < 0.7
    return made_up_draft(accuracies, winners=[chance.randrange(players)], match=match, real=real)


def live_through(chance, archive, steps):
    """Games open and end in any order, and are corrected and voided, while the catching up lags."""
    members, playing, finished, pseudonyms = range(1, chance.randint(4, 6)), [], [], count(-1, -1)
    for _ in range(steps):
        archive.guild_id = chance.choice([1, 1, 1, 2])
        archive.now += chance.choices([0, HOUR, DAY, 5 * DAY], [60, 30, 4, 1])[0]
        happening = chance.choices(
            ["play", "correct", "void", "season", "forget", "work"], [70, 9, 9, 2, 4, 9]
        )
        match happening:
            case ["play"]:
                kind, players = chance.choice([("duel", 1), *[("duel", 2)] * 5, ("draft", 2), ("draft", 3)])
                playing.append(archive.open(kind, chance.sample(members, players)))
                if len(playing) > 3:
                    game = playing.pop(chance.randrange(len(playing)))
                    finished.append(archive.finish(game, any_result(chance, game)))
            case ["correct"] if finished:
                game = chance.choice(finished)
                archive.finish(game, any_result(chance, game))
            case ["void"] if finished:
                archive.void(chance.choice(finished))
            case ["season"]:
                archive.start_season()
            case ["forget"]:
                forget(archive.connection, chance.choice(members), next(pseudonyms))
            case ["work"]:
                standings.catch_up(archive.connection)


@pytest.mark.parametrize("seed", range(24))
def test_a_rebuild_gives_the_same_numbers_as_the_running_totals(archive, monkeypatch, seed):
    monkeypatch.setattr("bot.store.standings.recount.LINES_IN_A_BATCH", [1, 6, 100][seed % 3])
    live_through(random.Random(seed), archive, 130)
    archive.catch_up()
    running = archive.derived()
    assert all(running.values())
    for name in running:
        archive.connection.execute(f"DELETE FROM {name}")
    for guild_id in (1, 2):
        rebuild(archive.connection, guild_id)
    assert archive.derived() == running


def test_after_a_void_the_ratings_are_as_if_the_duel_was_never_played(archive):
    never = Archive(archive.connection, guild_id=2)
    mistake = archive.duel(BOB, ANN)
    for pair in [(ANN, BOB)] * 3 + [(BOB, CAS), (DAN, CAS)]:
        archive.duel(*pair)
        never.duel(*pair)
    assert archive.table() != never.table()
    archive.void(mistake)
    assert archive.table() == never.table()


def test_a_void_leaves_alone_the_games_that_it_cannot_affect(archive):
    mistake = archive.duel(ANN, BOB)
    for member_id in range(100, 300):
        archive.duel(member_id, member_id + 1)
    written = archive.connection.total_changes
    archive.void(mistake)
    assert archive.connection.total_changes - written < 30
    assert not standings.is_behind(archive.connection, 1)


def test_forgetting_a_member_leaves_no_trace_and_the_others_numbers_whole(archive):
    gone = 987_654_321
    for pair in [(gone, ANN), (ANN, BOB), (BOB, gone), (ANN, CAS), *[(gone, ANN)] * 3]:
        archive.duel(*pair)
    archive.draft({gone: "exact", ANN: "winner"})
    before = {one: (row.tier, row.score, row.record) for one, row in archive.table().items() if one != gone}
    forget(archive.connection, gone, -1)
    assert str(gone) not in "".join(archive.connection.iterdump())
    running = archive.derived()
    rebuild(archive.connection, 1)
    assert archive.derived() == running
    assert {one: (row.tier, row.score, row.record) for one, row in archive.table().items()} == before
    assert [row.rank for row in archive.table().values()] == [1, 2, 3]


def test_erasing_a_server_takes_all_of_its_standings_and_no_others(archive):
    archive.duel(ANN, BOB)
    kept = archive.derived()
    other = Archive(archive.connection, guild_id=2)
    other.start_season()
    other.duel(ANN, BOB)
    standings.erase_guild(archive.connection, 2)
    assert archive.derived() == kept
    left = archive.connection.execute("SELECT guild_id FROM entries UNION SELECT guild_id FROM seasons")
    assert left.fetchall() == [(1,)]


def test_one_damaged_result_is_reported_and_the_others_count(archive, caplog):
    damaged = archive.duel(ANN, BOB)
    archive.duel(CAS, DAN)
    archive.connection.execute("UPDATE results SET data = '{' WHERE game_id = ?", (damaged.id,))
    rebuild(archive.connection, 1)
    assert list(archive.table()) == [CAS, DAN]
    assert f"game {damaged.id} is damaged" in caplog.text


async def test_results_stored_before_there_were_standings_count(world):
    ann, bob = world.person("Ann"), world.person("Bob")
    await world.bot.close()
    world.database.unlink()
    with closing(sqlite3.connect(world.database)) as old, old:
        old.executescript(
            f"{migrations()[0]} PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1"
        )
        old.execute("INSERT INTO packs VALUES ('pack', '')")
        old.executemany(
            "INSERT INTO members (member_id, guild_id, name) VALUES (?, ?, ?)",
            [(one.id, world.guild.id, one.name) for one in (ann, bob)],
        )
        # More than one batch.
        for game_id, result in enumerate([made_up_duel()] * 70 + [made_up_draft(["exact", "miss"])], 1):
            game = game_id, result["game"], world.guild.id
            old.execute("INSERT INTO games VALUES (?, ?, ?, 1, 'pack', 'finished', 1, 0, 0, 0)", game)
            old.executemany(
                "INSERT INTO seats VALUES (?, ?, ?, 0)", [(game_id, 0, ann.id), (game_id, 1, bob.id)]
            )
            old.execute("INSERT INTO results VALUES (?1, ?3, ?2, 0, 0, ?4)", (*game, json.dumps(result)))
    await world.restart()
    await world.wait(2)
    text = (await ann.command("leaderboard")).text
    assert "70W 0D 0L" in text
    assert "8 pts" in text

"""A locked, newer or older database, and a damaged game."""

import sqlite3
from contextlib import closing

import pytest

from bot.duel import play
from bot.store import schema
from bot.store.errors import StoreError
from cogs.duel.presenter import DuelPresenter
from tests.faults.audit import query
from tests.world.duels import start_duel


def stored(world, duel):
    tables = ("parts", "events")
    return [world.query(f"SELECT * FROM {table} WHERE game_id = ?", duel.id) for table in tables]


async def test_with_the_database_locked_a_move_is_refused_and_works_afterwards(world, ann, bob):
    duel = await start_duel(world, ann, bob)
    [asked], before = duel.to_move(), stored(world, duel)
    panel = duel.panel(asked)
    move = duel.controls(panel, "move")[0]
    with closing(sqlite3.connect(world.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        answer = await asked.press(panel, move)
        assert "database is locked" in answer.text
        assert answer.message.controls == panel.controls
        assert "database is locked" in (await ann.command("draft start")).text
    assert stored(world, duel) == before
    assert not (await asked.press(answer.message, move)).is_refusal
    await duel.play(moves=5)


def bad_json(world, duel, monkeypatch):
    world.query("UPDATE parts SET data = '{' || data WHERE game_id = ? AND name = 'duel'", duel.id)
    return lambda: world.query(
        "UPDATE parts SET data = substr(data, 2) WHERE game_id = ? AND name = 'duel'", duel.id
    )


def cannot_move(world, duel, monkeypatch):
    return _break(monkeypatch, play, "_apply", lambda step, *_: step.game.id == duel.id)


def cannot_be_shown(world, duel, monkeypatch):
    return _break(monkeypatch, DuelPresenter, "screen", lambda _, game, request: game.game_id == duel.id)


def _break(monkeypatch, owner, name, strikes):
    whole = getattr(owner, name)

    def broken(*arguments):
        if strikes(*arguments):
            raise KeyError("a card that the pack lacks")
        return whole(*arguments)

    monkeypatch.setattr(owner, name, broken)
    return lambda: monkeypatch.setattr(owner, name, whole)


@pytest.mark.parametrize("damage", [bad_json, cannot_move, cannot_be_shown])
async def test_a_damaged_game_is_set_aside_and_reported_while_others_run(
    world, ann, bob, damage, logged_errors, monkeypatch
):
    damaged = await start_duel(world, ann, bob, first_game=False)
    await damaged.play(moves=4)
    healthy = await start_duel(world, ann, bob, pace="post")
    mend = damage(world, damaged, monkeypatch)
    await world.restart()
    await world.wait(70)
    before = stored(world, damaged)
    assert world.query("SELECT status FROM games ORDER BY id") == [("damaged",), ("open",)]
    assert len([message for message in world.public if f"{damaged.id}" in message.text]) == 1
    assert f"Game {damaged.id} is damaged" in logged_errors[-1].getMessage()
    logged_errors.clear()
    assert "damaged" in (await ann.forge(damaged.board, f"g:{damaged.id}:panel:0:")).text
    await healthy.play(moves=5)
    await world.wait(3600, beat=60)
    assert stored(world, damaged) == before

    mend()
    moves = len(before[1])
    await world.restart()
    await world.wait(60)
    assert len(stored(world, damaged)[1]) == moves, "the pause is not counted against the coach"
    await damaged.play(moves=5)


def test_a_newer_database_is_refused_untouched(tmp_path):
    path = tmp_path / "dugout.db"
    schema.connect_to_write(path).close()
    query(path, "PRAGMA user_version = 9999")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Dugout"):
        schema.connect_to_write(path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (before, [path])


@pytest.mark.parametrize("ending", ["", "NOT SQL;"])
def test_a_migration_backs_up_first_and_is_all_or_nothing(tmp_path, monkeypatch, ending):
    path, version = tmp_path / "dugout.db", len(schema.migrations())
    schema.connect_to_write(path).close()
    query(path, "INSERT INTO guilds (guild_id) VALUES (7)")
    later = (*schema.migrations(), f"DELETE FROM guilds; {ending}")
    monkeypatch.setattr(schema, "migrations", lambda: later)

    def contents(database):
        return query(database, "PRAGMA user_version") + query(database, "SELECT guild_id FROM guilds")

    if ending:
        with pytest.raises(StoreError, match="Cannot prepare"):
            schema.connect_to_write(path)
    else:
        schema.connect_to_write(path).close()
    assert contents(tmp_path / f"dugout.db.format-{version}.bak") == [(version,), (7,)]
    assert contents(path) == ([(version,), (7,)] if ending else [(version + 1,)])

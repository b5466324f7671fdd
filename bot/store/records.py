"""Finished games as the records that `dugout export` prints."""

import sqlite3
from collections.abc import Iterator
from datetime import UTC, datetime

from bot.store.games import load_events, load_members
from rules import draft, duel
from rules.game import Json


def finished_records(connection: sqlite3.Connection) -> Iterator[Json]:
    """The record of every game with a result that stands, in the order in which they ended."""
    rows = connection.execute(
        "SELECT game_id, guild_id, kind, ended_at FROM results WHERE NOT voided ORDER BY ended_at, game_id"
    )
    for game_id, guild_id, kind, ended_at in rows:
        yield _record(connection, game_id, kind) | {
            "id": str(game_id),
            "server": str(guild_id),
            "ended_at": datetime.fromtimestamp(ended_at, UTC).isoformat(timespec="seconds"),
        }


def _record(connection: sqlite3.Connection, game_id: int, kind: str) -> Json:
    events = load_events(connection, game_id)
    ids = {
        seat: str(member.id) if member.id > 0 else f"forgotten-{seat}"
        for seat, member in load_members(connection, game_id).items()
    }
    if kind == "draft":
        return draft.record(events, ids.__getitem__)
    return duel.record(events) | {"coaches": {"nankatsu": ids.get(0), "toho": ids.get(1)}}

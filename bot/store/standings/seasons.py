"""Seasons. A game belongs to the one in which it ended."""

import sqlite3
from typing import NamedTuple

FIRST_SEASON = 1


class Season(NamedTuple):
    number: int = FIRST_SEASON
    name: str | None = None
    """As a moderator typed it. The first season has none, and no start."""
    started_at: float | None = None


def current_season(connection: sqlite3.Connection, guild_id: int) -> Season:
    return latest_seasons(connection, guild_id, 1)[0]


def latest_seasons(connection: sqlite3.Connection, guild_id: int, limit: int, skip: int = 0) -> list[Season]:
    """The newest first."""
    rows = connection.execute(
        """SELECT season, name, started_at FROM seasons WHERE guild_id = ?
           UNION ALL SELECT ?, NULL, NULL ORDER BY 1 DESC LIMIT ? OFFSET ?""",
        (guild_id, FIRST_SEASON, limit, skip),
    )
    return list(map(Season._make, rows))


def season_names(connection: sqlite3.Connection, guild_id: int) -> list[str]:
    return [
        name for (name,) in connection.execute("SELECT name FROM seasons WHERE guild_id = ?", (guild_id,))
    ]


def start_season(connection: sqlite3.Connection, guild_id: int, season: Season) -> bool:
    """Gives False unless its number is the next one, so that a doubled press starts one season."""
    if season.number != current_season(connection, guild_id).number + 1:
        return False
    connection.execute("INSERT INTO seasons VALUES (?, ?, ?, ?)", (guild_id, *season))
    return True

"""Erases a member's data, a server's data and old leftovers. docs/privacy.md states the periods."""

import sqlite3
from collections.abc import Collection

from bot.store import guilds, standings
from bot.store.competitions import imports, predictors
from rules.durations import DAY
from rules.game import Seat

DAYS_AFTER_REMOVAL = 30
DAYS_WITHOUT_RESULT = 30
DAYS_FOR_PRIVATE_PLACES = 1
_GAMES_ERASED_AT_ONCE = 50


def forget_member(connection: sqlite3.Connection, member_id: int) -> list[tuple[int, Seat, bool]]:
    """Put a number that names nobody in the member's place, so that others' results stay whole.

    Gives each game and seat that they had, and whether they were still playing in it.
    """
    seats = connection.execute(
        "SELECT game_id, seat, active FROM seats WHERE member_id = ?", (member_id,)
    ).fetchall()
    [(lowest,)] = connection.execute("SELECT min(member_id) FROM seats")
    pseudonym = min(lowest or 0, 0) - 1
    connection.execute("UPDATE seats SET member_id = ? WHERE member_id = ?", (pseudonym, member_id))
    connection.executemany("DELETE FROM places WHERE game_id = ? AND seat = ?", [seat[:2] for seat in seats])
    imports.forget(connection, member_id)
    connection.execute("DELETE FROM members WHERE member_id = ?", (member_id,))
    connection.execute("DELETE FROM member_settings WHERE member_id = ?", (member_id,))
    connection.execute("DELETE FROM open_duel_alerts WHERE member_id = ?", (member_id,))
    connection.executemany(
        """UPDATE parts SET data = json_remove(data, '$.coaches[' || ?2 || '].quiet')
           WHERE game_id = ?1 AND name = 'fixture' AND ?2 >= 0""",
        [seat[:2] for seat in seats],
    )
    guilds.forget_thread_manager(connection, member_id)
    standings.forget(connection, member_id, pseudonym)
    predictors.forget(connection, member_id, [seat[0] for seat in seats])
    return seats


def note_removal(connection: sqlite3.Connection, guild_id: int, moment: float | None) -> None:
    """Note when the bot was removed from a server, or with no moment that it is back."""
    connection.execute("UPDATE guilds SET left_at = ? WHERE guild_id = ?", (moment, guild_id))


def note_guilds(connection: sqlite3.Connection, present: Collection[int], moment: float) -> list[int]:
    """Catch up with the removals and returns that happened while the bot was off. Gives the removals."""
    removals = []
    for guild_id, left_at in connection.execute("SELECT guild_id, left_at FROM guilds").fetchall():
        if guild_id in present and left_at is not None:
            note_removal(connection, guild_id, None)
        elif guild_id not in present and left_at is None:
            note_removal(connection, guild_id, moment)
            removals.append(guild_id)
    return removals


def guilds_to_erase(connection: sqlite3.Connection, moment: float) -> list[int]:
    rows = connection.execute(
        "SELECT guild_id FROM guilds WHERE left_at <= ?", (moment - DAYS_AFTER_REMOVAL * DAY,)
    )
    return [guild_id for (guild_id,) in rows]


def erase_some_of_guild(connection: sqlite3.Connection, guild_id: int) -> bool:
    """Erase a few of its games, so that other servers' moves do not wait. Gives whether more is left."""
    erased = connection.execute(
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE guild_id = ? LIMIT ?)",
        (guild_id, _GAMES_ERASED_AT_ONCE),
    )
    if erased.rowcount == _GAMES_ERASED_AT_ONCE:
        return True
    standings.erase_guild(connection, guild_id)
    connection.execute("DELETE FROM members WHERE guild_id = ?", (guild_id,))
    connection.execute("DELETE FROM guilds WHERE guild_id = ?", (guild_id,))
    return False


def erase_leftovers(connection: sqlite3.Connection, moment: float) -> None:
    """Games without a result, the names that only they needed, and the whereabouts of ended games' panels."""
    dropped = "SELECT id FROM games WHERE status = 'dropped' AND ended_at <= :long_ago"
    limits = {
        "long_ago": moment - DAYS_WITHOUT_RESULT * DAY,
        "yesterday": moment - DAYS_FOR_PRIVATE_PLACES * DAY,
    }
    members = connection.execute(
        f"SELECT DISTINCT member_id, guild_id FROM seats JOIN games ON id = game_id WHERE id IN ({dropped})",
        limits,
    ).fetchall()
    connection.execute(f"DELETE FROM games WHERE id IN ({dropped})", limits)
    for table in ("members", "forgotten"):
        connection.executemany(
            f"""DELETE FROM {table} WHERE member_id = ?1 AND guild_id = ?2 AND NOT EXISTS
                (SELECT 1 FROM seats JOIN games ON id = game_id WHERE member_id = ?1 AND guild_id = ?2)
                AND NOT EXISTS (SELECT 1 FROM member_settings
                                WHERE member_id = ?1 AND json_extract(settings, '$.open_duels'))
                AND NOT EXISTS (SELECT 1 FROM predictors WHERE member_id = ?1 AND guild_id = ?2)""",
            members,
        )
    imports.erase_old_previews(connection, moment)
    connection.execute("DELETE FROM open_duel_alerts WHERE told_at <= :yesterday", limits)
    connection.execute(
        """DELETE FROM places
           WHERE seat != -1 AND (SELECT ended_at FROM games WHERE id = game_id) <= :yesterday""",
        limits,
    )

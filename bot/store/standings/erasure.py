"""Taking a member or a server out of the standings."""

import sqlite3

from bot.store.standings.seasons import current_season


def forget(connection: sqlite3.Connection, member_id: int, pseudonym: int) -> None:
    """Put the negative id that `seats` gets in place of the member's. Everyone's figures stay the same."""
    ids = (member_id, pseudonym)
    connection.execute(
        """UPDATE lines SET opponent_id = ?2 WHERE +opponent_id = ?1
           AND number IN (SELECT number FROM lines WHERE member_id = ?1 AND opponent_id NOT NULL)""",
        ids,
    )
    connection.execute(
        """UPDATE rivals SET opponent_id = ?2 WHERE opponent_id = ?1
           AND (member_id, guild_id) IN (SELECT opponent_id, guild_id FROM rivals WHERE member_id = ?1)""",
        ids,
    )
    for table in ("lines", "totals", "rivals"):
        connection.execute(f"UPDATE {table} SET member_id = ?2 WHERE member_id = ?1", ids)
    _note_when(connection, pseudonym)


def _note_when(connection: sqlite3.Connection, pseudonym: int) -> None:
    guilds = connection.execute(
        "SELECT guild_id FROM seats JOIN games ON id = game_id WHERE member_id = ?", (pseudonym,)
    )
    for (guild_id,) in set(guilds):
        connection.execute(
            """INSERT OR REPLACE INTO forgotten
               SELECT ?1, ?2, coalesce(max(number), 0), ?3 FROM entries WHERE guild_id = ?2""",
            (pseudonym, guild_id, current_season(connection, guild_id).number),
        )


def erase_guild(connection: sqlite3.Connection, guild_id: int) -> None:
    clear_derived(connection, guild_id)
    for table in ("entries", "seasons", "forgotten"):
        connection.execute(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))


def clear_derived(connection: sqlite3.Connection, guild_id: int) -> None:
    for statement in (
        "DELETE FROM lines WHERE number IN (SELECT number FROM entries WHERE guild_id = ?1)",
        """DELETE FROM rivals WHERE guild_id = ?1
           AND member_id IN (SELECT member_id FROM totals WHERE guild_id = ?1)""",
        "DELETE FROM rungs WHERE guild_id = ?1",
        "DELETE FROM totals WHERE guild_id = ?1",
    ):
        connection.execute(statement, (guild_id,))

"""Each member's DM channel, so that it is opened only once: Discord limits how fast a bot opens them."""

import sqlite3


def channel_of(connection: sqlite3.Connection, member_id: int) -> int | None:
    row = connection.execute(
        "SELECT channel_id FROM dm_channels WHERE member_id = ?", (member_id,)
    ).fetchone()
    return int(row[0]) if row else None


def save_channel(connection: sqlite3.Connection, member_id: int, channel_id: int) -> None:
    """Store it, unless the member was forgotten while it was being opened."""
    connection.execute(
        "INSERT OR REPLACE INTO dm_channels SELECT member_id, ? FROM members WHERE member_id = ? LIMIT 1",
        (channel_id, member_id),
    )


def forget_channel(connection: sqlite3.Connection, member_id: int) -> None:
    connection.execute("DELETE FROM dm_channels WHERE member_id = ?", (member_id,))

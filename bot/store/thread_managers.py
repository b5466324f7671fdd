"""Who turned on a server's threads, kept until they have been told once that a thread was refused."""

import sqlite3

NOBODY = 0
"""Stands for a manager who has asked to be forgotten."""


def note(connection: sqlite3.Connection, guild_id: int, member_id: int | None) -> None:
    """Note who turned threads on, or with no member that they were turned off."""
    connection.execute("UPDATE guilds SET thread_manager = ? WHERE guild_id = ?", (member_id, guild_id))


def take(connection: sqlite3.Connection, guild_id: int) -> int | None:
    """The manager to tell. None if one has been told already."""
    row = connection.execute("SELECT thread_manager FROM guilds WHERE guild_id = ?", (guild_id,)).fetchone()
    note(connection, guild_id, None)
    return None if row is None or row[0] is None else int(row[0])


def forget(connection: sqlite3.Connection, member_id: int) -> None:
    connection.execute("UPDATE guilds SET thread_manager = ? WHERE thread_manager = ?", (NOBODY, member_id))

"""Members' names and languages, kept so that a board or a leaderboard can name those who are away."""

import sqlite3
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    """Negative for someone who asked to be forgotten."""
    name: str | None
    """As the member typed it, so not yet safe to show. None for someone forgotten."""
    language: str | None = None
    """None until they have used the bot themselves."""


def save_member(connection: sqlite3.Connection, guild_id: int, member: Member) -> None:
    if member.name is None:
        return
    connection.execute(
        """INSERT INTO members (member_id, guild_id, name, language) VALUES (?, ?, ?, ?)
           ON CONFLICT DO UPDATE
           SET name = excluded.name, language = coalesce(excluded.language, language)""",
        (member.id, guild_id, member.name, member.language),
    )


def has_another_name(connection: sqlite3.Connection, guild_id: int, member: Member) -> bool:
    """False for someone who is not stored."""
    found = connection.execute(
        "SELECT 1 FROM members WHERE member_id = ? AND guild_id = ? AND name != ?",
        (member.id, guild_id, member.name),
    )
    return found.fetchone() is not None


def rename_member(connection: sqlite3.Connection, guild_id: int, member: Member) -> None:
    """Never stores anyone new."""
    connection.execute(
        "UPDATE members SET name = ? WHERE member_id = ? AND guild_id = ?", (member.name, member.id, guild_id)
    )

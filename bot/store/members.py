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

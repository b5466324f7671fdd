"""Members' names and languages, kept so that a board or a leaderboard can name those who are away."""

import sqlite3
from dataclasses import dataclass, field, replace

from bot.store.similar_names import likeness_of, own_number

SEATS_OF_A_MEMBER = """(SELECT game_id, seat FROM seats WHERE member_id = ?1 AND active = 1
    UNION ALL SELECT game_id, seat FROM seats WHERE member_id = ?1 AND active = 0)"""
"""A member's seats, as SQL to put after FROM. The query's first parameter is the member's id.

An index gives each half in order of game, so a query that selects `game_id` and orders by it needs no sort.
"""


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    """Negative for someone who asked to be forgotten."""
    name: str | None
    """As the member typed it, so not yet safe to show. None for someone forgotten."""
    language: str | None = None
    """None until they have used the bot themselves."""
    number: int | None = field(default=None, compare=False)
    """Their own among the server's members whose names look alike. Only the store gives one."""


def save_member(connection: sqlite3.Connection, guild_id: int, member: Member, wanted: int = 0) -> Member:
    """Store the name and the language. Gives the member with their number, the wanted one if it is free."""
    if member.name is None:
        return member
    likeness = likeness_of(member.name)
    number = _number_for(connection, guild_id, member.id, likeness, wanted or own_number(member.name))
    connection.execute(
        """INSERT INTO members (member_id, guild_id, name, language, likeness, number)
           VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (member_id, guild_id) DO UPDATE
           SET name = excluded.name, language = coalesce(excluded.language, language),
               likeness = excluded.likeness, number = excluded.number""",
        (member.id, guild_id, member.name, member.language, likeness, number),
    )
    return replace(member, number=number)


def _number_for(
    connection: sqlite3.Connection, guild_id: int, member_id: int, likeness: str, wanted: int
) -> int:
    """The wanted number if nobody else has it; else the one that they have; else the next."""
    alike = "FROM members WHERE likeness = ?1 AND guild_id = ?2"
    [(is_taken, kept, highest)] = connection.execute(
        f"""SELECT (SELECT 1 {alike} AND number = ?4 AND member_id != ?3),
                   (SELECT number {alike} AND member_id = ?3), (SELECT max(number) {alike})""",
        (likeness, guild_id, member_id, wanted),
    )
    return int(kept or highest + 1) if is_taken else wanted


def number_unnumbered(connection: sqlite3.Connection) -> None:
    """Compare the names that a migration left without a likeness. A member keeps their number if they can."""
    rows = connection.execute("SELECT guild_id, member_id, name, number FROM members WHERE likeness IS NULL")
    for guild_id, member_id, name, number in sorted(rows):
        save_member(connection, guild_id, Member(member_id, name), number or 0)


def stored_member(connection: sqlite3.Connection, guild_id: int, member_id: int) -> Member | None:
    row = connection.execute(
        "SELECT name, language, number FROM members WHERE member_id = ? AND guild_id = ?",
        (member_id, guild_id),
    ).fetchone()
    return Member(member_id, *row) if row else None


def rename_member(connection: sqlite3.Connection, guild_id: int, member: Member) -> Member:
    """As `save_member`, but never stores anyone new."""
    is_stored = stored_member(connection, guild_id, member.id) is not None
    return save_member(connection, guild_id, replace(member, language=None)) if is_stored else member

"""The members who take part in a server's competitions: their reminders, and forgetting them."""

import sqlite3
from collections.abc import Collection, Iterable
from typing import NamedTuple

from bot.store import matches
from bot.store.competitions.competitions import Competition
from bot.store.json_lists import IN_LIST, json_list
from bot.store.members import Member, save_member

_TABLES_WITH_MEMBERS = (
    *("earlier_predictions", "jokers", "draft_entries", "question_answers", "awards"),
    *("month_winners", "predictors", "reminders_sent", "role_holders"),
)
_LARGE_TABLES_WITH_MEMBERS = {
    "batched_predictions": "batch IN (SELECT id / 16 FROM fixtures)",
    "round_tables": "competition_id IN (SELECT id FROM competitions)",
    "round_points": "competition_id IN (SELECT id FROM competitions)",
    "competition_points": "competition_id IN (SELECT id FROM competitions) AND round IN ('', '*')",
}
"""Each with a condition that holds for all its rows, and that lets SQLite skip to one member's."""


class Wishes(NamedTuple):
    reminded: bool = False
    plays_live: bool = False
    """Whether they are called when the cards of a draft that they joined are dealt."""


def enter(connection: sqlite3.Connection, guild_id: int, member: Member) -> None:
    """Store the member's name, and that they take part."""
    save_member(connection, guild_id, member)
    add(connection, guild_id, [member.id])


def add(connection: sqlite3.Connection, guild_id: int, member_ids: Iterable[int]) -> None:
    """Note that these members take part. `mark` lets a restore tell a new row from one that was erased."""
    connection.executemany(
        "INSERT OR IGNORE INTO predictors (guild_id, member_id, mark) VALUES (?, ?, random())",
        [(guild_id, member_id) for member_id in member_ids],
    )


def names(connection: sqlite3.Connection, competition: Competition, ids: Iterable[int]) -> dict[int, Member]:
    """The members with these ids. A negative id is an imported name, which is the reason of its award."""
    found = {one: Member(one, None) for one in ids}
    rows = connection.execute(
        """SELECT member_id, name, language, number FROM json_each(?1) CROSS JOIN members
           ON member_id = value AND guild_id = ?2 UNION ALL
           SELECT member_id, reason, NULL, NULL FROM json_each(?1) CROSS JOIN awards
           ON value < 0 AND member_id = value AND competition_id = ?3""",
        (json_list(found), competition.guild_id, competition.id),
    )
    return found | {row[0]: Member(*row) for row in rows}


def wishes_of(connection: sqlite3.Connection, guild_id: int, member_id: int) -> Wishes | None:
    """None for someone who has never taken part in this server."""
    row = connection.execute(
        "SELECT reminded, plays_live FROM predictors WHERE guild_id = ? AND member_id = ?",
        (guild_id, member_id),
    ).fetchone()
    return Wishes(bool(row[0]), bool(row[1])) if row else None


def save_wishes(connection: sqlite3.Connection, guild_id: int, member: Member, wishes: Wishes) -> None:
    enter(connection, guild_id, member)
    connection.execute(
        "UPDATE predictors SET reminded = ?, plays_live = ? WHERE guild_id = ? AND member_id = ?",
        (*wishes, guild_id, member.id),
    )


def to_remind(
    connection: sqlite3.Connection, competition: Competition, name: str, fixture_ids: Collection[int]
) -> list[Member]:
    """Those who asked for reminders, had none this round, and miss one of these matches.

    A match that an older running competition counts too is left to that one.
    """
    rows = connection.execute(
        """SELECT member_id FROM predictors r INDEXED BY predictors_to_remind WHERE guild_id = ?1 AND reminded
           AND NOT EXISTS (SELECT 1 FROM reminders_sent s
                           WHERE competition_id = ?2 AND round = ?3 AND s.member_id = r.member_id)
           AND EXISTS (SELECT 1 FROM json_each(?4) j
               WHERE NOT EXISTS (SELECT 1 FROM predictions p
                                 WHERE fixture_id = j.value AND p.member_id = r.member_id)
               AND NOT EXISTS (SELECT 1 FROM competition_fixtures JOIN games g ON g.id = competition_id
                               WHERE fixture_id = j.value AND g.id < ?2 AND counts AND g.status = 'open'))""",
        (competition.guild_id, competition.id, name, json_list(fixture_ids)),
    )
    return list(names(connection, competition, [one for (one,) in rows]).values())


def note_reminded(
    connection: sqlite3.Connection, competition_id: int, name: str, members: Collection[Member]
) -> None:
    connection.executemany(
        "INSERT OR IGNORE INTO reminders_sent VALUES (?, ?, ?)",
        [(competition_id, name, one.id) for one in members],
    )


def reminded(connection: sqlite3.Connection, competition_id: int, name: str) -> list[int]:
    rows = connection.execute(
        "SELECT member_id FROM reminders_sent WHERE competition_id = ? AND round = ?", (competition_id, name)
    )
    return [member_id for (member_id,) in rows]


def forget(connection: sqlite3.Connection, member_id: int, seated_in: Collection[int]) -> None:
    """Take the member out of every competition, whose messages then follow. Others' points stay the same.

    A competition that has ended is woken only if it has a message to update, or if the member had a seat
    in it, as a champion has.
    """
    theirs = connection.execute(
        f"""SELECT id FROM competitions c CROSS JOIN games USING (id)
           WHERE c.guild_id IN (SELECT guild_id FROM predictors WHERE member_id = ?)
           AND (status = 'open' OR EXISTS (SELECT 1 FROM places WHERE game_id = c.id)
                OR EXISTS (SELECT 1 FROM letters WHERE game_id = c.id)
                OR c.id {IN_LIST})""",
        (member_id, json_list(seated_in)),
    )
    for (competition_id,) in theirs.fetchall():
        connection.execute("UPDATE competitions SET names_changed = 1 WHERE id = ?", (competition_id,))
        matches.wake(connection, competition_id)
    for table in _TABLES_WITH_MEMBERS:
        connection.execute(f"DELETE FROM {table} WHERE member_id = ?", (member_id,))
    for table, all_rows in _LARGE_TABLES_WITH_MEMBERS.items():
        connection.execute(f"DELETE FROM {table} WHERE {all_rows} AND member_id = ?", (member_id,))


def note_names_shown(connection: sqlite3.Connection, competition_id: int) -> None:
    connection.execute("UPDATE competitions SET names_changed = 0 WHERE id = ?", (competition_id,))

"""A coach's opponents, counted so that being forgotten and coming back makes no new one.

An erasure bears only on the results entered after it, so it changes no figure, now or in a rebuild.
"""

import sqlite3

from bot.store.standings.lines import Entry
from rules.standings.identities import Stay, fewest_people
from rules.standings.scoring import Table, week_of


def people_met(
    connection: sqlite3.Connection, entry: Entry, member_id: int, opponent_id: int, season: int
) -> int:
    """Count the season's rated opponents, with this one. It reads every duel: for a provisional coach."""
    rows = connection.execute(
        """SELECT opponent_id FROM lines INDEXED BY lines_by_member
           WHERE member_id = ? AND guild_id = ? AND table_name = ? AND season >= ?
           AND number < ? AND uncounted IS NULL""",
        (member_id, entry.guild_id, Table.DUEL, season, entry.number),
    )
    met = {opponent_id, *(one for (one,) in rows)}
    if min(met) > 0:
        return len(met)
    return fewest_people(_stay(connection, entry.guild_id, one) for one in met)


def duels_with_former_selves(
    connection: sqlite3.Connection, entry: Entry, member_id: int, opponent_id: int
) -> int:
    """The coach's rated duels this week against those who were forgotten before this opponent arrived."""
    rows = connection.execute(
        """SELECT ended_at, last_entry FROM lines l INDEXED BY lines_by_pair
           CROSS JOIN forgotten f ON f.guild_id = l.guild_id AND f.member_id = opponent_id
           WHERE l.member_id = ? AND l.guild_id = ? AND opponent_id < 0 AND opponent_id != ?
           AND uncounted IS NULL AND number < ?""",
        (member_id, entry.guild_id, opponent_id, entry.number),
    )
    departures = [last for ended_at, last in rows if week_of(ended_at) == week_of(entry.ended_at)]
    if not departures:
        return 0
    arrival = _stay(connection, entry.guild_id, opponent_id).first
    return sum(last < arrival for last in departures)


def _stay(connection: sqlite3.Connection, guild_id: int, member_id: int) -> Stay:
    # From seats and not from lines, so that no void can move it.
    [(first,)] = connection.execute(
        """SELECT min(number) FROM seats CROSS JOIN entries USING (game_id)
           WHERE member_id = ? AND guild_id = ?""",
        (member_id, guild_id),
    )
    last = connection.execute(
        "SELECT last_entry FROM forgotten WHERE member_id = ? AND guild_id = ?", (member_id, guild_id)
    )
    return Stay(first, *last.fetchone() or ())

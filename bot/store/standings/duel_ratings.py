"""Works out the ratings after a duel, and whether it is rated at all.

Each line follows from the two coaches' previous lines, and the pair's rated duels. A member who was
forgotten and came back must not count as a new opponent. That rule affects only results after the erasure.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.store.standings.result_lines import (
    ALL_TIME,
    ResultKey,
    ResultLine,
    lines_after,
    lines_before,
    select_lines,
)
from rules.game import Seat
from rules.standings.ratings import Skill, rate
from rules.standings.results import DuelResult
from rules.standings.scoring import (
    RATED_DUELS_A_WEEK,
    Stay,
    Table,
    Uncounted,
    Verdict,
    fewest_people,
    week_of,
)

_SEATS = (0, 1)


def work_out(
    connection: sqlite3.Connection, entry: ResultKey, result: DuelResult, members: Mapping[Seat, int]
) -> list[ResultLine]:
    if result.computer:
        return [
            ResultLine(seat, member_id, *entry, Table.COMPUTER, _verdict(result, seat), Uncounted.COMPUTER)
            for seat, member_id in members.items()
            if seat != result.computer.seat
        ]
    earlier = [
        next(iter(lines_before(connection, entry, members[seat], Table.DUEL, 1)), None) for seat in _SEATS
    ]
    meetings = _last_rated_meetings(connection, entry, members[0], members[1])
    uncounted = _why_unrated(connection, entry, result, members, meetings)

    def skills_after(season: int) -> Sequence[Skill]:
        one, other = (_skill(line, season) for line in earlier)
        if uncounted:
            return one, other
        have_met = any(season in (ALL_TIME, meeting.season) for meeting in meetings)
        after = list(rate(one, other, _verdict(result, 0), first_meeting=not have_met))
        for seat, before in zip(_SEATS, (one, other), strict=True):
            if not have_met and before.opponents_to_meet:
                people = _people_met(connection, entry, members[seat], members[1 - seat], season)
                after[seat] = after[seat]._replace(opponents=people)
        return after

    lines = []
    for seat, before, all_time, this_season in zip(
        _SEATS, earlier, skills_after(ALL_TIME), skills_after(entry.season), strict=True
    ):
        verdict = _verdict(result, seat)
        streak = (before.streak if before else 0) + 1 if verdict is Verdict.WON else 0
        lines.append(
            ResultLine(
                seat,
                members[seat],
                *entry,
                Table.DUEL,
                verdict,
                uncounted,
                gain=this_season.rating - _skill(before, entry.season).rating,
                opponent_id=members[1 - seat],
                streak=streak,
                best_streak=max(streak, before.best_streak if before else 0),
                mu=all_time.mu,
                sigma=all_time.sigma,
                opponents=all_time.opponents,
                season_mu=this_season.mu,
                season_sigma=this_season.sigma,
                season_opponents=this_season.opponents,
            )
        )
    return lines


def affected(
    connection: sqlite3.Connection, old: Iterable[ResultLine], new: Iterable[ResultLine]
) -> Iterator[ResultLine]:
    """The lines that may change now that these have."""
    for line in {line.member_id: line for line in (*old, *new) if line.table_name == Table.DUEL}.values():
        yield from lines_after(connection, line, 1)


def _last_rated_meetings(
    connection: sqlite3.Connection, entry: ResultKey, member_id: int, opponent_id: int
) -> list[ResultLine]:
    return select_lines(
        connection,
        """INDEXED BY lines_by_pair
           WHERE member_id = ? AND guild_id = ? AND opponent_id = ? AND uncounted IS NULL AND number < ?
           ORDER BY number DESC LIMIT ?""",
        *(member_id, entry.guild_id, opponent_id, entry.number, RATED_DUELS_A_WEEK),
    )


def _why_unrated(
    connection: sqlite3.Connection,
    entry: ResultKey,
    result: DuelResult,
    members: Mapping[Seat, int],
    meetings: Iterable[ResultLine],
) -> Uncounted | None:
    if result.learning:
        return Uncounted.LEARNING
    this_week = sum(week_of(meeting.ended_at) == week_of(entry.ended_at) for meeting in meetings)
    if this_week >= RATED_DUELS_A_WEEK:
        return Uncounted.PAIR_LIMIT
    this_week += max(
        _duels_with_former_selves(connection, entry, members[seat], members[1 - seat]) for seat in _SEATS
    )
    return Uncounted.FORMER_MEMBER if this_week >= RATED_DUELS_A_WEEK else None


def _skill(line: ResultLine | None, season: int) -> Skill:
    return line.skill_in(season) if line else Skill()


def _verdict(result: DuelResult, seat: Seat) -> Verdict:
    if len(result.winners) != 1:
        return Verdict.DRAWN
    return Verdict.WON if seat in result.winners else Verdict.LOST


def _people_met(
    connection: sqlite3.Connection, entry: ResultKey, member_id: int, opponent_id: int, season: int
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


def _duels_with_former_selves(
    connection: sqlite3.Connection, entry: ResultKey, member_id: int, opponent_id: int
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

"""A duel's lines. Each follows from the two coaches' previous lines, and the pair's rated duels."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.store.standings.lines import ALL_TIME, Entry, Line, lines_after, lines_before, select_lines
from bot.store.standings.opponents import duels_with_former_selves, people_met
from rules.game import Seat
from rules.standings.ratings import Skill, rate
from rules.standings.results import DuelResult
from rules.standings.scoring import RATED_DUELS_A_WEEK, Table, Uncounted, Verdict, week_of

_SEATS = (0, 1)


def work_out(
    connection: sqlite3.Connection, entry: Entry, result: DuelResult, members: Mapping[Seat, int]
) -> list[Line]:
    if result.computer:
        return [
            Line(seat, member_id, *entry, Table.COMPUTER, _verdict(result, seat), Uncounted.COMPUTER)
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
                people = people_met(connection, entry, members[seat], members[1 - seat], season)
                after[seat] = after[seat]._replace(opponents=people)
        return after

    lines = []
    for seat, before, all_time, this_season in zip(
        _SEATS, earlier, skills_after(ALL_TIME), skills_after(entry.season), strict=True
    ):
        verdict = _verdict(result, seat)
        streak = (before.streak if before else 0) + 1 if verdict is Verdict.WON else 0
        lines.append(
            Line(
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


def affected(connection: sqlite3.Connection, old: Iterable[Line], new: Iterable[Line]) -> Iterator[Line]:
    """The lines that may change now that these have."""
    for line in {line.member_id: line for line in (*old, *new) if line.table_name == Table.DUEL}.values():
        yield from lines_after(connection, line, 1)


def _last_rated_meetings(
    connection: sqlite3.Connection, entry: Entry, member_id: int, opponent_id: int
) -> list[Line]:
    return select_lines(
        connection,
        """INDEXED BY lines_by_pair
           WHERE member_id = ? AND guild_id = ? AND opponent_id = ? AND uncounted IS NULL AND number < ?
           ORDER BY number DESC LIMIT ?""",
        *(member_id, entry.guild_id, opponent_id, entry.number, RATED_DUELS_A_WEEK),
    )


def _why_unrated(
    connection: sqlite3.Connection,
    entry: Entry,
    result: DuelResult,
    members: Mapping[Seat, int],
    meetings: Iterable[Line],
) -> Uncounted | None:
    if result.learning:
        return Uncounted.LEARNING
    this_week = sum(week_of(meeting.ended_at) == week_of(entry.ended_at) for meeting in meetings)
    if this_week >= RATED_DUELS_A_WEEK:
        return Uncounted.PAIR_LIMIT
    this_week += max(
        duels_with_former_selves(connection, entry, members[seat], members[1 - seat]) for seat in _SEATS
    )
    return Uncounted.FORMER_MEMBER if this_week >= RATED_DUELS_A_WEEK else None


def _skill(line: Line | None, season: int) -> Skill:
    return line.skill_in(season) if line else Skill()


def _verdict(result: DuelResult, seat: Seat) -> Verdict:
    if len(result.winners) != 1:
        return Verdict.DRAWN
    return Verdict.WON if seat in result.winners else Verdict.LOST

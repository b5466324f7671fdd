"""Cutting a competition's matches into rounds, and when a round opens and is over (C7).

A round's name is stored: a knock-out stage, or one of the prefixes below with a number or a date.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime, timedelta, tzinfo
from itertools import islice
from typing import NamedTuple

from rules.competitions.fixtures import Fixture, has_begun
from rules.durations import DAY, HOUR
from rules.matches import MatchState, MatchView

MATCHDAY_PREFIX = "day-"
"""The feed gives its number."""
CALENDAR_PREFIX = "run-"
"""We cut it from the calendar."""
WEEK_PREFIX = "week-"

OPENS_BY_SECONDS = 30 * HOUR
"""A round opens this long before its next match at the latest."""
OPENS_FROM_SECONDS = 7 * DAY

_NIGHT_SECONDS = 10 * HOUR
"""A gap this long between two kick-offs starts a new day, in whatever time zone they are played."""
_LONGEST_ROUND_DAYS = 14
"""Counting only days with a match."""
_PUT_OFF_SECONDS = 4 * DAY
_FEWEST_MATCHES = 3
_TUESDAY = 1


def assign_rounds(
    fixtures: Sequence[Fixture],
    opened: Collection[str],
    closed: Collection[str],
    now: float,
    weeks_in: tzinfo | None,
) -> None:
    """Give each match its round: its week in the zone `weeks_in`, else its stage, match day or stretch.

    A round that has opened is never cut again. It only loses a match that is put off, and gains one that is
    listed among its own.
    """
    fixed = {*opened, *(one.round for one in fixtures if one.round and has_begun(one.match, now))}
    going_on = {
        name: matches for name, matches in by_round(fixtures).items() if name in fixed and name not in closed
    }
    movable = _in_order(one for one in fixtures if one.round not in fixed)
    if weeks_in:
        taken = _weeks_taken(going_on, weeks_in)
        for fixture in movable:
            week = _week_of(fixture.kickoff, weeks_in)
            round_of_week = week if week in fixed else taken.get(week, week)
            fixture.round = _stretch_around(fixture, going_on) or round_of_week
        return
    matchdays = _matchdays([one.match for one in fixtures], fixed)
    loose = []
    for fixture in movable:
        match = fixture.match
        if name := match.stage or _stretch_around(fixture, going_on) or matchdays.get(match.id):
            fixture.round = name
        else:
            loose.append(fixture)
    teams = {team for one in fixtures if not one.match.stage for team in one.match.teams if team}
    _assign_by_calendar(loose, len(teams), fixed)


def _stretch_around(fixture: Fixture, going_on: Mapping[str, Sequence[Fixture]]) -> str | None:
    """The first round, among those cut from the calendar, whose last day is not over at this kick-off."""
    for name, matches in going_on.items():
        if name.startswith(CALENDAR_PREFIX) and fixture.kickoff < matches[-1].kickoff + _NIGHT_SECONDS:
            return name
    return None


def _assign_by_calendar(loose: Sequence[Fixture], teams: int, fixed: Collection[str]) -> None:
    """Cut these matches, which are in order, into rounds that are numbered on from the fixed ones."""
    taken = (int(name.removeprefix(CALENDAR_PREFIX)) for name in fixed if name.startswith(CALENDAR_PREFIX))
    first_number = max(taken, default=0) + 1
    rest = iter(loose)
    for number, size in enumerate(cut_calendar([one.match for one in loose], teams), first_number):
        for fixture in islice(rest, size):
            fixture.round = f"{CALENDAR_PREFIX}{number}"


def leaves_its_round(fixture: Fixture, moved: MatchView, closed: Collection[str]) -> bool:
    """Whether a match's new time takes it to another round. A stage or a match day waits for it instead."""
    if not moved.is_coming or not is_named_by_dates(fixture.round):
        return False
    return abs(moved.kickoff - fixture.kickoff) > (0 if fixture.round in closed else _PUT_OFF_SECONDS)


class _Cutting(NamedTuple):
    """One way to cut the matches up to some day. The least is the best."""

    tiny_rounds: int
    absent_or_twice: int
    """How often a team does not play exactly once in a round."""
    seconds: float
    sizes: list[int]


def cut_calendar(matches: Sequence[MatchView], teams: int) -> list[int]:
    """How many of these matches, which are in order, go in each round.

    It cuts between days, so that each round is as near as can be to each of so many teams playing once.
    Between equal cuts, it takes the one with the shortest rounds.
    """
    starts = [
        at
        for at, one in enumerate(matches)
        if not at or one.kickoff - matches[at - 1].kickoff >= _NIGHT_SECONDS
    ]
    cuts = [*starts, len(matches)]
    best = [_Cutting(0, 0, 0.0, [])]  # For each cut so far.
    for day, end in enumerate(cuts[1:], 1):
        playing: set[object] = set()
        ways = []
        for first in range(day - 1, max(day - _LONGEST_ROUND_DAYS, 0) - 1, -1):
            for match in matches[cuts[first] : cuts[first + 1]]:
                playing.update(team or (match.id, side) for side, team in enumerate(match.teams))
            size = end - cuts[first]
            is_tiny = size < min(_FEWEST_MATCHES, teams // 2)
            absent_or_twice = (teams - len(playing)) + (2 * size - len(playing))
            seconds = matches[end - 1].kickoff - matches[cuts[first]].kickoff
            before = best[first]
            ways.append(
                _Cutting(
                    before.tiny_rounds + is_tiny,
                    before.absent_or_twice + absent_or_twice,
                    before.seconds + seconds,
                    [*before.sizes, size],
                )
            )
        best.append(min(ways))
    return best[-1].sizes


def is_named_by_dates(name: str) -> bool:
    return name.startswith((CALENDAR_PREFIX, WEEK_PREFIX))


def by_round(fixtures: Iterable[Fixture]) -> dict[str, list[Fixture]]:
    """The rounds in the order of their first matches, each with its matches in order."""
    rounds: dict[str, list[Fixture]] = {}
    for fixture in _in_order(fixtures):
        rounds.setdefault(fixture.round, []).append(fixture)
    return rounds


def next_kickoff(fixtures: Iterable[Fixture]) -> float | None:
    """The kick-off of the first match that is coming or being played."""
    return min((one.kickoff for one in fixtures if one.match.is_coming or one.match.is_live), default=None)


def is_over(fixtures: Sequence[Fixture], now: float) -> bool:
    """Whether every match is done, apart from those that are postponed, or a few that are far off."""
    waiting = [one for one in fixtures if not one.is_done and one.match.state is not MatchState.POSTPONED]
    is_put_off = all(one.kickoff - now > _PUT_OFF_SECONDS and not one.match.stage for one in waiting)
    return is_put_off and 2 * len(waiting) < len(fixtures)


def _in_order(fixtures: Iterable[Fixture]) -> list[Fixture]:
    return sorted(fixtures, key=lambda one: (one.kickoff, one.match.id))


def _matchdays(matches: Sequence[MatchView], fixed: Collection[str]) -> dict[int, str]:
    """The feed's match days, by match.

    A match left over from a day that was played before the competition began joins the day nearest to it.
    """
    days = {one.id: f"{MATCHDAY_PREFIX}{one.matchday}" for one in matches if one.matchday and not one.stage}
    sizes = Counter(days.values())
    whole = [one for one in matches if one.id in days and sizes[days[one.id]] >= _FEWEST_MATCHES]
    first = min((one.matchday or 0 for one in whole), default=0)
    begins = min((one.kickoff for one in whole), default=0)
    for match in matches:
        is_left_over = match.id in days and (match.matchday or 0) < first and match.kickoff > begins
        if is_left_over and days[match.id] not in fixed:
            days[match.id] = days[min(whole, key=lambda one: abs(one.kickoff - match.kickoff)).id]
    return days


def _weeks_taken(going_on: Mapping[str, Sequence[Fixture]], zone: tzinfo) -> dict[str, str]:
    """By week: the round of it that had opened while the competition still had only one league."""
    return {
        _week_of(matches[len(matches) // 2].kickoff, zone): name
        for name, matches in going_on.items()
        if name.startswith((CALENDAR_PREFIX, MATCHDAY_PREFIX))
    }


def _week_of(moment: float, zone: tzinfo) -> str:
    """A week runs from Tuesday, so that a match on Monday night belongs to its weekend."""
    day = datetime.fromtimestamp(moment, zone).date()
    return f"{WEEK_PREFIX}{day - timedelta(days=(day.weekday() - _TUESDAY) % 7)}"

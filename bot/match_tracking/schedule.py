"""When a feed is asked: for a league's list, and about a match. All games share one grid of moments."""

from enum import Enum

from bot.feeds.formats import FORMATS
from bot.match_tracking.tracked_match import CORRECTIONS_SECONDS, GONE_FOR_GOOD_SECONDS, TrackedMatch
from bot.store.match_tracking import Need
from bot.store.matches import POLL_SOON
from rules.durations import DAY, HOUR, MINUTE

RETRY_SECONDS = 5 * MINUTE
"""For a list that could not be read."""
SECOND_LOOK_SECONDS = 2 * MINUTE
TEAM_PLAYS_WITHIN_SECONDS = 45 * DAY

_NEAR_SECONDS = 3 * HOUR
_DOUBTED_SECONDS = 15 * MINUTE
_GIVEN_UP_SECONDS = 30 * DAY
# From this long after kick-off, the seconds between two polls. None is the feed's own beat.
_GAPS: dict[Need, tuple[tuple[float, int | None], ...]] = {
    Need.SCORES: (
        (-_NEAR_SECONDS, 10 * MINUTE),
        (-15 * MINUTE, MINUTE),
        (6 * HOUR, 10 * MINUTE),
        (2 * DAY, HOUR),
    ),
    Need.EVENTS: (
        (float("-inf"), 6 * HOUR),
        (-2 * DAY, HOUR),
        (-_NEAR_SECONDS, 10 * MINUTE),
        (-5 * MINUTE, None),
        (6 * HOUR, 10 * MINUTE),
        (2 * DAY, HOUR),
    ),
}


class Interest(Enum):
    """How closely a league's list is read.

    `near_gap` is the seconds between readings of its coming four weeks, and `later_gap` of the months
    after those. `days` is how far ahead it is read.
    """

    WHOLE_LEAGUE = HOUR, 6 * HOUR, 341
    TEAM_PLAYS_IN_IT = 4 * HOUR, DAY, 62
    TEAM_MAY_ENTER = 12 * HOUR, DAY, 62

    def __init__(self, near_gap: int, later_gap: int, days: int) -> None:
        self.near_gap, self.later_gap, self.days = near_gap, later_gap, days


def next_multiple(seconds: int, now: float) -> float:
    """The next moment on a grid that everyone shares."""
    return (now // seconds + 1) * seconds


def next_poll(match: TrackedMatch, now: float) -> float | None:
    """When to ask about a match that a game follows, or None if its league's list tells enough."""
    if not match.row.need:
        return None
    moments = (_to_confirm(match, now), _to_follow(match, now))
    return min((moment for moment in moments if moment is not None), default=None)


def _next_beat(match: TrackedMatch, now: float) -> float:
    return next_multiple(FORMATS[match.row.view.source or "espn"].POLL_SECONDS, now)


def _to_confirm(match: TrackedMatch, now: float) -> float | None:
    """Something new is asked about again soon."""
    age = min((now - doubt.since for doubt in match.known.doubts.values()), default=float("inf"))
    is_near = abs(now - match.known.kickoff) < _NEAR_SECONDS or match.known.begun
    on_the_beat_for = _DOUBTED_SECONDS if match.row.need is Need.EVENTS else MINUTE if is_near else 0
    if match.row.wish == POLL_SOON or age < on_the_beat_for:
        return _next_beat(match, now)
    return next_multiple(SECOND_LOOK_SECONDS, now) if age < _DOUBTED_SECONDS else None


def _to_follow(match: TrackedMatch, now: float) -> float | None:
    known, gone_since = match.known, match.tracking.gone_since
    late = now - known.kickoff
    if (ended_at := match.ended_at) is not None:
        last_look = ended_at + CORRECTIONS_SECONDS
        if now >= last_look:
            return None
        if match.lacks_whistle:
            return _next_beat(match, now)
        return min(last_look, next_multiple(30 * MINUTE if now - ended_at < 2 * HOUR else 4 * HOUR, now))
    if known.ending == "postponed" and gone_since:
        return max(gone_since + GONE_FOR_GOOD_SECONDS, next_multiple(HOUR, now))
    is_undecided = not known.time_known or (any(team.undecided for team in known.teams) and late > DAY)
    if known.ending or late > _GIVEN_UP_SECONDS or (is_undecided and not known.begun):
        return None
    gaps = _GAPS[match.row.need]
    moments = [known.kickoff + since for since, _ in gaps if late < since][:1]
    for gap in [gap for since, gap in gaps if late >= since][-1:]:
        moments.append(next_multiple(gap, now) if gap else _next_beat(match, now))
    return min(moments)

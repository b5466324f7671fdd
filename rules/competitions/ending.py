"""When a competition is over (C9)."""

from collections.abc import Sequence

from rules.competitions.fixtures import Fixture, State
from rules.durations import DAY

FINAL = "final"
IDLE_DAYS = 200
_NEVER_PLAYED_SECONDS = 30 * DAY
"""After the season's last day, a match that still has no time is no longer waited for."""


def has_ended(fixtures: Sequence[Fixture], season_ends: float | None, now: float, *, of_a_team: bool) -> bool:
    """Whether it is over: after a final, on a league's last day, or after a team's 200 idle days."""
    waiting = [one for one in fixtures if not one.is_settled]
    if any(one.listing.state not in (State.POSTPONED, State.UNDECIDED) for one in waiting):
        return False
    if not of_a_team and any(one.listing.stage == FINAL and one.is_settled for one in fixtures):
        return True
    if of_a_team or season_ends is None:
        return now - max((one.kickoff for one in fixtures), default=now) >= IDLE_DAYS * DAY
    return now >= season_ends + (_NEVER_PLAYED_SECONDS if waiting else 0)

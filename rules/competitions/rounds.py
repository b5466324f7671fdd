"""What a round is (C7), when it opens, and when it is over. A round's name is stored."""

from collections.abc import Collection, Iterable, Sequence

from rules.competitions.fixtures import Fixture, State
from rules.durations import DAY, HOUR

DAY_PREFIX = "day-"
RUN_PREFIX = "run-"

_LONGEST_GAP_SECONDS = 2 * DAY
_PUT_OFF_SECONDS = 4 * DAY
OPENS_BY_SECONDS = 30 * HOUR
"""A round opens this long before its next match at the latest."""
OPENS_FROM_SECONDS = 7 * DAY


def name_rounds(
    fixtures: Iterable[Fixture], closed: Collection[str], now: float, *, by_runs: bool
) -> dict[str, str]:
    """Each match's round, by its key: a knock-out stage, the feed's match day, or else a run.

    A run is matches in which no team plays twice and no gap is over two days. A match that has kicked off
    keeps its round, and a postponed one until it has a new time.
    """
    names: dict[str, str] = {}
    run: list[Fixture] = []
    name, highest = "", 0
    for fixture in sorted(fixtures, key=lambda one: (one.kickoff, one.key)):
        listing = fixture.listing
        if not by_runs and (listing.stage or listing.matchday):
            names[fixture.key] = listing.stage or f"{DAY_PREFIX}{listing.matchday}"
            continue
        stays = fixture.has_kicked_off(now) or fixture.is_void or listing.state is State.POSTPONED
        if stays and fixture.round.startswith(RUN_PREFIX):
            wanted = fixture.round
        elif run and name not in closed and _fits(run, fixture):
            wanted = name
        else:
            wanted = f"{RUN_PREFIX}{highest + 1}"
        run = [*run, fixture] if wanted == name else [fixture]
        name = names[fixture.key] = wanted
        highest = max(highest, int(name.removeprefix(RUN_PREFIX)))
    return names


def by_round(fixtures: Iterable[Fixture]) -> dict[str, list[Fixture]]:
    """The rounds in the order of their first matches, each with its matches in order."""
    rounds: dict[str, list[Fixture]] = {}
    for fixture in sorted(fixtures, key=lambda one: (one.kickoff, one.key)):
        rounds.setdefault(fixture.round, []).append(fixture)
    return rounds


def next_kickoff(fixtures: Iterable[Fixture]) -> float | None:
    """Of the first match that is coming or being played."""
    waiting = (one for one in fixtures if one.listing.state is not State.UNDECIDED and not one.is_settled)
    return min((one.kickoff for one in waiting if one.listing.state is not State.POSTPONED), default=None)


def is_over(fixtures: Sequence[Fixture], now: float) -> bool:
    """Whether every match is settled, apart from those that are postponed, or a few that are far off."""
    waiting = [one for one in fixtures if not one.is_settled and one.listing.state is not State.POSTPONED]
    is_put_off = all(one.kickoff - now > _PUT_OFF_SECONDS and not one.listing.stage for one in waiting)
    return is_put_off and 2 * len(waiting) < len(fixtures)


def _fits(run: Sequence[Fixture], fixture: Fixture) -> bool:
    played = {team for one in run for team in one.listing.teams if team}
    return fixture.kickoff - run[-1].kickoff <= _LONGEST_GAP_SECONDS and played.isdisjoint(
        fixture.listing.teams
    )

"""Says which stored match a reply is about. A feed's id is only a hint: teams, stage and date decide."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.feeds.leagues import is_division, may_repeat_a_match
from bot.feeds.matches import Match, is_knockout
from bot.feeds.names.team_names import likeness
from bot.match_tracking.tracked_match import TrackedMatch
from rules.durations import DAY, HOUR

LONGEST_MOVE_SECONDS = 270 * DAY

# How alike two pairs of teams are.
_SAME_TEAMS = 2
_BOTH_TEAMS = 1.5
_COST_OF_CROSSING = 0.25

# How strong a match's claim to a reply is. One that has lost its listing beats one that would get a second.
_CLAIM_ON_ITS_DAY = 2
_CLAIM_IF_MOVED = _CLAIM_IF_DUPLICATE = 1
_CLAIM_IF_LISTED_TWICE = 0.9

_SAME_TIME_SECONDS = 3 * HOUR
_SAME_DAY_SECONDS = 36 * HOUR
_REPEATED_SOON_SECONDS = 60 * DAY
_SAME_SEASON_SECONDS = 200 * DAY


class _Fits(NamedTuple):
    """How alike a reply's teams are to a match's."""

    in_order: float
    crossed: float


def is_off(reply: Match) -> bool:
    """Whether it is called off, or was left behind: hours after its kick-off it is still to begin."""
    patience = _SAME_TIME_SECONDS if reply.time_known else _SAME_DAY_SECONDS
    is_late = reply.status == "scheduled" and reply.read_at - reply.kickoff.timestamp() > patience
    return is_late or reply.status in ("postponed", "abandoned")


def likeliest(listings: Sequence[Match], key: str | None) -> Match:
    """Of several listings of one match, the one that is played, or else the soonest that is on.

    So predictions close in time whichever is right. Between equals it keeps to this key.
    """
    if on := [one for one in listings if not is_off(one)]:
        return min(on, key=lambda one: (one.status == "scheduled", one.kickoff, one.key != key))
    return max(listings, key=lambda one: (one.key == key, one.kickoff))


def is_replaced(match: TrackedMatch, reply: Match) -> bool:
    """Whether this is the listing that stayed behind when the match was brought forward under a new key."""
    return reply.status == "scheduled" and reply.key == match.tracking.replaced_key and match.known.begun


def agrees(match: TrackedMatch, reply: Match) -> bool:
    """Whether a reply under one of this match's keys is plainly about it."""
    is_near = _apart(match, reply) <= _SAME_DAY_SECONDS
    least_fit = 0 if is_near and _has_undecided_team(match, reply) else _BOTH_TEAMS
    has_its_teams = _fits(match, reply).in_order >= least_fit
    is_its_own = is_off(reply) or is_replaced(match, reply) or reply.key in match.tracking.keys.values()
    return has_its_teams and (is_near or is_its_own)


def recognise(
    replies: Sequence[Match], stored: Collection[TrackedMatch], listed: Collection[int]
) -> dict[str, TrackedMatch]:
    """The stored match for each reply that has one, the best fits first.

    `listed` are the matches that the feed still lists as on, under a key that was known.
    """
    pairs = [
        (rank, reply, match)
        for reply in replies
        for match in stored
        if (rank := _rank(match, reply, is_listed=match.row.id in listed))
    ]
    found: dict[str, TrackedMatch] = {}
    taken: set[int] = set()
    for _, reply, match in sorted(pairs, key=lambda pair: pair[0], reverse=True):
        if reply.key not in found and (match.row.id not in taken or is_duplicate(match, reply)):
            found[reply.key] = match
            if not is_off(reply):
                taken.add(match.row.id)
    return found


def is_duplicate(match: TrackedMatch, reply: Match) -> bool:
    return _apart(match, reply) == 0 and _fits(match, reply).in_order == _SAME_TEAMS


def is_suspect(reply: Match, stored: Collection[TrackedMatch]) -> bool:
    """Whether a new listing repeats a division's home match so soon that it needs a second reply."""
    recent = (match for match in stored if _apart(match, reply) < _REPEATED_SOON_SECONDS)
    return is_division(reply.league) and any(_fits(match, reply).in_order >= _BOTH_TEAMS for match in recent)


def is_renamed(match: TrackedMatch, reply: Match) -> bool:
    """Whether a reply that has this match's key, other teams and no better fit is still about it."""
    is_near = _apart(match, reply) <= _SAME_DAY_SECONDS
    return is_near or (max(_fits(match, reply)) >= 0 and not _is_after_its_end(match, reply, DAY))


def _fits(match: TrackedMatch, reply: Match) -> _Fits:
    home, away = match.known.teams
    in_order = likeness(home, reply.home) + likeness(away, reply.away)
    if in_order == _SAME_TEAMS:
        return _Fits(in_order, crossed=-_SAME_TEAMS)
    return _Fits(in_order, crossed=likeness(home, reply.away) + likeness(away, reply.home))


def _apart(match: TrackedMatch, reply: Match) -> float:
    """The seconds between their kick-offs."""
    return abs(reply.kickoff.timestamp() - match.known.kickoff)


def _has_undecided_team(match: TrackedMatch, reply: Match) -> bool:
    return any(team.undecided for team in (*match.known.teams, reply.home, reply.away))


def _is_after_its_end(match: TrackedMatch, reply: Match, by: float = 0) -> bool:
    return match.ended_at is not None and reply.kickoff.timestamp() > match.ended_at + by


def _rank(match: TrackedMatch, reply: Match, *, is_listed: bool) -> tuple[float, float] | None:
    """The match's claim to the reply, then how near their kick-offs are. None if it cannot be about it."""
    apart = _apart(match, reply)
    is_another_day = apart > _SAME_DAY_SECONDS
    if _is_after_its_end(match, reply) or (is_another_day and not _may_have_moved(match, reply)):
        return None
    if is_listed:
        claim = _claim_to_second_listing(match, reply)
    elif is_another_day:
        claim = _CLAIM_IF_MOVED if _fits(match, reply).in_order >= _BOTH_TEAMS else None
    else:
        claim = _claim_on_same_day(match, reply)
    return None if claim is None else (claim, -apart)


def _claim_to_second_listing(match: TrackedMatch, reply: Match) -> float | None:
    if is_duplicate(match, reply):
        return _CLAIM_IF_DUPLICATE
    has_same_teams = _fits(match, reply).in_order == _SAME_TEAMS
    is_listed_twice = has_same_teams and not match.known.begun and _comes_once(match, reply)
    return _CLAIM_IF_LISTED_TWICE if is_listed_twice else None


def _claim_on_same_day(match: TrackedMatch, reply: Match) -> float | None:
    """Strong if the teams say so. Weak if the reply only fills a place in the draw."""
    known, fits = match.known, _fits(match, reply)
    fit = max(fits.in_order, fits.crossed - _COST_OF_CROSSING)
    shares_a_team = fit > 0
    is_same_time = _apart(match, reply) <= _SAME_TIME_SECONDS
    # A team plays one match at a time.
    if fit >= _BOTH_TEAMS or (shares_a_team and is_same_time):
        return _CLAIM_ON_ITS_DAY + fit
    may_fill_its_place = _has_undecided_team(match, reply) and fit >= 0 and known.stage == reply.stage
    may_be_same_time = is_same_time or not (known.time_known and reply.time_known)
    return fit / 2 if may_fill_its_place and (shares_a_team or may_be_same_time) else None


def _comes_once(match: TrackedMatch, reply: Match) -> bool:
    """Whether two listings of the same home match are taken as one match, for now.

    If the first is played after all, a later one still becomes a match of its own. Where a home match can
    come twice, meetings that are months apart are two from the start.
    """
    is_far = _apart(match, reply) > _REPEATED_SOON_SECONDS
    return match.known.stage == reply.stage and not (is_far and may_repeat_a_match(reply.league))


def _may_have_moved(match: TrackedMatch, reply: Match) -> bool:
    """Whether it is still to be played, in the reply's season and stage, and could have got that date."""
    known, tracking, kickoff = match.known, match.tracking, reply.kickoff.timestamp()
    if known.ending == "finished" or kickoff < tracking.first_listed_at - DAY:
        return False
    ends = (tracking.season_ends, reply.season_ends and reply.season_ends.timestamp())
    if ends[0] and ends[1] and abs(ends[0] - ends[1]) > _SAME_SEASON_SECONDS:
        return False
    is_same_stage = known.stage == reply.stage or not (is_knockout(known.stage) or is_knockout(reply.stage))
    return is_same_stage and _apart(match, reply) <= LONGEST_MOVE_SECONDS

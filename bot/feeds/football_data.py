"""football-data.org, version 4. Its free plan has scores and no events."""

from collections.abc import Collection
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from pydantic import Field

from bot.feeds.errors import BadReplyError
from bot.feeds.leagues import LEAGUES
from bot.feeds.matches import Key, Match, Stage, Status, Team
from bot.feeds.replies import Goals, MatchId, Name, Shape, Time, read_each, read_one, read_team
from rules.matches import HomeOrAway, Score

NAME = "football-data"
POLL_SECONDS = 60
URL = "https://api.football-data.org/v4"
REQUESTS_A_MINUTE = 10
SINGLE_MATCHES_AT_ONCE = 4
FIXTURE_DAYS = 10
"""The longest range that the service lists at once."""

_LEAGUE_IDS = {league.football_data: league.id for league in LEAGUES.values() if league.football_data}
_STATUSES: dict[str, Status] = {
    "SCHEDULED": "scheduled",
    "TIMED": "scheduled",
    "IN_PLAY": "live",
    "PAUSED": "half_time",
    "EXTRA_TIME": "live",
    "PENALTY_SHOOTOUT": "live",
    "FINISHED": "finished",
    "POSTPONED": "postponed",
    "CANCELLED": "abandoned",
    "AWARDED": "abandoned",
}
_STAGES: dict[str, Stage] = {
    "GROUP_STAGE": "group",
    "LEAGUE_STAGE": "group",
    "PLAYOFFS": "play-off",
    "PLAYOFF_ROUND": "play-off",
    "LAST_32": "last-32",
    "LAST_16": "last-16",
    "QUARTER_FINALS": "quarter-final",
    "SEMI_FINALS": "semi-final",
    "THIRD_PLACE": "third-place",
    "FINAL": "final",
}
_WINNERS: dict[str, HomeOrAway] = {"HOME_TEAM": "home", "AWAY_TEAM": "away"}
_UNDECIDED = Team("TBD", undecided=True)
_SURELY_SECOND_HALF = timedelta(minutes=80)


class _Team(Shape):
    name: Name | None
    short_name: str | None = None
    tla: str | None = None


class _Goals(Shape):
    home: Goals | None = None
    away: Goals | None = None


class _Score(Shape):
    winner: str | None = None
    duration: str | None = None
    full_time: _Goals | None = None
    half_time: _Goals | None = None
    regular_time: _Goals | None = None
    extra_time: _Goals | None = None


class _Competition(Shape):
    code: str | None = None


class _Season(Shape):
    end_date: date | None = None


class _Match(Shape):
    id: MatchId
    competition: _Competition | None = None
    season: _Season | None = None
    stage: str | None = None
    matchday: int | None = Field(None, ge=0, le=999)
    utc_date: Time
    last_updated: Time | None = None
    status: str
    home_team: _Team
    away_team: _Team
    score: _Score


def has_league(league: str) -> bool:
    return league in _LEAGUE_IDS.values()


def poll_paths(league: str, kickoff: datetime, now: datetime) -> list[str]:
    is_today = abs(kickoff - now) < timedelta(days=1)
    return [_todays_path(now)] if is_today else season_paths([league], now, now)


def match_path(key: Key) -> str:
    return f"/matches/{key.id}"


def fixture_paths(leagues: Collection[str], now: datetime) -> list[str]:
    # One request lists every league of the key's plan.
    if not set(leagues) & set(_LEAGUE_IDS.values()):
        return []
    return [f"/matches?dateFrom={now:%Y-%m-%d}&dateTo={now + timedelta(days=FIXTURE_DAYS):%Y-%m-%d}"]


def season_paths(leagues: Collection[str], now: datetime, until: datetime) -> list[str]:
    return [f"/competitions/{code}/matches" for code, league in _LEAGUE_IDS.items() if league in leagues]


def _todays_path(now: datetime) -> str:
    """One request for every match that can be going on. The last day is left out."""
    return f"/matches?dateFrom={now - timedelta(days=1):%Y-%m-%d}&dateTo={now + timedelta(days=2):%Y-%m-%d}"


def recognises(reply: dict[str, Any]) -> bool:
    return "homeTeam" in reply or isinstance(reply.get("matches"), list)


def read(reply: dict[str, Any]) -> list[Match]:
    match reply:
        case {"homeTeam": _}:
            return [read_one(_read_match, reply)]
        case {"matches": list(matches)}:
            return list(read_each(_read_match, matches))
    raise BadReplyError("neither a match nor a list of matches")


def _read_match(item: object) -> Match:
    match = _Match.model_validate(item)
    score = _result(match)
    status = _STATUSES.get(match.status)
    unclear = status is None or (status == "finished" and score is None)
    if status is None or unclear:
        status = "live" if _pair(match.score.full_time) else "scheduled"
    begun = status in ("live", "half_time", "finished")
    period = _period(match) if begun else 0
    last_day = match.season.end_date if match.season else None
    return Match(
        feed=NAME,
        league=_LEAGUE_IDS.get((match.competition and match.competition.code) or "", "all"),
        id=match.id,
        home=_read_team(match.home_team),
        away=_read_team(match.away_team),
        kickoff=match.utc_date,
        status="live" if status == "half_time" and period > 2 else status,
        score=score if begun else None,
        score_after_90=_pair(match.score.regular_time) if period > 2 else None,
        reports=frozenset({"goal"}),
        period=period,
        progress=int(match.last_updated.timestamp()) if begun and match.last_updated else 0,
        scores_only=True,
        half_time_score=_pair(match.score.half_time),
        unclear=unclear,
        time_known=match.status != "SCHEDULED" or match.utc_date.time() != time.min,
        stage=_STAGES.get(match.stage or ""),
        matchday=match.matchday,
        winner=_WINNERS.get(match.score.winner or "") if status == "finished" else None,
        season_ends=datetime.combine(last_day, time.max, UTC) if last_day else None,
    )


def _read_team(team: _Team) -> Team:
    return _UNDECIDED if team.name is None else read_team(team.name, team.tla, team.short_name)


def _pair(goals: _Goals | None) -> Score | None:
    if goals is None or goals.home is None or goals.away is None:
        return None
    return goals.home, goals.away


def _result(match: _Match) -> Score | None:
    """The score without a shoot-out. `fullTime` includes one, and `penalties` is too often wrong."""
    regular, extra = _pair(match.score.regular_time), _pair(match.score.extra_time)
    if regular and extra:
        return regular[0] + extra[0], regular[1] + extra[1]
    if "PENALTY_SHOOTOUT" in (match.score.duration, match.status):
        return regular
    return _pair(match.score.full_time)


def _period(match: _Match) -> int:
    """The earliest period that the match can be in: the feed does not tell the halves apart."""
    stages = (match.score.duration, match.status)
    if "PENALTY_SHOOTOUT" in stages:
        return 5
    if "EXTRA_TIME" in stages:
        return 3
    played = (match.last_updated or match.utc_date) - match.utc_date
    return (
        2 if match.status == "FINISHED" or (match.status == "IN_PLAY" and played > _SURELY_SECOND_HALF) else 1
    )

"""Starting a competition, and finding the league or team that a manager typed (C1, C15)."""

import asyncio
from collections.abc import Collection
from dataclasses import replace
from itertools import count
from weakref import WeakValueDictionary

from bot import limits
from bot.competitions import fixture_list, questions
from bot.competitions.schedule import changing
from bot.competitions.state import KIND, MANAGER, CompetitionProgress, CompetitionState
from bot.competitions.working_copy import WorkingCopy
from bot.feeds.client import Feeds
from bot.feeds.errors import FeedError
from bot.feeds.leagues import LEAGUES, has_a_final, league_name, league_names
from bot.feeds.matches import Team
from bot.feeds.names.nations import team_name
from bot.feeds.names.search import search_teams
from bot.feeds.names.spelling import fold
from bot.hosting import RefusalError, Starter, Venue
from bot.hosting.clock import now
from bot.match_tracking import Matches
from bot.store import matches
from bot.store.competitions import competitions
from bot.store.competitions.competitions import Competition, Followed
from bot.store.database import Database
from bot.store.members import Member
from rules.competitions.questions import Question, first_knockout
from rules.durations import DAY

LONGEST_NAME = 50

_SUGGESTED = 4
_RECENT_SECONDS = 120 * DAY
_starting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def find_follows(
    feeds: Feeds, service: Matches, league: str | None, team: str | None, language: str
) -> list[Followed]:
    """Find the league and the team that were typed. Refuses one that is unknown or unclear."""
    if feeds.name == "off" and (league or team):
        raise RefusalError("competition-feed-off")
    follows = []
    try:
        if league is not None:
            await service.read_leagues([found := _league_called(league, feeds)])
            follows.append(Followed(league=found, since=now()))
        if team is not None:
            follows.append(await _team_called(team, feeds, service, language))
    except FeedError as error:
        reason = "competition-not-in-feed" if error.reason == "feed-not-found" else "competition-feed-down"
        raise RefusalError(reason) from None
    return follows


async def require_fixtures(database: Database, guild_id: int, follows: Collection[Followed]) -> None:
    """Refuse to start on a league or a team without a coming match. `/competition follow` allows that."""
    for followed in follows:
        listed = await database.read(matches.listed, guild_id, fixture_list.leagues_of(followed), now())
        if not any(one.kickoff > now() and fixture_list.is_about(followed, one) for one in listed):
            raise RefusalError("competition-no-fixtures")


def _league_called(typed: str, feeds: Feeds) -> str:
    for league in (*feeds.leagues, *LEAGUES):
        if fold(typed) in map(fold, league_names(league)):
            return league
    raise RefusalError("competition-unknown-league", league=Member(0, typed))


async def _team_called(typed: str, feeds: Feeds, service: Matches, language: str) -> Followed:
    found = await service.find_teams(typed)
    if len(found) == 1:
        [(name, leagues)] = found.items()
        return Followed(team=name, since=now(), found_in=tuple(leagues))
    near = list(found) or [team.name for team in search_teams(typed, await coming_teams(feeds))]
    if not near:
        raise RefusalError("competition-unknown-team", team=Member(0, typed))
    teams = tuple(Member(0, team_name(one, language)) for one in near[:_SUGGESTED])
    raise RefusalError("competition-which-team", teams=teams)


async def coming_teams(feeds: Feeds, leagues: Collection[str] | None = None) -> list[Team]:
    """Each team with a match in the next two weeks, once."""
    coming = await feeds.search("", leagues, limit=1000)
    return list({side.name: side for one in coming for side in (one.home, one.away)}.values())


def name_for(followed: Followed, language: str) -> str:
    return (
        league_name(followed.league, language)
        if followed.league
        else team_name(followed.team or "", language)
    )


async def start_competition(
    starter: Starter, venue: Venue, manager: Member, wanted: Competition, *, may_number: bool = True
) -> WorkingCopy:
    """Start one like `wanted`. If a running one has its name, it gets a number, or else is refused."""
    await starter.check(venue)
    async with _starting.setdefault(venue.guild_id, asyncio.Lock()):
        others = await starter.database.read(competitions.of_guild, venue.guild_id)
        taken = [other.name for other in others if other.is_running]
        if wanted.name in taken and not may_number:
            raise RefusalError("competition-already-running", name=Member(0, wanted.name))
        if len(taken) >= limits.COMPETITIONS_PER_GUILD:
            raise RefusalError("competition-too-many", limit=limits.COMPETITIONS_PER_GUILD)
        numbered = (wanted.name if number == 1 else f"{wanted.name} {number}" for number in count(1))
        name = next(one for one in numbered if one not in taken)
        async with starter.create(KIND, CompetitionState(CompetitionProgress()), venue) as step:
            step.sit(manager, MANAGER)
            new = Competition(
                step.game.id, venue.guild_id, name, wanted.follows, wanted.scheme, wanted.role_id
            )
            async with changing(step, starter.database, new) as rows:
                await fixture_list.take_listed(rows)
                await _ask_for_the_champion(rows)
            # They may have a followed team's match to feature now.
            for other in others if new.teams else ():
                step.write(matches.wake, other.id)
        return rows


async def start_next_season(
    starter: Starter, manager: Member, ended: Competition, venue: Venue
) -> WorkingCopy:
    """C15: the same rules, leagues and role, with a new table. It waits for its fixtures."""
    follows = tuple(replace(one, since=now()) for one in ended.follows)
    return await start_competition(starter, venue, manager, replace(ended, follows=follows), may_number=False)


async def _ask_for_the_champion(rows: WorkingCopy) -> None:
    """C6: a tournament has this question by itself, unless its knock-out matches have begun."""
    if not (league := next(iter(rows.competition.leagues), None)):
        return
    season = rows.progress.seasons.get(league)
    if not (has_a_final(league) or (season and season.is_tournament)):
        return
    listed = await rows.database.read(matches.listed, rows.competition.guild_id, [league], rows.now)
    closes_at = first_knockout([one for one in listed if one.kickoff > rows.now - _RECENT_SECONDS])
    if not rows.fixtures or closes_at is None or closes_at > rows.now:
        questions.add(rows, Question(None, follows_fixtures=True, league=league))

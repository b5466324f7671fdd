"""Starting a competition (C1). Everything is checked before anything is stored."""

import asyncio
from collections.abc import Collection, Sequence
from itertools import count
from weakref import WeakValueDictionary

from bot import limits
from bot.competitions.arranging import arrange
from bot.competitions.following import MONTHS_OF_A_LEAGUE, MONTHS_OF_A_TEAM, is_for, take_list
from bot.competitions.state import KIND, MANAGER, Competition, Progress
from bot.feeds.client import Feeds
from bot.feeds.errors import FeedError
from bot.feeds.leagues import LEAGUES, has_a_final, league_name
from bot.feeds.matches import Match, Team
from bot.feeds.nations import LANGUAGES, team_name
from bot.feeds.search import search_teams, teams_called
from bot.feeds.spelling import fold
from bot.feeds.team_names import same_team
from bot.hosting import RefusalError, Starter, Venue
from bot.hosting.clock import now
from bot.store.competitions import headers
from bot.store.competitions.fixtures import Season
from bot.store.competitions.headers import Header
from bot.store.members import Member
from rules.competitions.ending import FINAL
from rules.durations import HOUR

LONGEST_NAME = 50

_SUGGESTED = 4
_starting: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


async def start_competition(
    starter: Starter,
    feeds: Feeds,
    venue: Venue,
    manager: Member,
    language: str,
    *,
    league: str | None = None,
    team: str | None = None,
    name: str | None = None,
    role_id: int | None = None,
) -> tuple[Season, Progress]:
    """Follow one league or one team, as typed. `language` is that of the name, if none is given."""
    if (league is None) == (team is None):
        raise RefusalError("competition-league-or-team")
    if feeds.name == "off":
        raise RefusalError("competition-feed-off")
    await starter.check(venue)
    async with _starting.setdefault(venue.guild_id, asyncio.Lock()):
        others = await starter.database.read(headers.of_guild, venue.guild_id)
        if sum(other.is_running for other in others) >= limits.COMPETITIONS_PER_GUILD:
            raise RefusalError("competition-too-many", limit=limits.COMPETITIONS_PER_GUILD)
        if league is not None:
            league = _league_called(league, feeds)
            listed = await _listed(feeds, [league], MONTHS_OF_A_LEAGUE)
            usual = league_name(league, language)
        else:
            leagues = (await starter.preferences.of_guild(venue.guild_id)).leagues or feeds.leagues
            listed = await _listed(feeds, leagues, MONTHS_OF_A_TEAM)
            team = _team_called(team or "", listed, language)
            usual = team_name(team, language)
        taken = {other.name for other in others if other.is_running}
        name = name or next(
            one for n in count(1) if (one := usual if n == 1 else f"{usual} {n}") not in taken
        )
        has_champion = bool(league and (has_a_final(league) or any(one.stage == FINAL for one in listed)))
        async with starter.create(KIND, Competition(Progress(feeds.name)), venue) as step:
            step.sit(manager, MANAGER)
            header = Header(step.game.id, venue.guild_id, name, league, team, has_champion, role_id=role_id)
            step.write(headers.add, header)
            season = Season(header, [])
            take_list(step, season, listed)
            await arrange(step, season, starter.database)
        return season, step.state.progress


def teams_in(matches: Sequence[Match]) -> list[Team]:
    """Each team that has a match to come, once."""
    coming = (match for match in matches if is_for(match, None, now()))
    return list(
        {side.name: side for one in coming for side in (one.home, one.away) if not side.undecided}.values()
    )


def _league_called(text: str, feeds: Feeds) -> str:
    known = {*LEAGUES, *feeds.leagues}
    for league in known:
        if fold(text) in {fold(league), *(fold(league_name(league, language)) for language in LANGUAGES)}:
            return league
    raise RefusalError("competition-unknown-league", league=Member(0, text))


def _team_called(text: str, listed: Sequence[Match], language: str) -> str:
    teams = teams_in(listed)
    found = teams_called(text, teams)
    if found and all(same_team(found[0].name, other.name) for other in found):
        return found[0].name
    if near := (found or search_teams(text, teams))[:_SUGGESTED]:
        raise RefusalError(
            "competition-which-team", teams=tuple(Member(0, team_name(one.name, language)) for one in near)
        )
    raise RefusalError("competition-unknown-team", team=Member(0, text))


async def _listed(feeds: Feeds, leagues: Collection[str], months: int) -> list[Match]:
    try:
        listed = await feeds.season(feeds.name, leagues, months, since=now() // HOUR * HOUR)
    except FeedError as error:
        reason = "competition-not-in-feed" if error.reason == "feed-not-found" else "competition-feed-down"
        raise RefusalError(reason) from None
    if not any(is_for(match, None, now()) for match in listed):
        raise RefusalError("competition-no-fixtures")
    return listed

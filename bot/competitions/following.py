"""A competition asks its feed for the fixture list and the matches that are due, and stores what it hears."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from bot.competitions import watching
from bot.competitions.state import FEED_TROUBLE, CompetitionStep, Progress
from bot.feeds.client import Feeds
from bot.feeds.errors import FeedError
from bot.feeds.matches import Match, is_knockout
from bot.feeds.polling import next_multiple
from bot.feeds.team_names import same_team
from bot.store.competitions import fixtures, headers, predictions
from bot.store.competitions.fixtures import Season
from bot.store.competitions.headers import Header
from rules.competitions.fixtures import Fixture, State
from rules.durations import DAY, HOUR, MINUTE

MONTHS_OF_A_LEAGUE = 11
MONTHS_OF_A_TEAM = 2

_SECOND_LOOK_SECONDS = 2 * MINUTE
_DOUBTED_SECONDS = 15 * MINUTE
_RETRY_SECONDS = 10 * MINUTE
_SAME_SEASON_SECONDS = 120 * DAY
_DOWN_AT_A_MATCH_SECONDS = 30 * MINUTE
_OVERDUE_SECONDS = 6 * HOUR


@dataclass(slots=True)
class Heard:
    listed: list[Match] | FeedError | None = None
    """None if the list was not due."""
    polled: dict[str, Match | FeedError] = field(default_factory=dict)


async def ask_feed(
    feeds: Feeds,
    header: Header,
    progress: Progress,
    leagues: Collection[str],
    keys: Sequence[str],
    now: float,
) -> Heard:
    """Fetch the list if it is due, and the matches in `keys`. A team is looked for in `leagues`."""

    async def poll(key: str) -> Match | FeedError:
        try:
            return await feeds.match(key)
        except FeedError as error:
            return error

    heard = Heard()
    if not 0 < progress.next_list - now <= HOUR:
        # Every server asks at the same moments, and takes any reply that came since.
        gap = _SECOND_LOOK_SECONDS if progress.next_list % HOUR else HOUR
        months = MONTHS_OF_A_TEAM if header.team else MONTHS_OF_A_LEAGUE
        try:
            wanted = [header.league] if header.league else leagues
            heard.listed = await feeds.season(progress.feed, wanted, months, since=now // gap * gap)
        except FeedError as error:
            heard.listed = error
    heard.polled = dict(zip(keys, await asyncio.gather(*map(poll, keys)), strict=True))
    return heard


def follow(step: CompetitionStep, season: Season, heard: Heard, delay: float) -> None:
    """Bring the matches up to date, in `season` and in the store. New ones have no round yet."""
    progress, guild_id = step.state.progress, step.game.guild_id
    listed = {match.key: match for match in heard.listed} if isinstance(heard.listed, list) else {}
    for fixture in season.fixtures:
        polled = heard.polled.get(fixture.key)
        if fixture.is_ours and (polled or fixture.key in listed):
            before = replace(fixture)
            # A list may be older than the poll, and one answer a step cannot confirm itself.
            reply = polled if isinstance(polled, Match) else listed.get(fixture.key)
            watching.hear(fixture, reply, step.now, delay, polled=polled is not None)
            if _differs(fixture, before):
                step.write(fixtures.save_listing, guild_id, fixture)
            for old, new in zip(before.listing.teams, fixture.listing.teams, strict=True):
                if old and new and old != new and same_team(old, new):
                    step.write(predictions.respell_team, guild_id, old, new)
    if isinstance(heard.listed, list):
        take_list(step, season, heard.listed)
    elif heard.listed:
        progress.next_list = next_multiple(_RETRY_SECONDS, step.now)
    _note_trouble(step, season, heard)


def take_list(step: CompetitionStep, season: Season, listed: Sequence[Match]) -> None:
    """Add the matches that are new, and note when the season and the champion's picks end."""
    progress, header = step.state.progress, season.header
    known = {fixture.key for fixture in season.fixtures}
    wanted = [match for match in listed if match.key in known or is_for(match, header.team, step.now)]
    if header.league and wanted:
        _note_end_of_season(progress, wanted[0])
    for match in wanted:
        if match.key not in known and match.kickoff.timestamp() <= (progress.season_ends or float("inf")):
            season.fixtures.append(watching.new_fixture(match, step.now))
    if header.takes_picks(step.now) or (header.has_champion and not known):
        played = (match for match in listed if match.key not in known and match.status != "postponed")
        moments = [match.kickoff.timestamp() for match in played if _closes_picks(match, listed)]
        if moments and min(moments) <= step.now:
            close_picks_at(step, season, min(moments))
    in_doubt = any(
        step.now - doubt["since"] < _DOUBTED_SECONDS
        for fixture in season.fixtures
        for doubt in fixture.watch["known"].get("doubts", {}).values()
    )
    progress.next_list = next_multiple(_SECOND_LOOK_SECONDS if in_doubt else HOUR, step.now)


def is_for(match: Match, team: str | None, now: float) -> bool:
    """C1: whether a competition takes up this match of its leagues. It counts none that has been played."""
    is_ahead = match.status in ("scheduled", "postponed") and match.kickoff.timestamp() > now
    return is_ahead and (team is None or any(same_team(side.name, team) for side in (match.home, match.away)))


def close_picks_at(step: CompetitionStep, season: Season, moment: float) -> None:
    if moment != season.header.picks_close:
        season.header = replace(season.header, picks_close=moment)
        step.write(headers.close_picks_at, step.game.id, moment)


def overdue(season: Season, now: float) -> list[Fixture]:
    """The matches that should have had a result by now."""
    waiting = (one for one in season.fixtures if one.is_coming or one.listing.state is State.LIVE)
    return [
        one for one in waiting if one.is_ours and not one.ruling and now - one.kickoff >= _OVERDUE_SECONDS
    ]


def _note_end_of_season(progress: Progress, match: Match) -> None:
    """Store the season's last day. A feed that has moved on to the next one does not prolong this."""
    if match.season_ends and match.kickoff <= match.season_ends:
        ends = match.season_ends.timestamp()
        if abs(ends - (progress.season_ends or ends)) < _SAME_SEASON_SECONDS:
            progress.season_ends = ends


def _closes_picks(match: Match, listed: Sequence[Match]) -> bool:
    """Whether it is a knock-out match after the groups. One before them is a qualifier."""
    groups = (one.kickoff for one in listed if one.stage == "group")
    return is_knockout(match.stage) and match.kickoff >= min(groups, default=match.kickoff)


def _differs(fixture: Fixture, before: Fixture) -> bool:
    """Whether a reply has brought news. One that confirms what is known is not worth a write."""
    unread = {"read_at": 0}
    return (fixture.listing, fixture.next_poll, fixture.watch | unread) != (
        (before.listing, before.next_poll, before.watch | unread)
    )


def _note_trouble(step: CompetitionStep, season: Season, heard: Heard) -> None:
    """Tell the manager once: when the feed has failed for long, or a result has not come."""
    progress = step.state.progress
    answers = [*heard.polled.values(), *([] if heard.listed is None else [heard.listed])]
    if answers:
        is_failing = all(isinstance(answer, FeedError) for answer in answers)
        progress.failing_since = (progress.failing_since or step.now) if is_failing else None
    is_played = any(one.has_kicked_off(step.now) for one in season.fixtures if one.key in heard.polled)
    patience = _DOWN_AT_A_MATCH_SECONDS if is_played else DAY
    is_down = progress.failing_since is not None and step.now - progress.failing_since >= patience
    if is_down or overdue(season, step.now):
        if not progress.told_of_trouble:
            step.announce(FEED_TROUBLE)
        progress.told_of_trouble = True
    elif progress.failing_since is None:
        progress.told_of_trouble = False

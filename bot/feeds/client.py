"""The bot's one door to the feeds: cached, shared between games, and silent until it is asked."""

import asyncio
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

import discord.utils

from bot.feeds import espn, football_data
from bot.feeds.errors import FeedError
from bot.feeds.leagues import DEFAULT_LEAGUES, LEAGUES
from bot.feeds.matches import LEAGUE_ID, Match, Unfollowed, read_key
from bot.feeds.search import near_misses, search
from bot.feeds.service import Service
from bot.feeds.sharing import SharedReplies, ask
from bot.feeds.typed_matches import Teams, resolve

FIXTURES_LAST = timedelta(hours=1)
FIXTURES_RETRY = timedelta(minutes=1)
FIXTURES_AHEAD = timedelta(days=espn.FIXTURE_DAYS)

_MONTH = timedelta(days=31)
_LATER_SECONDS = 6 * 3600


@dataclass(frozen=True, slots=True)
class _Fixtures:
    matches: list[Match]
    until: datetime


class Feeds:
    def __init__(
        self,
        feed: str = "auto",
        key: str | None = None,
        leagues: Collection[str] | None = None,
        espn_url: str | None = None,
        football_data_url: str | None = None,
        clock: Callable[[], datetime] | None = None,
        *,
        contact: str,
        timeout: float = 10,
        search_timeout: float = 1.8,
    ) -> None:
        """Set up the feeds from the admin's settings, which were checked where they were read."""
        self.name = feed if feed != "auto" else football_data.NAME if key else espn.NAME
        self.leagues = tuple(leagues or DEFAULT_LEAGUES)
        espn_url, football_data_url = espn_url or espn.URL, football_data_url or football_data.URL
        self._clock = clock or (lambda: discord.utils.utcnow())
        self._timeout = timeout
        self._search_timeout = search_timeout
        # A game keeps the feed that it began with, so the one not chosen stays within reach.
        self._services: dict[str, Service] = {}
        if self.name != "off":
            self._services[espn.NAME] = Service(espn, espn_url, self._clock, timeout, contact=contact)
        if self.name != "off" and key:
            limit = football_data.REQUESTS_A_MINUTE
            self._services[football_data.NAME] = Service(
                football_data,
                football_data_url,
                self._clock,
                timeout,
                contact=contact,
                key=key,
                requests_a_minute=limit,
            )
        self._replies = SharedReplies(lambda: self._clock().timestamp())
        self._fixtures: dict[str, _Fixtures] = {}
        self._loading: dict[str, asyncio.Task[None]] = {}

    async def match(self, key: str) -> Match:
        """The match as of this beat of polling. Raises FeedError."""
        parts = read_key(key)
        if parts is None:
            raise FeedError("feed-not-found", self.name)
        service = self._service(parts.feed)
        now, seconds = self._clock(), service.feed.POLL_SECONDS
        beat, paths = now.timestamp() // seconds * seconds, [service.feed.match_path(parts)]
        asked = self._replies.paths_since(service, beat)
        if (
            parts.feed == football_data.NAME
            and paths[0] not in asked
            and len(asked) >= football_data.POLLED_ONE_BY_ONE
        ):
            paths.insert(0, football_data.todays_path(now))
        for path in paths:
            for match in await self._replies.get(service, path, beat, seconds):
                if match.id == parts.id:
                    return replace(match, league=parts.league)
        raise FeedError("feed-bad-reply", parts.feed)

    async def season(self, feed: str, leagues: Collection[str], months: int, *, since: float) -> list[Match]:
        """These leagues' listed matches, this far ahead, in order. Raises FeedError if no list could be had.

        The coming month's are read from replies since that moment, and later ones a few times a day.
        """
        service, now = self._service(feed), self._clock()
        near = service.feed.season_paths(leagues, now, now + _MONTH)
        found = await self._lists(service, near, since)
        until = now + months * _MONTH
        ends = [match.season_ends or until for match in found if match.kickoff > now]
        later = service.feed.season_paths(leagues, now, min(until, max([now, *ends]) if ends else until))
        if later := [path for path in later if path not in near]:
            with suppress(FeedError):
                found = await self._lists(service, later, since // _LATER_SECONDS * _LATER_SECONDS) + found
        matches = {match.key: match for match in found if match.league in leagues}
        return sorted(matches.values(), key=lambda match: (match.kickoff, match.key))

    async def search(self, text: str, leagues: Collection[str] | None = None, limit: int = 25) -> list[Match]:
        """The coming fixtures that the text may be the start of. With the feed down there may be none."""
        return search(text, await self._coming(leagues, self._search_timeout))[:limit]

    async def resolve(self, text: str, leagues: Collection[str] | None = None) -> Match | Teams:
        """The coming fixture that the text names, or else just its teams. Raises TypedMatchError."""
        # Unlike a suggestion a command can wait, and giving up early would make it a refereed match.
        return resolve(text, await self._coming(leagues, self._timeout))

    async def near_misses(self, text: str, leagues: Collection[str]) -> list[Match]:
        """The coming fixtures that the text may have meant, in these leagues or in one switched off."""
        # A feed that has just failed to answer is not worth a second wait.
        is_up = self.why_not_followed() == "unlisted"
        every = dict.fromkeys([*leagues, *(LEAGUES if is_up else ())])
        return near_misses(text, await self._coming(every, self._timeout))

    async def coming_match(self, key: str) -> Match | None:
        """The coming fixture with this key, whether or not its league is switched on."""
        parts = read_key(key)
        leagues = [parts.league] if parts and parts.league in (*LEAGUES, *self.leagues) else []
        return next((match for match in await self._coming(leagues, self._timeout) if match.key == key), None)

    def use(self, service: Service) -> None:
        """Take every match from this service, such as the demo's made-up one."""
        self.name = service.feed.NAME
        self._services = {self.name: service}

    def problem(self, feed: str) -> str | None:
        """The reason of that feed's latest failure, if nothing has succeeded since."""
        return self._services[feed].problem if feed in self._services else None

    def why_not_followed(self) -> Unfollowed:
        """For a typed match that `resolve` found no fixture for."""
        if self.name not in self._services:
            return "no-feed"
        return "feed-down" if self.problem(self.name) else "unlisted"

    async def check(self, leagues: Collection[str] = ()) -> dict[str, int | None]:
        """Counts each league's listed matches, or gives None if the feed lacks it. Raises FeedError."""
        service, now = self._service(self.name), self._clock()
        # A list that is known to exist comes first, so that a broken feed is not blamed on a league.
        sure = service.feed.fixture_paths(DEFAULT_LEAGUES, now)[0]
        lists = {sure: await service.get(sure)}
        counts: dict[str, int | None] = dict.fromkeys(leagues)
        for league in counts:
            for path in service.feed.fixture_paths([league], now)[:1]:
                try:
                    if path not in lists:
                        lists[path] = await service.get(path)
                    counts[league] = sum(match.league == league for match in lists[path])
                except FeedError as error:
                    if error.reason != "feed-not-found":
                        raise
        return counts

    async def sample(self) -> Match | None:
        """A listed match, read as a followed one is: a finished one if possible. Raises FeedError."""
        service = self._service(self.name)
        for path in service.feed.fixture_paths([*self.leagues, *DEFAULT_LEAGUES], self._clock()):
            listed = await ask(service, path)
            if isinstance(listed, FeedError):
                if listed.reason != "feed-not-found":
                    raise listed
            elif listed:
                return await self.match(max(listed, key=lambda match: match.status == "finished").key)
        return None

    async def close(self) -> None:
        self._services = {}
        tasks = list(self._loading.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, self._replies.close(), return_exceptions=True)

    def _service(self, name: str) -> Service:
        if name not in self._services:
            raise FeedError("feed-off", name)
        return self._services[name]

    async def _lists(self, service: Service, paths: list[str], since: float) -> list[Match]:
        """All that can be had. They take turns to go first, as a feed's limit may stop the last ones."""
        first = int(since // 3600) % (len(paths) or 1)
        requests = (
            self._replies.get(service, path, since, _LATER_SECONDS) for path in paths[first:] + paths[:first]
        )
        answers = await asyncio.gather(*requests, return_exceptions=True)
        if not any(isinstance(answer, list) for answer in answers):
            raise next(
                (one for one in answers if isinstance(one, BaseException)),
                FeedError("feed-not-found", service.feed.NAME),
            )
        return [match for answer in answers if isinstance(answer, list) for match in answer]

    async def _coming(self, leagues: Collection[str] | None, patience: float) -> list[Match]:
        service = self._services.get(self.name)
        if service is None:
            return []
        leagues = [
            name for name in (self.leagues if leagues is None else leagues) if re.fullmatch(LEAGUE_ID, name)
        ]
        now = self._clock()
        paths = service.feed.fixture_paths(leagues, now)
        for path in paths:
            cached = self._fixtures.get(path)
            if path not in self._loading and (cached is None or now >= cached.until):
                self._loading[path] = asyncio.create_task(self._load(service, path))
        # An old list answers at once while it is renewed; only a missing one is worth a wait.
        if missing := [self._loading[path] for path in paths if not self._has_answer(path, now)]:
            await asyncio.wait(missing, timeout=patience)
        coming = {
            match.key: match
            for path in paths
            if path in self._fixtures
            for match in self._fixtures[path].matches
            if match.league in leagues and now < match.kickoff <= now + FIXTURES_AHEAD
        }
        return sorted(coming.values(), key=lambda match: (match.kickoff, match.key))

    def _has_answer(self, path: str, now: datetime) -> bool:
        cached = self._fixtures.get(path)
        return cached is not None and (now < cached.until or bool(cached.matches))

    async def _load(self, service: Service, path: str) -> None:
        answer: list[Match] | FeedError
        try:
            # A competition may just have asked for it.
            since = (self._clock() - FIXTURES_RETRY).timestamp()
            answer = await self._replies.get(service, path, since, FIXTURES_LAST.total_seconds())
        except FeedError as error:
            answer = error
        finally:
            del self._loading[path]
        now = self._clock()
        self._fixtures = {p: kept for p, kept in self._fixtures.items() if now < kept.until + FIXTURES_AHEAD}
        if isinstance(answer, FeedError):
            known = self._fixtures[path].matches if path in self._fixtures else []
            wait = FIXTURES_LAST if answer.reason == "feed-not-found" else FIXTURES_RETRY
            self._fixtures[path] = _Fixtures(known, now + wait)
        else:
            playable = [m for m in answer if m.status == "scheduled" and m.is_fixed]
            self._fixtures[path] = _Fixtures(playable, now + FIXTURES_LAST)

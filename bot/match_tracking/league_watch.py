"""Keeps one league up to date: what is due, which feed is asked, and whether any answers."""

import asyncio
import sqlite3
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace

from bot.feeds.client import Feeds
from bot.feeds.errors import FeedError
from bot.feeds.http_requests import BLOCKS, Service
from bot.feeds.matches import Match
from bot.hosting import Engine
from bot.hosting.clock import now
from bot.match_tracking.feed_requests import FeedAnswer, FeedQuestion, FeedRequests
from bot.match_tracking.league_update import LeagueUpdate
from bot.match_tracking.schedule import (
    RETRY_SECONDS,
    SECOND_LOOK_SECONDS,
    TEAM_PLAYS_WITHIN_SECONDS,
    Interest,
    next_multiple,
)
from bot.match_tracking.tracked_match import TrackedMatch
from bot.store import match_tracking as store
from rules.durations import HOUR, MINUTE

FAILOVER_SECONDS = 10 * MINUTE


class LeagueWatch:
    def __init__(self, league: str, engine: Engine, feeds: Feeds, on_blocked: Callable[[str], None]) -> None:
        self._league, self._engine, self._feeds, self._on_blocked = league, engine, feeds, on_blocked
        self._lock = asyncio.Lock()
        self._near_read_at = self._later_read_at = self._retry_at = 0.0
        self._failing_since: dict[str | None, float] = {}
        """By feed, and under None for them all. On the game clock, which stops in the bot's own outage."""
        self._taken: dict[int, int | None] = {}
        self._suspects: dict[Match, float] = {}

    async def look(
        self, *, match_ids: Collection[int] = (), interest: Interest | None = None
    ) -> FeedError | None:
        """Ask for what is due, and for these matches or this much of the list. Gives the failure, if any."""
        async with self._lock:
            question = await self._engine.database.read(self._question, now(), match_ids)
            if interest:
                question = replace(question, near=True, days=max(interest.days, question.days))
            answer = FeedAnswer()
            if question.near or question.due:
                answer = await self._ask(question, is_awaited=bool(interest or match_ids))
                self._note_outcome(question, answer)
            failing_for = self._failing_for(None) if answer.failure else None
            await self._save(question, answer, failing_for, self._suspects)
            return answer.failure

    async def keep(self, chosen: Match) -> None:
        """Store a match that a member has chosen from a search, with the rest of its list."""
        async with self._lock:
            answer = FeedAnswer({match.key: match for match in self._feeds.listed_with(chosen)})
            # A member's choice needs no second reply, so it is given as a listing that was seen before.
            await self._save(FeedQuestion(self._league, now()), answer, None, {chosen: -1})

    def forget_times(self) -> None:
        """Make every list due, after the system's clock was set back."""
        self._near_read_at = self._later_read_at = self._retry_at = 0.0

    async def _ask(self, question: FeedQuestion, *, is_awaited: bool) -> FeedAnswer:
        """The first feed's answer. The next is asked if that lacks the league, or has failed for long."""
        answer = FeedAnswer(failure=FeedError("feed-not-found", self._feeds.name))
        sources = self._feeds.sources(self._league)
        for number, service in enumerate(sources, 1):
            earlier, name = answer.failure, service.feed.NAME
            answer = await FeedRequests(self._feeds, service, question).ask()
            if answer.failure is None:
                self._failing_since.pop(name, None)
                for other in sources[number:]:
                    await self._fill_in(answer, other, question)
                break
            if answer.failure.reason == "feed-not-found":
                answer.failure = earlier
                continue
            if answer.failure.reason in BLOCKS:
                self._on_blocked(str(answer.failure))
            if self._failing_for(name) < FAILOVER_SECONDS and not is_awaited:
                break
        return answer

    async def _fill_in(self, answer: FeedAnswer, service: Service, question: FeedQuestion) -> None:
        """Add from another feed what the first lacks, such as play-offs or the next season."""
        keys = {match: match.tracking.keys.get(service.feed.NAME) for match in question.due}
        lost = [match for match, key in keys.items() if key and match.row.id in answer.unknown]
        is_over = question.near and all(reply.status == "finished" for reply in answer.listed.values())
        if lost or is_over:
            more = await FeedRequests(self._feeds, service, replace(question, due=lost, near=is_over)).ask()
            wanted = {keys[match] for match in lost}
            answer.singles |= more.singles
            answer.listed |= {
                key: reply
                for key, reply in more.listed.items()
                if key in wanted or (is_over and reply.status != "finished")
            }

    def _failing_for(self, feed: str | None) -> float:
        reading = self._engine.clock.read()
        return reading - self._failing_since.setdefault(feed, reading)

    def _note_outcome(self, question: FeedQuestion, answer: FeedAnswer) -> None:
        is_lacking = answer.failure is not None and answer.failure.reason == "feed-not-found"
        if answer.has_near or is_lacking:
            self._near_read_at = question.now
        elif question.near:
            self._retry_at = next_multiple(RETRY_SECONDS, question.now)
        if answer.has_later or is_lacking:
            self._later_read_at = question.now
        if answer.failure is None:
            self._failing_since.pop(None, None)

    def _interest(self, connection: sqlite3.Connection, moment: float) -> tuple[Interest | None, bool]:
        """How closely the list is read, and whether a follower is new."""
        followers = store.league_followers(connection, self._league)
        is_new = any(follower.is_new for follower in followers)
        if not followers:
            return None, False
        if any(follower.team is None for follower in followers):
            return Interest.WHOLE_LEAGUE, is_new
        span = moment - TEAM_PLAYS_WITHIN_SECONDS, moment + TEAM_PLAYS_WITHIN_SECONDS
        plays = store.has_followed_match(connection, self._league, *span)
        return Interest.TEAM_PLAYS_IN_IT if plays else Interest.TEAM_MAY_ENTER, is_new

    def _next_list(self, interest: Interest) -> float:
        return max(next_multiple(interest.near_gap, self._near_read_at), self._retry_at)

    def _question(
        self, connection: sqlite3.Connection, moment: float, match_ids: Collection[int]
    ) -> FeedQuestion:
        rows = store.due(connection, self._league, moment) + store.by_id(connection, match_ids)
        due = [TrackedMatch(row) for row in {row.id: row for row in rows}.values() if row.need]
        interest, is_new = self._interest(connection, moment)
        if interest is None or not (is_new or moment >= self._next_list(interest)):
            return FeedQuestion(self._league, moment, due, lists_since=moment // HOUR * HOUR)
        is_later_due = is_new or moment >= next_multiple(interest.later_gap, self._later_read_at)
        gap = HOUR if is_new else SECOND_LOOK_SECONDS
        days = interest.days if is_later_due else 0
        return FeedQuestion(self._league, moment, due, near=True, days=days, lists_since=moment // gap * gap)

    async def _save(
        self,
        question: FeedQuestion,
        answer: FeedAnswer,
        failing_for: float | None,
        suspects: Mapping[Match, float],
    ) -> None:
        update = await self._engine.database.write(
            self._store, question, answer, failing_for, suspects, now()
        )
        self._taken |= update.taken
        self._suspects = update.suspects if answer.has_near else self._suspects | update.suspects

    def _store(
        self,
        connection: sqlite3.Connection,
        question: FeedQuestion,
        answer: FeedAnswer,
        failing_for: float | None,
        suspects: Mapping[Match, float],
        moment: float,
    ) -> LeagueUpdate:
        league, due = self._league, {match.row.id for match in question.due}
        update = LeagueUpdate(connection, league, moment)
        update.take(answer, due, self._taken, suspects)
        update.note_polls(due, failing_for)
        update.save()
        interest, _ = self._interest(connection, moment)
        # Nobody waits for the list of a cup that their team does not play in.
        is_harmless = interest in (None, Interest.TEAM_MAY_ENTER)
        if question.near or question.due:
            failing_since = None if failing_for is None or is_harmless else moment - failing_for
            store.note_league(connection, league, "failing_since", failing_since)
        if (answer.has_near and self._later_read_at) or (
            question.near and interest is Interest.TEAM_MAY_ENTER
        ):
            store.note_listing(connection, league, moment)
        if update.needs_second_list:
            self._near_read_at = self._later_read_at = 0
            self._retry_at = next_multiple(SECOND_LOOK_SECONDS, moment)
        store.plan_next_look(connection, league, interest and self._next_list(interest))
        return update

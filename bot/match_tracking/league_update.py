"""Stores what a feed answered about one league, with the news that follows, in one transaction."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from bot.feeds.leagues import has_two_legs
from bot.feeds.matches import Match, Team, is_knockout
from bot.feeds.names.team_names import same_team, team_identity
from bot.match_tracking import identity, schedule
from bot.match_tracking.feed_requests import FeedAnswer
from bot.match_tracking.tracked_match import CORRECTIONS_SECONDS, TrackedMatch
from bot.store import match_tracking as store
from bot.store.match_tracking import MatchRow
from rules.durations import DAY, HOUR

_MISSED_AGAIN_SECONDS = 6 * HOUR
_BETWEEN_LEGS_SECONDS = 60 * DAY


class LeagueUpdate:
    def __init__(self, connection: sqlite3.Connection, league: str, now: float) -> None:
        self._connection, self._league, self._now = connection, league, now
        self._spellings = store.add_league(connection, league)
        self._matches: dict[int, TrackedMatch] = {}
        """Those that have been read."""
        self._touched: set[int] = set()
        self._missed: set[int] = set()
        self._polled: set[int] = set()
        self.taken: dict[int, int | None] = {}
        """By match: the hash of its reply, to skip a repeat. None while a doubt waits for a second reply."""
        self.suspects: dict[Match, float] = {}
        """The new listings that wait for a second reply, each with the moment of the first."""

    @property
    def needs_second_list(self) -> bool:
        """Whether a new match, or new teams in a match that is not polled, wait for a second reply."""
        heard = (self._matches[match_id] for match_id in self.taken)
        return bool(self.suspects) or any("teams" in one.known.doubts and not one.row.need for one in heard)

    def take(
        self,
        answer: FeedAnswer,
        due: Collection[int],
        taken: Mapping[int, int | None],
        suspects: Mapping[Match, float],
    ) -> None:
        """Give each match its reply. `taken` and `suspects` are those of earlier updates."""
        replies = answer.listed | answer.singles
        ids = store.ids_of(self._connection, replies)
        with_news = (one for key, one in ids.items() if one in due or taken.get(one) != hash(replies[key]))
        self._load(store.by_id(self._connection, with_news))
        owners = self._recognise(replies, ids, suspects)
        without_news = {key: match_id for key, match_id in ids.items() if key not in owners}
        heard: dict[int, list[Match]] = {}
        for key, match in owners.items():
            heard.setdefault(match.row.id, []).append(replies[key])
        # A new listing is weighed against the old one, also if that has not changed.
        for key, match_id in without_news.items():
            if match_id in heard and identity.agrees(self._matches[match_id], replies[key]):
                heard[match_id].append(replies[key])
        # In the order of play, as a second leg needs the first.
        for match_id in sorted(heard, key=lambda one: self._matches[one].known.kickoff):
            self._hear(self._matches[match_id], heard[match_id], answer)
        present = {*heard, *without_news.values()}
        self._note_unknown(answer.unknown - present)
        self._note_missing(answer.covered, present | answer.unknown)
        self._note_season(answer.listed.values())

    def note_polls(self, due: Iterable[int], failing_for: float | None) -> None:
        for match in self._load(store.by_id(self._connection, due)):
            match.note_poll(self._now, failing_for)
            self._polled.add(match.row.id)
            self._touched.add(match.row.id)

    def save(self) -> None:
        """Serve the league's followers, plan each changed match's next poll, and store it with its news."""
        connection, now = self._connection, self._now
        followers = store.league_followers(connection, self._league)
        self._touched |= {match.row.id for match in self._load(store.wished(connection, self._league))}
        self._touched |= {match.row.id for match in self._load(store.due(connection, self._league, now))}
        if any(follower.is_new for follower in followers):
            rows = store.between(connection, self._league, now - CORRECTIONS_SECONDS - DAY)
            self._touched |= {match.row.id for match in self._load(rows)}
            store.note_followers_served(connection, self._league)
        for match in (self._matches[match_id] for match_id in sorted(self._touched)):
            row = match.row
            match.publish(now)
            if now - (match.ended_at or now) <= CORRECTIONS_SECONDS:
                for follower in (one for one in followers if one.is_new or match.has_new_teams):
                    if follower.team is None or any(
                        same_team(follower.team, one) for one in row.view.teams if one
                    ):
                        store.attach(connection, follower.game_id, row.id)
                        row.need = max(row.need, store.Need.SCORES)
            self._plan(match)
            has_changed, news_for = match.take_changes()
            if has_changed:
                store.save(connection, row, news_for)
        store.save_spellings(connection, self._league, self._spellings)

    def _plan(self, match: TrackedMatch) -> None:
        row, now = match.row, self._now
        moments = [schedule.next_poll(match, now)]
        if row.id in self._missed:
            moments.append(schedule.next_multiple(schedule.SECOND_LOOK_SECONDS, now))
        if row.need and row.id not in self._polled:
            # Nothing else puts off a poll that was planned.
            moments.append(row.next_poll)
        row.next_poll = min((moment for moment in moments if moment is not None), default=None)

    def _load(self, rows: Iterable[MatchRow]) -> list[TrackedMatch]:
        return [
            self._matches.get(row.id) or self._matches.setdefault(row.id, TrackedMatch(row)) for row in rows
        ]

    def _recognise(
        self, replies: Mapping[str, Match], ids: Mapping[str, int], suspects: Mapping[Match, float]
    ) -> dict[str, TrackedMatch]:
        """The match of each reply that may be news. One that fits none becomes a new match."""
        by_key = {key: self._matches[one] for key, one in ids.items() if one in self._matches}
        owners = {key: match for key, match in by_key.items() if identity.agrees(match, replies[key])}
        unchanged = ids.keys() - by_key.keys()
        strangers = [reply for key, reply in replies.items() if key not in owners and key not in unchanged]
        if not strangers:
            return owners
        listed = _still_listed(replies, ids, strangers)
        since = min(reply.kickoff for reply in strangers).timestamp() - identity.LONGEST_MOVE_SECONDS
        stored = self._load(store.between(self._connection, self._league, since))
        owners |= self._find_by_teams(strangers, stored, listed)
        claimed = {match.row.id for match in owners.values()}.union(*listed.values())
        unclaimed = {key: match for key, match in by_key.items() if match.row.id not in claimed}
        left_over = [reply for reply in strangers if reply.key not in owners]
        owners |= self._rename_or_add(left_over, unclaimed, stored, suspects)
        for reply in strangers:
            if reply.key in owners:
                store.save_key(self._connection, reply.key, owners[reply.key].row.id)
        return owners

    def _find_by_teams(
        self, strangers: Sequence[Match], stored: Sequence[TrackedMatch], listed: Mapping[str, set[int]]
    ) -> dict[str, TrackedMatch]:
        """The stored matches that fit these replies. Feed by feed, since each may list the same match."""
        found: dict[str, TrackedMatch] = {}
        for feed in {reply.feed for reply in strangers}:
            of_feed = {reply.key: reply for reply in strangers if reply.feed == feed}
            for key, match in identity.recognise([*of_feed.values()], stored, listed.get(feed, ())).items():
                found[key] = match
                self._learn_spellings(match, of_feed[key])
        return found

    def _rename_or_add(
        self,
        replies: Iterable[Match],
        unclaimed: Mapping[str, TrackedMatch],
        stored: Sequence[TrackedMatch],
        suspects: Mapping[Match, float],
    ) -> dict[str, TrackedMatch]:
        """For replies that fit no stored match: the one that had its key, or a new one. A suspect waits."""
        found: dict[str, TrackedMatch] = {}
        added: list[TrackedMatch] = []
        for reply in replies:
            if (old := unclaimed.get(reply.key)) and identity.is_renamed(old, reply):
                found[reply.key] = old
            elif _is_first(reply, suspects) and identity.is_suspect(reply, stored):
                self.suspects[reply] = reply.read_at
            else:
                found[reply.key] = self._add(reply, added)
        return found

    def _add(self, reply: Match, added: list[TrackedMatch]) -> TrackedMatch:
        if same := next((match for match in added if identity.is_duplicate(match, reply)), None):
            return same
        match = TrackedMatch.first_listed(self._respelt(reply), self._now)
        match.row.id = store.add(self._connection, match.row.view)
        self._matches[match.row.id] = match
        added.append(match)
        return match

    def _hear(self, match: TrackedMatch, replies: Sequence[Match], answer: FeedAnswer) -> None:
        """Give the match the likeliest of its listings."""
        if not (replies := [reply for reply in replies if not identity.is_replaced(match, reply)]):
            return
        replies = [reply for reply in replies if reply.feed == answer.feed] or replies
        keys, feed = match.tracking.keys, replies[0].feed
        reply = identity.likeliest(replies, keys.get(feed))
        if reply.key != keys.get(feed):
            # A listing that another has replaced can stay behind, in a month of its own.
            is_left_behind = identity.is_off(reply) and reply.kickoff.timestamp() < match.known.kickoff
            if is_left_behind and feed in keys:
                return
            if feed in keys and reply.kickoff.timestamp() < match.known.kickoff and not match.known.ending:
                match.tracking.replaced_key = keys[feed]
            keys[feed] = reply.key
        self._touched.add(match.row.id)
        is_single = reply.key in answer.singles
        if match.hear(self._with_winner_of_tie(self._respelt(reply)), self._now, is_single=is_single):
            self.taken[match.row.id] = None if match.known.doubts else hash(reply)

    def _learn_spellings(self, match: TrackedMatch, reply: Match) -> None:
        """A match that two feeds share shows what the second calls its teams."""
        source, reply = match.row.view.source, match.known.in_our_order(reply)
        for ours, theirs in zip(match.known.teams, (reply.home, reply.away), strict=True):
            if source not in (None, reply.feed) and not (ours.undecided or theirs.undecided):
                spelling = self._spellings.setdefault(team_identity(ours.name), [ours.name, source or ""])
                self._spellings.setdefault(team_identity(theirs.name), spelling)

    def _respelt(self, reply: Match) -> Match:
        """A team keeps one name in a league: only the feed that first named it can change that."""

        def respelt(team: Team) -> Team:
            if team.undecided:
                return team
            team_id = team_identity(team.name)
            name, feed = self._spellings.get(team_id, (team.name, reply.feed))
            if feed == reply.feed:
                self._spellings[team_id] = [team.name, feed]
                return team
            return replace(team, name=name)

        return replace(reply, home=respelt(reply.home), away=respelt(reply.away))

    def _with_winner_of_tie(self, reply: Match) -> Match:
        """After a second leg, the winner is who leads over both matches. If neither does, the feed knows."""
        may_be_second_leg = is_knockout(reply.stage) and has_two_legs(reply.league)
        if not (reply.status == "finished" and reply.score and may_be_second_leg):
            return reply
        kickoff = reply.kickoff.timestamp()
        self._load(
            store.between(self._connection, self._league, kickoff - _BETWEEN_LEGS_SECONDS, kickoff - DAY)
        )
        for known in (match.known for match in self._matches.values()):
            goals = dict(zip((team.name for team in known.teams), known.result or (), strict=False))
            is_first_leg = (
                known.stage == reply.stage and DAY <= kickoff - known.kickoff <= _BETWEEN_LEGS_SECONDS
            )
            if is_first_leg and set(goals) == {reply.home.name, reply.away.name}:
                lead = reply.score[0] + goals[reply.home.name] - reply.score[1] - goals[reply.away.name]
                return replace(reply, winner="home" if lead > 0 else "away") if lead else reply
        return reply

    def _note_unknown(self, match_ids: Iterable[int]) -> None:
        """The feed was asked about these matches, and knows nothing of them."""
        for match in self._load(store.by_id(self._connection, match_ids)):
            match.hear_nothing(self._now)
            self._touched.add(match.row.id)

    def _note_missing(self, covered: tuple[float, float], present: Collection[int]) -> None:
        """Have the feed asked about each followed match that its list should hold, and does not."""
        since, until = covered
        awaited = store.awaited(self._connection, self._league) if until else {}
        missing = (
            one for one, kickoff in awaited.items() if since <= kickoff <= until and one not in present
        )
        for match in self._load(store.by_id(self._connection, missing)):
            if abs(self._now - match.tracking.missed_at) >= _MISSED_AGAIN_SECONDS:
                match.tracking.missed_at = self._now
                self._missed.add(match.row.id)
                self._touched.add(match.row.id)

    def _note_season(self, listed: Iterable[Match]) -> None:
        """The season's last day is that of the next match, or else of the last one."""
        hints = {
            ((ahead := reply.kickoff.timestamp() - self._now) < 0, abs(ahead)): reply.season_ends
            for reply in listed
            if reply.season_ends and reply.kickoff <= reply.season_ends
        }
        if hints:
            store.note_league(self._connection, self._league, "season_hint", hints[min(hints)].timestamp())


def _still_listed(
    replies: Mapping[str, Match], ids: Mapping[str, int], strangers: Iterable[Match]
) -> dict[str, set[int]]:
    """By feed: the matches that it lists as on, under a known key that is not in doubt."""
    doubted = {reply.key for reply in strangers}
    listed: dict[str, set[int]] = defaultdict(set)
    for key, match_id in ids.items():
        if key not in doubted and not identity.is_off(replies[key]):
            listed[replies[key].feed].add(match_id)
    return listed


def _is_first(reply: Match, suspects: Mapping[Match, float]) -> bool:
    """Whether no other reply has had this listing, so that it is still unconfirmed."""
    return not any(
        (one.key, one.kickoff) == (reply.key, reply.kickoff) and read_at != reply.read_at
        for one, read_at in suspects.items()
    )

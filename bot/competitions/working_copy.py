"""A copy of a competition's rows for one step to change. Saving it also updates tables and messages."""

import sqlite3
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field
from zoneinfo import ZoneInfo

from bot.competitions.state import (
    ENDING,
    ROUND_PREFIX,
    SUMMARY_PREFIX,
    CompetitionProgress,
    CompetitionStep,
    Month,
)
from bot.hosting import RefusalError
from bot.store import matches
from bot.store.competitions import competitions, counting, entries, fixtures, questions
from bot.store.competitions.competitions import Competition
from bot.store.competitions.fixtures import RoundTimes
from bot.store.database import Database
from bot.store.members import Member
from bot.store.preferences import guild_preferences
from rules.competitions.fixtures import Fixture
from rules.competitions.questions import Question
from rules.game import Seat


@dataclass(slots=True)
class Stored:
    """The rows as they are in the database."""

    competition: Competition | None
    fixtures: dict[int, Fixture]
    """By the match's id."""
    rounds: dict[str, RoundTimes]
    questions: list[Question]
    zone: ZoneInfo
    servers_teams: list[str]
    """The teams that the server's running competitions follow."""


def read_stored(connection: sqlite3.Connection, guild_id: int, competition_id: int) -> Stored:
    return Stored(
        competitions.load(connection, competition_id),
        {one.match.id: one for one in fixtures.of_competition(connection, competition_id)},
        fixtures.opened_rounds(connection, competition_id),
        questions.of_competition(connection, competition_id),
        guild_preferences(connection, guild_id).zone,
        [team for one in competitions.of_guild(connection, guild_id) if one.is_running for team in one.teams],
    )


@dataclass(slots=True)
class WorkingCopy:
    """Change `competition`, `fixtures`, `rounds` and `questions` freely: `save` finds what differs."""

    step: CompetitionStep
    database: Database
    stored: Stored
    competition: Competition
    fixtures: dict[int, Fixture]
    rounds: dict[str, RoundTimes]
    questions: list[Question]
    with_news: set[int] = field(default_factory=set)
    """The matches whose entries may have changed."""
    closed_months: list[Month] = field(default_factory=list)
    """Those that this step has closed."""
    awards_changed_from: float | None = None

    @classmethod
    async def read(
        cls, step: CompetitionStep, database: Database, new: Competition | None = None
    ) -> "WorkingCopy":
        stored = await database.read(read_stored, step.game.guild_id, step.game.id)
        competition = new or copy(stored.competition)
        assert competition is not None
        copies = {match_id: copy(fixture) for match_id, fixture in stored.fixtures.items()}
        return cls(
            step, database, stored, competition, copies, dict(stored.rounds), [*map(copy, stored.questions)]
        )

    @property
    def now(self) -> float:
        return self.step.now

    @property
    def progress(self) -> CompetitionProgress:
        return self.step.state.progress

    @property
    def counted(self) -> list[Fixture]:
        return [one for one in self.fixtures.values() if one.counts]

    @property
    def open_rounds(self) -> list[str]:
        return [name for name, times in self.rounds.items() if times.closed_at is None]

    @property
    def closed_rounds(self) -> list[str]:
        return [name for name, times in self.rounds.items() if times.closed_at is not None]

    @property
    def are_tables_current(self) -> bool:
        """Whether the stored tables are right, since this step has changed nothing that gives points."""
        return self.awards_changed_from is None and not any(self._rescored())

    def require_running(self) -> None:
        self.step.game.require_open("competition-has-ended")

    def fixture_by_id(self, fixture_id: int) -> Fixture:
        fixture = next((one for one in self.counted if one.id == fixture_id), None)
        if fixture is None:
            raise RefusalError("competition-which-match")
        return fixture

    def note_awards(self, since: float) -> None:
        """Call this after writing awards, with the earliest moment from which they count."""
        if self.awards_changed_from is None or since < self.awards_changed_from:
            self.awards_changed_from = since

    def seat_of(self, member: Member) -> Seat:
        seats = self.step.game.seats
        return seats[member.id] if member.id in seats else self.step.sit(member)

    def save(self) -> None:
        step, competition, stored = self.step, self.competition, self.stored
        played = [one for one in self.counted if one.match.result]
        competition.latest_round = max(played, key=lambda one: one.kickoff).round if played else None
        if competition != stored.competition:
            step.commit.writes.insert(0, lambda connection: competitions.save(connection, competition))
        changed = [one for match_id, one in self.fixtures.items() if one != stored.fixtures.get(match_id)]
        if changed:
            step.write(fixtures.save, competition.guild_id, competition.id, changed)
        for fixture in changed:
            self._save_consequences(fixture, stored.fixtures.get(fixture.match.id))
        for name in [*self.rounds, *stored.rounds.keys() - self.rounds.keys()]:
            if self.rounds.get(name) != stored.rounds.get(name):
                step.write(fixtures.save_round, competition.id, name, self.rounds.get(name))
        self._count()

    def _save_consequences(self, fixture: Fixture, before: Fixture | None) -> None:
        step = self.step
        for name in {fixture.round, fixture.featured_in, before and before.round} & self.rounds.keys():
            step.show(f"{ROUND_PREFIX}{name}")
        if before is None:
            return
        if fixture.draft != before.draft:
            step.write(fixtures.save_draft, fixture.id, fixture.draft)
        if fixture.round != before.round and before.round not in self.stored.rounds:
            step.write(entries.move_jokers, step.game.id, fixture.id, before.round, fixture.round)
        if (closed_at := fixture.closed_at) is not None and closed_at != before.closed_at:
            step.write(entries.close, fixture.id, closed_at)
        if fixture.match.ended_at and not before.match.ended_at:
            step.write(entries.drop_history, fixture.id)

    def _rescored(self) -> Iterator[Fixture]:
        """Each match whose points may have changed: as it is now, and as it was."""
        for match_id, fixture in self.fixtures.items():
            before = self.stored.fixtures.get(match_id, fixture)
            is_changed = match_id in self.with_news or not fixture.id
            if is_changed and (fixture.match.is_settled or before.match.is_settled):
                yield from (fixture, before)

    def _count(self) -> None:
        """Count anew what this step has changed, and bring the messages that show it up to date."""
        rescored = list(self._rescored())
        rescored_rounds = {one.round for one in rescored}
        self._count_tables(rescored_rounds)
        self._count_months(rescored)
        recounted_from = self._count_history(rescored_rounds)
        self._leave_history_of_awards_to_next_step()
        self._show_rounds(recounted_from)
        if not self.step.game.is_open:
            self.step.show(ENDING)

    def _count_tables(self, rescored_rounds: set[str]) -> None:
        step = self.step
        have_points_changed = bool(rescored_rounds) or self.awards_changed_from is not None
        if have_points_changed:
            step.write(counting.count_rounds, step.game.id, rescored_rounds)
        if have_points_changed or self.with_news:
            step.write(counting.count_live, step.game.id)

    def _count_months(self, rescored: Sequence[Fixture]) -> None:
        step = self.step
        for month in self.progress.months:
            if month in self.closed_months or any(month.start <= one.kickoff < month.end for one in rescored):
                step.write(counting.count_month, step.game.id, month.name, month.start, month.end)
                step.show(month.told_in or ENDING)

    def _count_history(self, rescored_rounds: set[str]) -> float | None:
        """Count anew the tables after past rounds, from the first that is out of date. Gives that moment."""
        outdated = [
            closed_at
            for name, closed_at in self._closing_times().items()
            if name in rescored_rounds or self.rounds[name] != self.stored.rounds.get(name)
        ]
        if (left_by_last_step := self.progress.history_outdated_from) is not None:
            outdated.append(left_by_last_step)
            self.progress.history_outdated_from = None
        if not outdated:
            return None
        self.step.write(counting.count_history, self.step.game.id, min(outdated))
        return min(outdated)

    def _leave_history_of_awards_to_next_step(self) -> None:
        """Awards can change past rounds' tables, an import all of them. The manager need not wait."""
        since = self.awards_changed_from
        if since is not None and any(closed_at >= since for closed_at in self._closing_times().values()):
            self.progress.history_outdated_from = since
            self.step.write(matches.wake, self.step.game.id)

    def _show_rounds(self, recounted_from: float | None) -> None:
        for name, times in self.rounds.items():
            if times.closed_at is None:
                self.step.show(ROUND_PREFIX + name)
            elif recounted_from is not None and times.closed_at >= recounted_from:
                self.step.show(SUMMARY_PREFIX + name)

    def _closing_times(self) -> dict[str, float]:
        return {name: times.closed_at for name, times in self.rounds.items() if times.closed_at is not None}

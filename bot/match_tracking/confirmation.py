"""What is confirmed about a match: its teams, its kick-off, whether it has begun, and how it ended.

One reply can be wrong, so each of these changes only when a later reply says the same.
"""

from typing import Literal, TypeAlias

from pydantic import BaseModel

from bot.feeds.leagues import has_two_legs
from bot.feeds.matches import Match, Stage, Team, is_knockout
from bot.feeds.names.team_names import likeness
from rules.durations import HOUR, MINUTE
from rules.matches import HomeOrAway, Score

Ending: TypeAlias = Literal["finished", "postponed", "abandoned"]
Topic: TypeAlias = Literal["teams", "kickoff", "begun", "ending", "after-90"]

SECOND_REPLY_SECONDS = 10
"""Replies closer together than this count as one."""
OFF_AFTER_SECONDS = 10 * MINUTE
_UNTIL_EXTRA_TIME_SECONDS = 10 * MINUTE
_UNTIL_A_WINNER_SECONDS = 45 * MINUTE
_LONGEST_MATCH_SECONDS = 240 * MINUTE
_ANOTHER_DAY_SECONDS = 6 * HOUR
_BREAK_MINUTES = 15
_SLACK_MINUTES = 2


class Doubt(BaseModel):
    """Something new that every reply since then has said."""

    claim: str
    since: float


class Confirmed(BaseModel):
    """What replies have agreed on. It is stored, so a new field needs a default."""

    teams: tuple[Team, Team]
    """In the order in which they were first listed, whatever the feed says later."""
    kickoff: float
    """When predictions close: the listed time, or the real one if the match began before that."""
    time_known: bool = True
    stage: Stage | None = None
    begun: bool = False
    ending: Ending | None = None
    result: Score | None = None
    winner: HomeOrAway | None = None
    """A shoot-out decides it, though that is no part of the result."""
    score_after_90: Score | None = None
    doubts: dict[Topic, Doubt] = {}

    @classmethod
    def listed_as(cls, fixture: Match) -> "Confirmed":
        return cls(
            teams=(fixture.home, fixture.away),
            kickoff=fixture.kickoff.timestamp(),
            time_known=fixture.time_known,
            stage=fixture.stage,
        )

    def in_our_order(self, reply: Match) -> Match:
        """The reply, turned round if it has the teams the other way."""
        home, away = self.teams
        kept = likeness(home, reply.home) + likeness(away, reply.away)
        is_swapped = kept < 2 and likeness(home, reply.away) + likeness(away, reply.home) > max(kept, 0)
        return reply.swapped() if is_swapped else reply

    def weigh(self, reply: Match) -> Match:
        """Take in a reply, and give it back with its teams in our order."""
        reply = self.in_our_order(reply)
        self.stage = reply.stage or self.stage
        self._weigh_teams(reply)
        self._weigh_kickoff(reply)
        self._weigh_beginning(reply)
        self._weigh_score_after_90(reply)
        self._weigh_ending(reply)
        return reply

    @property
    def said_off_since(self) -> float | None:
        """Since when replies have called the match off, while that is not yet believed."""
        doubt = self.doubts.get("ending")
        return doubt.since if doubt and ("postponed" in doubt.claim or "abandoned" in doubt.claim) else None

    def weigh_absence(self, now: float) -> bool:
        """Take a feed that no longer has the match as calling it postponed. Gives whether it is off."""
        told = ("postponed", None, None)
        if self._lasts("ending", None if self.ending else str(told), now, OFF_AFTER_SECONDS):
            self.ending = "postponed"
        return self.ending is not None

    def _weigh_teams(self, reply: Match) -> None:
        # A feed that lags does not take a known team out of the draw.
        home, away = (
            old if new.undecided and not old.undecided else new
            for old, new in zip(self.teams, (reply.home, reply.away), strict=True)
        )
        teams = home, away
        is_news = [team.name for team in teams] != [team.name for team in self.teams]
        if self._lasts("teams", f"{home.name}|{away.name}" if is_news else None, reply.read_at):
            self.teams = teams

    def _weigh_kickoff(self, reply: Match) -> None:
        kickoff, is_replayed = reply.kickoff.timestamp(), self._is_replayed(reply)
        differs = (kickoff, reply.time_known) != (self.kickoff, self.time_known)
        is_earlier = kickoff < self.kickoff
        is_news = differs and (is_earlier or is_replayed or self._may_be_put_off(reply))
        if self._lasts("kickoff", f"{kickoff}|{reply.time_known}" if is_news else None, reply.read_at):
            self.kickoff, self.time_known = kickoff, reply.time_known
            self.begun = self.begun and not is_replayed

    def _is_replayed(self, reply: Match) -> bool:
        """Whether the reply lists it as still to be played, after it has ended or on a later day."""
        is_to_come = reply.status == "scheduled" and not reply.unclear
        return is_to_come and (self.ending is not None or self._is_on_later_day(reply))

    def _may_be_put_off(self, reply: Match) -> bool:
        """Whether it has not been seen to begin, and is still to come or was played on a later day."""
        was_played_later = self._is_on_later_day(reply) and reply.kickoff.timestamp() <= reply.read_at
        return not self.begun and (reply.status == "scheduled" or was_played_later)

    def _is_on_later_day(self, reply: Match) -> bool:
        return reply.kickoff.timestamp() - self.kickoff > _ANOTHER_DAY_SECONDS

    def _weigh_beginning(self, reply: Match) -> None:
        # A result before the reply's own kick-off contradicts itself, however often it is said.
        is_played = reply.status == "finished" and reply.kickoff.timestamp() <= reply.read_at
        is_news = not self.begun and (is_played or reply.status in ("live", "half_time"))
        is_on_time = is_news and reply.read_at >= self.kickoff and "kickoff" not in self.doubts
        if self._lasts("begun", "begun" if is_news and not is_on_time else None, reply.read_at):
            self.begun, self.kickoff = True, min(self.kickoff, _began_by(reply))
        self.begun = self.begun or is_on_time

    def _weigh_ending(self, reply: Match) -> None:
        ending: Ending | None = None
        if reply.status == "finished" or reply.status == "postponed" or reply.status == "abandoned":
            ending = reply.status
        # Not every reply names the winner of a shoot-out.
        winner = reply.winner or (self.winner if reply.score == self.result else None)
        told = (ending, reply.score, winner) if ending == "finished" else (ending, None, None)
        is_news = told != (self.ending, self.result, self.winner)
        if ending == "finished" and not self.begun and "begun" not in self.doubts:
            is_news = False
        if self._lasts("ending", str(told) if is_news else None, reply.read_at, self._wait_for_ending(reply)):
            self.ending, self.result, self.winner = told

    def _weigh_score_after_90(self, reply: Match) -> None:
        told = reply.score_after_90
        if told is None and reply.period > 2:
            return
        is_first = told and not self.score_after_90 and self.ending != "finished"
        if is_first or self._lasts(
            "after-90", str(told) if told != self.score_after_90 else None, reply.read_at
        ):
            self.score_after_90 = told

    def _wait_for_ending(self, reply: Match) -> float:
        """The seconds that an ending must stand, since full time can show before extra time."""
        if reply.status in ("postponed", "abandoned"):
            return OFF_AFTER_SECONDS
        is_recent = reply.read_at - self.kickoff < _LONGEST_MATCH_SECONDS
        if reply.status == "finished" and is_knockout(self.stage) and reply.period <= 2 and is_recent:
            if has_two_legs(reply.league) and self.stage != "final":
                return _UNTIL_EXTRA_TIME_SECONDS
            if reply.score and reply.score[0] == reply.score[1]:
                return _UNTIL_A_WINNER_SECONDS
        return 0

    def _lasts(self, topic: Topic, claim: str | None, read_at: float, seconds: float = 0) -> bool:
        """Note what this reply claims, if anything new, and say whether that has now stood long enough."""
        doubt = self.doubts.pop(topic, None)
        if claim is None:
            return False
        if doubt is None or doubt.claim != claim or read_at < doubt.since:
            doubt = Doubt(claim=claim, since=read_at)
        if read_at - doubt.since >= max(seconds, SECOND_REPLY_SECONDS):
            return True
        self.doubts[topic] = doubt
        return False


def _began_by(reply: Match) -> float:
    """The latest moment at which the match can have begun, going by its clock."""
    minutes = (reply.minute or 0) + _BREAK_MINUTES * (reply.period > 1)
    return reply.read_at - max(0, minutes - _SLACK_MINUTES) * MINUTE

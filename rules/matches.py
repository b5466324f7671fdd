"""A real match as one server sees it: behind its spoiler delay, and under its moderators' rulings.

Drafts and competitions both read this, so they cannot disagree. It is stored, so a new field needs a default.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple, TypeAlias

MOST_GOALS = 99

Score: TypeAlias = tuple[int, int]
"""Home, then away. In a prediction, 4 stands for 4+."""
HomeOrAway: TypeAlias = Literal["home", "away"]
SIDES: tuple[HomeOrAway, HomeOrAway] = ("home", "away")
EventKind: TypeAlias = Literal["goal", "disallowed", "offside", "substitution", "yellow", "red"]
Phase: TypeAlias = Literal["kick_off", "half_time", "second_half", "final_whistle"]
Notice: TypeAlias = Literal["postponed", "abandoned", "unclear"]
FeedTrouble: TypeAlias = Literal["down", "stuck"]


class MatchState(StrEnum):
    UNDECIDED = "undecided"
    """Its teams or its time are not known yet."""
    COMING = "coming"
    LIVE = "live"
    """A suspended match too."""
    FINISHED = "finished"
    POSTPONED = "postponed"
    ABANDONED = "abandoned"
    """Or cancelled, awarded, or taken off the list for good."""


@dataclass(frozen=True, slots=True)
class Ruling:
    """A moderator's result, which counts in place of the feed's until it is lifted (C10)."""

    score: Score | None
    """None voids the match."""
    winner: int | None = None
    """Who won a draw on penalties: 0 for the home team, 1 for the away team."""
    score_after_90: Score | None = None
    """Only if the match went to extra time."""


@dataclass(frozen=True, slots=True)
class TeamForm:
    """How a team has been doing before a match."""

    results: str = ""
    """Up to five of W, D and L, the latest last."""
    place: int | None = None
    record: tuple[int, int, int] | None = None
    """Wins, draws and losses this season."""


@dataclass(frozen=True, slots=True)
class MatchView:
    id: int
    """Ours. It stays the same whatever a feed calls the match."""
    league: str | None
    """None for a server's own match, which a manager added."""
    teams: tuple[str | None, str | None]
    """Home and away, in an order that never changes. None for a team that is not known yet."""
    kickoff: float
    """The listed time, or the real one if the match began before that."""
    state: MatchState
    stage: str | None = None
    """A knock-out or play-off stage."""
    matchday: int | None = None
    score: Score | None = None
    """With extra time, and without a shoot-out (P13)."""
    score_after_90: Score | None = None
    """Only if the match went to extra time."""
    winner: int | None = None
    """Who won, or goes through on penalties or over two legs: 0 for the home team, 1 for the away team."""
    ended_at: float | None = None
    first_played_at: float | None = None
    """The kick-off at which it was first seen in play. It stays if the match is stopped and listed again."""
    ruling: Ruling | None = None
    source: str | None = None
    """The feed that last told of it."""
    is_overdue: bool = False
    """A feed that answers has no result for it, six hours after kick-off."""

    @property
    def result(self) -> Score | None:
        if self.ruling:
            return self.ruling.score
        return self.score if self.state is MatchState.FINISHED else None

    @property
    def is_void(self) -> bool:
        """Whether it gives no points (C8, C10)."""
        return self.ruling.score is None if self.ruling else self.state is MatchState.ABANDONED

    @property
    def is_settled(self) -> bool:
        return self.is_void or self.result is not None

    @property
    def is_coming(self) -> bool:
        return self.state is MatchState.COMING and self.ruling is None

    @property
    def is_live(self) -> bool:
        return self.state is MatchState.LIVE and self.ruling is None

    def is_open(self, now: float) -> bool:
        """Whether a score can be named for it (C2)."""
        return self.is_coming and self.first_played_at is None and now < self.kickoff


@dataclass(frozen=True, slots=True)
class Happening:
    """Something that happened in a match. It is told once, however often a feed repeats it."""

    kind: EventKind | Phase | Notice
    score: Score
    """The score once this has happened. At the final whistle it is the result."""
    side: HomeOrAway | None = None
    minute: int | None = None
    added: int = 0
    takes_back: bool = False
    """A disallowed goal had been told as a goal."""
    late: bool = False
    """The match had moved on by the time that the feed told of it."""


class TimedHappening(NamedTuple):
    at: float
    happening: Happening


@dataclass(frozen=True, slots=True)
class MatchProgress:
    """A match event by event, for a draft, which has a spoiler delay of its own."""

    view: MatchView
    events: tuple[TimedHappening, ...]
    """All that the delay has let through, each with the moment at which it did. The list only grows."""
    held: tuple[TimedHappening, ...]
    """What is still behind the delay. It may close a choice, and must not be shown."""
    first_event: int
    """Where a new draft starts in the events. Earlier ones are from before the match was listed again."""
    reports: frozenset[EventKind]
    """The kinds of event that its feed can be relied on to report."""
    trouble: FeedTrouble | None
    called_off_at: float | None
    """The feed says that the match is off, and will be believed at this moment."""
    kickoff_doubted_at: float | None
    """One reply has given another kick-off, and no second one has come yet."""

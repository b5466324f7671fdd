"""A match in a competition, and what it counts as (C2, C4, C8, C10). Stored: a new field needs a default."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.draft import Score
from rules.durations import MINUTE
from rules.game import Json

DEAL_SECONDS = 15 * MINUTE
"""C4: the cards are dealt this long before kick-off."""


class State(StrEnum):
    UNDECIDED = "undecided"
    """Its teams or its time are not known yet."""
    COMING = "coming"
    LIVE = "live"
    """A suspended match too."""
    FINISHED = "finished"
    POSTPONED = "postponed"
    ABANDONED = "abandoned"
    """Or cancelled, or awarded."""


@dataclass(slots=True)
class Listing:
    """What the feed has confirmed."""

    league: str
    teams: tuple[str | None, str | None]
    """None for a team that is not known yet."""
    kickoff: float
    state: State
    stage: str | None = None
    """A knock-out stage."""
    matchday: int | None = None
    score: Score | None = None
    winner: int | None = None
    """A place in `teams`. A shoot-out decides it."""
    ended_at: float | None = None


@dataclass(frozen=True, slots=True)
class Ruling:
    """C10: a moderator's word, which stands above the feed's."""

    score: Score | None
    """None voids the match."""
    winner: int | None = None


class DraftState(StrEnum):
    NONE = "none"
    RUNNING = "running"
    FINISHED = "finished"
    DROPPED = "dropped"


@dataclass(slots=True)
class Night:
    """C5: the server's one draft on the match."""

    state: DraftState = DraftState.NONE
    deals: int = 0
    draft_id: int | None = None
    parent_id: int | None = None
    slot: str = ""
    score: Score | None = None
    """That it ended on, or was told to end on."""


@dataclass(slots=True)
class Fixture:
    key: str
    listing: Listing
    watch: Json = field(default_factory=dict)
    """What following the feed needs to remember."""
    next_poll: float | None = None
    ruling: Ruling | None = None
    night: Night = field(default_factory=Night)
    id: int = 0
    round: str = ""
    """In the competition that it was read for, as are the next three."""
    counts: bool = True
    """Not if that was ended before the match was."""
    is_ours: bool = True
    """C5: that is the oldest running competition to have it, which follows the match and deals its cards."""
    news: int = 0
    """The competition's count of changes when this match last changed."""

    @property
    def kickoff(self) -> float:
        return self.listing.kickoff

    @property
    def result(self) -> Score | None:
        if self.ruling:
            return self.ruling.score
        return self.listing.score if self.listing.state is State.FINISHED else None

    @property
    def is_void(self) -> bool:
        """C8, C10: it gives no points."""
        return self.ruling.score is None if self.ruling else self.listing.state is State.ABANDONED

    @property
    def is_settled(self) -> bool:
        return (self.is_void or self.result is not None) and self.night.state is not DraftState.RUNNING

    @property
    def is_coming(self) -> bool:
        return self.listing.state is State.COMING and self.ruling is None

    @property
    def winner(self) -> str | None:
        """C6: a shoot-out decides it, though that is no part of the result."""
        if (result := self.result) is None:
            return None
        if result[0] != result[1]:
            return self.listing.teams[result[1] > result[0]]
        side = self.ruling.winner if self.ruling and self.ruling.winner is not None else self.listing.winner
        return None if side is None else self.listing.teams[side]

    def is_open(self, now: float) -> bool:
        """C2: whether it can be predicted."""
        return self.is_coming and now < self.kickoff

    def has_kicked_off(self, now: float) -> bool:
        """C2: whether it has begun. From then on, predictions are no secret."""
        if self.result is not None:
            return True
        is_late = self.listing.state is State.COMING and now >= self.kickoff
        return is_late or self.listing.state in (State.LIVE, State.FINISHED, State.ABANDONED)

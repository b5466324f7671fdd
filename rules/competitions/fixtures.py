"""A match in a competition, and which matches are featured and so have a draft (C4, C5)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from rules.competitions.points import DraftsAt, Scheme
from rules.durations import MINUTE
from rules.matches import MatchState, MatchView

DEAL_SECONDS = 15 * MINUTE
"""The cards are dealt this long before kick-off."""


class DraftState(StrEnum):
    NONE = "none"
    RUNNING = "running"
    VOIDED = "voided"
    """A ruling voided its match while it was running. It goes on if that is lifted."""
    FINISHED = "finished"


@dataclass(frozen=True, slots=True)
class MatchDraft:
    """A server's one draft on a match. It is stored, so a new field needs a default."""

    state: DraftState = DraftState.NONE
    deals: int = 0
    game_id: int | None = None
    parent_id: int | None = None
    """The competition that dealt it."""
    slot: str = ""
    dealt_for: float | None = None
    """The kick-off of the latest deal. A draft that is dropped is not dealt again for the same one."""


@dataclass(slots=True)
class Fixture:
    match: MatchView
    """As it was when the competition last counted it."""
    scheme: Scheme = field(default_factory=Scheme)
    """The competition's, until kick-off. Later changes do not reach this match."""
    round: str = ""
    featured_in: str | None = None
    """The round whose featured match it is. A postponed match keeps its old round until its new one opens."""
    is_chosen: bool = False
    """Whether a manager chose to feature it."""
    result_asked: bool = False
    counts: bool = True
    """False once it is removed or no longer followed, or if the competition ended before it."""
    # The rest is the server's, and is the same in each competition that counts the match.
    id: int = 0
    """0 until it is stored."""
    draft: MatchDraft = field(default_factory=MatchDraft)
    has_joiners: bool = False

    @property
    def kickoff(self) -> float:
        return self.match.kickoff

    @property
    def is_done(self) -> bool:
        """Whether it has a result or is void, and its draft is over too."""
        return self.match.is_settled and self.draft.state is not DraftState.RUNNING

    @property
    def closed_at(self) -> float | None:
        """When predictions closed for good, once the match is known to have begun."""
        match = self.match
        if match.first_played_at is None and match.result is None:
            return None
        return min(match.first_played_at or match.kickoff, match.kickoff)

    def takes_joiners(self, now: float) -> bool:
        return self.featured_in is not None and self.match.is_open(now)

    def shows_predictions(self, now: float) -> bool:
        """C2: whether predictions are no longer secret. They never are while the match could open again."""
        match = self.match
        is_own_and_begun = match.league is None and now >= match.kickoff and not match.is_void
        return self.closed_at is not None or is_own_and_begun


def has_begun(match: MatchView, now: float) -> bool:
    """Whether it is being played, was played, or should be by now."""
    is_late = match.state is MatchState.COMING and now >= match.kickoff
    return is_late or match.first_played_at is not None or match.result is not None


def winner_of(match: MatchView) -> str | None:
    """The team that goes through: on penalties or over two legs, if the score does not say (C6)."""
    if (result := match.result) is None:
        return None
    side = (match.ruling or match).winner
    if side is None and result[0] != result[1]:
        side = int(result[1] > result[0])
    elif side is None and match.score and match.score[0] == match.score[1]:
        side = match.winner  # A ruling that only changes one draw into another keeps the shoot-out.
    return None if side is None else match.teams[side]


def feature(
    fixtures: Sequence[Fixture],
    name: str,
    drafts: DraftsAt,
    now: float,
    is_followed: Callable[[MatchView], bool],
) -> None:
    """Mark the featured matches of an open round, among all of the competition's `fixtures`.

    That is the manager's choice, else a followed team's match, else the round's last. It is fixed once
    someone has joined its draft, or it has begun. So a match that brings its joiners from an earlier round
    is the featured one here, beside any that was fixed already.
    """
    still_open = [one for one in fixtures if one.round == name and one.match.is_open(now)]
    featured_so_far = [
        one for one in fixtures if one.featured_in == name or (one.round == name and one.takes_joiners(now))
    ]
    for one in featured_so_far:
        one.featured_in = name if _is_fixed(one, drafts, now) else None
    has_one = any(one.featured_in == name for one in featured_so_far)
    if drafts is DraftsAt.FEATURED and still_open and not has_one:
        best = max(
            still_open, key=lambda one: (one.is_chosen, is_followed(one.match), one.kickoff, one.match.id)
        )
        best.featured_in = name
    elif drafts is DraftsAt.EVERY_MATCH:
        for one in still_open:
            one.featured_in = name


def may_be_chosen(fixture: Fixture, fixtures: Sequence[Fixture], now: float) -> bool:
    """Whether a manager can make this its round's featured match."""
    drafts = fixture.scheme.draft
    is_taken = any(one.featured_in == fixture.round and _is_fixed(one, drafts, now) for one in fixtures)
    is_new = fixture.featured_in is None and not fixture.is_chosen
    return drafts is DraftsAt.FEATURED and is_new and fixture.match.is_open(now) and not is_taken


def _is_fixed(fixture: Fixture, drafts: DraftsAt, now: float) -> bool:
    return has_begun(fixture.match, now) or (fixture.has_joiners and drafts is not DraftsAt.OFF)

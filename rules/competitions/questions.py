"""A question about the season, such as who is relegated or who will be champion (C6, C13)."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.matches import MatchState, MatchView

CHAMPION_POINTS = 10


@dataclass(slots=True)
class Question:
    text: str | None
    """As it was typed. None asks for the champion, which answers itself."""
    answers: tuple[str, ...] = ()
    """To choose from. Empty means the competition's teams."""
    picks: int = 1
    """How many answers a member chooses."""
    points: int = CHAMPION_POINTS
    """For each right answer."""
    closes_at: float | None = None
    """None until a tournament's first knock-out match is listed."""
    follows_fixtures: bool = False
    """Whether it closes with the first knock-out match, and not at a manager's time."""
    right: tuple[str, ...] | None = None
    """None until it is settled."""
    is_marked: bool = False
    """Whether a manager settled it. A champion's question then no longer answers itself."""
    marking_asked: bool = False
    league: str | None = None
    """Whose champion it asks for."""
    id: int = 0

    def is_open(self, now: float) -> bool:
        return self.right is None and (self.closes_at is None or now < self.closes_at)


def first_knockout(matches: Sequence[MatchView]) -> float | None:
    """When the champion's picks close. A knock-out match before the groups is a qualifier."""
    groups_begin = min((one.kickoff for one in matches if not one.stage), default=0)
    knockouts = (one for one in matches if one.stage and one.state is not MatchState.POSTPONED)
    return min((one.kickoff for one in knockouts if one.kickoff >= groups_begin), default=None)

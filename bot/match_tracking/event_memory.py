"""Which of a match's events have been told. It is stored, so a new field needs a default."""

from pydantic import BaseModel

from bot.feeds.matches import Event
from rules.matches import HomeOrAway, Score


class FiredGoal(BaseModel):
    id: str | None
    """None while only the score has told of it."""
    side: HomeOrAway
    minute: int | None


class Dispute(BaseModel):
    """The feed's score for a side differs from the goals that were fired."""

    gap: int
    since: int


class Memory(BaseModel):
    phases: int = 0
    """How many of kick-off, half-time, second half and final whistle have fired."""
    progress: int = 0
    behind: tuple[float, int] | None = None
    """Since when, and from which progress, every reply has had less than `progress`."""
    fired: list[str] = []
    goals: list[FiredGoal] = []
    """The goals that were fired and still stand."""
    vanished: list[FiredGoal] = []
    """Goals that were taken back before the feed said why."""
    told: dict[str, Event] = {}
    """The events other than goals, each under the id that it first had."""
    renumbered: dict[str, str] = {}
    """The first id of each event that came back under another."""
    disputes: dict[HomeOrAway, Dispute] = {}

    @property
    def is_over(self) -> bool:
        return self.phases == 4

    def score(self) -> Score:
        home = sum(goal.side == "home" for goal in self.goals)
        return home, len(self.goals) - home

    def first_time(self, mark: str) -> bool:
        """True once for each mark."""
        if mark in self.fired:
            return False
        self.fired.append(mark)
        return True

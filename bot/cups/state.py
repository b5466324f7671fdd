"""A hosted cup: the rules' state, and all that is agreed and noted around it. Stored under these names."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pydantic import BaseModel

from bot.hosting import Game, RefusalError, Step
from rules.chance import Chance
from rules.cups.penalties import Shootout
from rules.cups.state import Cup, Format, Tie
from rules.draft import Score
from rules.game import Json, Seat

Pace: TypeAlias = Literal["evening", "weekly"]
CalledOff: TypeAlias = Literal["cancelled", "too-few", "lapsed"]
Stage: TypeAlias = Literal["waiting", "playing", "penalties", "over"]

FIRST_COMPUTER = 1_000_000
"""Computer coaches have the seats from here on, and no member."""


class Terms(BaseModel, frozen=True):
    """What the organiser asked for."""

    format: Format = "knockout"
    pace: Pace = "evening"
    name: str | None = None
    starts_at: float | None = None
    first_game: bool = False
    takes_computers: bool = False


class Meeting(BaseModel):
    """How one tie of the current round is being played."""

    ready: list[Seat] = []
    attempt: int = 0
    failures: int = 0
    duel_id: int | None = None
    score: Score = (0, 0)
    shootout: Shootout | None = None


class Setup(BaseModel):
    version: Literal[1] = 1
    seed: str
    terms: Terms
    live_seconds: int
    organiser: Seat | None = None
    ratings: dict[Seat, int] = {}
    """Of the coaches, in the order in which they joined."""
    due_at: float = 0
    """When the current round is due."""
    meetings: list[Meeting] = []
    paused_by: Seat | None = None
    called_off: CalledOff | None = None
    called_off_by: Seat | None = None


@dataclass(slots=True)
class HostedCup:
    setup: Setup
    rules: Cup | None = None
    """None in the lobby."""
    stored: dict[str, Json] = field(default_factory=dict)

    @property
    def cup(self) -> Cup:
        if self.rules is None:
            raise RefusalError("cup-not-begun")
        return self.rules

    @property
    def chance(self) -> Chance:
        return Chance(self.setup.seed)

    @property
    def coaches(self) -> list[Seat]:
        """Those who are still in it."""
        return self.rules.remaining if self.rules else list(self.setup.ratings)

    @property
    def ties(self) -> list[Tie]:
        """The current round's. A tie's number is its place here."""
        return self.rules.rounds[-1] if self.rules else []

    def number_of(self, seat: Seat | None) -> int | None:
        return next((number for number, tie in enumerate(self.ties) if seat in tie.coaches), None)

    def stage(self, number: int) -> Stage:
        meeting = self.setup.meetings[number]
        if self.ties[number].result:
            return "over"
        return "penalties" if meeting.shootout else "playing" if meeting.duel_id else "waiting"

    def slot(self, number: int) -> str:
        """The name of the tie's duel among the cup's children."""
        return f"{len(self.cup.rounds)}-{number}-{self.setup.meetings[number].attempt}"

    def take_changes(self) -> Mapping[str, Json]:
        parts = {"setup": self.setup, "cup": self.rules}
        now = {name: part.model_dump(mode="json") for name, part in parts.items() if part}
        changed = {name: part for name, part in now.items() if part != self.stored.get(name)}
        self.stored = now
        return changed


CupGame: TypeAlias = Game[HostedCup]
CupStep: TypeAlias = Step[HostedCup]


def load(parts: Mapping[str, Json], pack_text: str) -> HostedCup:
    rules = Cup.model_validate(parts["cup"]) if "cup" in parts else None
    return HostedCup(Setup.model_validate(parts["setup"]), rules, dict(parts))


def is_computer(seat: Seat) -> bool:
    return seat >= FIRST_COMPUTER

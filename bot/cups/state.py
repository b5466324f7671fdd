"""All that is stored of a cup, under these names: its options, its rounds, and how each tie is going."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pydantic import BaseModel

from bot.hosting import Game, RefusalError, Step
from rules.chance import Chance
from rules.cups.penalties import Shootout
from rules.cups.state import Cup, Format, Tie
from rules.durations import WEEK
from rules.game import Json, Seat
from rules.matches import Score

Pace: TypeAlias = Literal["evening", "weekly"]
CalledOff: TypeAlias = Literal["cancelled", "too-few", "lapsed"]
EarlyEnd: TypeAlias = Literal["too-few", "no-pairing"]
TieStage: TypeAlias = Literal["waiting", "playing", "penalties", "over"]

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


class TieProgress(BaseModel):
    """How one tie of the current round is being played."""

    ready: list[Seat] = []
    attempt: int = 0
    failures: int = 0
    duel_id: int | None = None
    score: Score = (0, 0)
    shootout: Shootout | None = None


class CupSetup(BaseModel):
    version: Literal[1] = 1
    seed: str
    terms: Terms
    live_seconds: int
    organiser: Seat | None = None
    ratings: dict[Seat, int] = {}
    """Of the coaches, in the order in which they joined."""
    due_at: float = 0
    """When the current round is due."""
    first_due_at: float = 0
    """When the first round was. Weekly rounds keep its day and hour."""
    zone: str | None = None
    """A copy of the server's time zone, kept by `weekly.follow_zone`."""
    meetings: list[TieProgress] = []
    """One for each tie of the current round."""
    paused_by: Seat | None = None
    called_off: CalledOff | None = None
    called_off_by: Seat | None = None
    early_end: EarlyEnd | None = None
    """Why a finished cup did not play all its rounds."""


@dataclass(slots=True)
class HostedCup:
    setup: CupSetup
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

    def waiting(self) -> list[int]:
        """The numbers of the ties that wait for Ready."""
        return [number for number in range(len(self.ties)) if self.stage(number) == "waiting"]

    def stage(self, number: int) -> TieStage:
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
    setup = CupSetup.model_validate(parts["setup"])
    # A cup of an earlier release was stored without these two.
    if rules and "first_due_at" not in parts["setup"]:
        setup.first_due_at = setup.due_at - WEEK * (len(rules.rounds) - 1)
    if rules and "never_ready" not in parts["cup"] and not rules.is_decided:
        rules.never_ready = _never_ready(setup, rules)
    return HostedCup(setup, rules, dict(parts))


def _never_ready(setup: CupSetup, cup: Cup) -> list[Seat]:
    """The coaches of whom neither this round nor any result shows that they pressed Ready."""
    came = {seat for meeting in setup.meetings for seat in meeting.ready}
    for tie in cup.ties():
        if (result := tie.result) is None or result.ended in ("bye", "absent", "awarded"):
            continue
        if result.ended != "walkover":
            came.update(tie.coaches)
        elif result.winner is not None and tie.opponent(result.winner) not in cup.left:
            came.add(result.winner)
    return [seat for seat in cup.seeding if seat not in came and not is_computer(seat)]


def is_computer(seat: Seat) -> bool:
    return seat >= FIRST_COMPUTER

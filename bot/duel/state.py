"""The stored state of a duel: its terms, the match, and what is noted about each coach."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Literal, TypeAlias

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from bot.duel.banks import Bank
from bot.store.quiet_hours import QuietHours
from rules import duel
from rules.duel.plans import Pick, Plan
from rules.game import Event, Json, Seat

Pace: TypeAlias = Literal["live", "post"]
CalledOff: TypeAlias = Literal["declined", "withdrawn", "expired", "lapsed"]
StandIn: TypeAlias = Literal["timeout", "plan", "forced"]
"""Why the bot made a move for a coach. It is stored among the events, just before those of that move."""
SEATS = (0, 1)
NOTICE, RESULT, OPEN_DUEL = "notice", "result", "open-duel"
"""The duel's screens beside the board and the panel. The outbox stores these names."""


class DailyTerms(BaseModel, frozen=True):
    day: date
    ends_at: float
    """The end of that day in the server's time zone."""


class Terms(BaseModel, frozen=True):
    """What the challenger asked for. None leaves it to who is playing."""

    challenger: Seat
    pace: Pace
    live_seconds: int
    first_game: bool | None = None
    learning: bool | None = None
    level: duel.Level | None = None
    """The computer's, if it has the other seat."""
    cup: bool = False
    """It is a tie of a cup, for which both coaches are ready: nobody has to accept it."""
    knockout: bool = False
    """If that tie ends level, its cup holds penalties."""
    bank: Bank | None = None
    """In a live duel, it takes the place of the clock for each decision."""
    daily: DailyTerms | None = None
    """Set if this is a member's try at that day's duel."""


@dataclass(frozen=True, slots=True)
class Planning:
    round: int
    """How many rounds had ended when it was made. It holds for that round alone."""
    plan: Plan
    is_set: bool = False
    """Until then it is a draft, and makes no move."""


@dataclass(frozen=True, slots=True)
class Note:
    """A word for one coach: that a move was taken back, why their plan was dropped, or what /daily is."""

    why: str
    card: str | None = None
    move: str | None = None
    """The move that was taken back."""


@dataclass(frozen=True, slots=True)
class Unplayed:
    """A card that a coach planned to play, and that the plan had to leave out."""

    pick: Pick
    why: Literal["full", "over", "keeper"]


class Coach(BaseModel):
    newcomer: bool = False
    """They had finished no duel when they sat down."""
    is_taught: bool = False
    """They still get the lines of help that their first duels had no occasion for."""
    moved_at: float | None = None
    """Their last move of their own, on the game clock."""
    misses: int = 0
    """Decisions in a row whose time ran out."""
    called: bool = False
    """They were sent a notice, and have not moved since."""
    lessons: list[str] = []
    """The topics that need no more help."""
    seen: tuple[int, int] = (0, 0)
    """Up to their last move: how many rounds had ended, and how many happenings the next one had."""
    missed: str | None = None
    """The move that was made when their time ran out, until they move again."""
    bank: float | None = None
    """The seconds left in it after their last decision. None before the first."""
    asked_at: float | None = None
    """By post: when their latest clock started, on the game clock."""
    quiet: QuietHours | None = None
    """By post: a copy of their preference. `/forget-me` removes it by this name."""
    planning: Planning | None = None
    has_planned: bool = False
    """Their plan has moved since they were last asked."""
    unplayed: tuple[Unplayed, ...] = ()
    """Kept until their next move or plan."""
    blind_card: str | None = None
    """The card that they took blind, until their next move or plan."""
    retaking: int = 0
    """The number of the decision that they answer anew after a take-back."""
    note: Note | None = None
    """Until they move or plan again, or their plan or clock moves for them."""

    @property
    def gets_help(self) -> bool:
        return self.newcomer or self.is_taught


class Undo(BaseModel):
    """All that is needed to take back a coach's last move. It is stored under these names."""

    seat: Seat
    decision: int
    step: int
    """The number of the step that made the move."""
    move: str | None = None
    position: Json
    moved_at: float
    due: float
    """When their clock would have run out."""
    coach: Coach
    their_planning: Planning | None
    """The opponent's plan before the move. None once they have changed it, since the change must stay."""


class TieDecision(BaseModel, frozen=True):
    """How a cup decided its tie while the duel was under way."""

    why: Literal["awarded", "removed", "walkover"]
    winner: Seat
    score: tuple[int, int] = (3, 0)
    """As it counts in the cup, the winner's goals first."""


class DuelSetup(BaseModel):
    """Stored under these names."""

    version: Literal[1] = 1
    seed: str
    terms: Terms
    coaches: tuple[Coach, Coach]
    called_off: CalledOff | None = None
    ruling: TieDecision | None = None
    rematch: int | None = None
    """The game that is on offer, or under way, as this one's rematch."""

    @property
    def computer(self) -> Seat | None:
        return None if self.terms.level is None else 1 - self.terms.challenger

    @property
    def is_learning(self) -> bool:
        if self.terms.learning is not None:
            return self.terms.learning
        return self.terms.first_game is not False and any(coach.newcomer for coach in self.coaches)

    @property
    def is_first_game(self) -> bool:
        return self.is_learning if self.terms.first_game is None else self.terms.first_game

    @property
    def is_practice(self) -> bool:
        """Whether it has hints."""
        return self.terms.daily is None and (self.is_learning or self.computer is not None)


class RoundLog:
    """The event that ended each round. They are kept as JSON, since as objects they outweigh all the rest."""

    def __init__(self, events: Iterable[Event] = ()) -> None:
        self._packed = [to_json(event) for event in events]

    def __len__(self) -> int:
        return len(self._packed)

    def append(self, event: Event) -> None:
        self._packed.append(to_json(event))

    def events(self, start: int = 0, stop: int | None = None) -> list[Event]:
        return [from_json(packed) for packed in self._packed[start:stop]]


@dataclass(slots=True)
class Duel:
    pack: duel.Pack
    setup: DuelSetup
    match: duel.State | None = None
    """None until the challenge is accepted."""
    rounds: RoundLog = field(default_factory=RoundLog)
    undo: Undo | None = None
    stored_undo: Undo | None = None
    stored_setup: Json | None = None
    stored_rounds: int = 0
    views: dict[Seat | None, duel.View] = field(default_factory=dict)
    """Those made since the last move. A step and its screens ask for the same ones."""
    viewed_after: int = 0

    def view(self, seat: Seat | None) -> duel.View:
        match, views = self.match, self.views
        assert match is not None
        # Every move and every take-back raises this.
        if (moves_made := match.sides[0].moves_made + match.sides[1].moves_made) != self.viewed_after:
            views.clear()
            self.viewed_after = moves_made
        if seat not in views:
            views[seat] = duel.view(match, seat, next(iter(views.values()), None))
        return views[seat]


def load(parts: Mapping[str, Json], pack_text: str) -> Duel:
    pack = duel.read_pack(pack_text)
    rounds = [parts[f"round-{number}"] for number in range(sum(name.startswith("round-") for name in parts))]
    undo = Undo.model_validate(parts["undo"]) if parts.get("undo") else None
    return Duel(
        pack=pack,
        setup=DuelSetup.model_validate(parts["fixture"]),
        match=duel.load(parts, pack) if "duel" in parts else None,
        rounds=RoundLog(rounds),
        undo=undo,
        stored_undo=undo,
        stored_setup=parts["fixture"],
        stored_rounds=len(rounds),
    )


def take_changes(state: Duel) -> Mapping[str, Json]:
    parts = dict(duel.take_changes(state.match).parts) if state.match else {}
    if (setup := state.setup.model_dump(mode="json")) != state.stored_setup:
        parts["fixture"] = state.stored_setup = setup
    if state.undo is not state.stored_undo:
        # The position is plain JSON already, and the largest part by far.
        undo = state.stored_undo = state.undo
        parts["undo"] = undo.model_dump(exclude={"position"}) | {"position": undo.position} if undo else {}
    for number, event in enumerate(state.rounds.events(state.stored_rounds), state.stored_rounds):
        parts[f"round-{number}"] = event
    state.stored_rounds = len(state.rounds)
    return parts

"""A game while it is in memory."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bot.hosting.clock import GameClock
from bot.store.games import GameRow, Status
from rules.game import Seat

State = TypeVar("State")


@dataclass(slots=True, kw_only=True)
class Game(GameRow, Generic[State]):
    """Read it inside `Engine.read`; change it only through a `Step`."""

    state: State
    clock: GameClock
    seats: dict[int, Seat] = field(init=False)
    """By member id. Someone who left keeps their number."""

    def __post_init__(self) -> None:
        self.seats = {member.id: seat for seat, member in self.members.items()}

    @property
    def is_open(self) -> bool:
        return self.status is Status.OPEN

    def due(self, key: str) -> float | None:
        """The real time of a deadline."""
        deadline = self.deadlines.get(key)
        if deadline is None:
            return None
        return deadline.due if deadline.fixed else self.clock.to_real(deadline.due)

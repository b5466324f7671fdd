"""The protocol that every game meets, so that hosting, storing and clocks are written once."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias, TypeVar

Seat: TypeAlias = int
"""A player's number in one game. States and events name seats, never members."""

Json: TypeAlias = dict[str, Any]

Event: TypeAlias = Json
"""What happened, under a "type". Events may hold secrets: only a finished game's are shown."""


class MalformedMoveError(ValueError):
    """The text names no move of this game."""


class IllegalMoveError(ValueError):
    """The move is not allowed now. Nothing has changed."""

    def __init__(self, reason: str = "illegal-move") -> None:
        super().__init__(reason)
        self.reason = reason
        """A short name for the cause, in kebab case."""


@dataclass(frozen=True, slots=True)
class Decision:
    """What the game is waiting for from one seat."""

    number: int
    """Never used twice for one seat, not even after an undo: a stale control is known by it."""
    kind: str


@dataclass(frozen=True, slots=True)
class Changes:
    """What the moves since the last look have touched."""

    parts: Mapping[str, Json]
    """The changed parts of the stored state, by name."""
    seats: Collection[Seat]
    """The seats whose decision or own cards, or whose table, may have changed."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[Seat, ...]
    reason: str


State = TypeVar("State")
Move = TypeVar("Move")
View_co = TypeVar("View_co", covariant=True)
Pack_contra = TypeVar("Pack_contra", contravariant=True)


class Rules(Protocol[State, Move, View_co, Pack_contra]):
    """A game's package meets this protocol with plain functions."""

    def deciders(self, state: State, /) -> Sequence[Seat]:
        """The seats that must decide now."""

    def decision(self, state: State, seat: Seat, /) -> Decision | None: ...

    def legal_moves(self, state: State, seat: Seat, /) -> Sequence[Move]:
        """The answers to the seat's decision."""

    def apply(self, state: State, seat: Seat | None, move: Move, /) -> list[Event]:
        """Make the move in place, or raise IllegalMoveError first. No seat means the outside world."""

    def default_move(self, state: State, seat: Seat, /) -> Move:
        """The move for a seat whose time ran out, chosen from its view."""

    def view(self, state: State, seat: Seat | None, /) -> View_co:
        """All that the seat may know, sharing nothing mutable with the state. No seat is a spectator."""

    def outcome(self, state: State, /) -> Outcome | None: ...

    def write_move(self, move: Move, /) -> str:
        """At most 40 characters, to fit in a control's id."""

    def read_move(self, text: str, /) -> Move:
        """The inverse of write_move, for untrusted text. Raises MalformedMoveError."""

    def take_changes(self, state: State, /) -> Changes:
        """What changed since the last call: everything for a new game, nothing for a loaded one."""

    def load(self, parts: Mapping[str, Json], pack: Pack_contra, /) -> State:
        """The state whose parts, as take_changes last gave each, these are."""

"""One input's effects on a game, gathered so that they are committed together."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count
from typing import Generic

from bot.hosting.game import Game, State
from bot.store.deadlines import Deadline
from bot.store.games import Commit, Status
from bot.store.members import Member
from bot.store.outbox import Letter
from rules.game import Event, Json, Seat

_LETTERS_PER_STEP = 1 << 12


class Step(Generic[State]):
    """Check first, then change: a refusal raised before any change costs nothing."""

    def __init__(self, game: Game[State], now: float) -> None:
        self.game = game
        self.now = now
        self.commit = Commit()

    @property
    def state(self) -> State:
        return self.game.state

    def record(self, events: Iterable[Event]) -> None:
        self.commit.events.extend(events)

    def sit(self, member: Member, seat: Seat | None = None) -> Seat:
        """Give the member the seat asked for, the one they had, or the lowest free one."""
        game = self.game
        if seat is None:
            seat = game.seats.get(member.id)
        if seat is None:
            seat = len(game.members)
            if seat in game.members:
                seat = next(free for free in count() if free not in game.members)
        if (earlier := game.members.get(seat)) is not None:
            if earlier.id != member.id:
                raise ValueError(f"Seat {seat} is another member's")
            member = replace(member, language=member.language or earlier.language)
        game.members[seat] = member
        game.seats[member.id] = seat
        self.commit.seats[seat] = True
        return seat

    def unseat(self, seat: Seat) -> None:
        """The game is no longer one of this member's. They keep the number, should they come back."""
        self.commit.seats[seat] = False

    def after(self, key: str, seconds: float, tag: int = 0) -> None:
        """Set a deadline on the game clock: an outage is given back to it."""
        self._set(key, Deadline(False, self.game.clock.read() + seconds, tag))

    def at(self, key: str, moment: float, tag: int = 0) -> None:
        """Set a deadline at a real moment that waits for nobody, such as a kick-off."""
        self._set(key, Deadline(True, moment, tag))

    def cancel(self, key: str) -> None:
        if self.game.deadlines.pop(key, None) is not None:
            self.commit.deadlines[key] = None

    def show(self, screen: str, seat: Seat | None = None) -> None:
        """Bring a screen up to date wherever it is open."""
        self.commit.screens.add((screen, seat))

    def show_all(self) -> None:
        self.commit.screens.add((None, None))

    def post(self, screen: str, seat: Seat | None = None) -> None:
        """Send a living screen as a new message, to the channel or a seat's DMs, and delete its old one."""
        self._send(screen, seat, living=True, data={})

    def announce(self, screen: str, data: Json | None = None, seat: Seat | None = None) -> None:
        """Send a message that stays as it is. Its data names seats, never members."""
        self._send(screen, seat, living=False, data=data or {})

    def finish(self, result: Json) -> None:
        """End the game with a result, or correct the result of a finished one."""
        self.commit.result = result
        self._end(Status.FINISHED)

    def drop(self) -> None:
        """End an open game without a result."""
        self._end(Status.DROPPED)

    def void(self) -> None:
        """Take a finished game's result out of the standings, or drop an open game."""
        if self.game.status is Status.FINISHED:
            self.game.voided = self.commit.voids = True
            self.show_all()
        else:
            self.drop()

    def _set(self, key: str, deadline: Deadline) -> None:
        if self.game.is_open:
            self.game.deadlines[key] = self.commit.deadlines[key] = deadline

    def _send(self, screen: str, seat: Seat | None, *, living: bool, data: Json) -> None:
        number = (self.game.step + 1) * _LETTERS_PER_STEP + len(self.commit.letters)
        self.commit.letters.append(Letter(number, screen, seat, living, data))

    def _end(self, status: Status) -> None:
        if self.game.is_open:
            self.game.status, self.game.ended_at = status, self.now
        for key in list(self.game.deadlines):
            self.cancel(key)
        self.show_all()

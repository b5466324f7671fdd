"""One input's effects on a game, gathered so that they are committed together."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count
from typing import Concatenate, Generic, ParamSpec

from bot.hosting.game import Game, State
from bot.store.deadlines import Deadline
from bot.store.games import Commit, Status
from bot.store.members import Member
from bot.store.outbox import OutboxMessage
from bot.store.signals import Signal, SignalType
from rules.game import Event, Json, Seat

P = ParamSpec("P")

_MESSAGES_PER_STEP = 1 << 12


class Step(Generic[State]):
    """Check first, then change: a refusal raised before any change costs nothing."""

    def __init__(self, game: Game[State], now: float, new_id: Callable[[], int]) -> None:
        self.game = game
        self.now = now
        self.commit = Commit()
        self._new_id = new_id

    @property
    def state(self) -> State:
        return self.game.state

    def record(self, events: Iterable[Event]) -> None:
        self.commit.events.extend(events)

    def erase_events(self, since: int) -> None:
        """Remove the events of the step with that number and of all later ones, as if they had never been."""
        self.commit.erases_since = since

    def write(
        self, work: Callable[Concatenate[sqlite3.Connection, P], object], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Run a function of the store in this step's transaction, for a kind that keeps rows of its own."""
        self.commit.writes.append(lambda connection: work(connection, *args, **kwargs))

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

    def sign(self, member: Member) -> Seat:
        """A negative number under which a notice can name this member, who gets no seat by it."""
        members = self.game.members
        seat = next(one for one in count(-2, -1) if members.get(one, member).id == member.id)
        members[seat], self.commit.seats[seat] = member, False
        return seat

    def unseat(self, seat: Seat) -> None:
        """Take the game off this member's list. They keep the number, should they come back."""
        self.commit.seats[seat] = False

    def after(self, key: str, seconds: float, tag: int = 0) -> None:
        """Set a deadline on the game clock: an outage is given back to it."""
        self._set(key, Deadline(False, self.game.clock.read() + seconds, tag))

    def at(self, key: str, moment: float) -> None:
        """Set a deadline at a real moment that waits for nobody, such as a kick-off."""
        self._set(key, Deadline(True, moment, 0))

    def cancel(self, key: str) -> None:
        if self.game.deadlines.pop(key, None) is not None:
            self.commit.deadlines[key] = None

    def show(self, screen: str, seat: Seat | None = None) -> None:
        """Bring a screen up to date wherever it is open."""
        self.commit.screens.add((screen, seat))

    def show_all(self) -> None:
        self.commit.screens.add((None, None))

    def post(self, screen: str, seat: Seat | None = None) -> None:
        """Post a screen that is kept up to date, in the channel or a seat's DMs. Its old message goes."""
        self._send(screen, seat, is_live=True, data={})

    def announce(self, screen: str, data: Json | None = None, seat: Seat | None = None) -> None:
        """Send a message that stays as it is. Its data names seats, never members."""
        self._send(screen, seat, is_live=False, data=data or {})

    def regain_channel(self) -> None:
        """Give the game back the channel that it lost, unless it has moved, and update all its screens."""
        game = self.game
        game.channel_id, game.lost_channel_id = game.channel_id or game.lost_channel_id, None
        self.show_all()

    def start_child(self, slot: str, kind: str, seats: Sequence[Seat], terms: Json) -> int:
        """Have that kind's `Flow.start` called for these seats' members, once for this slot. Gives its id."""
        game = self.game
        if slot not in game.children:
            game.children[slot] = self._new_id()
            self._tell_child(slot, SignalType.START, {"kind": kind, "seats": list(seats), "terms": terms})
        return game.children[slot]

    def end_child(self, slot: str, data: Json | None = None) -> None:
        """Have the child's `Flow.end` called with this data."""
        self._tell_child(slot, SignalType.END, data or {})

    def report(self, data: Json) -> None:
        """Tell the parent, if there is one, how this game stands. Its end is reported without asking."""
        self._tell_parent(SignalType.PROGRESS, data)

    def finish(self, result: Json) -> None:
        """End the game with a result, or correct the result of a finished one."""
        self._tell_parent(SignalType.FINISHED if self.game.is_open else SignalType.CORRECTED, result)
        self.commit.result = result
        self._end(Status.FINISHED)

    def reopen(self) -> None:
        """Take back a finished game's result, and let it go on. Only for a kind without scoring."""
        if self.game.status is Status.FINISHED:
            self.resume()

    def resume(self) -> None:
        """Let a game that has ended go on, with all its seats. It has no deadlines left."""
        game = self.game
        game.status, game.ended_at, self.commit.reopens = Status.OPEN, None, True
        self.commit.seats |= dict.fromkeys(game.seats.values(), True)
        self.show_all()

    def drop(self, data: Json | None = None) -> None:
        """End an open game without a result. Its parent hears of that with this data."""
        if self.game.is_open:
            self._tell_parent(SignalType.DROPPED, data or {})
        self._end(Status.DROPPED)

    def void(self) -> None:
        """Take a finished game's result out of the standings, or drop an open game."""
        if self.game.status is Status.FINISHED:
            self.game.voided = self.commit.voids = True
            self._tell_parent(SignalType.VOIDED, {})
            self.show_all()
        else:
            self.drop()

    def _tell_child(self, slot: str, about: SignalType, data: Json) -> None:
        self.commit.signals.append(Signal(self.game.id, slot, self.game.children[slot], about, data))

    def _tell_parent(self, about: SignalType, data: Json) -> None:
        if self.game.parent:
            self.commit.signals.append(Signal(*self.game.parent, self.game.id, about, data))

    def _set(self, key: str, deadline: Deadline) -> None:
        if self.game.is_open:
            self.game.deadlines[key] = self.commit.deadlines[key] = deadline

    def _send(self, screen: str, seat: Seat | None, *, is_live: bool, data: Json) -> None:
        number = (self.game.step + 1) * _MESSAGES_PER_STEP + len(self.commit.messages)
        self.commit.messages.append(OutboxMessage(number, screen, seat, is_live, data))

    def _end(self, status: Status) -> None:
        if self.game.is_open:
            self.game.status, self.game.ended_at = status, self.now
        for key in list(self.game.deadlines):
            self.cancel(key)
        self.show_all()

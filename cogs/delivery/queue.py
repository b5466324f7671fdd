"""The one queue that all unprompted messages pass through, by priority. Answers to presses never wait in it.

A job gets a slot, and only then composes its screen. A request without an interaction's token also needs
its route to be free and a place in Discord's global budget, and gives up its slot while it waits for those.
"""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from enum import IntEnum
from typing import TypeAlias

from bot.hosting.clock import steady


class Priority(IntEnum):
    MUST_ACT = 0
    POST = 1
    """A result or a notice, or a board at a moment that matters."""
    BOARD = 2
    OTHER = 3


Route: TypeAlias = tuple[str, int]
"""A kind of request and its channel, which Discord limits together."""

# Discord allows 50 in a second. The margin is for requests that bunch up on their way.
REQUESTS, IN_SECONDS = 45, 1.1
ONLOOKERS_BURST = 15
"""Other panels get the budget this many at a time, so that most of it is left when a goal's boards come."""
SLOTS = {Priority.MUST_ACT: 256, Priority.POST: 288, Priority.BOARD: 288, Priority.OTHER: 160}
"""A job starts while fewer than this many slots are taken."""
BACKED_UP_FROM = 200
"""Panels that must act and wait for a slot, which is about half a second's work."""
SLOT_SECONDS = 1
"""After this a request is waiting for its channel, and its slot goes to another."""
MOST_UNDER_WAY = 600
"""Each has a socket, of which a process may have only 1,024."""
STARTS_AT_ONCE = 4
"""In one turn of the event loop, so that presses are read in between. In an overload, only one starts."""

_FOR_EVER = 10**8
_PANELS_FIRST = tuple(Priority)
_BOARDS_FIRST = (Priority.POST, Priority.BOARD, Priority.MUST_ACT, Priority.OTHER)


class Ticket:
    """One job's place in the queue."""

    def __init__(self, queue: "Queue", priority: Priority) -> None:
        self.priority = priority
        self.route: Route | None = None
        """The one that it waits for, or has."""
        self.admission: asyncio.Future[None] | None = None
        """It ends, by being cancelled, when the wait is over."""
        self._queue = queue

    def promote(self, priority: Priority) -> None:
        if priority < self.priority:
            self._queue.move(self, priority)

    async def reserve(self, route: Route) -> None:
        """Wait until one request on this route may be made, unless it already may."""
        if self.route != route:
            await self._queue.wait(self, route)

    def spending(self, route: Route) -> "_Spending":
        """Enclose one request that counts towards the global budget."""
        return _Spending(self._queue, self, route)


@dataclass(frozen=True, slots=True)
class _Spending:
    """A class, because a generator would hide its wait from a simulation."""

    queue: "Queue"
    ticket: Ticket
    route: Route

    async def __aenter__(self) -> None:
        await self.ticket.reserve(self.route)

    async def __aexit__(self, *_: object) -> None:
        self.queue.free_route(self.ticket)


class Queue:
    def __init__(self, is_strained: Callable[[], bool], is_overloaded: Callable[[], bool]) -> None:
        self._is_strained = is_strained
        self._is_overloaded = is_overloaded
        self._for_a_slot: dict[Priority, dict[Ticket, None]] = {priority: {} for priority in Priority}
        self._for_a_route: dict[Priority, dict[Ticket, None]] = {priority: {} for priority in Priority}
        self._slots: dict[Ticket, float] = {}
        """When each was given, the oldest first."""
        self._under_way: set[Ticket] = set()
        self._busy: dict[Route, Ticket] = {}
        self._spent_at = deque([-math.inf] * REQUESTS, maxlen=REQUESTS)
        self._order: tuple[Priority, ...] = _PANELS_FIRST
        self._soon: asyncio.Handle | None = None
        self._later: asyncio.TimerHandle | None = None

    @asynccontextmanager
    async def taking(self, ticket: Ticket) -> AsyncIterator[Ticket]:
        """Wait for a slot, and give back all that the ticket holds afterwards."""
        try:
            await self.wait(ticket, None)
            yield ticket
        finally:
            self._give_back(ticket)

    async def wait(self, ticket: Ticket, route: Route | None) -> None:
        self._give_back(ticket)
        # A wait for the budget is a sleep that is cut short, by which a simulation knows to move time on.
        admission = asyncio.create_task(asyncio.sleep(_FOR_EVER)) if route else asyncio.Future[None]()
        ticket.route, ticket.admission = route, admission
        self._line(ticket)[ticket] = None
        self._admit_soon()
        try:
            await asyncio.wait([admission])
        finally:
            admission.cancel()
            self._line(ticket).pop(ticket, None)

    def is_backed_up(self) -> bool:
        return len(self._for_a_slot[Priority.MUST_ACT]) >= BACKED_UP_FROM

    def move(self, ticket: Ticket, priority: Priority) -> None:
        is_waiting = ticket in self._line(ticket)
        self._line(ticket).pop(ticket, None)
        ticket.priority = priority
        if is_waiting:
            self._line(ticket)[ticket] = None
            self._admit_soon()

    def free_route(self, ticket: Ticket) -> None:
        if ticket.route and self._busy.get(ticket.route) is ticket:
            del self._busy[ticket.route]
        ticket.route = None
        self._admit_soon()

    def _give_back(self, ticket: Ticket) -> None:
        self._slots.pop(ticket, None)
        self._under_way.discard(ticket)
        self.free_route(ticket)

    def _line(self, ticket: Ticket) -> dict[Ticket, None]:
        return (self._for_a_route if ticket.route else self._for_a_slot)[ticket.priority]

    def _has_waiters(self) -> bool:
        return any(self._for_a_slot.values()) or any(self._for_a_route.values())

    def _admit_soon(self) -> None:
        if self._soon is None and self._has_waiters():
            self._soon = asyncio.get_running_loop().call_soon(self._admit)

    def _admit(self) -> None:
        """Start a few jobs. Boards and results alternate with panels that must act, so neither starves."""
        for handle in filter(None, (self._soon, self._later)):
            handle.cancel()
        self._soon = self._later = None
        moment = steady()
        while self._slots and moment - next(iter(self._slots.values())) >= SLOT_SECONDS:
            del self._slots[next(iter(self._slots))]
        for _ in range(STARTS_AT_ONCE):
            if (ticket := next(self._ready(moment), None)) is None:
                self._admit_when_room(moment)
                return
            self._start(ticket, moment)
            self._order = _BOARDS_FIRST if ticket.priority is Priority.MUST_ACT else _PANELS_FIRST
            if self._is_overloaded() or (ticket.priority is not Priority.MUST_ACT and self._is_strained()):
                break
        self._admit_soon()

    def _ready(self, moment: float) -> Iterator[Ticket]:
        for priority in self._order:
            if len(self._slots) < SLOTS[priority] and len(self._under_way) < MOST_UNDER_WAY:
                if moment >= self._budget_at(priority):
                    yield from (
                        ticket for ticket in self._for_a_route[priority] if ticket.route not in self._busy
                    )
                yield from self._for_a_slot[priority]

    def _budget_at(self, priority: Priority) -> float:
        """When the global budget next allows a request."""
        refilled = self._spent_at[0] + IN_SECONDS
        if priority is not Priority.OTHER:
            return refilled
        return max(refilled, self._spent_at[-ONLOOKERS_BURST] + IN_SECONDS * ONLOOKERS_BURST / REQUESTS)

    def _start(self, ticket: Ticket, moment: float) -> None:
        del self._line(ticket)[ticket]
        self._slots[ticket] = moment
        self._under_way.add(ticket)
        if ticket.route:
            self._busy[ticket.route] = ticket
            self._spent_at.append(moment)
        assert ticket.admission is not None
        ticket.admission.cancel()

    def _admit_when_room(self, moment: float) -> None:
        """Come back when the budget refills or a slot lapses. A job that ends says so itself."""
        moments = [self._budget_at(priority) for priority in Priority if self._for_a_route[priority]]
        moments.append(next(iter(self._slots.values()), -math.inf) + SLOT_SECONDS)
        if self._has_waiters() and (ahead := [one - moment for one in moments if one > moment]):
            self._later = asyncio.get_running_loop().call_later(min(ahead) + 0.001, self._admit)

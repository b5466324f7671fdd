"""Faults to put on REST requests."""

from __future__ import annotations

import asyncio
import random
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass
class Fault:
    kind: Literal["delay", "fail", "rate_limit", "drop", "hang"]
    route: str | None  # None: every route
    times: int | None = 1  # None: until cleared
    chance: float = 1
    after: bool = False  # strike after the request has taken effect
    where: object = None  # only this channel's routes or, for a member, those that open and use their DM
    seconds: float = 0.0
    status: int = 500
    code: int = 0
    is_global: bool = False
    struck: int = 0
    cleared: asyncio.Event = field(default_factory=asyncio.Event)


class Faults:
    """Each method arms a fault on a route. All take the `times`, `chance`, `after` and `where` of `Fault`."""

    def __init__(self, routes: Collection[str], seed: int) -> None:
        self._routes = routes
        self._random = random.Random(seed)
        self._armed: list[Fault] = []

    def delay(self, route: str | None, seconds: float, **how: Any) -> Fault:
        return self._arm(Fault("delay", route, seconds=seconds, **how))

    def fail(self, route: str | None, status: int = 500, code: int = 0, **how: Any) -> Fault:
        return self._arm(Fault("fail", route, status=status, code=code, **how))

    def rate_limit(self, route: str | None, retry_after: float, **how: Any) -> Fault:
        """A 429, which may also have a `code`, or be `is_global`."""
        return self._arm(Fault("rate_limit", route, seconds=retry_after, **how))

    def drop(self, route: str | None, **how: Any) -> Fault:
        return self._arm(Fault("drop", route, **how))

    def hang(self, route: str | None, *, times: int | None = None, **how: Any) -> Fault:
        """No reply comes. When the faults are cleared, the waiting connections are cut."""
        return self._arm(Fault("hang", route, times, **how))

    def clear(self) -> None:
        for fault in self._armed:
            fault.cleared.set()
        self._armed.clear()

    def draw(self, route: str, places: Collection[object]) -> list[Fault]:
        """The faults that strike this request: any number of delays, then at most one other."""
        delays, others = [], []
        for fault in self._armed:
            if fault.route not in (None, route) or fault.struck == fault.times:
                continue
            if fault.where is not None and fault.where not in places:
                continue
            if (fault.kind == "delay" or not others) and self._random.random() < fault.chance:
                fault.struck += 1
                (delays if fault.kind == "delay" else others).append(fault)
        return delays + others

    def _arm(self, fault: Fault) -> Fault:
        if fault.route is not None and fault.route not in self._routes:
            raise ValueError(f"no route {fault.route!r}; there are: {', '.join(self._routes)}")
        self._armed.append(fault)
        return fault

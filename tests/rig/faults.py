"""Faults to put on REST requests."""

import random
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal


@dataclass
class Fault:
    kind: Literal["delay", "fail", "rate_limit", "drop"]
    route: str | None  # None: every route
    times: int | None  # None: until cleared
    chance: float
    after: bool = False  # strike after the request has taken effect
    seconds: float = 0.0
    status: int = 500
    code: int = 0
    is_global: bool = False
    struck: int = 0


class Faults:
    """Each method arms a fault for the next `times` requests on a route, each hit with `chance`."""

    def __init__(self, routes: Collection[str], seed: int) -> None:
        self._routes = routes
        self._random = random.Random(seed)
        self._armed: list[Fault] = []

    def delay(
        self,
        route: str | None,
        seconds: float,
        *,
        after: bool = False,
        times: int | None = 1,
        chance: float = 1,
    ) -> Fault:
        return self._arm(Fault("delay", route, times, chance, after, seconds))

    def fail(
        self,
        route: str | None,
        status: int = 500,
        code: int = 0,
        *,
        after: bool = False,
        times: int | None = 1,
        chance: float = 1,
    ) -> Fault:
        return self._arm(Fault("fail", route, times, chance, after, status=status, code=code))

    def rate_limit(
        self,
        route: str | None,
        retry_after: float,
        *,
        is_global: bool = False,
        times: int | None = 1,
        chance: float = 1,
    ) -> Fault:
        return self._arm(Fault("rate_limit", route, times, chance, seconds=retry_after, is_global=is_global))

    def drop(
        self, route: str | None, *, after: bool = False, times: int | None = 1, chance: float = 1
    ) -> Fault:
        return self._arm(Fault("drop", route, times, chance, after))

    def clear(self) -> None:
        self._armed.clear()

    def draw(self, route: str) -> list[Fault]:
        """The faults that strike this request: any number of delays, then at most one other."""
        delays, others = [], []
        for fault in self._armed:
            if fault.route not in (None, route) or fault.struck == fault.times:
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

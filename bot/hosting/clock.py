"""The game clock, which stands still while members cannot play."""

import math
from enum import StrEnum

import discord


def now() -> float:
    """The real time. Through discord.py, so that a simulated Discord can drive it."""
    return discord.utils.utcnow().timestamp()


class Outage(StrEnum):
    GATEWAY = "Discord's gateway is not connected"
    REQUESTS = "Discord is not answering"
    DATABASE = "the database cannot be written"
    FROZEN = "the process or its machine was suspended"


class GameClock:
    """Real time less all outages. Deadlines are stored on it, so giving time back moves one number."""

    def __init__(self, stopped_at: float, lost: float) -> None:
        self.lost = lost
        self.stopped_at: float | None = stopped_at
        self.outages = {Outage.GATEWAY}

    def read(self) -> float:
        return (now() if self.stopped_at is None else self.stopped_at) - self.lost

    def to_real(self, reading: float) -> float:
        """When the clock will show this, if it runs from now on."""
        standstill = 0.0 if self.stopped_at is None else now() - self.stopped_at
        return reading + self.lost + standstill

    def stop(self, outage: Outage, since: float | None = None) -> bool:
        """Gives whether this outage is news."""
        if outage in self.outages:
            return False
        self.outages.add(outage)
        self.stopped_at = min(since or now(), self.stopped_at or math.inf)
        return True

    def resume(self, outage: Outage) -> float | None:
        """Gives the seconds given back, if that was the last outage."""
        self.outages.discard(outage)
        if self.outages or self.stopped_at is None:
            return None
        standstill = now() - self.stopped_at
        self.lost += standstill
        self.stopped_at = None
        return standstill

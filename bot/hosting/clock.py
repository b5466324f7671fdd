"""Three clocks: the system's, a steady one for waits, and the game clock, which stands still in outages."""

import math
from enum import StrEnum

import discord

FROZEN_FROM_SECONDS = 2
"""A tick this late means that the process stalled, or that the system's clock was set forward."""


def now() -> float:
    """The system's time: for Discord's timestamps, real kick-offs and whatever is stored. It may jump.

    It is read through discord.py, so that a simulated Discord can drive it.
    """
    return discord.utils.utcnow().timestamp()


class _Steady:
    """Seconds that never go back, for pauses and ages that are kept in memory.

    Not `time.monotonic`, which stands still while the machine sleeps and which a simulation drives in part.
    """

    def __init__(self) -> None:
        self._read_at = self._set_back = 0.0

    def __call__(self) -> float:
        moment = now()
        self._set_back += max(0.0, self._read_at - moment)
        self._read_at = moment
        return moment + self._set_back


steady = _Steady()


class Outage(StrEnum):
    GATEWAY = "Discord's gateway is not connected, or is silent"
    REQUESTS = "Discord is not answering"
    DATABASE = "the database cannot be written"


class GameClock:
    """The time in which members could play. Deadlines are stored on it, so giving time back moves one number.

    Each reading first takes out any stall or jump of the system's clock, so no deadline is set across one.
    """

    def __init__(self, read_at: float, lost: float) -> None:
        self.lost = lost
        """How far it was behind the system's clock when it was last read."""
        self.outages = {Outage.GATEWAY}
        self._read_at = read_at
        self._tick_due = math.inf

    def read(self) -> float:
        moment = now()
        if self.outages or moment < self._read_at:
            unplayable = moment - self._read_at
        elif moment - self._tick_due >= FROZEN_FROM_SECONDS:
            unplayable = moment - max(self._read_at, self._tick_due)
        else:
            unplayable = 0.0
        self.lost += unplayable
        self._tick_due += unplayable
        self._read_at = moment
        return moment - self.lost

    def to_real(self, reading: float) -> float:
        """When the clock will show this, if it runs from now on."""
        self.read()
        return reading + self.lost

    def tick(self, next_tick_at: float) -> None:
        """Note that the process is alive, and by when it will say so again."""
        self.read()
        self._tick_due = max(next_tick_at, self._read_at)

    def stop(self, outage: Outage, since: float = math.inf) -> bool:
        """Stand still, and go back to the reading at which the outage began. Gives whether it is news."""
        if outage in self.outages:
            return False
        reading = self.read()
        self.lost += max(0.0, reading - since)
        self.outages.add(outage)
        return True

    def resume(self, outage: Outage) -> None:
        self.read()
        self.outages.discard(outage)

"""Time banks: minutes for a coach's whole game, and seconds added for each decision.

`python -m benchmarks.banks` is the simulation by which the lengths were chosen.
"""

import math

from pydantic import BaseModel

MOST_DECISIONS = 330
"""Of both coaches together, in all but one duel in a thousand. The rules themselves allow more."""


class Bank(BaseModel, frozen=True):
    minutes: int
    seconds: int


BANKS = {
    "blitz": Bank(minutes=6, seconds=10),
    "rapid": Bank(minutes=10, seconds=10),
    "relaxed": Bank(minutes=20, seconds=15),
}
"""The names are stored, and are the values of `/duel bank`."""


def latest_end(bank: Bank) -> int:
    """The seconds, rounded up to five minutes, that a long duel takes if both use all their time."""
    return 300 * math.ceil((2 * 60 * bank.minutes + MOST_DECISIONS * bank.seconds) / 300)

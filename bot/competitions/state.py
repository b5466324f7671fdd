"""What a competition's game keeps. Its matches, predictions and points are rows of their own."""

from dataclasses import dataclass, field
from typing import TypeAlias

from bot.hosting import Game, Step
from rules.competitions.fixtures import Fixture
from rules.game import Json

KIND = "competition"
MANAGER = 0
"""The seat of whoever started it."""

# The names of its deadline and screens. They are stored, so they never change.
POLL = "poll"
ROUND_PREFIX = "round-"
SUMMARY_PREFIX = "summary-"
ENDING = "ending"
REMINDER = "reminder"
RULING = "ruling"
FEED_TROUBLE = "feed-trouble"


@dataclass(slots=True)
class Progress:
    """How far the competition has come. It is stored, so a new field needs a default."""

    feed: str
    """It keeps the feed that it began with: each has its own ids for matches."""
    season_ends: float | None = None
    next_list: float = 0.0
    opened: list[str] = field(default_factory=list)
    """The rounds that have a message."""
    closed: list[str] = field(default_factory=list)
    """The rounds that are over, in the order in which they ended."""
    failing_since: float | None = None
    told_of_trouble: bool = False
    result: Json | None = None


@dataclass(slots=True)
class Competition:
    progress: Progress
    saved: Json | None = None


CompetitionGame: TypeAlias = Game[Competition]
CompetitionStep: TypeAlias = Step[Competition]


def slot_of(fixture: Fixture) -> str:
    return f"{fixture.round}|{fixture.key}|{fixture.night.deals}"


def read_slot(slot: str) -> tuple[str, str, int]:
    """The round in which a draft was dealt, its match's key, and which of that match's deals it is."""
    name, key, deals = slot.split("|")
    return name, key, int(deals)

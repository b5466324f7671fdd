"""What a competition's game keeps, and the names of its deadlines and messages. All else is in its rows."""

from dataclasses import dataclass, field
from typing import TypeAlias

from bot.hosting import Game, Step
from rules.competitions.season import LeagueSeason
from rules.game import Json

KIND = "competition"
MANAGER = 0
"""The seat of whoever started it."""

# The names of deadlines and messages are stored, so changing one takes a migration.

# Deadlines.
WAKE = "wake"
FEED_TROUBLE = "feed-trouble"
"""Also the message that follows when it runs out."""

# Messages.
ROUND_PREFIX = "round-"
SUMMARY_PREFIX = "summary-"
REMINDER_PREFIX = "reminder-"
QUESTION_PREFIX = "asked-"
ENDING = "ending"
RESULT_CHANGED = "result-changed"
RESULT_WANTED = "result-wanted"
SCHEME_CHANGED = "scheme-changed"
ADJUSTED = "adjusted"
IMPORT_CHANGED = "import-changed"
QUESTION_MARKED = "question-marked"
MARKING_WANTED = "marking-wanted"
CHAMPIONS_BEFORE = "champions-before"
"""A key in the data of a notice that is sent after the end."""


@dataclass(slots=True)
class Month:
    """A month that is over, by the server's time zone."""

    name: str
    """Such as 2027-01."""
    start: float
    end: float
    told_in: str | None = None
    """The message that names its winner."""


@dataclass(slots=True)
class CompetitionProgress:
    """How far the competition has come. It is stored, so a new field needs a default."""

    seasons: dict[str, LeagueSeason] = field(default_factory=dict)
    """By league."""
    months: list[Month] = field(default_factory=list)
    looked_at: float = 0.0
    """When its schedule last ran."""
    history_outdated_from: float | None = None
    """The tables after the rounds that have ended since this moment are still to be counted anew."""
    told_of_trouble: bool = False
    over_at: float | None = None
    """When its season was over. It ends later if a question is still to be marked."""
    is_ending: bool = False
    """It ends as soon as its table is counted."""
    result: Json | None = None


@dataclass(slots=True)
class CompetitionState:
    progress: CompetitionProgress
    saved: Json | None = None


CompetitionGame: TypeAlias = Game[CompetitionState]
CompetitionStep: TypeAlias = Step[CompetitionState]

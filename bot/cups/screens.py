"""The names under which a cup's screens are owed. They are stored."""

from enum import StrEnum

RESULT = "result"
NOTICE = "notice"
NUDGE = "nudge"
"""Tells a coach that their opponent would play sooner."""
MISSED = "missed"
"""Tells the channel that the bot was down at a time that was set."""
ROUND_PREFIX = "round-"


class Notice(StrEnum):
    REMOVED = "removed"
    AWARDED = "awarded"
    REPLAYED = "replayed"
    VOIDED = "voided"
    VOIDED_LATE = "voided-late"
    FAILED = "failed"


def round_post(number: int) -> str:
    return f"{ROUND_PREFIX}{number}"

"""The names of a draft's screens and deadlines. They are stored, so they never change."""

from enum import StrEnum

from bot.hosting import BOARD as BOARD
from bot.hosting import PANEL as PANEL

HOST_PANEL = "host"
RESULT = "result"
NOTICE = "notice"
REMINDER = "reminder"
CALL_PREFIX = "call-"


class Timer(StrEnum):
    LOBBY = "lobby"
    HURRY = "hurry"
    """Whatever is still undecided before the match is decided by default."""
    LOCK = "lock"
    KICK_OFF = "kick-off"
    """A refereed match should be starting."""
    CALL = "call"
    BEAT = "beat"
    """A simulated match's next event."""
    FULL_TIME = "full-time"
    """When a simulated match aims to end. It sets the pace, and fires nothing."""
    POLL = "poll"
    RELEASE = "release"
    """This and POLL are only in drafts that an older version stored. Both make the draft read its match."""
    REPORT = "report"
    """The competition is told of the cards that players have changed."""
    BREAK = "break"
    """A followed match's windows close, in an outage too: the real match goes on, and all can see it."""
    ROUND = "round"
    """A shootout's next round."""
    EXPIRY = "expiry"


class Notice(StrEnum):
    """What a one-off message in the channel is about."""

    VOTE = "vote"
    MOVED = "moved"
    CHANGED_BACK = "changed-back"
    LATE_CHOICES = "late-choices"
    FEED_DOWN = "feed-down"
    FEED_UNCLEAR = "feed-unclear"
    FEED_SAYS_OFF = "feed-says-off"
    KICK_OFF_IS_DUE = "kick-off-is-due"
    TOOK_OVER = "took-over"
    FEED_SETTLED = "feed-settled"
    REFEREES = "referees"
    SHARED = "shared"
    STOOD_IN = "stood-in"
    CORRECTED = "corrected"
    RULED = "ruled"
    RULING_LIFTED = "ruling-lifted"
    FEED_CORRECTED = "feed-corrected"
    HOST_LEFT = "host-left"

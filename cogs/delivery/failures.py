"""What a failed request to Discord means for delivery."""

from enum import Enum, auto

import aiohttp
import discord

REQUEST_ERRORS = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError, TimeoutError)

ALREADY_ACKNOWLEDGED = 40060
OLD_MESSAGE_EDITS = 30046


class NotYetError(TimeoutError):
    """Another message or a thread must come first, and is on its way."""


class Failure(Enum):
    PASSING = auto()
    """Discord is down, or asks us to slow down: try again later."""
    REPOST = auto()
    """The message is gone, or can no longer be edited."""
    TOKEN = auto()
    """The interaction has expired."""
    CHANNEL_GONE = auto()
    FORBIDDEN = auto()
    REJECTED = auto()
    """Discord does not accept what we sent."""


_BY_CODE = {
    10003: Failure.CHANNEL_GONE,
    10004: Failure.CHANNEL_GONE,
    10008: Failure.REPOST,
    10013: Failure.FORBIDDEN,  # The account is deleted.
    10015: Failure.TOKEN,
    10062: Failure.TOKEN,
    OLD_MESSAGE_EDITS: Failure.REPOST,  # It comes with status 429.
    40003: Failure.PASSING,  # DMs opened too fast.
    50007: Failure.FORBIDDEN,  # DMs closed.
    50027: Failure.TOKEN,
    50083: Failure.REPOST,  # The thread is archived, and a new message revives it.
    50278: Failure.FORBIDDEN,  # No server shared.
    160005: Failure.FORBIDDEN,  # The thread is locked.
}


def failure_of(error: BaseException) -> Failure:
    if not isinstance(error, discord.HTTPException) or error.status >= 500:
        return Failure.PASSING
    by_status = {401: Failure.TOKEN, 403: Failure.FORBIDDEN, 404: Failure.REPOST, 429: Failure.PASSING}
    return _BY_CODE.get(error.code) or by_status.get(error.status, Failure.REJECTED)


def describe(error: BaseException) -> str:
    """For the log. aiohttp's own text may hold an address with an interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__

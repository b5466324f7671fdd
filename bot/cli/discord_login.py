"""Reaching Discord, and saying why that failed."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.cli.exits import SetupError, TemporaryError
from bot.cli.token_shape import why_no_token
from bot.discord_internals import redirect
from bot.ops.logs import redacted
from bot.settings import ENV_FILE, TOKEN_NAME, Settings, misnamed_token

PORTAL = "https://discord.com/developers/applications"
_WHERE_TOKENS_ARE = f"press Reset Token on the Bot page at {PORTAL}, and set {TOKEN_NAME} in {ENV_FILE}"
_AUTHENTICATION_FAILED = 4004
_DISALLOWED_INTENTS = 4014
_LASTING_CLOSES = {
    4010: "it does not accept the shard. If DUGOUT_DISCORD_GATEWAY names a proxy, set that to one shard",
    4011: "the bot is in too many servers for one connection. Turn off Public Bot, and remove it from some",
    4012: "it no longer offers this version of its gateway. Upgrade Dugout",
    4013: "it does not know the intents that were asked for. Upgrade Dugout",
    _DISALLOWED_INTENTS: f"an intent is not allowed. Upgrade Dugout, or allow it on the Bot page at {PORTAL}",
}
"""The gateway's close codes that never pass by waiting, each with its cause and cure."""


def token_of(settings: Settings) -> str:
    if settings.token is None:
        if other := misnamed_token():
            raise SetupError(f"{TOKEN_NAME} is not set. If {other} holds the bot's token, rename it.")
        absent = "" if ENV_FILE.is_file() else f", and there is no {ENV_FILE.absolute()}"
        raise SetupError(f"{TOKEN_NAME} is not set{absent}. To get a token, {_WHERE_TOKENS_ARE}.")
    return settings.token.get_secret_value()


def prepare_library(settings: Settings) -> None:
    """Call this before making a client."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    redirect(settings.discord_api, settings.discord_gateway)


@contextmanager
def explained_failure(settings: Settings) -> Iterator[None]:
    reason = settings.token and why_no_token(settings.token.get_secret_value())
    because = f": {reason}" if reason else ""
    wrong_token = SetupError(
        f"Discord refused the token in {TOKEN_NAME}{because}. For a new one, {_WHERE_TOKENS_ARE}."
    )
    try:
        yield
    except discord.LoginFailure:
        raise wrong_token from None
    except discord.PrivilegedIntentsRequired:
        raise _closed(_DISALLOWED_INTENTS) from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise wrong_token from None
        raise _closed(error.code) from None
    except discord.HTTPException as error:
        if settings.discord_api and isinstance(error, discord.NotFound):
            # A proxy that is starting answers like this too, so it is worth another try.
            raise TemporaryError(
                "DUGOUT_DISCORD_API leads to no Discord API (HTTP 404). Correct it, or remove it."
            ) from None
        raise TemporaryError(
            f"Discord answered with HTTP {error.status}. See https://discordstatus.com, and try again later."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        cause = redacted(str(error), settings) or "no answer in time"
        raise TemporaryError(f"Discord cannot be reached ({cause}). Check the network.") from None


def _closed(code: int) -> SetupError | TemporaryError:
    closed = f"Discord closed the connection with code {code}"
    if code in _LASTING_CLOSES:
        return SetupError(f"{closed}: {_LASTING_CLOSES[code]}.")
    return TemporaryError(f"{closed}. Try again later.")

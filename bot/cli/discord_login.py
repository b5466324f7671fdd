"""Reaching Discord, and saying why that failed."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.cli.exits import NeedsMendingError, PassingError
from bot.logs import redacted
from bot.settings import ENV_FILE, TOKEN_NAME, Settings

PORTAL = "https://discord.com/developers/applications"
_WHERE_TOKENS_ARE = f"press Reset Token on the Bot page at {PORTAL}, and set {TOKEN_NAME} in {ENV_FILE}"
_AUTHENTICATION_FAILED = 4004


def token_of(settings: Settings) -> str:
    if settings.token is None:
        raise NeedsMendingError(f"{TOKEN_NAME} is not set. To get a token, {_WHERE_TOKENS_ARE}.")
    return settings.token.get_secret_value()


def prepare_library(settings: Settings) -> None:
    """Call this before making a client."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if settings.discord_api:
        Route.BASE = settings.discord_api
    if settings.discord_gateway:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway)


@contextmanager
def explained_failure(settings: Settings) -> Iterator[None]:
    wrong_token = NeedsMendingError(
        f"Discord refused the token in {TOKEN_NAME}. For a new one, {_WHERE_TOKENS_ARE}."
    )
    try:
        yield
    except discord.LoginFailure:
        raise wrong_token from None
    except discord.ConnectionClosed as error:
        if error.code == _AUTHENTICATION_FAILED:
            raise wrong_token from None
        raise PassingError(
            f"Discord closed the connection with code {error.code}. Try again later."
        ) from None
    except discord.HTTPException as error:
        raise PassingError(
            f"Discord answered with HTTP {error.status}. See https://discordstatus.com, and try again later."
        ) from None
    except (aiohttp.ClientError, OSError) as error:
        cause = redacted(str(error), settings) or "no answer in time"
        raise PassingError(f"Discord cannot be reached ({cause}). Check the network.") from None

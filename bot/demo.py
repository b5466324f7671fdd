"""The real bot in SimCord's Preview page. This is the only module of the product that uses SimCord."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator

import discord
import simcord
from simcord.preview import Preview

log = logging.getLogger(__name__)

MEMBERS = ("Anna", "Kenji", "Mila")
WELCOME = """\
## Welcome to the Dugout demo
The real bot, in a simulated Discord. You are Anna; **Viewing as**, above, makes you Kenji or Mila.
- Type `/duel` and choose **Kenji**, then be Kenji to accept. Or choose **Dugout** to play the computer.
- Type `/draft start` for a draft on a simulated match, then be Kenji to join.
- `/hand` brings back your cards, and `/rules` explains both games.

-# Panels that Discord would send by DM open privately here. Nothing is kept when the demo stops."""
_BEAT_SECONDS = 1.0


class PageError(Exception):
    """The page cannot be served: its port is taken, or a package that it needs is missing."""


@contextlib.asynccontextmanager
async def demo_page(bot: discord.Client, port: int | None = None) -> AsyncIterator[Preview]:
    """Serves one channel on loopback, with clocks that run. Closes the bot afterwards."""
    async with simcord.run(bot, check_errors=False) as env:
        try:
            env.backend.bot_user.name = "Dugout"
            users = [env.create_user(name.lower(), global_name=name) for name in MEMBERS]
            guild = env.create_guild("Dugout demo", owner=users[0])
            channel = guild.create_text_channel("match-night")
            members = [guild.add_member(user) for user in users]
            await env.settle()
            for user in users:
                await _close_direct_messages(env, user.id)
            await bot.get_partial_messageable(channel.id).send(WELCOME)
            await env.settle()
            async with env.preview(channel, viewers=members, layout="channel", port=port) as page:
                clock = asyncio.create_task(_keep_time(env, page))
                try:
                    yield page
                finally:
                    clock.cancel()
                    await asyncio.wait([clock])
        except simcord.SetupError as error:
            raise PageError(str(error)) from error
        finally:
            await bot.close()


async def _close_direct_messages(env: simcord.Env, user_id: int) -> None:
    """The page shows no DMs, so panels must take the bot's other way: privately in the channel."""
    direct = await env.bot.create_dm(discord.Object(user_id))
    env.inject_error(
        "POST",
        f"/channels/{direct.id}/messages",
        status=403,
        code=50007,
        message="Cannot send messages to this user",
        times=None,
    )


async def _keep_time(env: simcord.Env, page: Preview) -> None:
    unseen = False
    while True:
        await asyncio.sleep(_BEAT_SECONDS)
        requests_before = len(env.http_requests)
        try:
            await env.advance_time(_BEAT_SECONDS)
            unseen |= len(env.http_requests) > requests_before
            # A refresh locks the page's buttons for a moment, so it must have something to show.
            if unseen:
                await page.refresh()
                unseen = False
        except simcord.SetupError:
            continue  # A click is under way: skip this beat.
        except TimeoutError:
            unseen = True
            log.warning("The bot is busy, so the demo's clock skipped a beat")

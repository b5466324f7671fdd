"""All that the rest of the bot knows of delivery, and the gateway's events that concern it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from contextlib import asynccontextmanager, suppress

import discord
from discord.ext import commands

from bot.app import Dugout
from bot.hosting import RefusalError
from bot.store import open_games
from bot.store.errors import DatabaseUnavailableError
from cogs.delivery.replies import Reply
from cogs.delivery.scheduler import Scheduler
from cogs.ui.presenter import Presenter
from cogs.ui.wording import Words
from rules.game import Seat


class Delivery(commands.Cog):
    def __init__(
        self, bot: Dugout, presenters: Mapping[str, Presenter], is_strained: Callable[[], bool]
    ) -> None:
        self._bot = bot
        self._scheduler = Scheduler(bot, presenters, is_strained)

    async def cog_load(self) -> None:
        bot, scheduler = self._bot, self._scheduler
        bot.engine.watchers.append(scheduler)
        bot.engine.on_set_aside.append(scheduler.set_aside)
        bot.engine.on_forgotten.append(self._forget)
        bot.on_tick.append(scheduler.tick)
        bot.timekeeper.before_time_is_up.append(scheduler.outage_watch.make_sure)
        bot.timekeeper.on_time_given_back.append(self._catch_up)

    async def cog_unload(self) -> None:
        await self._scheduler.close()

    @asynccontextmanager
    async def reply_to(
        self, interaction: discord.Interaction, words: Words, acknowledge_after: float
    ) -> AsyncIterator[Reply]:
        """The reply to one interaction, which is acknowledged meanwhile if its answer is slow."""
        reply = Reply(self._scheduler, interaction, words)
        watchdog = asyncio.get_running_loop().call_later(
            acknowledge_after, lambda: self._scheduler.tasks.start(reply.acknowledge())
        )
        try:
            yield reply
        finally:
            watchdog.cancel()
            reply.release()
        await reply.acknowledge()

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        self._catch_up()

    @commands.Cog.listener()
    async def on_resumed(self) -> None:
        self._scheduler.retry_now()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if not message.flags.ephemeral:
            self._scheduler.chat.hear(message.channel.id, message.id)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._scheduler.hear_deletions({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._scheduler.hear_deletions(event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.lose_channels(channel.guild.id, channel.id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.lose_channels(event.guild_id, event.thread_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.lose_channels(guild.id)

    async def lose_channels(self, guild_id: int, channel_id: int | None = None) -> None:
        """Tell the open games of a channel, or of a whole server, that it is gone."""
        for game_id in await self._bot.database.read(open_games.games_in, guild_id, channel_id):
            # If it cannot be saved now, the game's next message finds out.
            with suppress(RefusalError, DatabaseUnavailableError):
                await self._bot.engine.lose_channel(game_id)

    async def _forget(self, seats: Iterable[tuple[int, Seat]]) -> None:
        for game_id, seat in seats:
            self._scheduler.forget_seat(game_id, seat)
        await self._scheduler.cache.save()

    def _catch_up(self) -> None:
        self._scheduler.retry_now()
        self._scheduler.tasks.start(self._scheduler.catch_up())

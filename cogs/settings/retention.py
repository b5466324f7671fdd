"""Erases a server's data some time after the bot is removed, and other rows once their period is over."""

import logging

import discord
from discord.ext import commands

from bot.app import Dugout
from bot.hosting.clock import now
from bot.hosting.tasks import BackgroundJob
from bot.store import erasure
from bot.store.errors import DatabaseUnavailableError
from cogs.interactions.router import router_of
from rules.durations import HOUR, MINUTE

log = logging.getLogger(__name__)

SWEEP_SECONDS = 6 * HOUR
FIRST_SWEEP_SECONDS = 10 * MINUTE


class Retention(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._bot = bot
        sweep = BackgroundJob(bot.engine.tasks, self._sweep, SWEEP_SECONDS, FIRST_SWEEP_SECONDS)
        bot.on_tick.append(lambda: sweep.tick() if bot.is_ready() else None)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        present = {guild.id for guild in self._bot.guilds}
        for guild_id in await self._bot.database.write(erasure.note_guilds, present, now()):
            _log_removal(guild_id)
            await router_of(self._bot).delivery.lose_channels(guild_id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._bot.database.write(erasure.note_removal, guild.id, None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        _log_removal(guild.id)
        await self._bot.database.write(erasure.note_removal, guild.id, now())

    async def _sweep(self) -> None:
        database = self._bot.database
        try:
            for guild_id in await database.read(erasure.guilds_to_erase, now()):
                if self._bot.get_guild(guild_id) is None:
                    await self._erase(guild_id)
            await database.write(erasure.erase_leftovers, now())
        except DatabaseUnavailableError as error:
            log.warning("Old data stays until the next sweep. %s", error)
        await database.wipe_deleted()

    async def _erase(self, guild_id: int) -> None:
        while await self._bot.database.write(erasure.erase_some_of_guild, guild_id):
            pass
        await self._bot.engine.unload(lambda game: game.guild_id == guild_id)
        self._bot.preferences.forget_guild(guild_id)
        log.info("Erased the data of server %d", guild_id)


def _log_removal(guild_id: int) -> None:
    log.info("Removed from server %d: its data goes in %d days", guild_id, erasure.DAYS_AFTER_REMOVAL)

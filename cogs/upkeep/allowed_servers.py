"""Leaves a server that a stranger has added the bot to, which anyone can do while Public Bot is on."""

import logging
from contextlib import suppress

import discord
from discord.ext import commands

from bot.app import Dugout
from bot.hosting.tasks import BackgroundJob
from bot.store import guilds
from cogs.delivery import REQUEST_ERRORS
from cogs.ui.wording import language_of, words_in
from rules.durations import MINUTE

log = logging.getLogger(__name__)

RETRY_SECONDS = 5 * MINUTE
_UNKNOWN_MEMBER, _UNKNOWN_USER = 10007, 10013


class AllowedServers(commands.Cog):
    """Decides once for each server. Dispatches `guild_admitted` for one that has just added the bot."""

    def __init__(self, bot: Dugout) -> None:
        self._bot = bot
        self._staying: set[int] = set()
        self._awaiting_welcome: set[int] = set()
        self._job = BackgroundJob(bot.engine.tasks, self._decide_all, RETRY_SECONDS)
        bot.on_tick.append(self._job.tick)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_available")
    async def _look_now(self, *_: object) -> None:
        """A server may have added the bot while it was off."""
        self._job.run_now()

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        self._staying.discard(guild.id)
        self._awaiting_welcome.add(guild.id)
        self._job.run_now()

    async def _decide_all(self) -> None:
        undecided = [one for one in self._bot.guilds if one.id not in self._staying and not one.unavailable]
        if not undecided:
            return
        admitted = await self._bot.database.read(guilds.admitted)
        for guild in undecided:
            try:
                stays = guild.id in admitted or await self._decide(guild)
            except REQUEST_ERRORS as error:
                log.warning("Server %d is checked for the bot's owner again later: %s", guild.id, error)
                continue
            if stays:
                self._staying.add(guild.id)
            if stays and guild.id in self._awaiting_welcome:
                self._bot.dispatch("guild_admitted", guild)
            self._awaiting_welcome.discard(guild.id)

    async def _decide(self, guild: discord.Guild) -> bool:
        """Admit the server or leave it. Gives whether the bot stays."""
        if self._bot.settings.open_to_all or await self._has_an_owner(guild):
            await self._bot.database.write(guilds.admit, guild.id)
            return True
        await _say_goodbye(guild)
        await guild.leave()
        log.info("Left server %d: the bot's owner is not in it. DUGOUT_OPEN_TO_ALL allows that", guild.id)
        return False

    async def _has_an_owner(self, guild: discord.Guild) -> bool:
        # Asked anew, since the team may have changed after the login.
        application = await self._bot.application_info()
        owners = {application.owner.id}
        if team := application.team:
            accepted = discord.TeamMembershipState.accepted
            owners = {one.id for one in team.members if one.membership_state is accepted}
            owners |= {team.owner_id} if team.owner_id else set()
        return guild.owner_id in owners or any([await _is_member(guild, owner) for owner in owners])


async def _is_member(guild: discord.Guild, user_id: int) -> bool:
    try:
        await guild.fetch_member(user_id)
    except discord.NotFound as error:
        if error.code in (_UNKNOWN_MEMBER, _UNKNOWN_USER):
            return False
        raise
    return True


async def _say_goodbye(guild: discord.Guild) -> None:
    """Sent directly, since it must have arrived before the bot leaves."""
    channels = filter(None, [guild.system_channel, *guild.text_channels])
    if channel := next((one for one in channels if one.permissions_for(guild.me).send_messages), None):
        with suppress(*REQUEST_ERRORS):
            await channel.send(
                words_in(language_of(guild.preferred_locale))("upkeep-private-bot"), silent=True
            )

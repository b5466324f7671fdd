"""Daily backups, a watch on the disk, and word to the bot's owner when something needs them."""

import asyncio
import logging
import threading
from datetime import date, datetime, timedelta

import discord
from discord.ext import commands

from bot.app import Dugout
from bot.hosting.tasks import BackgroundJob
from bot.ops.backups import back_up_daily, remove_old_copies
from bot.ops.disk import room_warning
from bot.store.errors import StoreError
from cogs.delivery import REQUEST_ERRORS
from cogs.interactions.router import router_of
from cogs.ui.wording import Words, language_of, words_in
from rules.durations import HOUR, MINUTE

log = logging.getLogger(__name__)

# Games that are resuming after a start have the disk to themselves.
FIRST_ROUND_SECONDS = 5 * MINUTE
QUIET_AFTER_ALERT = timedelta(days=1)
_ROUTED_WITHIN_SECONDS = 4


class Upkeep(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._bot = bot
        self._router = router_of(bot)
        self._settings = bot.settings
        self._stopping = threading.Event()
        self._alerted_at: dict[str, datetime] = {}
        self._untold: dict[str, str] = {}
        """The cause of each alert that the owner's closed DMs refused, by topic."""
        for work in (self._watch_disk, self._back_up):
            bot.on_tick.append(BackgroundJob(bot.engine.tasks, work, HOUR, FIRST_ROUND_SECONDS).tick)

    async def cog_unload(self) -> None:
        self._stopping.set()

    @commands.Cog.listener()
    async def on_trouble(self, topic: str, cause: str) -> None:
        """Tell the owner, for `bot.dispatch("trouble", topic, cause)`. The cause is a log line."""
        now = discord.utils.utcnow()
        last = self._alerted_at.get(topic)
        if not self._settings.alert_owner or (last and now - last < QUIET_AFTER_ALERT):
            return
        self._alerted_at[topic] = now
        try:
            await self._tell_owner(topic, cause)
        except discord.Forbidden:
            log.warning("The owner takes no DMs, so hears about the %s when they next use the bot", topic)
            self._keep_for_later(topic, cause)
        except REQUEST_ERRORS as error:
            log.warning("The owner could not be told about the %s: %s", topic, error)
            del self._alerted_at[topic]

    def _keep_for_later(self, topic: str, cause: str) -> None:
        # Listening costs a task for each press, so it lasts only while there is something to tell.
        if not self._untold:
            self._bot.add_listener(self._watch_for_owner, "on_interaction")
        self._untold[topic] = cause

    async def _watch_for_owner(self, interaction: discord.Interaction) -> None:
        is_typing = interaction.type is discord.InteractionType.autocomplete
        if not is_typing and interaction.user.id == await self._owner_id() and self._untold:
            self._bot.remove_listener(self._watch_for_owner, "on_interaction")
            self._bot.engine.tasks.start(self._tell_in_private(interaction, self._untold))
            self._untold = {}

    async def _tell_in_private(self, interaction: discord.Interaction, untold: dict[str, str]) -> None:
        """Give the owner the alerts that their DMs refused, beneath the answer to a command or a press."""
        await asyncio.sleep(_ROUTED_WITHIN_SECONDS)
        # Sent any sooner, an alert would fill the command's "thinking…", and be written over by its answer.
        await self._router.wait_for_answers()
        words, now = words_in(language_of(interaction.locale)), discord.utils.utcnow()
        for topic, cause in untold.items():
            # A trouble that lasts is reported anew each day.
            if now - self._alerted_at.get(topic, now) < 2 * QUIET_AFTER_ALERT:
                try:
                    await interaction.followup.send(_alert(words, topic, cause), ephemeral=True)
                except REQUEST_ERRORS:
                    self._keep_for_later(topic, cause)

    async def _watch_disk(self) -> None:
        database = self._settings.database
        if cause := await asyncio.to_thread(room_warning, database):
            self._report("disk", cause)

    async def _back_up(self) -> None:
        try:
            await asyncio.to_thread(self._back_up_and_rotate, discord.utils.utcnow().date())
        except StoreError as error:
            self._report("backup", str(error))

    def _back_up_and_rotate(self, today: date) -> None:
        """No old copy goes while today's backup fails."""
        database, kept = self._settings.database, self._settings.backups_kept
        folder = self._settings.backup_directory
        if kept and (made := back_up_daily(database, folder, kept, today, self._stopping.is_set)):
            log.info("Backed up to %s", made)
        remove_old_copies(database.resolve(), kept, today)

    def _report(self, topic: str, cause: str) -> None:
        log.warning("%s", cause)
        self._bot.dispatch("trouble", topic, cause)

    async def _owner_id(self) -> int:
        application = self._bot.application or await self._bot.application_info()
        return (application.team and application.team.owner_id) or application.owner.id

    async def _tell_owner(self, topic: str, cause: str) -> None:
        owner_id = await self._owner_id()
        # Discord tells nobody's language unasked; a server of their own is the best sign.
        locale = next(
            (guild.preferred_locale for guild in self._bot.guilds if guild.owner_id == owner_id), None
        )
        direct = await self._bot.create_dm(discord.Object(owner_id))
        await direct.send(_alert(words_in(language_of(locale)), topic, cause))


def _alert(words: Words, topic: str, cause: str) -> str:
    shown = cause[:1500].replace("`", "'")
    return f"{words('upkeep-trouble', topic=topic)}\n```\n{shown}\n```\n-# {words('upkeep-why')}"

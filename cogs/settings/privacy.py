"""/forget-me, and the erasing of a server's data after the bot is removed."""

import logging
from contextlib import suppress

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Dugout
from bot.hosting import RefusalError
from bot.hosting.clock import now
from bot.hosting.tasks import Tasks
from bot.store import erasure
from bot.store.errors import DatabaseUnavailableError
from cogs.interactions.context import Context
from cogs.interactions.router import router_of
from cogs.ui.answers import Answer, Private, Update
from cogs.ui.command_names import described
from cogs.ui.controls import control
from cogs.ui.screen import Button, Row, Screen, Style

log = logging.getLogger(__name__)

AREA = "forget"
SWEEP_SECONDS = 6 * 3600
FIRST_SWEEP_SECONDS = 600


class Privacy(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._bot = bot
        self._router = router_of(bot)
        self._router.areas[AREA] = self._decide
        self._sweep_at = now() + FIRST_SWEEP_SECONDS
        self._tasks = Tasks()
        bot.on_tick.append(self._tick)

    async def cog_unload(self) -> None:
        await self._tasks.close()

    @app_commands.command(name="forget-me", description=described("command-forget-me"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        await self._router.answer(interaction, self._ask)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        present = {guild.id for guild in self._bot.guilds}
        for guild_id in await self._bot.database.write(erasure.note_guilds, present, now()):
            _log_removal(guild_id)
            await self._router.delivery.lose_channels(guild_id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._bot.database.write(erasure.note_removal, guild.id, None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        _log_removal(guild.id)
        await self._bot.database.write(erasure.note_removal, guild.id, now())

    async def _ask(self, ctx: Context) -> Answer:
        words = ctx.words
        buttons = (
            Button(words("forget-yes"), control(AREA, "yes"), Style.DANGER),
            Button(words("forget-no"), control(AREA, "no")),
        )
        return Private(Screen([words("forget-question", days=self._bot.settings.backups_kept), Row(buttons)]))

    async def _decide(self, ctx: Context, arguments: list[str]) -> Answer:
        if arguments == ["yes"]:
            await self._forget(ctx.member.id)
        return Update(Screen([ctx.words("forget-done" if arguments == ["yes"] else "forget-kept")]))

    async def _forget(self, member_id: int) -> None:
        engine = self._bot.engine
        seats = await self._bot.database.write(erasure.forget_member, member_id)
        await engine.unload(lambda game: any(one.id == member_id for one in game.members.values()))
        # A step that was under way as the rows changed may have written the name again.
        seats += await self._bot.database.write(erasure.forget_member, member_id)
        self._bot.preferences.forget_member(member_id)
        for listener in engine.on_forgotten:
            await listener([seat[:2] for seat in seats])
        for game_id, seat, is_playing in seats:
            if is_playing:
                with suppress(RefusalError):
                    async with engine.step(game_id) as step:
                        if step.game.is_open:
                            step.show_all()
                            engine.flows[step.game.kind].lose_member(step, seat)
        await self._bot.database.wipe_deleted()

    def _tick(self) -> None:
        if now() >= self._sweep_at and self._bot.is_ready():
            self._sweep_at = now() + SWEEP_SECONDS
            self._tasks.start(self._sweep())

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


async def setup(bot: Dugout) -> None:
    await bot.add_cog(Privacy(bot))

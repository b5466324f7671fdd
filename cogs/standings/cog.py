"""The commands /leaderboard, /profile and /season."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Dugout
from bot.store.members import Member
from bot.store.standings.leaderboard import Wanted
from bot.store.standings.lines import ALL_TIME
from cogs.interactions.router import CommandHandler, router_of
from cogs.standings import leaderboard, profile, seasons
from cogs.standings.phrases import LONGEST_SEASON_NAME
from cogs.ui.command_names import choices, command
from rules.standings.scoring import LEADERBOARDS, Table


class Standings(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._router = router_of(bot)
        self._router.areas |= {area.AREA: area.press for area in (leaderboard, profile, seasons)}
        self.opening: CommandHandler | None = None
        """Answers /leaderboard without options. Competitions put their table there."""

    @command("leaderboard")
    @app_commands.choices(
        table=choices("standings-table", LEADERBOARDS),
        period=choices("standings", ("this-season", "all-time")),
    )
    @app_commands.guild_only()
    async def show_leaderboard(
        self, interaction: discord.Interaction, table: str | None = None, period: str | None = None
    ) -> None:
        wanted = Wanted(Table(table) if table else None, ALL_TIME if period == "all-time" else None)
        opening = None if table or period else self.opening
        await self._router.answer(interaction, opening or (lambda ctx: leaderboard.show(ctx, wanted)))

    @command("profile")
    @app_commands.guild_only()
    async def show_profile(
        self, interaction: discord.Interaction, member: discord.User | None = None
    ) -> None:
        user = member or interaction.user
        shown, is_here = Member(user.id, user.display_name), isinstance(user, discord.Member)
        await self._router.answer(interaction, lambda ctx: profile.show(ctx, shown, is_here=is_here))

    @command("season")
    @app_commands.guild_only()
    async def season(
        self,
        interaction: discord.Interaction,
        new: app_commands.Range[str, 1, LONGEST_SEASON_NAME] | None = None,
    ) -> None:
        await self._router.answer(
            interaction, lambda ctx: seasons.propose(ctx, new) if new else seasons.show(ctx)
        )


async def setup(bot: Dugout) -> None:
    await bot.add_cog(Standings(bot))

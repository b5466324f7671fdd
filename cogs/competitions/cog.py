"""/predict and /competition."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Dugout
from bot.competitions.starting import LONGEST_NAME, teams_in
from bot.competitions.state import KIND
from bot.feeds.leagues import LEAGUES, league_name
from bot.feeds.search import search_teams
from bot.feeds.spelling import fold
from bot.store.competitions import headers
from cogs.competitions import managing, predicting, presses, tables
from cogs.competitions.controls import AREA, GameVerb
from cogs.competitions.phrases import match_label, round_name, team_label
from cogs.competitions.presenter import CompetitionPresenter
from cogs.competitions.roles import LeaderRoles
from cogs.interactions.commands import Suggestions, command, described, suggestions
from cogs.interactions.context import Context
from cogs.interactions.router import router_of
from cogs.standings.cog import Standings
from cogs.ui.answers import Answer
from cogs.ui.screen import MAX_OPTIONS

_Name = app_commands.Range[str, 1, LONGEST_NAME]


def _require_manager(ctx: Context) -> None:
    ctx.require_manager("competition-managers-only")


class Competitions(commands.Cog):
    competition = app_commands.Group(
        name="competition",
        description=described("command-competition"),
        guild_only=True,
        default_permissions=discord.Permissions(manage_guild=True),
    )

    def __init__(self, bot: Dugout) -> None:
        self._bot = bot
        self._roles = LeaderRoles(bot)
        router_of(bot).add_game(KIND, CompetitionPresenter(self._bot.database), presses.answer)
        router_of(bot).areas[AREA] = predicting.press
        router_of(bot).areas[managing.NEW_COMPETITION] = managing.choose_league
        standings: Standings = self._bot.cogs[Standings.__name__]  # type: ignore[assignment]
        standings.opening = tables.open_leaderboard

    @command("predict")
    @app_commands.guild_only()
    async def predict(self, ctx: Context) -> Answer:
        return await predicting.begin(ctx)

    @command("start", competition, _require_manager)
    async def start(
        self,
        ctx: Context,
        league: str | None = None,
        team: str | None = None,
        name: _Name | None = None,
        role: discord.Role | None = None,
    ) -> Answer:
        return await managing.start(ctx, league, team, name, role.id if role else None)

    @command("list", competition, _require_manager)
    async def show_all(self, ctx: Context) -> Answer:
        return await managing.show_all(ctx)

    @command("rename", competition, _require_manager)
    async def rename(self, ctx: Context, name: _Name, competition: str | None = None) -> Answer:
        return await managing.change(ctx, competition, GameVerb.RENAME, text=name)

    @command("move", competition, _require_manager)
    async def move(
        self, ctx: Context, channel: discord.TextChannel | None = None, competition: str | None = None
    ) -> Answer:
        channel_id = channel.id if channel else ctx.interaction.channel_id or 0
        return await managing.change(ctx, competition, GameVerb.MOVE, channel_id)

    @command("role", competition, _require_manager)
    async def role(
        self, ctx: Context, role: discord.Role | None = None, competition: str | None = None
    ) -> Answer:
        role_id = role.id if role else 0
        return await managing.change(ctx, competition, GameVerb.ROLE, role_id)

    @command("result", competition, _require_manager)
    async def result(self, ctx: Context, match: str | None = None, score: str | None = None) -> Answer:
        return await managing.enter_result(ctx, match, score)

    @command("void", competition, _require_manager)
    async def void(self, ctx: Context, match: str) -> Answer:
        return await managing.enter_result(ctx, match, None, void=True)

    @command("export", competition, _require_manager)
    async def export(self, ctx: Context, competition: str | None = None) -> Answer:
        return await managing.export(ctx, competition)

    @command("end", competition, _require_manager)
    async def end(self, ctx: Context, competition: str | None = None) -> Answer:
        return await managing.ask_to_end(ctx, competition)

    @start.autocomplete("league")
    async def _suggest_league(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        language = Context(self._bot, interaction).words.language
        names = {league: league_name(league, language) for league in (*self._bot.feeds.leagues, *LEAGUES)}
        return suggestions(
            {k: name for k, name in names.items() if fold(typed) in fold(f"{k} {name} {league_name(k)}")}
        )

    @start.autocomplete("team")
    async def _suggest_team(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        ctx = Context(self._bot, interaction)
        leagues = (await self._bot.preferences.of_guild(ctx.guild_id)).leagues or None
        teams = teams_in(await self._bot.feeds.search("", leagues, limit=1000))
        return suggestions(
            {
                team.name: team_label(team.name, ctx.words, 100)
                for team in (search_teams(typed, teams) if typed else teams)
            }
        )

    @rename.autocomplete("competition")
    @move.autocomplete("competition")
    @role.autocomplete("competition")
    @export.autocomplete("competition")
    @end.autocomplete("competition")
    async def _suggest_competition(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        listed = await self._bot.database.read(headers.of_guild, interaction.guild_id or 0)
        return suggestions({str(one.id): one.name for one in listed if fold(typed) in fold(one.name)})

    @result.autocomplete("match")
    @void.autocomplete("match")
    async def _suggest_match(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        ctx = Context(self._bot, interaction)
        listed = await self._bot.database.read(headers.of_guild, interaction.guild_id or 0)
        found = (await managing.matches_called(ctx, listed, typed))[:MAX_OPTIONS]
        return suggestions(
            {
                one.key: f"{match_label(one, ctx.words)} · {round_name(one.round, ctx.words)}"
                for _, one in found
            }
        )


async def setup(bot: Dugout) -> None:
    await bot.add_cog(Competitions(bot))

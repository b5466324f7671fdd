"""The command /replay, and who may watch which game."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Dugout
from bot.hosting import RefusalError
from bot.store.standings.past_games import PastGame, latest_games, past_game
from cogs.interactions.autocomplete import Suggestions, suggestions
from cogs.interactions.commands import command
from cogs.interactions.context import Context
from cogs.interactions.router import router_of
from cogs.replay.cache import Replays
from cogs.replay.screen import games_menu, replay_screen
from cogs.replay.share import Sharing
from cogs.replay.void_game import ask_to_void, void
from cogs.standings.names import refresh_name
from cogs.ui.answers import Answer, Private, Update
from cogs.ui.controls import read_number
from cogs.ui.replays import AREA, ASK_TO_VOID, CHOOSE_FRAME, CHOOSE_GAME, OPEN, SHARE, VOID
from cogs.ui.screen import MAX_OPTIONS, Screen
from cogs.ui.wording import Words, language_of, words_in

_GAMES_IN_THE_MENU = 12
_GAMES_SEARCHED = 100
"""Both count twice: so many of the asker's own games, and so many of the server's."""


class ReplayCommand(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._database = bot.database
        self._replays = Replays(bot.database, router_of(bot).replayers)
        self._sharing = Sharing(self._replays)
        router_of(bot).areas[AREA] = self._press

    @command("replay")
    @app_commands.guild_only()
    async def replay(self, ctx: Context, game: str | None = None) -> Answer:
        """Open the game: a suggestion's value, or the text typed if none was chosen."""
        words = ctx.words
        await refresh_name(ctx, ctx.member)
        if game is None:
            latest = await self._latest(ctx)
            if latest and latest[0].is_own:
                return Private(await self._screen(ctx, latest[0].id, 0))
            if latest:
                return Private(
                    Screen([words("replay-none-of-yours"), games_menu(self._replays, latest, words)])
                )
            return Private(words("replay-none"))
        if game.isascii() and game.isdigit() and len(game) < 19 and await self._find(ctx, int(game)):
            return Private(await self._screen(ctx, int(game), 0))
        if found := await self._search(ctx.guild_id, ctx.member.id, game, words):
            return Private(await self._screen(ctx, found[0].id, 0))
        raise RefusalError("replay-unknown")

    @replay.autocomplete("game")
    async def _suggest(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        if interaction.guild_id is None:
            return []
        words = words_in(language_of(interaction.locale))
        found = await self._search(interaction.guild_id, interaction.user.id, typed, words)
        return suggestions({str(game.id): self._label(game, words) for game in found[:MAX_OPTIONS]})

    async def _press(self, ctx: Context, arguments: list[str]) -> Answer:
        if len(arguments) != 3:
            raise RefusalError("unknown-control")
        verb = arguments[0]
        game_id = read_number(ctx.value if verb == CHOOSE_GAME else arguments[1])
        frame = read_number(ctx.value if verb == CHOOSE_FRAME else arguments[2])
        if verb == SHARE:
            return await self._sharing.share(ctx, await self._game(ctx, game_id), frame)
        if verb == ASK_TO_VOID:
            return ask_to_void(ctx, self._replays, await self._game(ctx, game_id), frame)
        notices = await void(ctx, self._replays, await self._game(ctx, game_id)) if verb == VOID else ()
        screen = await self._screen(ctx, game_id, frame)
        return Private(screen) if verb == OPEN else (Update(screen), *notices)

    async def _screen(self, ctx: Context, game_id: int, frame: int) -> Screen:
        loaded = await self._replays.load(await self._game(ctx, game_id))
        others = await self._latest(ctx) if ctx.interaction.guild_id else ()
        words = await ctx.words_beside(loaded.game.guild_id, ctx.words.language)
        is_dm = ctx.interaction.guild_id is None
        return replay_screen(
            self._replays, loaded, frame, others, words, moderates=ctx.is_moderator, is_dm=is_dm
        )

    async def _game(self, ctx: Context, game_id: int) -> PastGame:
        # One refusal for all, so that it tells nothing of another server's games.
        if (game := await self._find(ctx, game_id)) is None:
            raise RefusalError("replay-unknown")
        return game

    async def _find(self, ctx: Context, game_id: int) -> PastGame | None:
        game = await self._database.read(past_game, game_id, ctx.member.id)
        return game if game and game.is_seen_from(ctx.interaction.guild_id) else None

    async def _latest(self, ctx: Context) -> list[PastGame]:
        return await self._database.read(latest_games, ctx.guild_id, ctx.member.id, _GAMES_IN_THE_MENU)

    async def _search(self, guild_id: int, member_id: int, typed: str, words: Words) -> list[PastGame]:
        games = await self._database.read(latest_games, guild_id, member_id, _GAMES_SEARCHED)
        wanted = typed.casefold().replace("–", "-").split()
        labels = (self._label(game, words).casefold().replace("–", "-") for game in games)
        return [
            game for game, label in zip(games, labels, strict=True) if all(one in label for one in wanted)
        ]

    def _label(self, game: PastGame, words: Words) -> str:
        return f"{self._replays.title(game, words)} · {self._replays.details(game, words)}"


async def setup(bot: Dugout) -> None:
    await bot.add_cog(ReplayCommand(bot))

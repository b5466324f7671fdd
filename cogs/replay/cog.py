"""The command /replay, and who may watch which game."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.app import Dugout
from bot.hosting import RefusalError
from bot.store.standings.past_games import PastGame, latest_games, past_game
from cogs.interactions.reply import Reply
from cogs.interactions.router import router_of
from cogs.replay.loading import Replays
from cogs.replay.player import games_menu, replay_screen
from cogs.replay.voiding import ask_to_void, void
from cogs.standings.names import refresh_name
from cogs.ui.command_names import described
from cogs.ui.controls import read_number
from cogs.ui.replays import AREA, ASK_TO_VOID, CHOOSE_FRAME, CHOOSE_GAME, OPEN, VOID
from cogs.ui.screen import MAX_OPTIONS, Screen
from cogs.ui.wording import Words, language_of, words_in

_GAMES_IN_THE_MENU = 12
_GAMES_SEARCHED = 100
"""Each is a number of the asker's own games, and as many of the server's."""
_LONGEST_CHOICE = 100


class Replay(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._database = bot.database
        self._router = router_of(bot)
        self._replays = Replays(bot.database, self._router.replayers)
        self._router.areas[AREA] = self._press

    @app_commands.command(name="replay", description=described("command-replay"))
    @app_commands.describe(game=described("command-replay-game"))
    @app_commands.guild_only()
    async def replay(self, interaction: discord.Interaction, game: str | None = None) -> None:
        await self._router.answer(interaction, lambda reply: self._open(reply, game))

    @replay.autocomplete("game")
    async def _suggest(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        if interaction.guild_id is None:
            return []
        words = words_in(language_of(interaction.locale))
        found = await self._search(interaction.guild_id, interaction.user.id, typed, words)
        return [
            app_commands.Choice(name=self._label(game, words)[:_LONGEST_CHOICE], value=str(game.id))
            for game in found[:MAX_OPTIONS]
        ]

    async def _open(self, reply: Reply, typed: str | None) -> None:
        """What is typed is a suggestion's value, or the text itself if none was chosen."""
        words = reply.words
        await refresh_name(reply, reply.member)
        if typed is None:
            latest = await self._latest(reply)
            if latest and latest[0].is_own:
                await reply.private(await self._screen(reply, latest[0].id, 0))
            elif latest:
                await reply.private(
                    Screen([words("replay-none-of-yours"), games_menu(self._replays, latest, words)])
                )
            else:
                await reply.say(words("replay-none"))
        elif typed.isascii() and typed.isdigit() and len(typed) < 19 and await self._find(reply, int(typed)):
            await reply.private(await self._screen(reply, int(typed), 0))
        elif found := await self._search(reply.guild_id, reply.member.id, typed, words):
            await reply.private(await self._screen(reply, found[0].id, 0))
        else:
            raise RefusalError("replay-unknown")

    async def _press(self, reply: Reply, arguments: list[str]) -> None:
        if len(arguments) != 3:
            raise RefusalError("unknown-control")
        verb = arguments[0]
        game_id = read_number(reply.value if verb == CHOOSE_GAME else arguments[1])
        frame = read_number(reply.value if verb == CHOOSE_FRAME else arguments[2])
        if verb == ASK_TO_VOID:
            await ask_to_void(reply, self._replays, await self._game(reply, game_id), frame)
            return
        if verb == VOID:
            await void(reply, self._replays, await self._game(reply, game_id))
        screen = await self._screen(reply, game_id, frame)
        await (reply.private if verb == OPEN else reply.update)(screen)

    async def _screen(self, reply: Reply, game_id: int, frame: int) -> Screen:
        loaded = await self._replays.load(await self._game(reply, game_id))
        others = await self._latest(reply) if reply.interaction.guild_id else ()
        return replay_screen(self._replays, loaded, frame, others, reply.words, moderates=reply.is_moderator)

    async def _game(self, reply: Reply, game_id: int) -> PastGame:
        # One refusal for all, so that it tells nothing of another server's games.
        if (game := await self._find(reply, game_id)) is None:
            raise RefusalError("replay-unknown")
        return game

    async def _find(self, reply: Reply, game_id: int) -> PastGame | None:
        guild_id = reply.interaction.guild_id
        game = await self._database.read(past_game, game_id, reply.member.id)
        return game if game and (game.is_own if guild_id is None else game.guild_id == guild_id) else None

    async def _latest(self, reply: Reply) -> list[PastGame]:
        return await self._database.read(latest_games, reply.guild_id, reply.member.id, _GAMES_IN_THE_MENU)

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
    await bot.add_cog(Replay(bot))

"""Answers the Review button: privately, with progress shown until the review is ready."""

import logging
from collections.abc import AsyncIterator

from discord.ext import commands

from bot.app import Dugout
from bot.duel.reviews import Reviewer
from bot.hosting import RefusalError
from bot.store.standings.past_games import past_game
from cogs.duel.review.button import AREA
from cogs.duel.review.screens import progress_screen, review_screen
from cogs.interactions.context import Context
from cogs.interactions.router import router_of
from cogs.ui.answers import Answer, Progress
from cogs.ui.controls import read_number
from cogs.ui.refusals import reason_for
from cogs.ui.screen import Screen
from cogs.ui.wording import Words
from rules.duel.review import PlayedGame, Review
from rules.game import Seat

log = logging.getLogger(__name__)


class Reviews(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._database = bot.database
        self._reviewer = Reviewer(bot.database)
        router_of(bot).areas[AREA] = self._press
        bot.on_tick.append(self._reviewer.worker.rest_if_idle)

    async def cog_unload(self) -> None:
        self._reviewer.worker.close()

    async def _press(self, ctx: Context, arguments: list[str]) -> Answer:
        if len(arguments) != 1:
            raise RefusalError("unknown-control")
        game = await self._database.read(past_game, read_number(arguments[0]), ctx.member.id)
        if game is None or game.kind != "duel" or not game.is_seen_from(ctx.interaction.guild_id):
            raise RefusalError("replay-unknown")
        seat = next((seat for seat, coach in game.coaches.items() if coach.id == ctx.member.id), None)
        played = await self._reviewer.played_game(game.id)
        return Progress(self._screens(game.id, played, seat, ctx.words))

    async def _screens(
        self, game_id: int, played: PlayedGame, seat: Seat | None, words: Words
    ) -> AsyncIterator[Screen]:
        try:
            async for step in self._reviewer.steps(game_id, played, seat):
                if isinstance(step, Review):
                    yield review_screen(step, played.pack, seat, words)
                else:
                    yield progress_screen(step, words)
        except RefusalError as refusal:
            yield Screen([reason_for(refusal, words)])
        except Exception:
            log.exception("The review of duel %d failed", game_id)
            yield Screen([reason_for(RefusalError("our-fault"), words)])

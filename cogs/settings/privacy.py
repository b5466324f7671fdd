"""/forget-me: asks first, and then erases the member."""

import discord
from discord.ext import commands

from bot.app import Dugout
from bot.hosting.forgetting import forget_member
from cogs.interactions.context import Context
from cogs.interactions.router import router_of
from cogs.ui.answers import Answer, Private, Update
from cogs.ui.command_names import command
from cogs.ui.controls import control
from cogs.ui.screen import Button, Row, Screen, Style

AREA = "forget"


class Privacy(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._bot = bot
        self._router = router_of(bot)
        self._router.areas[AREA] = self._decide

    @command("forget-me")
    async def forget_me(self, interaction: discord.Interaction) -> None:
        await self._router.answer(interaction, self._ask)

    async def _ask(self, ctx: Context) -> Answer:
        words = ctx.words
        buttons = (
            Button(words("forget-yes"), control(AREA, "yes"), Style.DANGER),
            Button(words("forget-no"), control(AREA, "no")),
        )
        return Private(Screen([words("forget-question", days=self._bot.settings.backups_kept), Row(buttons)]))

    async def _decide(self, ctx: Context, arguments: list[str]) -> Answer:
        if arguments == ["yes"]:
            await forget_member(self._bot.engine, self._bot.preferences, ctx.member.id)
        return Update(Screen([ctx.words("forget-done" if arguments == ["yes"] else "forget-kept")]))


async def setup(bot: Dugout) -> None:
    await bot.add_cog(Privacy(bot))

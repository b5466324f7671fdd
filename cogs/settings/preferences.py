"""/preferences: a member turns the bot's DMs, or challenges, off and on."""

import discord
from discord.ext import commands

from bot.app import Dugout
from bot.hosting import RefusalError
from bot.store.preferences import MemberPreferences
from cogs.interactions.context import Context
from cogs.interactions.router import router_of
from cogs.settings import quiet_hours
from cogs.ui.answers import Answer, Private, Update
from cogs.ui.command_names import command
from cogs.ui.controls import QUIET_AREA, control
from cogs.ui.screen import Beside, Block, Button, Screen
from cogs.ui.wording import Words

AREA = "preferences"
_SWITCHES = [name for name, field in MemberPreferences.model_fields.items() if field.annotation is bool]


class MemberChoices(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        self._bot = bot
        self._router = router_of(bot)
        self._router.areas[AREA] = self._change
        self._router.areas[QUIET_AREA] = quiet_hours.answer

    @command("preferences")
    async def preferences(self, interaction: discord.Interaction) -> None:
        await self._router.answer(interaction, self._show)

    async def _show(self, ctx: Context) -> Answer:
        return Private(_screen(ctx.words, await self._bot.preferences.of_member(ctx.member.id)))

    async def _change(self, ctx: Context, arguments: list[str]) -> Answer:
        match arguments:
            case [name, "on" | "off" as position] if name in _SWITCHES:
                chosen = await self._bot.preferences.change_member(ctx.member.id, **{name: position == "on"})
                return Update(_screen(ctx.words, chosen))
            case _:
                raise RefusalError("unknown-control")


def _screen(words: Words, chosen: MemberPreferences) -> Screen:
    blocks: list[Block] = [words("preferences-title")]
    for name in _SWITCHES:
        position, other = ("on", "off") if getattr(chosen, name) else ("off", "on")
        text = words(f"preferences-{name.replace('_', '-')}-{position}")
        blocks.append(Beside(text, Button(words(f"preferences-turn-{other}"), control(AREA, name, other))))
    return Screen([*blocks, quiet_hours.summary(words, chosen.quiet_hours), words("preferences-footer")])


async def setup(bot: Dugout) -> None:
    await bot.add_cog(MemberChoices(bot))

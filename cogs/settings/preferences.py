"""/preferences: a member turns the bot's DMs, or challenges, off and on."""

from discord.ext import commands

from bot.app import Dugout
from bot.hosting import RefusalError
from bot.store.preferences import MemberPreferences
from cogs.interactions.commands import command
from cogs.interactions.context import Context
from cogs.interactions.router import router_of
from cogs.settings import quiet_hours
from cogs.ui.answers import Answer, Private, Update
from cogs.ui.controls import QUIET_AREA, control
from cogs.ui.screen import Beside, Block, Button, Screen
from cogs.ui.wording import Words

AREA = "preferences"
_SWITCHES = [name for name, field in MemberPreferences.model_fields.items() if field.annotation is bool]


class MemberChoices(commands.Cog):
    def __init__(self, bot: Dugout) -> None:
        router_of(bot).areas |= {AREA: self._change, QUIET_AREA: quiet_hours.answer}

    @command("preferences")
    async def preferences(self, ctx: Context) -> Answer:
        return Private(_screen(ctx.words, await ctx.bot.preferences.of_member(ctx.member.id)))

    async def _change(self, ctx: Context, arguments: list[str]) -> Answer:
        match arguments:
            case [name, "on" | "off" as position] if name in _SWITCHES:
                chosen = await ctx.bot.preferences.change_member(ctx.member.id, **{name: position == "on"})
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

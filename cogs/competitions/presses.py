"""What runs inside a competition's step: a manager's changes, and the ways in from other features."""

from bot.competitions import managing
from bot.competitions.starting import LONGEST_NAME
from bot.competitions.state import CompetitionStep
from bot.hosting import RefusalError, Venue
from bot.store.competitions import fixtures, headers
from cogs.competitions import predicting, results
from cogs.competitions.controls import GameVerb
from cogs.competitions.phrases import title_of
from cogs.competitions.roles import check_role
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Update
from cogs.ui.controls import GameControl
from cogs.ui.text import bare, plain

_ABOUT_A_RESULT = (GameVerb.ASK_FOR_RESULT, GameVerb.RESULT, GameVerb.ASK_TO_VOID, GameVerb.VOID)


async def answer(ctx: Context, step: CompetitionStep, control: GameControl) -> Answer:
    database, words = ctx.bot.database, ctx.words
    header = await database.read(headers.load, step.game.id)
    assert header is not None
    if control.verb == GameVerb.PANEL:
        return await predicting.go_on(ctx, header, header.id)
    if control.verb == GameVerb.MATCH and (
        fixture := await database.read(fixtures.by_id, header.id, control.decision)
    ):
        return await predicting.to_the_draft(ctx, header, fixture)
    if control.verb in _ABOUT_A_RESULT:
        return await results.press(ctx, step, control)
    ctx.require_manager("competition-managers-only")
    match control.verb:
        case GameVerb.RENAME:
            name = bare(control.argument, LONGEST_NAME)
            managing.rename(step, name)
            return Update(words("competition-renamed", name=plain(name)))
        case GameVerb.MOVE:
            is_here = control.decision == ctx.interaction.channel_id
            if not is_here and not (
                ctx.interaction.guild and ctx.interaction.guild.get_channel_or_thread(control.decision)
            ):
                raise RefusalError("competition-unknown-channel")
            await ctx.bot.starter.check(ctx.venue if is_here else Venue(header.guild_id, control.decision))
            managing.move(step, control.decision)
            return Update(words("competition-moved", name=title_of(header), channel=f"<#{control.decision}>"))
        case GameVerb.ROLE:
            if control.decision:
                check_role(ctx, control.decision)
            managing.set_role(step, control.decision or None)
            return Update(role_line(control.decision, ctx))
        case GameVerb.END:
            await managing.end(step, database)
            return Update(words("competition-ended-now", name=title_of(header)))
    raise RefusalError("unknown-control")


def role_line(role_id: int | None, ctx: Context) -> str:
    return (
        ctx.words("competition-role", role=f"<@&{role_id}>") if role_id else ctx.words("competition-no-role")
    )

"""A moderator's tools: standing in for the host, correcting a final score, and voiding a game."""

from bot.draft import moderation
from bot.draft.names import HOST_PANEL
from bot.draft.state import DraftStep
from bot.hosting import RefusalError
from bot.store.drafts import has_a_second_chance
from cogs.draft.presses.reading import Press, scene_for, typed_score
from cogs.draft.scene import COLOUR, Scene
from cogs.draft.verbs import Verb
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Panel, Update
from cogs.ui.controls import GameControl, game_control
from cogs.ui.screen import Button, Field, Form, Row, Screen, Style, rows


def require_moderator(ctx: Context) -> None:
    # The reason says it all: a player's panel beneath it would only distract.
    ctx.fallback_screen = ""
    if not ctx.is_moderator:
        raise RefusalError("moderators-only")


async def open_tools(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    require_moderator(ctx)
    return Update(_tools(await scene_for(ctx, step.game)))


def _tools(scene: Scene) -> Screen:
    buttons = []
    if scene.game.is_open and scene.setup.host is not None:
        buttons.append(scene.button("draft-stand-in", Verb.STAND_IN))
    if scene.game.may_correct:
        buttons.append(scene.button("draft-correct", Verb.ASK_TO_CORRECT))
    if scene.game.may_void:
        buttons.append(scene.button("draft-void", Verb.ASK_TO_VOID, style=Style.DANGER))
    host = (
        "" if scene.setup.host is None else scene.words("draft-hosted-by", name=scene.name(scene.setup.host))
    )
    text = scene.ending() if scene.setup.ending else scene.words("draft-moderate-how")
    return Screen([scene.title(), host, text, *rows(buttons)], COLOUR)


async def _stand_in(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    require_moderator(ctx)
    moderation.stand_in(step, ctx.member)
    return Panel(HOST_PANEL)


async def _ask_to_correct(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    require_moderator(ctx)
    field = Field(ctx.words("draft-final-score-field"), "2-1", longest=20)
    return Form(game_control(control.game_id, Verb.CORRECT), ctx.words("draft-correct"), (field,))


async def _correct(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    require_moderator(ctx)
    score = typed_score(ctx)
    moderation.correct(step, ctx.member, score)
    return await open_tools(ctx, step, control)


async def _ask_to_void(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    require_moderator(ctx)
    yes = Button(ctx.words("draft-void-yes"), game_control(control.game_id, Verb.VOID), Style.DANGER)
    no = Button(ctx.words("back"), game_control(control.game_id, Verb.MODERATE))
    return Update(Screen([ctx.words("draft-void-ask"), Row((yes, no))]))


async def _void(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    require_moderator(ctx)
    would_gain = await ctx.bot.database.read(has_a_second_chance, control.game_id, ctx.member.id)
    moderation.void(step, ctx.member, has_a_second_chance=would_gain)
    return await open_tools(ctx, step, control)


PRESSES: dict[str, Press] = {
    Verb.MODERATE: open_tools,
    Verb.STAND_IN: _stand_in,
    Verb.ASK_TO_CORRECT: _ask_to_correct,
    Verb.CORRECT: _correct,
    Verb.ASK_TO_VOID: _ask_to_void,
    Verb.VOID: _void,
}

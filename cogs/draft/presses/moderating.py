"""A moderator's tools: standing in for the host, correcting a final score, and voiding a game."""

from bot.draft import moderation
from bot.draft.names import HOST_PANEL
from bot.hosting import RefusalError
from bot.store.drafts import has_a_second_chance
from cogs.draft.presses.reading import Press, typed_score
from cogs.draft.scene import COLOUR, Scene
from cogs.draft.verbs import Verb
from cogs.interactions.reply import Reply
from cogs.ui.controls import GameControl, game_control
from cogs.ui.screen import Button, Field, Form, Row, Screen, Style, rows


def require_moderator(reply: Reply) -> None:
    # The reason says it all: a player's panel beneath it would only distract.
    reply.fallback_screen = ""
    if not reply.is_moderator:
        raise RefusalError("moderators-only")


async def open_tools(reply: Reply, control: GameControl) -> None:
    require_moderator(reply)
    async with reply.bot.engine.read(control.game_id) as game:
        screen = _tools(Scene(game, None, reply.words))
    await reply.update(screen)


def _tools(scene: Scene) -> Screen:
    buttons = []
    if scene.is_open:
        buttons.append(scene.button("draft-stand-in", Verb.STAND_IN))
    if scene.may_correct:
        buttons.append(scene.button("draft-correct", Verb.ASK_TO_CORRECT))
    if scene.may_void:
        buttons.append(scene.button("draft-void", Verb.ASK_TO_VOID, style=Style.DANGER))
    host = scene.name(scene.setup.host)
    text = scene.ending() if scene.setup.ending else scene.words("draft-moderate-how", name=host)
    return Screen([scene.heading(level=3), text, *rows(buttons)], COLOUR)


async def _stand_in(reply: Reply, control: GameControl) -> None:
    require_moderator(reply)
    async with reply.step(control.game_id) as step:
        seat = moderation.stand_in(step, reply.member)
    await reply.panel(control.game_id, seat, HOST_PANEL)


async def _ask_to_correct(reply: Reply, control: GameControl) -> None:
    require_moderator(reply)
    field = Field(reply.words("draft-final-score-field"), "2-1", longest=20)
    await reply.ask(Form(game_control(control.game_id, Verb.CORRECT), reply.words("draft-correct"), (field,)))


async def _correct(reply: Reply, control: GameControl) -> None:
    require_moderator(reply)
    score = typed_score(reply)
    async with reply.step(control.game_id) as step:
        moderation.correct(step, reply.member, score)
    await open_tools(reply, control)


async def _ask_to_void(reply: Reply, control: GameControl) -> None:
    require_moderator(reply)
    yes = Button(reply.words("draft-void-yes"), game_control(control.game_id, Verb.VOID), Style.DANGER)
    no = Button(reply.words("back"), game_control(control.game_id, Verb.MODERATE))
    await reply.update(Screen([reply.words("draft-void-ask"), Row((yes, no))]))


async def _void(reply: Reply, control: GameControl) -> None:
    require_moderator(reply)
    would_gain = await reply.bot.database.read(has_a_second_chance, control.game_id, reply.member.id)
    async with reply.step(control.game_id) as step:
        moderation.void(step, reply.member, has_a_second_chance=would_gain)
    await open_tools(reply, control)


PRESSES: dict[str, Press] = {
    Verb.MODERATE: open_tools,
    Verb.STAND_IN: _stand_in,
    Verb.ASK_TO_CORRECT: _ask_to_correct,
    Verb.CORRECT: _correct,
    Verb.ASK_TO_VOID: _ask_to_void,
    Verb.VOID: _void,
}

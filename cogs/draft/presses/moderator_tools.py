"""A moderator's tools: standing in for the host, correcting a score, voiding, and lifting a ruling."""

from bot.draft import followed_match, moderation
from bot.draft.names import HOST_PANEL
from bot.draft.state import DraftStep
from bot.hosting import RefusalError
from bot.store.drafts import has_a_second_chance
from cogs.draft.presses.inputs import scene_for, score_form, typed_score
from cogs.draft.scene import COLOUR, Scene
from cogs.draft.verbs import Verb
from cogs.interactions.context import Context
from cogs.ui.answers import Answer, Panel, Update
from cogs.ui.controls import GameControl, game_control
from cogs.ui.screen import Button, Row, Screen, Style, rows
from rules.matches import Ruling

VERBS = (
    Verb.MODERATE,
    Verb.STAND_IN,
    Verb.ASK_TO_CORRECT,
    Verb.CORRECT,
    Verb.ASK_TO_VOID,
    Verb.VOID,
    Verb.VOID_MATCH,
    Verb.LIFT_RULING,
)


async def answer(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    """Do what the verb asks, if anything, and show the tools."""
    ctx.require_moderator()
    words, game_id = ctx.words, control.game_id
    real_match = await followed_match.read_match(ctx.bot.database, step.game)
    # A competition's draft stands or falls with its match.
    may_void_alone = real_match is None or step.state.setup.competition is None
    match control.verb:
        case Verb.STAND_IN:
            moderation.stand_in(step, ctx.member)
            return Panel(HOST_PANEL)
        case Verb.ASK_TO_CORRECT:
            typed = game_control(game_id, Verb.CORRECT)
            return score_form(typed, words("draft-correct"), words("draft-final-score-field"))
        case Verb.CORRECT:
            moderation.correct(step, ctx.member, typed_score(ctx.value), real_match)
        case Verb.ASK_TO_VOID:
            choices = {"draft-void": Verb.VOID} if may_void_alone else {}
            if real_match:
                choices["draft-void-match"] = Verb.VOID_MATCH if may_void_alone else Verb.VOID
            buttons = [
                Button(words(f"{key}-yes"), game_control(game_id, verb), Style.DANGER)
                for key, verb in choices.items()
            ]
            back = Button(words("back"), game_control(game_id, Verb.MODERATE))
            return Update(Screen([*(words(f"{key}-ask") for key in choices), Row((*buttons, back))]))
        case Verb.VOID if may_void_alone:
            would_gain = await ctx.bot.database.read(has_a_second_chance, game_id, ctx.member.id)
            moderation.void(step, ctx.member, has_a_second_chance=would_gain)
        case Verb.VOID | Verb.VOID_MATCH | Verb.LIFT_RULING:
            if real_match is None:
                raise RefusalError("unknown-control")
            ruling = None if control.verb == Verb.LIFT_RULING else Ruling(None)
            if ruling != real_match.view.ruling:
                moderation.rule(step, ctx.member, real_match, ruling)
    return Update(_tools(await scene_for(ctx, step.game)))


def _tools(scene: Scene) -> Screen:
    buttons = []
    if scene.game.is_open and scene.setup.host is not None:
        buttons.append(scene.button("draft-stand-in", Verb.STAND_IN))
    elif scene.game.is_open and scene.setup.is_own_match:
        buttons.append(scene.button("draft-referee-it", Verb.STAND_IN))
    if scene.setup.ruling:
        buttons.append(scene.button("draft-lift-ruling", Verb.LIFT_RULING))
    if scene.game.may_correct:
        buttons.append(scene.button("draft-correct", Verb.ASK_TO_CORRECT))
    if scene.game.may_void:
        buttons.append(scene.button("draft-void", Verb.ASK_TO_VOID, style=Style.DANGER))
    host = (
        "" if scene.setup.host is None else scene.words("draft-hosted-by", name=scene.name(scene.setup.host))
    )
    text = scene.ending() if scene.setup.ending else scene.words("draft-moderate-how")
    if scene.game.may_correct and scene.setup.match_id is not None:
        text += f"\n-# {scene.words('draft-moderate-is-ruling')}"
    return Screen([scene.title(), host, text, *rows(buttons), scene.credit()], COLOUR)

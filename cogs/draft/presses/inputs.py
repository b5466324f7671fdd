"""What the handlers share: a press's page, its typed or chosen score, and a scene for the answer."""

from bot.draft.state import DraftGame
from bot.draft.typed_scores import TypedScoreError, read_score
from bot.draft.view import view_of
from bot.hosting import RefusalError
from cogs.draft.scene import Scene
from cogs.interactions.context import Context
from cogs.ui.controls import GameControl, read_number
from cogs.ui.refusals import refusal_quoting
from cogs.ui.screen import Field, Form
from rules import draft
from rules.game import Json, Seat


def read_prediction(home: str, away: str) -> draft.Score:
    score = read_number(home), read_number(away)
    if max(score) > draft.FOUR_PLUS:
        raise RefusalError("unknown-control")
    return score


async def scene_for(ctx: Context, game: DraftGame, seat: Seat | None = None) -> Scene:
    """For a private screen that is not kept up to date."""
    return Scene(view_of(game, seat), await ctx.words_beside(game.guild_id, game.language))


def page_of(control: GameControl) -> Json:
    page, _, about = control.argument.partition(":")
    return {"page": page, "about": about, "decision": control.decision}


def score_form(control: str, title: str, label: str) -> Form:
    return Form(control, title, (Field(label, "2-1", longest=20),))


def typed_score(text: str) -> draft.Score:
    try:
        return read_score(text)
    except TypedScoreError as error:
        raise refusal_quoting(error.reason, error.arguments) from None

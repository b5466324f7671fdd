"""Reading what a press carries, and who made it."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.draft.state import DraftGame, DraftStep
from bot.draft.typed_scores import TypedScoreError, read_score
from bot.draft.view import view_of
from bot.hosting import RefusalError
from cogs.draft.scene import Scene
from cogs.interactions.context import Context
from cogs.ui.answers import Answer
from cogs.ui.controls import GameControl
from cogs.ui.text import plain
from rules import draft
from rules.game import Json, Seat

Press: TypeAlias = Callable[[Context, DraftStep, GameControl], Awaitable[Answer]]


def player_of(game: DraftGame, ctx: Context) -> Seat:
    seat = game.seats.get(ctx.member.id)
    if seat is None or seat not in game.state.players:
        raise RefusalError("draft-join-first" if may_join(game) else "not-your-game")
    return seat


def may_join(game: DraftGame) -> bool:
    return game.is_open and game.state.phase in (None, draft.Phase.DRAFTING)


async def scene_for(ctx: Context, game: DraftGame, seat: Seat | None = None) -> Scene:
    """For a private screen that is not kept up to date."""
    return Scene(view_of(game, seat), await ctx.words_beside(game.guild_id, game.language))


def page_of(control: GameControl) -> Json:
    page, _, about = control.argument.partition(":")
    return {"page": page, "about": about, "decision": control.decision}


def typed_score(ctx: Context) -> draft.Score:
    try:
        return read_score(ctx.value)
    except TypedScoreError as error:
        raise refusal_for(error.reason, error.arguments) from None


def refusal_for(reason: str, arguments: dict[str, str | int]) -> RefusalError:
    """For typed text that could not be read, which the reason may quote."""
    escaped = {
        name: plain(value, 400) if isinstance(value, str) else value for name, value in arguments.items()
    }
    return RefusalError(reason, **escaped)

"""What each control does. Ids and values can be forged, so every press checks who made it."""

from bot.draft.state import DraftStep
from bot.hosting import RefusalError
from cogs.draft.presses import hosting, moderating, playing
from cogs.interactions.context import Context
from cogs.ui.answers import Answer
from cogs.ui.controls import GameControl

_PRESSES = playing.PRESSES | hosting.PRESSES | moderating.PRESSES


async def answer(ctx: Context, step: DraftStep, control: GameControl) -> Answer:
    if control.verb not in _PRESSES:
        raise RefusalError("unknown-control")
    return await _PRESSES[control.verb](ctx, step, control)

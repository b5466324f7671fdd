"""What each control does. Ids and values can be forged, so every press checks who made it."""

from bot.hosting import RefusalError
from cogs.draft.presses import hosting, moderating, playing
from cogs.interactions.reply import Reply
from cogs.ui.controls import GameControl

_PRESSES = playing.PRESSES | hosting.PRESSES | moderating.PRESSES


async def answer(reply: Reply, control: GameControl) -> None:
    if control.verb not in _PRESSES:
        raise RefusalError("unknown-control")
    await _PRESSES[control.verb](reply, control)

"""Both time banks in one line. Discord counts the running one down, so no edit is needed for that."""

from cogs.duel.scene import Scene
from cogs.ui.text import timestamp
from rules.game import Seat


def bank_line(scene: Scene, seat: Seat, due: float) -> str:
    """Both banks, while this seat's clock runs."""
    game, words = scene.game, scene.words
    other = _minutes(game.banks_left[1 - seat])
    if seat not in game.running_banks:
        return words("bank-not-yet", due=timestamp(due), own=_minutes(game.banks_left[seat]), other=other)
    reader = "asked" if scene.view.seat == seat else "watching" if scene.view.seat is None else "waiting"
    return words("bank-running", reader=reader, due=timestamp(due), other=other, coach=scene.coach(1 - seat))


def _minutes(seconds: float) -> str:
    return f"{int(seconds // 60)}:{int(seconds % 60):02}"

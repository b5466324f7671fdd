"""The computer coaches. Each decides from its seat's view alone."""

from typing import Literal, TypeAlias

from rules.chance import Chance
from rules.duel.coach.judgement import best_move
from rules.duel.moves import Move
from rules.duel.views import View

Level: TypeAlias = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "hard")


def choose(level: str, view: View, chance: Chance) -> Move:
    """The same level, view and chance give the same move."""
    if view.seat is None or not view.moves:
        raise ValueError("This view has no decision to make.")
    match level:
        case "random":
            return chance.choice(view.moves)
        case "easy" if chance.below(3) == 0:
            return chance.choice(view.moves)
        case "easy" | "normal" | "hard":
            return best_move(view, view.seat, view.moves, chance)
    raise ValueError(f"No coach has the level {level!r}.")


__all__ = ["LEVELS", "Level", "choose"]

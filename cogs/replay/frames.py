"""A finished game as frames to step through, in one language."""

from collections.abc import Callable
from dataclasses import dataclass

from cogs.ui.screen import Block


@dataclass(frozen=True, slots=True)
class Frames:
    length: int
    frame: Callable[[int], list[Block]]
    goals: dict[int, str]
    """A menu's label for each frame in which the score changes."""

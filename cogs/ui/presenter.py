"""What the router and delivery need to know about a kind of game."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from bot.hosting import Game
from cogs.ui.controls import GameControl
from cogs.ui.screen import Screen
from cogs.ui.wording import Words
from rules.game import Json, Seat

if TYPE_CHECKING:
    from cogs.interactions.reply import Reply

BOARD = "board"
PANEL = "panel"


@dataclass(frozen=True, slots=True)
class ScreenRequest:
    """Which screen is wanted, and for whom."""

    screen: str
    seat: Seat | None
    words: Words
    data: Json = field(default_factory=dict)
    """An announcement's data, or the page of a panel that its owner has turned to."""


class Presenter(Protocol):
    def screen(self, game: Game[Any], request: ScreenRequest) -> Screen | None:
        """Made from a view, never from the state. None if there is nothing to say: its message goes."""

    def title(self, game: Game[Any], seat: Seat, words: Words) -> str:
        """A button's label that tells this game from the member's others."""

    async def press(self, reply: "Reply", control: GameControl) -> None:
        """Answer a control. It comes from the game's server or a DM; who pressed it is not checked yet."""

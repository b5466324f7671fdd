"""Which screen a cup shows under each name."""

from bot import hosting
from bot.cups import screens
from bot.cups.view import CupView
from cogs.cups import posts
from cogs.cups.board import board
from cogs.cups.panel import panel
from cogs.cups.scene import Scene
from cogs.ui.presenter import ScreenRequest, TournamentPresenter
from cogs.ui.screen import Screen
from cogs.ui.wording import Words
from rules.game import Seat


class CupPresenter(TournamentPresenter):
    def screen(self, view: CupView, request: ScreenRequest) -> Screen | None:
        scene = Scene(view, request.words)
        match request.screen:
            case hosting.BOARD:
                return board(scene)
            case hosting.PANEL if request.seat is not None:
                return panel(scene, request.seat, request.data)
            case screens.NOTICE:
                return posts.notice(scene, request.data)
            case screens.MISSED:
                return posts.missed(scene, request.data)
            case screens.NUDGE:
                return posts.nudge(scene)
            case screens.RESULT:
                return posts.result(scene)
            case name if name.startswith(screens.ROUND_PREFIX):
                return posts.round_post(scene, int(name.removeprefix(screens.ROUND_PREFIX)))
        return None

    def title(self, view: CupView, seat: Seat, words: Words) -> str:
        return f"🏆 {Scene(view, words).title(as_label=True)}"

    def thread_of(self, slot: str) -> str:
        """The cup's own message, in whose thread every duel plays."""
        return hosting.BOARD

"""Which screen a duel shows at each point of its life."""

from dataclasses import replace

from bot.duel import screens
from bot.duel.view import DuelView
from cogs.duel import board, invitation, result, scoreline
from cogs.duel.cards import CardWords
from cogs.duel.panel import panel
from cogs.duel.scene import Scene, coach_name, fitted
from cogs.ui import replays
from cogs.ui.presenter import ScreenRequest
from cogs.ui.screen import Screen
from cogs.ui.wording import Words
from rules.game import Seat


class DuelPresenter:
    def screen(self, game: DuelView, request: ScreenRequest) -> Screen | None:
        screen = self._screen(game, request)
        return replace(screen, silent=True) if screen and game.is_resting else screen

    def _screen(self, game: DuelView, request: ScreenRequest) -> Screen | None:
        words = request.words
        if game.match is None:
            if request.screen not in (screens.BOARD, screens.PANEL):
                return None
            if not game.is_open:
                return invitation.called_off(game, words)
            seat = request.seat
            return (
                invitation.challenge(game, words) if seat is None else invitation.awaited(game, seat, words)
            )
        scene = Scene(game, game.match, CardWords(game.pack, words))
        match request.screen:
            case replays.VOIDED:
                title, by = f"⚔️ {scoreline.by_coach(scene)}", game.members[request.data["by"]]
                return replays.void_notice(game.game_id, title, game.ended_at or 0, by, words)
            case screens.NOTICE:
                return board.notice(scene) if game.is_open and game.coach.called else None
            case screens.BOARD if game.is_open:
                return fitted(scene, board.board)
            case screens.PANEL if game.is_open:
                return panel(scene, request.data)
            case screens.BOARD | screens.PANEL if scene.view.outcome is None:
                return invitation.called_off(game, words)
            case screens.BOARD:
                return result.final_board(scene)
            case screens.PANEL | screens.RESULT:
                return fitted(scene, result.result)
        # An earlier version may have left a goal's own message in the outbox.
        return None

    def title(self, game: DuelView, seat: Seat, words: Words) -> str:
        if game.match is None and 1 - seat not in game.members:
            return words("duel-title-open")
        coach = coach_name(game, 1 - seat, words, for_label=True)
        if game.match is None:
            is_own = seat == game.terms.challenger
            return words("duel-title-challenge" if is_own else "duel-title-challenged", coach=coach)
        score = game.match.score
        title = words("duel-title", coach=coach, score=f"{score[seat]}–{score[1 - seat]}")
        if game.terms.pace == "post":
            title += " 📮"
        return f"👉 {title}" if game.match.decision and not game.is_skipped else title

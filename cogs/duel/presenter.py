"""Which screen a duel shows at each point of its life."""

from functools import partial

from bot.duel import screens
from bot.duel.state import Duel
from bot.hosting import Game
from cogs.duel import board, invitation, result
from cogs.duel.panel import panel
from cogs.duel.scene import coach_name, fitted, scene_of
from cogs.ui import replays
from cogs.ui.presenter import ScreenRequest
from cogs.ui.screen import Screen
from cogs.ui.wording import Words
from rules import duel
from rules.game import Seat


class DuelPresenter:
    def screen(self, game: Game[Duel], request: ScreenRequest) -> Screen | None:
        state = game.state
        if state.match is None:
            if request.screen != screens.BOARD:
                return None
            return (invitation.challenge if game.is_open else invitation.called_off)(game, request.words)
        scene = scene_of(game, request.seat, request.words)
        match request.screen:
            case screens.GOAL | screens.SAVE:
                return board.highlight(scene, duel.replay([state.rounds[request.data["round"]]])[0])
            case replays.VOIDED:
                home, away = (
                    coach_name(game.members.get(one), state.setup.terms, request.words) for one in (0, 1)
                )
                title = f"⚔️ {home} {scene.view.score[0]}–{scene.view.score[1]} {away}"
                by = game.members[request.data["by"]]
                return replays.void_notice(game.id, title, game.ended_at or 0, by, request.words)
            case screens.NOTICE:
                is_called = request.seat is not None and state.setup.coaches[request.seat].called
                return board.notice(scene) if game.is_open and is_called else None
            case screens.BOARD if game.is_open:
                return fitted(scene, board.board)
            case screens.PANEL if game.is_open:
                return fitted(scene, partial(panel, page=request.data))
            case _ if scene.view.outcome is None:
                return invitation.called_off(game, request.words)
            case screens.BOARD:
                return result.final_board(scene)
            case _:
                report = duel.report(state.rounds)
                return fitted(scene, partial(result.result, report=report, scoring=game.scoring))

    def title(self, game: Game[Duel], seat: Seat, words: Words) -> str:
        state = game.state
        other = game.members.get(1 - seat)
        if other is None and state.match is None:
            return words("duel-title-open")
        coach = coach_name(other, state.setup.terms, words, for_label=True)
        if state.match is None:
            return words("duel-title-challenge", coach=coach)
        view = duel.view(state.match, seat)
        title = words("duel-title", coach=coach, score=f"{view.score[seat]}–{view.score[1 - seat]}")
        if state.setup.terms.pace == "post":
            title += " 📮"
        return f"👉 {title}" if view.decision else title

"""Which screen a duel shows at each point of its life."""

from functools import partial

from bot.duel import screens
from bot.duel.flow import DuelFlow
from bot.duel.state import Duel
from bot.hosting import Game
from cogs.controls import GameControl
from cogs.duel import board, invitation, presses, result
from cogs.duel.panel import panel
from cogs.duel.scene import coach_name, fitted, scene_of
from cogs.reply import Reply
from cogs.screen import Screen
from cogs.stage import Cue
from cogs.wording import Words
from rules import duel
from rules.game import Seat


class DuelStage:
    def __init__(self, flow: DuelFlow) -> None:
        self._flow = flow

    def screen(self, game: Game[Duel], cue: Cue) -> Screen | None:
        state = game.state
        if state.match is None:
            if cue.screen != screens.BOARD:
                return None
            return (invitation.challenge if game.is_open else invitation.called_off)(game, cue.words)
        scene = scene_of(game, cue.seat, cue.words)
        match cue.screen:
            case screens.GOAL | screens.SAVE:
                return board.highlight(scene, duel.replay([state.rounds[cue.data["round"]]])[0])
            case screens.NOTICE:
                is_called = cue.seat is not None and state.fixture.coaches[cue.seat].called
                return board.notice(scene) if game.is_open and is_called else None
            case screens.BOARD if game.is_open:
                return fitted(scene, board.board)
            case screens.PANEL if game.is_open:
                return fitted(scene, partial(panel, page=cue.data))
            case _ if scene.view.outcome is None:
                return invitation.called_off(game, cue.words)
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
        coach = coach_name(other, state.fixture.terms, words, for_label=True)
        if state.match is None:
            return words("duel-title-challenge", coach=coach)
        view = duel.view(state.match, seat)
        title = words("duel-title", coach=coach, score=f"{view.score[seat]}–{view.score[1 - seat]}")
        if state.fixture.terms.pace == "post":
            title += " 📮"
        return f"👉 {title}" if view.decision else title

    async def press(self, reply: Reply, control: GameControl) -> None:
        await presses.answer(reply, control, self._flow)

"""The draft as the desk and delivery see it: a screen for each name, and an answer to each verb."""

from bot.draft import names
from bot.draft.state import DraftGame
from bot.hosting import RefusalError
from cogs.controls import GameControl
from cogs.draft import notices
from cogs.draft.board import board
from cogs.draft.host_panel import host_panel
from cogs.draft.panel import panel
from cogs.draft.presses import hosting, moderating, playing
from cogs.draft.scene import Scene
from cogs.draft.telling import TEAM_LENGTH, teams_of
from cogs.reply import Reply
from cogs.screen import Screen
from cogs.stage import Cue
from cogs.text import bare
from cogs.wording import Words
from rules.game import Seat

_PRESSES = playing.PRESSES | hosting.PRESSES | moderating.PRESSES


class DraftStage:
    def screen(self, game: DraftGame, cue: Cue) -> Screen | None:
        scene = Scene(game, cue.seat, cue.words, cue.data)
        match cue.screen:
            case names.BOARD:
                return board(scene)
            case names.PANEL:
                return panel(scene)
            case names.HOST_PANEL:
                return host_panel(scene)
            case names.RESULT:
                return notices.result(scene)
            case names.NOTICE:
                return notices.notice(scene, cue.data)
            case name if name.startswith(names.CALL_PREFIX):
                return notices.call(scene, int(name.removeprefix(names.CALL_PREFIX)))
        return None

    def title(self, game: DraftGame, seat: Seat | None, words: Words) -> str:
        home, away = (bare(team, TEAM_LENGTH) for team in teams_of(game.state.setup, words))
        return words("draft-title", home=home, away=away)

    async def press(self, reply: Reply, control: GameControl) -> None:
        if control.verb not in _PRESSES:
            raise RefusalError("unknown-control")
        await _PRESSES[control.verb](reply, control)

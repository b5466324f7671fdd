"""The replay's controls: `replay:<verb>:<game>:<frame>`."""

from cogs.ui.controls import control
from cogs.ui.screen import Button
from cogs.ui.wording import Words

AREA = "replay"
OPEN = "open"
CHOOSE_FRAME = "frame"
CHOOSE_GAME = "game"
ASK_TO_VOID = "ask-void"
VOID = "void"
KEEP = "keep"


def replay_button(game_id: int, words: Words) -> Button:
    """Opens the replay in a new private message. In a DM it works for the game's own players."""
    return Button(words("replay-open"), control(AREA, OPEN, game_id, 0), emoji="🎞️")

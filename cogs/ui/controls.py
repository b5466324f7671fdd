"""Writes and reads the ids of buttons and menus.

A game's control is `g:<game>:<verb>:<decision>:<argument>`; any other is `<area>:<argument>:…`.
"""

import re

from bot.hosting import RefusalError
from cogs.ui.screen import Button, Style
from cogs.ui.wording import Words
from rules.frozen import frozen

GAME_AREA = "g"
QUIET_AREA = "quiet"
"""Quiet hours, to which both /preferences and a duel's notice lead."""
OPEN_PANEL = "panel"
"""The verb that every game knows: show me my panel."""

_NUMBER = re.compile(r"[0-9]{1,19}")
_LARGEST = 2**63 - 1


@frozen
class GameControl:
    game_id: int
    verb: str
    decision: int
    argument: str


def game_control(game_id: int, verb: str, decision: int = 0, argument: str | int = "") -> str:
    return control(GAME_AREA, game_id, verb, decision, argument)


def control(area: str, *arguments: str | int) -> str:
    return ":".join(map(str, (area, *arguments)))


def read_game_control(arguments: list[str]) -> GameControl:
    if len(arguments) < 4:
        raise RefusalError("unknown-control")
    game_id, verb, decision, *argument = arguments
    return GameControl(read_number(game_id), verb, read_number(decision), ":".join(argument))


def read_number(text: str) -> int:
    """A whole number from an id or a menu, which a member can forge, small enough for the database."""
    if not _NUMBER.fullmatch(text) or int(text) > _LARGEST:
        raise RefusalError("unknown-control")
    return int(text)


def panel_button(game_id: int, words: Words) -> Button:
    return Button(words("open-panel"), game_control(game_id, OPEN_PANEL), Style.MAIN)

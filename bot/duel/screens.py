"""The names under which a duel's screens are owed. They are stored."""

from bot.hosting import BOARD as BOARD
from bot.hosting import PANEL as PANEL

NOTICE = "notice"
RESULT = "result"

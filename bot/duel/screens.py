"""The names under which a duel's screens are owed. They are stored."""

BOARD = "board"
PANEL = "panel"
NOTICE = "notice"
GOAL = "goal"
SAVE = "save"
RESULT = "result"

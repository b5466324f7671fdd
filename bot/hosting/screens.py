"""The names of the living screens that every game has. They are stored, so they never change."""

BOARD = "board"
"""The game's, in its channel."""
PANEL = "panel"
"""A seat's own."""

"""The signs that all the duel's pictures share: each has a shape as well as a colour."""

from cogs.drawing import palette
from cogs.drawing.canvas import Box, Canvas
from cogs.drawing.icons import Icon
from cogs.drawing.palette import FAINT, INK, Colour
from rules import duel

WIDTH = 480
"""Of the pictures that are sent with each move. A phone shows them at about 290 points."""

VALUE_ICONS = (Icon.TARGET, Icon.ARROW, Icon.SHIELD)
VALUE_COLOURS = (palette.RED, palette.GREEN, palette.INDIGO)
VALUE_WIDTH = 36

_DECK_COLOURS = {
    "nankatsu": palette.BLUE,
    "toho": palette.ORANGE,
    "motivation": palette.GOLD,
    "first-half": palette.MINT,
    "second-half": palette.MINT,
    "scout": palette.LILAC,
    "fatigue": palette.MIST,
}


def colour_of(card: duel.Card) -> Colour:
    return _DECK_COLOURS[card.deck]


def draw_value(canvas: Canvas, kind: int, value: int, box: Box) -> None:
    """On paper."""
    icon, figure = (VALUE_COLOURS[kind], INK) if value else (FAINT, FAINT)
    canvas.icon(VALUE_ICONS[kind], (box.left + 11, box.centre[1]), 16, icon)
    canvas.text(str(value), Box(box.left + 19, box.top, box.width - 19, box.height), 20, figure)

"""The signs that all the duel's pictures share: each has a shape as well as a colour."""

from cogs.drawing import palette
from cogs.drawing.canvas import Box, Canvas
from cogs.drawing.icons import Icon
from cogs.drawing.palette import Colour
from cogs.ui.wording import Words
from rules import duel

VALUE_ICONS = (Icon.TARGET, Icon.ARROW, Icon.SHIELD)
VALUE_COLOURS = (palette.RED, palette.GREEN, palette.INDIGO)

PICKS: dict[str, tuple[Icon, Colour]] = {
    "red": (Icon.TRIANGLE, palette.RED),
    "green": (Icon.SQUARE, palette.GREEN),
    "blue": (Icon.DISC, palette.BLUE),
}
"""The three colours of a special shot."""
SECRET = "?"


def team_names(pack: duel.Pack, words: Words) -> tuple[str, str]:
    return pack.team_name(0).in_language(words.language), pack.team_name(1).in_language(words.language)


def draw_token(canvas: Canvas, kind: int, centre: tuple[int, int], size: int) -> None:
    canvas.icon(Icon.DISC, centre, size, VALUE_COLOURS[kind])
    canvas.icon(VALUE_ICONS[kind], centre, round(size * 0.3) * 2, palette.PAPER)


def draw_pick(canvas: Canvas, pick: str, centre: tuple[int, int], size: int) -> None:
    canvas.icon(Icon.SQUARE, centre, size, palette.PAPER)
    if pick == SECRET:
        canvas.text(pick, Box(centre[0] - size // 2, centre[1] - size // 2, size, size), 34, palette.INK)
    else:
        icon, colour = PICKS[pick]
        canvas.icon(icon, centre, round(size * 0.3) * 2, colour)

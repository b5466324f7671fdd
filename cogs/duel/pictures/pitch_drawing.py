"""Draws the pitch from kept parts: the totals above, the cards on the grass, the tokens below.

Seat 0 has the left half.
"""

from typing import NamedTuple

from cogs.drawing.canvas import Box, Canvas
from cogs.drawing.font import drawable, ems
from cogs.drawing.icons import Icon
from cogs.drawing.palette import CHALK, GOLD, GRASS, INK, MIST, MOWN, PAPER, RED, SIDES, Colour
from cogs.drawing.parts import Bitmap, part
from cogs.drawing.shapes import Pen
from cogs.duel.pictures.signs import VALUE_COLOURS, VALUE_ICONS, VALUE_WIDTH, WIDTH, draw_value
from rules import duel

_TOP = 38
_BOTTOM = 30
_LOWEST_GRASS = 62
_STEP = 28
_STRIP = 234
_SIDE = 218
_TOTAL = 54
_TOKEN = 37
_CORNER = 92


class Strip(NamedTuple):
    """A card in a play area."""

    name: str
    colour: Colour
    values: tuple[tuple[int, int], ...]
    """The kinds that count for its side, each with its value."""
    is_goalkeeper: bool
    rerolls: int


class Supply(NamedTuple):
    tokens: duel.Values
    booking: int
    state: str
    """How many cards are in hand, or that the coach has stopped."""


class Side(NamedTuple):
    team: str
    attacks: bool
    strips: tuple[Strip, ...]
    totals: tuple[tuple[int, int], ...] = ()
    supply: Supply | None = None


class Pitch(NamedTuple):
    sides: tuple[Side, ...]
    played: str = ""
    """The cards in play, of the limit."""
    tokens_label: str = ""
    headline: str = ""
    """The card that ends the round."""


def draw_pitch(pitch: Pitch) -> bytes:
    most = max(len(side.strips) for side in pitch.sides)
    grass = Box(0, _TOP, WIDTH, max(_LOWEST_GRASS, most * _STEP + 6))
    canvas = Canvas.mosaic(WIDTH, grass.bottom + (_BOTTOM if pitch.tokens_label else 0))
    canvas.lay(_grass(grass.height, pitch.headline), grass)
    for seat, side in enumerate(pitch.sides):
        _draw_team(canvas, side, seat)
        for place, strip in enumerate(side.strips):
            canvas.lay(
                _strip(strip), Box(3, grass.top + 4 + place * _STEP, _STRIP, _STEP).on_side(seat, WIDTH)
            )
        if side.supply:
            _draw_supply(canvas, side.supply, seat, grass.bottom)
    if pitch.played:
        middle = Box(_SIDE, 0, WIDTH - 2 * _SIDE, _TOP)
        canvas.lay(_label(pitch.played, middle.width, _TOP, 20, PAPER), middle)
    if pitch.tokens_label:
        middle = Box(207, grass.bottom, 66, _BOTTOM)
        canvas.lay(_label(pitch.tokens_label, middle.width, _BOTTOM, 17, MIST), middle)
    return canvas.encoded()


@part
def _label(text: str, width: int, height: int, size: int, colour: Colour) -> Bitmap:
    canvas = Canvas.blank(width, height)
    canvas.text(text, Box(0, 0, width, height), size, colour)
    return canvas.tile()


@part
def _grass(height: int, headline: str) -> Bitmap:
    canvas = Canvas.blank(WIDTH, height)
    for stripe in range(10):
        canvas.fill(Box(stripe * 48, 0, 48, height), MOWN if stripe % 2 else GRASS)
    x, y, reach = WIDTH // 2, height // 2, height * 3 // 8
    pen = Pen(WIDTH, height, fineness=3).box(x - 1, 0, x + 1, height).ring(x, y, reach * 3 // 4, 2)
    for line, edge in ((0, 56), (WIDTH, WIDTH - 56)):
        pen.line(line, y - reach, edge, y - reach, edge, y + reach, line, y + reach, thick=2)
    canvas.stamp(pen.mask(), (x, y), CHALK)
    if headline:
        plate = Box(50, y - 24, 380, 48)
        canvas.plate(plate, GOLD)
        canvas.text(headline, plate.inset(18, 2), 32, INK, slanted=True)
    return canvas.tile()


def _draw_team(canvas: Canvas, side: Side, seat: int) -> None:
    plate = Box(0, 0, _SIDE - _TOTAL * len(side.totals), _TOP)
    canvas.lay(_plate(side.team, seat, side.attacks, plate.width), plate.on_side(seat, WIDTH))
    totals = Box(plate.right, 0, _SIDE - plate.width, _TOP).on_side(seat, WIDTH)
    for place, (kind, total) in enumerate(side.totals):
        canvas.lay(_total(kind, total), totals._replace(left=totals.left + place * _TOTAL))


@part
def _plate(team: str, seat: int, has_ball: bool, width: int) -> Bitmap:
    canvas = Canvas.blank(width, _TOP, SIDES[seat])
    margin = 26 if has_ball else 6
    if has_ball:
        ball = width - 14 if seat else 14, _TOP // 2
        canvas.icon(Icon.DISC, ball, 22, INK)
        canvas.icon(Icon.BALL, ball, 20, PAPER)
    name = Box(3 if seat else margin, 0, width - margin - 3, _TOP)
    canvas.text(team, name, 21, INK, "right" if seat else "left", slanted=True)
    return canvas.tile()


@part
def _total(kind: int, total: int) -> Bitmap:
    canvas = Canvas.blank(_TOTAL, _TOP, VALUE_COLOURS[kind])
    canvas.icon(VALUE_ICONS[kind], (12, _TOP // 2), 18, PAPER)
    canvas.text(str(total), Box(22, 0, _TOTAL - 24, _TOP), 27, PAPER)
    return canvas.tile()


@part
def _strip(strip: Strip) -> Bitmap:
    canvas = Canvas.blank(_STRIP, _STEP - 2, PAPER)
    title = Box(0, 0, _STRIP - VALUE_WIDTH * len(strip.values) - 2, _STEP - 2)
    canvas.fill(title, strip.colour)
    icons = [Icon.GLOVE] * strip.is_goalkeeper + [Icon.AGAIN] * strip.rerolls
    for place, icon in enumerate(icons):
        canvas.icon(icon, (title.right - 11 - 19 * place, title.centre[1]), 18, INK)
    name = title._replace(width=title.width - 19 * len(icons)).inset(4)
    # A long name is better small than cut short.
    size = int(name.width / (ems(drawable(strip.name)) or 1) / 0.7)
    canvas.text(strip.name, name, max(13, min(19, size)), INK, "left")
    for place, (kind, value) in enumerate(strip.values):
        draw_value(canvas, kind, value, Box(title.right + place * VALUE_WIDTH, 0, VALUE_WIDTH, title.height))
    return canvas.tile()


def _draw_supply(canvas: Canvas, supply: Supply, seat: int, top: int) -> None:
    tokens = Box(205 - 3 * _TOKEN, top, 3 * _TOKEN, _BOTTOM).on_side(seat, WIDTH)
    for kind, count in enumerate(supply.tokens):
        canvas.lay(_token(kind, count), tokens._replace(left=tokens.left + kind * _TOKEN))
    corner = Box(0, top, _CORNER, _BOTTOM).on_side(seat, WIDTH)
    canvas.lay(_corner(supply.booking, supply.state, seat), corner)


@part
def _corner(booking: int, state: str, seat: int) -> Bitmap:
    canvas = Canvas.blank(_CORNER, _BOTTOM)
    if booking:
        card = Box(_CORNER - 23 if seat else 2, 2, 21, _BOTTOM - 4)
        canvas.fill(card, GOLD if booking == 1 else RED, 3)
        canvas.text(f"-{booking}", card.inset(1), 18, INK if booking == 1 else PAPER)
    if state:
        margin = 26 if booking else 5
        box = Box(0 if seat else margin, 0, _CORNER - margin, _BOTTOM)
        canvas.text(state, box, 17, MIST, "right" if seat else "left")
    return canvas.tile()


@part
def _token(kind: int, count: int) -> Bitmap:
    canvas = Canvas.blank(_TOKEN, _BOTTOM)
    centre = 12, _BOTTOM // 2
    canvas.icon(Icon.DISC, centre, 22, VALUE_COLOURS[kind])
    canvas.icon(VALUE_ICONS[kind], centre, 14, PAPER)
    canvas.text(str(count), Box(23, 0, 14, _BOTTOM), 20, PAPER if count else MIST)
    return canvas.tile()

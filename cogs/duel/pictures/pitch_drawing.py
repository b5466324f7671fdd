"""Puts the pitch together from kept parts. Seat 0 has the left half."""

from typing import TYPE_CHECKING

from cogs.drawing import scoreboard
from cogs.drawing.canvas import MARGIN, WIDTH, Box, Canvas, in_rows
from cogs.drawing.icons import Icon
from cogs.drawing.palette import CHALK, FAINT, GOLD, GRASS, INK, MIST, MOWN, PAPER
from cogs.drawing.parts import part
from cogs.drawing.shapes import Pen
from cogs.duel.pictures import sums
from cogs.duel.pictures.cards import FACE_HEIGHT, lay_face
from cogs.duel.pictures.scene import Scene, Side, Strip
from cogs.duel.pictures.signs import PICKS, VALUE_COLOURS, VALUE_ICONS, draw_pick

if TYPE_CHECKING:
    from PIL.Image import Image

_CLOCK = Box(0, scoreboard.HEIGHT, WIDTH, 36)
_LOWEST_GRASS = 200
_STRIP_STEPS = (48, 38, 32)
"""A play area takes the largest that fits. Past six cards, the grass grows."""


def draw_pitch(scene: Scene) -> bytes:
    most = max(len(side.strips) for side in scene.sides)
    grass = Box(0, _CLOCK.bottom, WIDTH, max(_LOWEST_GRASS, most * _STRIP_STEPS[-1] + 8))
    canvas = Canvas.blank(WIDTH, grass.bottom + sums.HEIGHT)
    scoreboard.draw_scoreboard(canvas, scene.teams, scene.score)
    canvas.text(scene.clock, _CLOCK.inset(186, 2), 22, PAPER)
    canvas.lay(_grass(grass.height), grass)
    for seat, side in enumerate(scene.sides):
        _draw_role(canvas, side, seat, has_ball=seat == scene.attacker)
        _draw_area(canvas, side.strips, grass._replace(left=MARGIN, width=318).on_side(seat))
    if not most:
        _draw_open_grass(canvas, scene, grass)
    sums.draw_sums(canvas, scene, grass.bottom)
    return canvas.encoded()


@part
def _grass(height: int) -> "Image":
    canvas = Canvas.blank(WIDTH, height)
    for stripe in range(10):
        canvas.fill(Box(stripe * 68, 0, 68, height), MOWN if stripe % 2 else GRASS)
    x, y = WIDTH // 2, height // 2
    pen = Pen(WIDTH, height, fineness=3).box(x - 2, 0, x + 2, height).ring(x, y, 54, 4).disc(x, y, 6)
    for line, inward in ((0, 1), (WIDTH, -1)):
        for depth, reach in ((96, 72), (38, 36)):
            edge = line + inward * depth
            pen.line(line, y - reach, edge, y - reach, edge, y + reach, line, y + reach, thick=4)
    pen.ring(72, y, 48, 4, -58, 58).ring(WIDTH - 72, y, 48, 4, 122, 238)
    canvas.stamp(pen.mask(), (x, y), CHALK)
    return canvas.image


def _draw_role(canvas: Canvas, side: Side, seat: int, has_ball: bool) -> None:
    if side.role:
        colour = GOLD if has_ball else MIST
        canvas.icon(side.role_icon, Box(14, _CLOCK.top, 26, _CLOCK.height).on_side(seat).centre, 26, colour)
        box = Box(47, _CLOCK.top + 2, 132, _CLOCK.height - 4).on_side(seat)
        canvas.text(side.role, box, 22, colour, "right" if seat else "left")


def _draw_area(canvas: Canvas, strips: tuple[Strip, ...], area: Box) -> None:
    step = next(step for step in _STRIP_STEPS if len(strips) * step < area.height)
    top = area.centre[1] - len(strips) * step // 2 + 2
    for place, strip in enumerate(strips):
        box = Box(area.left, top + place * step, area.width, step - 4)
        canvas.lay(_strip(strip, box.width, box.height), box, radius=8)


def _strip(strip: Strip, width: int, height: int) -> "Image":
    canvas = Canvas.blank(width, height, PAPER)
    edge = width - 52 * len(strip.values) - 4
    canvas.fill(Box(0, 0, edge, height), strip.colour)
    if strip.is_goalkeeper:
        canvas.icon(Icon.GLOVE, (edge - 18, height // 2), 24, INK)
    canvas.text(strip.name, Box(9, 0, edge - (42 if strip.is_goalkeeper else 14), height), 25, INK, "left")
    for place, (kind, value) in enumerate(strip.values):
        left = edge + place * 52
        canvas.icon(VALUE_ICONS[kind], (left + 17, height // 2), 22, VALUE_COLOURS[kind] if value else FAINT)
        canvas.text(str(value), Box(left + 29, 0, 24, height), 28, INK if value else FAINT)
    return canvas.image


def _draw_open_grass(canvas: Canvas, scene: Scene, grass: Box) -> None:
    x, y = grass.centre
    if scene.field:
        boxes = in_rows(len(scene.field), 4, FACE_HEIGHT, y - FACE_HEIGHT // 2)
        for face, box in zip(scene.field, boxes, strict=True):
            lay_face(canvas, face, box)
    elif scene.headline:
        plate = Box(70, y - (82 if scene.picking else 38), 540, 76)
        canvas.plate(plate, GOLD)
        canvas.text(scene.headline, plate.inset(26, 4), 44, INK, slanted=True)
        for place, pick in enumerate(PICKS if scene.picking else ()):
            draw_pick(canvas, pick, (x + (place - 1) * 96, y + 46), 84)
    elif scene.attacker is not None:
        ball = x + (130 if scene.attacker else -130), y
        canvas.icon(Icon.DISC, ball, 80, INK)
        canvas.icon(Icon.BALL, ball, 72, PAPER)

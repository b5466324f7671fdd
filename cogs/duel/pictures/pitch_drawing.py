"""Puts the pitch together from kept parts. Seat 0 has the left half."""

from typing import TYPE_CHECKING

from cogs.drawing import scoreboard
from cogs.drawing.canvas import MARGIN, WIDTH, Box, Canvas, in_rows
from cogs.drawing.icons import Icon, die_mask
from cogs.drawing.palette import CHALK, FAINT, GOLD, GRASS, INK, MIST, MOWN, PAPER, RED, SIDES, SLATE
from cogs.drawing.parts import part
from cogs.drawing.shapes import Pen
from cogs.duel.pictures.cards import FACE_HEIGHT, lay_face
from cogs.duel.pictures.scene import Effort, Scene, Side, Strip, Verdict
from cogs.duel.pictures.signs import PICKS, VALUE_COLOURS, VALUE_ICONS, draw_pick, draw_token

if TYPE_CHECKING:
    from PIL.Image import Image

_CLOCK = Box(0, scoreboard.HEIGHT, WIDTH, 36)
_GRASS = Box(0, _CLOCK.bottom, WIDTH, 204)
_AREA = Box(MARGIN, _GRASS.top + 6, 316, _GRASS.height - 12)
_EFFORT = Box(MARGIN, _GRASS.bottom + 8, 244, 48)
_SUPPLY = Box(MARGIN, _EFFORT.bottom + 6, 244, 32)
_MIDDLE = Box(264, _EFFORT.top, 152, _SUPPLY.bottom - _EFFORT.top)
_HEIGHT = _SUPPLY.bottom + 8
_MOST_IN_A_COLUMN = 6


def draw_pitch(scene: Scene) -> bytes:
    canvas = Canvas(_ground().copy())
    scoreboard.draw_scoreboard(canvas, scene.teams, scene.score)
    canvas.text(scene.clock, _CLOCK.inset(186, 2), 22, PAPER)
    for seat, side in enumerate(scene.sides):
        _draw_role(canvas, side, seat, has_ball=seat == scene.attacker)
        _draw_area(canvas, side.strips, _AREA.on_side(seat))
        _draw_effort(canvas, side.effort, seat)
        _draw_supply(canvas, side, _SUPPLY.on_side(seat))
    played = sum(len(side.strips) for side in scene.sides)
    if not played:
        _draw_open_grass(canvas, scene)
    if scene.verdict:
        _draw_verdict(canvas, scene.verdict)
    elif not scene.picking:
        _draw_card_count(canvas, played, scene.card_limit)
    return canvas.webp()


@part
def _ground() -> "Image":
    canvas = Canvas.blank(WIDTH, _HEIGHT)
    for stripe in range(10):
        canvas.fill(_GRASS._replace(left=stripe * 68, width=68), MOWN if stripe % 2 else GRASS)
    x, y = WIDTH // 2, _GRASS.height // 2
    pen = Pen(WIDTH, _GRASS.height).box(x - 2, 0, x + 2, 2 * y).ring(x, y, 54, 4).disc(x, y, 6)
    for line, inward in ((0, 1), (WIDTH, -1)):
        for depth, reach in ((96, 72), (38, 36)):
            edge = line + inward * depth
            pen.line(line, y - reach, edge, y - reach, edge, y + reach, line, y + reach, thick=4)
    pen.ring(72, y, 48, 4, -58, 58).ring(WIDTH - 72, y, 48, 4, 122, 238)
    canvas.stamp(pen.mask(), _GRASS.centre, CHALK)
    return canvas.image


def _draw_role(canvas: Canvas, side: Side, seat: int, has_ball: bool) -> None:
    if side.role:
        colour = GOLD if has_ball else MIST
        canvas.icon(side.role_icon, Box(14, _CLOCK.top, 26, _CLOCK.height).on_side(seat).centre, 26, colour)
        box = Box(47, _CLOCK.top + 2, 132, _CLOCK.height - 4).on_side(seat)
        canvas.text(side.role, box, 22, colour, "right" if seat else "left")


def _draw_area(canvas: Canvas, strips: tuple[Strip, ...], area: Box) -> None:
    columns = 1 if len(strips) <= _MOST_IN_A_COLUMN else 2
    rows = max(4, -(-len(strips) // columns))
    across, down = (area.width + 4) // columns, (area.height + 4) // rows
    top = area.top + max(0, rows - len(strips)) * down // 2
    for number, strip in enumerate(strips):
        column, row = divmod(number, rows)
        box = Box(area.left + column * across, top + row * down, across - 4, down - 4)
        canvas.lay(_strip(strip, box.width, box.height), box, radius=8)


@part
def _strip(strip: Strip, width: int, height: int) -> "Image":
    canvas = Canvas.blank(width, height, PAPER)
    roomy = width > 200
    step = 58 if roomy else 23
    edge = width - step * len(strip.values) - 4
    canvas.fill(Box(0, 0, edge - 2, height), strip.colour)
    name = Box(10, 0, edge - 18, height) if roomy else Box(5, 0, edge - 10, height)
    if strip.is_goalkeeper and roomy:
        canvas.icon(Icon.GLOVE, (edge - 20, height // 2), 24, INK)
        name = name._replace(width=name.width - 28)
    canvas.text(strip.name, name, 25 if roomy else 20, INK, "left")
    for place, (kind, value) in enumerate(strip.values):
        left = edge + place * step
        if roomy:
            colour = VALUE_COLOURS[kind] if value else FAINT
            canvas.icon(VALUE_ICONS[kind], (left + 17, height // 2), 22, colour)
        figure = Box(left + 29, 0, 28, height) if roomy else Box(left, 0, step, height)
        canvas.text(str(value), figure, 28 if roomy else 24, INK if value else FAINT)
    return canvas.image


def _draw_effort(canvas: Canvas, effort: Effort, seat: int) -> None:
    """A sum that reads from left to right: cards, tokens and booking, die, total."""
    box = _EFFORT.on_side(seat)
    if effort.pick:
        draw_pick(canvas, effort.pick, box.centre, 56)
    left = box.left
    width = 84 if effort.die else 100
    for kind, total in effort.totals:
        canvas.fill(Box(left, box.top, width, box.height), VALUE_COLOURS[kind], 10)
        canvas.icon(VALUE_ICONS[kind], (left + width // 4, box.centre[1]), 26, PAPER)
        canvas.text(str(total), Box(left + width // 2 - 5, box.top, width // 2, box.height), 36, PAPER)
        left += width + 4
    changes = [(f"+{effort.spent}", PAPER)] if effort.spent else []
    changes += [(f"−{effort.penalty}", GOLD)] if effort.penalty else []
    for place, (change, colour) in enumerate(changes):
        height = (box.height + 4) // len(changes)
        canvas.text(change, Box(left, box.top - 2 + place * height, 36, height), 26, colour)
    if effort.die:
        left += 40 if changes else 6
        canvas.stamp(die_mask(effort.die, 44), (left + 22, box.centre[1]), PAPER)
        total = effort.totals[0][1] + effort.spent - effort.penalty + effort.die
        canvas.text(f"={total}", Box(left + 48, box.top, 68, box.height), 36, SIDES[seat], "left")


def _draw_supply(canvas: Canvas, side: Side, box: Box) -> None:
    middle = box.centre[1]
    for kind, count in enumerate(side.tokens):
        left = box.left + kind * 58
        draw_token(canvas, kind, (left + 15, middle), 30)
        canvas.text(str(count), Box(left + 32, box.top, 20, box.height), 25, PAPER if count else MIST)
    if side.booking:
        card = Box(box.left + 176, box.top + 1, 24, 30)
        canvas.fill(card, GOLD if side.booking == 1 else RED, 4)
        canvas.text(f"-{side.booking}", card.inset(1), 19, INK if side.booking == 1 else PAPER)
    if side.rerolls:
        canvas.icon(Icon.AGAIN, (box.left + 218, middle), 22, MIST)
        canvas.text(str(side.rerolls), Box(box.left + 231, box.top, 16, box.height), 22, MIST)


def _draw_open_grass(canvas: Canvas, scene: Scene) -> None:
    x, y = _GRASS.centre
    if scene.field:
        boxes = in_rows(len(scene.field), 4, FACE_HEIGHT, y - FACE_HEIGHT // 2)
        for face, box in zip(scene.field, boxes, strict=True):
            lay_face(canvas, face, box)
    elif scene.headline:
        plate = Box(70, y - (80 if scene.picking else 38), 540, 76)
        canvas.plate(plate, GOLD)
        canvas.text(scene.headline, plate.inset(26, 4), 44, INK, slanted=True)
        for place, pick in enumerate(PICKS if scene.picking else ()):
            draw_pick(canvas, pick, (x + (place - 1) * 96, y + 48), 84)
    elif scene.attacker is not None:
        ball = x + (130 if scene.attacker else -130), y
        canvas.icon(Icon.DISC, ball, 84, INK)
        canvas.icon(Icon.BALL, ball, 72, PAPER)


def _draw_verdict(canvas: Canvas, verdict: Verdict) -> None:
    plate = _MIDDLE._replace(height=_EFFORT.height)
    canvas.plate(plate, SIDES[verdict.winner])
    canvas.text(verdict.outcome, plate.inset(11, 2), 28, INK, slanted=True)
    below = Box(_MIDDLE.left, _SUPPLY.top, _MIDDLE.width, _SUPPLY.height)
    if verdict.keeper_die:
        canvas.icon(Icon.GLOVE, (below.right - 42, below.centre[1]), 22, PAPER)
        canvas.stamp(die_mask(verdict.keeper_die, 26), (below.right - 15, below.centre[1]), PAPER)
        below = below._replace(width=below.width - 58)
    canvas.text(verdict.heading, below, 21, MIST)


def _draw_card_count(canvas: Canvas, played: int, limit: int) -> None:
    x = _MIDDLE.centre[0]
    canvas.icon(Icon.CARDS, (x - 38, _EFFORT.centre[1]), 28, MIST)
    canvas.text(f"{played}/{limit}", Box(x - 16, _EFFORT.top, 80, _EFFORT.height), 32, PAPER, "left")
    for place in range(limit):
        slot = Box(x - limit * 15 // 2 + place * 15 + 2, _SUPPLY.top + 6, 11, 20)
        canvas.fill(slot, PAPER if place < played else SLATE, 3)

"""The band below the grass: each side's sum and tokens, and between them the card count or the outcome."""

from typing import TYPE_CHECKING

from cogs.drawing.canvas import MARGIN, Box, Canvas
from cogs.drawing.icons import Icon, die_mask
from cogs.drawing.palette import GOLD, INK, MIST, PAPER, RED, SIDES, SLATE
from cogs.drawing.parts import part
from cogs.duel.pictures.scene import Effort, Scene, Verdict
from cogs.duel.pictures.signs import VALUE_COLOURS, VALUE_ICONS, draw_pick, draw_token

if TYPE_CHECKING:
    from PIL.Image import Image

HEIGHT = 100

_EFFORT = Box(MARGIN, 8, 244, 48)
_SUPPLY = Box(MARGIN, 62, 244, 32)
_MIDDLE = Box(264, 8, 152, 86)
_TOKEN = 58
_CHANGES = 38
_DIE_AND_TOTAL = 118


def draw_sums(canvas: Canvas, scene: Scene, top: int) -> None:
    for seat, side in enumerate(scene.sides):
        _draw_effort(canvas, side.effort, seat, _EFFORT.on_side(seat).lowered(top))
        supply = _SUPPLY.lowered(top)
        tokens = Box(supply.left, supply.top, 3 * _TOKEN - 6, supply.height).on_side(seat)
        for kind, count in enumerate(side.tokens):
            canvas.lay(_token(kind, count), tokens._replace(left=tokens.left + kind * _TOKEN))
        if side.booking:
            card = Box(supply.left + 176, supply.top + 1, 24, 30).on_side(seat)
            canvas.fill(card, GOLD if side.booking == 1 else RED, 4)
            canvas.text(f"-{side.booking}", card.inset(1), 19, INK if side.booking == 1 else PAPER)
        if side.rerolls:
            rerolls = Box(supply.left + 206, supply.top, 40, supply.height).on_side(seat)
            canvas.icon(Icon.AGAIN, (rerolls.left + 11, rerolls.centre[1]), 22, MIST)
            canvas.text(str(side.rerolls), rerolls, 22, MIST, "right")
    middle = _MIDDLE.lowered(top)
    if scene.verdict:
        canvas.lay(_verdict(scene.verdict), middle)
    elif not scene.picking:
        canvas.lay(_card_count(sum(len(side.strips) for side in scene.sides), scene.card_limit), middle)


def _draw_effort(canvas: Canvas, effort: Effort, seat: int, box: Box) -> None:
    """A sum that reads from left to right: cards, tokens and booking, die, total."""
    if effort.pick:
        draw_pick(canvas, effort.pick, box.centre, 56)
        return
    changes = [(f"+{effort.spent}", PAPER)] if effort.spent else []
    changes += [(f"−{effort.penalty}", GOLD)] if effort.penalty else []
    totals = [_total(kind, total, 84 if effort.die else 98) for kind, total in effort.totals]
    length = sum(total.width + 4 for total in totals) + _CHANGES * bool(changes)
    length += _DIE_AND_TOTAL if effort.die else -4
    left = box.right - length if seat else box.left
    for total in totals:
        canvas.lay(total, box._replace(left=left))
        left += total.width + 4
    for place, (change, colour) in enumerate(changes):
        height = (box.height + 4) // len(changes)
        canvas.text(change, Box(left, box.top - 2 + place * height, _CHANGES - 2, height), 26, colour)
    if effort.die:
        left += _CHANGES * bool(changes)
        canvas.stamp(die_mask(effort.die, 44), (left + 24, box.centre[1]), PAPER)
        result = effort.totals[0][1] + effort.spent - effort.penalty + effort.die
        canvas.text(f"={result}", Box(left + 50, box.top, 68, box.height), 36, SIDES[seat], "left")


@part
def _total(kind: int, total: int, width: int) -> "Image":
    canvas = Canvas.blank(width, _EFFORT.height)
    canvas.fill(Box(0, 0, width, _EFFORT.height), VALUE_COLOURS[kind], 10)
    canvas.icon(VALUE_ICONS[kind], (width // 4, _EFFORT.height // 2), 26, PAPER)
    canvas.text(str(total), Box(width // 2 - 5, 0, width // 2, _EFFORT.height), 36, PAPER)
    return canvas.image


@part
def _token(kind: int, count: int) -> "Image":
    canvas = Canvas.blank(_TOKEN - 6, _SUPPLY.height)
    draw_token(canvas, kind, (15, _SUPPLY.height // 2), 30)
    canvas.text(str(count), Box(32, 0, 20, _SUPPLY.height), 25, PAPER if count else MIST)
    return canvas.image


@part
def _verdict(verdict: Verdict) -> "Image":
    canvas = Canvas.blank(_MIDDLE.width, _MIDDLE.height)
    plate = Box(0, 0, _MIDDLE.width, _EFFORT.height)
    canvas.plate(plate, SIDES[verdict.winner])
    canvas.text(verdict.outcome, plate.inset(11, 2), 28, INK, slanted=True)
    below = Box(0, _MIDDLE.height - _SUPPLY.height, _MIDDLE.width, _SUPPLY.height)
    if verdict.keeper_die:
        canvas.icon(Icon.GLOVE, (below.right - 40, below.centre[1]), 22, PAPER)
        canvas.stamp(die_mask(verdict.keeper_die, 26), (below.right - 13, below.centre[1]), PAPER)
        below = below._replace(width=below.width - 54)
    canvas.text(verdict.heading, below, 21, MIST)
    return canvas.image


@part
def _card_count(played: int, limit: int) -> "Image":
    canvas = Canvas.blank(_MIDDLE.width, _MIDDLE.height)
    x = _MIDDLE.width // 2
    canvas.icon(Icon.CARDS, (x - 30, _EFFORT.height // 2), 28, MIST)
    canvas.text(f"{played}/{limit}", Box(x - 8, 0, 80, _EFFORT.height), 32, PAPER, "left")
    for place in range(limit):
        slot = Box(x - limit * 15 // 2 + place * 15 + 2, _MIDDLE.height - 26, 11, 20)
        canvas.fill(slot, PAPER if place < played else SLATE, 3)
    return canvas.image

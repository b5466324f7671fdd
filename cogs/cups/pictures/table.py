"""A Swiss's or a league's table, with each coach's score in the current round."""

from dataclasses import dataclass

from bot.cups.view import TieView
from cogs.cups.scene import Scene
from cogs.drawing.canvas import MARGIN, WIDTH, Box, Canvas
from cogs.drawing.palette import GOLD, INK, MINT, MIST, PAPER, SLATE
from cogs.ui.screen import Picture
from rules.cups.state import Cup
from rules.cups.table import table
from rules.game import Seat

_MOST_IN_ONE_COLUMN = 16
_TOP = 44


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    points: int
    difference: int
    is_withdrawn: bool
    score: str = ""
    """Their own goals first."""
    opponent: str = ""
    is_live: bool = False


@dataclass(frozen=True, slots=True)
class Table:
    round: str
    difference: str
    points: str
    lines: tuple[Line, ...]


def league_table(scene: Scene, cup: Cup) -> Picture:
    words, ranked, withdrawn = scene.words, table(cup), cup.withdrawn
    ties = {seat: tie for tie in scene.view.ties for seat in tie.coaches}
    lines = tuple(
        Line(
            scene.name(line.seat, as_label=True),
            line.points,
            line.difference,
            line.seat in withdrawn,
            *_this_round(scene, line.seat, ties.get(line.seat)),
        )
        for line in ranked
    )
    heading = scene.round_name(scene.view.round)
    told = [
        words("cup-place", place=place, name=scene.name(line.seat), points=line.points)
        + (f" · ⚽ {shown.score}" if shown.is_live else "")
        for place, (line, shown) in enumerate(zip(ranked, lines, strict=True), 1)
    ]
    return Picture(
        draw_table,
        Table(heading, words("cup-column-difference"), words("cup-column-points"), lines),
        words("cup-table-alt", round=heading, name=lines[0].name, points=lines[0].points),
        text=scene.fitted(told),
    )


def _this_round(scene: Scene, seat: Seat, tie: TieView | None) -> tuple[str, str, bool]:
    if tie is None or len(tie.coaches) == 1:
        return "", scene.words("cup-ended-bye") if tie else "", False
    side = tie.coaches.index(seat)
    score = "–" if tie.stage == "waiting" else f"{tie.score[side]}–{tie.score[1 - side]}"
    return score, scene.name(tie.coaches[1 - side], as_label=True), tie.stage == "playing"


def draw_table(shown: Table) -> bytes:
    """Draw the table. A long one has two columns, and so no room for opponents and goal difference."""
    is_wide = len(shown.lines) <= _MOST_IN_ONE_COLUMN
    rows = len(shown.lines) if is_wide else (len(shown.lines) + 1) // 2
    width, height, size = (WIDTH - 2 * MARGIN, 38, 25) if is_wide else (WIDTH // 2 - MARGIN - 4, 31, 24)
    canvas = Canvas.blank(WIDTH, _TOP + rows * height + MARGIN)
    for side in (0,) if is_wide else (0, 1):
        top = Box(MARGIN, 8, width, 32).on_side(side)
        canvas.text(shown.points, Box(top.right - 56, 8, 56, 32), 20, MIST)
        if not side:
            canvas.text(
                shown.round, Box(top.left + (262 if is_wide else 6), 8, 230, 32), 22, GOLD, "left", True
            )
        if is_wide:
            canvas.text(shown.difference, Box(top.right - 120, 8, 64, 32), 20, MIST)
    for place, line in enumerate(shown.lines):
        side, row = divmod(place, rows)
        box = Box(MARGIN, _TOP + row * height, width, height).on_side(side)
        if row % 2 == 0:
            canvas.fill(box, SLATE, 6)
        _draw_line(canvas, place + 1, line, box, size, is_wide)
    return canvas.encoded()


def _draw_line(canvas: Canvas, place: int, line: Line, box: Box, size: int, is_wide: bool) -> None:
    """Draw one coach's row. A live score is on a plate, and a withdrawn coach is struck through."""

    def cell(left: int, width: int) -> Box:
        return Box(box.left + left, box.top, width, box.height)

    canvas.text(str(place), cell(0, 32), size - 2, GOLD if place == 1 else MIST, "right")
    name = canvas.text(
        line.name, cell(42, 210 if is_wide else 176), size, MIST if line.is_withdrawn else PAPER, "left"
    )
    if line.is_withdrawn:
        canvas.fill(Box(name.left, name.centre[1], name.width, 2), MIST)
    score = cell(260, 60) if is_wide else cell(222, 54)
    if line.is_live:
        canvas.fill(score.inset(0, 3), MINT, 5)
    if line.score:
        canvas.text(line.score, score, size - 2, INK if line.is_live else MIST)
    if is_wide and line.opponent:
        canvas.text(line.opponent, cell(328, 200), size - 4, MIST, "left")
    if is_wide:
        canvas.text(
            f"{line.difference:+}" if line.difference else "0", cell(box.width - 120, 64), size - 2, MIST
        )
    canvas.text(str(line.points), cell(box.width - 52, 48), size, GOLD)

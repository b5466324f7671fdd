"""The crowd's predictions, as a grid with a square for each score."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from cogs.draft.pictures.cards import as_printed
from cogs.drawing import scoreboard
from cogs.drawing.canvas import WIDTH, Box, Canvas, in_rows
from cogs.drawing.icons import Icon
from cogs.drawing.palette import GOLD, GREEN, INK, MIST, PAPER, SLATE, mix
from cogs.screen import Picture
from cogs.wording import Words
from rules import draft

_GOALS = range(draft.FOUR_PLUS + 1)
_NAMED_IN_ALT = 5


class Square(NamedTuple):
    prediction: draft.Score
    players: int
    leads: bool


class Grid(NamedTuple):
    teams: tuple[str, str]
    score: draft.Score
    squares: tuple[Square, ...]
    legend: tuple[str, str, str]


def grid(
    cells: Sequence[draft.Cell],
    leaders: Iterable[draft.Entrant],
    score: draft.Score,
    teams: tuple[str, str],
    words: Words,
) -> Picture:
    leading = {seat for entrant in leaders for seat in entrant}
    squares = sorted(
        Square(cell.prediction, len(cell.seats), not leading.isdisjoint(cell.seats)) for cell in cells
    )
    legend = words("picture-grid-score"), words("picture-grid-leading"), words("picture-grid-players")
    popular = sorted(squares, key=lambda square: -square.players)[:_NAMED_IN_ALT]
    alt = words(
        "picture-grid-alt",
        score=f"{teams[0]} {score[0]}–{score[1]} {teams[1]}",
        popular=words.listed(f"{_label(square.prediction)} ({square.players})" for square in popular),
        leading=words.listed(_label(square.prediction) for square in squares if square.leads),
    )
    return Picture(draw_grid, Grid(teams, score, tuple(squares), legend), alt)


def _label(prediction: draft.Score) -> str:
    return "–".join(map(as_printed, prediction))


def draw_grid(grid: Grid) -> bytes:
    boxes = in_rows(len(_GOALS) ** 2, len(_GOALS), 48, top=scoreboard.HEIGHT + 12)
    canvas = Canvas.blank(WIDTH, boxes[-1].bottom + 48)
    scoreboard.draw_scoreboard(canvas, grid.teams, grid.score)
    squares = {square.prediction: square for square in grid.squares}
    most = max((square.players for square in grid.squares), default=1)
    live = tuple(min(goals, draft.FOUR_PLUS) for goals in grid.score)
    for prediction, box in zip(product(_GOALS, _GOALS), boxes, strict=True):
        if prediction == live:
            _draw_frame(canvas, box.inset(-6, -6), 14)
        _draw_square(canvas, squares.get(prediction, Square(prediction, 0, False)), box, most)
    top = boxes[-1].bottom + 10
    _draw_frame(canvas, Box(22, top + 3, 34, 24), 7)
    canvas.icon(Icon.STAR, (270, top + 14), 26, GOLD)
    canvas.icon(Icon.PERSON, (490, top + 15), 22, PAPER)
    for left, text in zip((66, 292, 510), grid.legend, strict=True):
        canvas.text(text, Box(left, top, 160, 30), 22, MIST, "left")
    return canvas.webp()


def _draw_frame(canvas: Canvas, box: Box, radius: int) -> None:
    canvas.fill(box, PAPER, radius)
    canvas.fill(box.inset(4, 4), INK, radius - 4)


def _draw_square(canvas: Canvas, square: Square, box: Box, most: int) -> None:
    label = _label(square.prediction)
    if not square.players:
        canvas.fill(box, mix(INK, SLATE, 0.6), 8)
        canvas.text(label, Box(box.left + 8, box.top, 58, box.height), 22, mix(SLATE, MIST, 0.55), "left")
        return
    ink = INK if square.leads else PAPER
    canvas.fill(box, GOLD if square.leads else mix(SLATE, GREEN, 0.3 + 0.6 * square.players / most), 8)
    canvas.text(label, Box(box.left + 8, box.top + 8, 50, 32), 23, ink, "left")
    count = canvas.text(str(square.players), Box(box.right - 47, box.top + 5, 41, 38), 30, ink, "right")
    icon, size = (Icon.STAR, 20) if square.leads else (Icon.PERSON, 16)
    canvas.icon(icon, (count.left - 10, box.centre[1]), size, ink)

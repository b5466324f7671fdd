"""The top of a competition's table, as a picture."""

from typing import NamedTuple

from bot.store.competitions.tables import Standing
from cogs.competitions.tables import climb_text, place_line
from cogs.drawing.canvas import MARGIN, WIDTH, Box, Canvas
from cogs.drawing.palette import GOLD, INK, MINT, MIST, PAPER, PINK, SLATE
from cogs.ui.screen import Picture
from cogs.ui.text import bare_name_of
from cogs.ui.wording import Words

_HEAD, _ROW, _STEP = 46, 46, 52
_NAMED_IN_ALT = 5


class Line(NamedTuple):
    rank: int
    name: str
    climb: int
    exact: int
    points: int


class Table(NamedTuple):
    headings: tuple[str, str]
    lines: tuple[Line, ...]


def table_picture(standing: Standing, words: Words) -> Picture:
    lines = tuple(
        Line(
            rank, bare_name_of(standing.members[member], words), standing.climbs.get(member, 0), exact, points
        )
        for rank, member, points, exact in standing.rows
    )
    headings = words("competition-heading-exact"), words("competition-heading-points")
    alt = words.listed(f"{line.rank}. {line.name} ({line.points})" for line in lines[:_NAMED_IN_ALT])
    text = "\n".join(place_line(place, standing, words) for place in standing.rows)
    return Picture(draw_table, Table(headings, lines), f"{words('competition-table')}: {alt}", text=text)


def draw_table(table: Table) -> bytes:
    canvas = Canvas.blank(WIDTH, _HEAD + _STEP * len(table.lines) + MARGIN // 2)
    exact, points = Box(WIDTH - 216, 0, 96, _ROW), Box(WIDTH - 116, 0, 92, _ROW)
    for heading, column in zip(table.headings, (exact, points), strict=True):
        canvas.text(heading, column, 22, MIST, "right")
    for number, line in enumerate(table.lines):
        top, leads = _HEAD + number * _STEP, line.rank == 1 and line.points > 0
        ink = INK if leads else PAPER
        canvas.fill(Box(MARGIN, top, WIDTH - 2 * MARGIN, _ROW), GOLD if leads else SLATE, 10)
        canvas.text(str(line.rank), Box(MARGIN + 4, top, 52, _ROW), 28, ink)
        canvas.text(line.name, Box(MARGIN + 64, top, 300, _ROW), 28, ink, "left")
        if line.climb:
            colour = INK if leads else MINT if line.climb > 0 else PINK
            canvas.text(climb_text(line.climb), Box(MARGIN + 370, top, 84, _ROW), 22, colour, "right")
        canvas.text(str(line.exact), exact.lowered(top), 24, INK if leads else MIST, "right")
        canvas.text(str(line.points), points.lowered(top), 30, ink, "right")
    return canvas.encoded()

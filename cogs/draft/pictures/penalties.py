"""The shootout: a row of cards for each of the best entrants."""

from collections.abc import Callable
from typing import NamedTuple

from cogs.draft.pictures.cards import as_printed
from cogs.drawing.canvas import MARGIN, WIDTH, Box, Canvas
from cogs.drawing.icons import Icon
from cogs.drawing.palette import GOLD, INK, MINT, MIST, PAPER, PINK, SLATE, mix
from cogs.ui.screen import Picture
from cogs.ui.wording import Words
from rules import draft

_MOST_ROWS = 6
_CARDS_SHOWN = 5
_TOP = 58
_ROW = 54


class Row(NamedTuple):
    name: str
    cards: tuple[draft.ShootoutCard, ...]
    """The latest few."""
    hits: int
    still_in: bool
    draws_next: bool


class Shootout(NamedTuple):
    title: str
    note: str
    rows: tuple[Row, ...]


def shootout(view: draft.ShootoutView, name_of: Callable[[int], str], words: Words) -> Picture:
    crowded = len(view.entrants) > _MOST_ROWS
    rows = tuple(
        Row(
            " & ".join(map(name_of, entrant.seats)),
            entrant.cards[-_CARDS_SHOWN:],
            entrant.hits,
            entrant.still_in,
            view.drawer in entrant.seats,
        )
        for entrant in (view.best[:_MOST_ROWS] if crowded else view.entrants)
    )
    note = words("picture-shootout-best", shown=len(rows), entrants=len(view.entrants)) if crowded else ""
    alt = words("picture-shootout-alt", hits=words.listed(f"{row.name} {row.hits}" for row in rows))
    return Picture(draw_shootout, Shootout(words("picture-shootout"), note, rows), alt)


def draw_shootout(shootout: Shootout) -> bytes:
    canvas = Canvas.blank(WIDTH, _TOP + len(shootout.rows) * _ROW + 6)
    canvas.text(shootout.title, Box(16, 8, 340, 44), 32, GOLD, "left", slanted=True)
    canvas.text(shootout.note, Box(370, 14, 294, 34), 22, MIST, "right")
    for number, row in enumerate(shootout.rows):
        _draw_row(canvas, row, Box(MARGIN, _TOP + number * _ROW, WIDTH - 2 * MARGIN, _ROW - 6))
    return canvas.encoded()


def _draw_row(canvas: Canvas, row: Row, box: Box) -> None:
    ink = PAPER if row.still_in else mix(SLATE, MIST, 2 / 3)
    canvas.fill(box, SLATE if row.still_in else mix(INK, SLATE, 1 / 3), 10)
    canvas.text(row.name, Box(box.left + 12, box.top, 226, box.height), 25, ink, "left")
    for place in range(_CARDS_SHOWN):
        slot = Box(box.left + 246 + place * 70, box.top + 5, 65, box.height - 10)
        if place < len(row.cards):
            _draw_card(canvas, row.cards[place], slot)
        elif place == len(row.cards) and row.draws_next:
            canvas.fill(slot, GOLD, 8)
            canvas.text("?", slot, 28, INK)
        else:
            canvas.fill(slot, INK, 8)
    canvas.text(str(row.hits), Box(box.right - 58, box.top, 50, box.height), 36, ink, slanted=True)


def _draw_card(canvas: Canvas, card: draft.ShootoutCard, slot: Box) -> None:
    hit, y = draft.is_hit(card), slot.centre[1]
    canvas.fill(slot, MINT if hit else INK, 8)
    canvas.icon(
        Icon.BALL if hit else Icon.CROSS, (slot.left + 18, y), 24 if hit else 18, INK if hit else PINK
    )
    if card == "mascot":
        canvas.icon(Icon.MASCOT, (slot.left + 47, y), 30, INK)
    else:
        canvas.text(
            as_printed(card), Box(slot.left + 32, slot.top, 29, slot.height), 25, INK if hit else MIST
        )

"""The strip with two teams and their score, at the top of both games' pictures."""

from typing import TYPE_CHECKING

from cogs.drawing.canvas import WIDTH, Box, Canvas
from cogs.drawing.palette import INK, PAPER, SIDES
from cogs.drawing.parts import part

if TYPE_CHECKING:
    from PIL.Image import Image

HEIGHT = 58


def score_text(score: tuple[int, int]) -> str:
    return f"{score[0]} – {score[1]}"


def draw_scoreboard(canvas: Canvas, teams: tuple[str, str], score: tuple[int, int], top: int = 0) -> None:
    canvas.lay(_plates(teams), Box(0, top, WIDTH, HEIGHT))
    canvas.text(score_text(score), Box(274, top, 132, HEIGHT), 46, PAPER, slanted=True)


@part
def _plates(teams: tuple[str, str]) -> "Image":
    canvas = Canvas.blank(WIDTH, HEIGHT)
    for side, team in enumerate(teams):
        canvas.plate(Box(-20, 0, 290, HEIGHT).on_side(side), SIDES[side])
        canvas.text(team, Box(14, 3, 236, HEIGHT - 6).on_side(side), 32, INK, slanted=True)
    return canvas.image

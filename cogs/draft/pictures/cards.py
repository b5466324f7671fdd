"""A card's face: among the open cards, among a player's own, and alone with its action in words."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from cogs.drawing import palette
from cogs.drawing.canvas import GAP, MARGIN, WIDTH, Box, Canvas, in_rows
from cogs.drawing.icons import Icon
from cogs.drawing.palette import GOLD, INK, MIST, PAPER, SIDES, SLATE
from cogs.drawing.parts import part
from cogs.ui.screen import Picture
from cogs.ui.wording import Words
from rules import draft
from rules.draft import Action

if TYPE_CHECKING:
    from PIL.Image import Image

SCORE_COLOURS = (MIST, palette.MINT, GOLD, palette.PINK, palette.LILAC)

_FACE_HEIGHT = 136
_ICONS = {
    Action.LINESMAN: Icon.FLAG,
    Action.TACTICAL_SUB: Icon.UP_AND_DOWN,
    Action.COACH: Icon.CLIPBOARD,
    Action.TEAMPLAYER: Icon.PAIR,
    Action.REFEREE: Icon.WHISTLE,
    Action.STRIKER: Icon.BALL,
    Action.VAR: Icon.SCREEN,
    Action.SUPER_SUB: Icon.BOLT,
    Action.CHANGE_OF_ENDS: Icon.LEFT_AND_RIGHT,
    Action.RED_CARD: Icon.CARD,
    Action.TRANSFER: Icon.TAG,
    Action.GOALKEEPER: Icon.GLOVE,
}


class Face(NamedTuple):
    score: int
    icon: Icon
    name: str


class Spread(NamedTuple):
    """A player's cards once they are laid."""

    teams: tuple[str, str]
    laid: tuple[Face, ...]
    bench: tuple[Face, ...]
    bench_label: str
    mascot_label: str | None


class Sheet(NamedTuple):
    icon: Icon
    name: str
    scores: tuple[int, ...]
    text: str


def as_printed(score: int) -> str:
    return f"{draft.FOUR_PLUS}+" if score >= draft.FOUR_PLUS else str(score)


def open_cards(cards: Sequence[draft.Card], words: Words) -> Picture:
    faces = _faces(cards, words)
    return Picture(draw_faces, faces, words("picture-open-cards-alt", cards=_listed(faces, words)))


def own_cards(player: draft.PlayerView, teams: tuple[str, str], words: Words) -> Picture:
    faces = _faces(player.cards, words)
    alt = words("picture-own-cards-alt", cards=_listed(faces, words))
    if player.laid is None:
        return Picture(draw_faces, faces, alt, spare=True)
    spread = Spread(
        teams,
        _faces(player.laid, words),
        _faces(player.bench, words),
        words("picture-bench"),
        words("picture-mascot") if player.has_mascot else None,
    )
    home, away = (as_printed(card.score) for card in player.laid)
    laid = words("picture-prediction-alt", prediction=f"{teams[0]} {home}–{away} {teams[1]}")
    return Picture(draw_spread, spread, f"{laid} {alt}", spare=True)


def card(action: Action, scores: Iterable[int], lines: Sequence[str], words: Words) -> Picture:
    sheet = Sheet(_ICONS[action], _name(action, words), tuple(sorted(set(scores))), " ".join(lines))
    printed = words.listed(map(as_printed, sheet.scores))
    return Picture(draw_sheet, sheet, words("picture-draft-card-alt", card=sheet.name, scores=printed))


def _name(action: Action, words: Words) -> str:
    return words(f"draft-action-{action.value}")


def _faces(cards: Iterable[draft.Card], words: Words) -> tuple[Face, ...]:
    return tuple(Face(card.score, _ICONS[card.action], _name(card.action, words)) for card in cards)


def _listed(faces: Iterable[Face], words: Words) -> str:
    return words.listed(f"{as_printed(face.score)} {face.name}" for face in faces)


def draw_faces(faces: tuple[Face, ...]) -> bytes:
    boxes = in_rows(len(faces), 4, _FACE_HEIGHT)
    canvas = Canvas.blank(WIDTH, (boxes[-1].bottom if boxes else MARGIN) + MARGIN)
    for face, box in zip(faces, boxes, strict=True):
        _lay(canvas, face, box)
    return canvas.encoded()


def draw_spread(spread: Spread) -> bytes:
    """The prediction, and beside it the bench and the mascot, two to a row."""
    aside = len(spread.bench) + bool(spread.mascot_label)
    rows = max(1, (aside + 1) // 2)
    canvas = Canvas.blank(WIDTH, 60 + rows * (_FACE_HEIGHT + GAP) + 4)
    boxes = in_rows(4 * rows, 4, _FACE_HEIGHT, top=60)
    first_row = in_rows(2 + min(2, aside), 4, _FACE_HEIGHT, top=60)
    for side, (face, box) in enumerate(zip(spread.laid, first_row, strict=False)):
        plate = box._replace(top=8, height=46)
        canvas.plate(plate, SIDES[side])
        canvas.text(spread.teams[side], plate.inset(9), 23, INK, slanted=True)
        _lay(canvas, face, box)
    places = first_row[2:] + [box for number, box in enumerate(boxes) if number > 4 and number % 4 >= 2]
    for face, box in zip(spread.bench, places, strict=False):
        _lay(canvas, face, box, benched=True)
    if spread.bench:
        canvas.text(spread.bench_label, places[0]._replace(top=8, height=46), 23, MIST, slanted=True)
    if spread.mascot_label:
        box = places[len(spread.bench)]
        canvas.icon(Icon.MASCOT, (box.centre[0], box.top + 50), 92, GOLD)
        canvas.text(spread.mascot_label, box._replace(top=box.top + 100, height=34), 23, GOLD)
    return canvas.encoded()


def draw_sheet(sheet: Sheet) -> bytes:
    canvas = Canvas.blank(WIDTH, 260)
    canvas.fill(Box(16, 16, 200, 228), PAPER, 18)
    canvas.icon(sheet.icon, (116, 100), 124, palette.RED if sheet.icon is Icon.CARD else INK)
    for place, score in enumerate(sheet.scores):
        step = min(48, 188 // len(sheet.scores))
        chip = Box(118 - len(sheet.scores) * step // 2 + place * step, 184, step - 4, 46)
        canvas.fill(chip, SCORE_COLOURS[score], 9)
        canvas.text(as_printed(score), chip.inset(2), 30, INK)
    canvas.text(sheet.name, Box(234, 14, 430, 56), 40, GOLD, "left", slanted=True)
    text = Box(234, 78, 430, 166)
    canvas.fill(text, SLATE, 12)
    canvas.text(sheet.text, text.inset(16, 6), 26, PAPER, "left")
    return canvas.encoded()


def _lay(canvas: Canvas, face: Face, box: Box, benched: bool = False) -> None:
    canvas.lay(_face(face, box.width, box.height, benched), box, radius=12)


@part
def _face(face: Face, width: int, height: int, benched: bool) -> "Image":
    """On the bench the score is grey, since only the action counts."""
    canvas = Canvas.blank(width, height, PAPER)
    top = height - 48
    canvas.fill(Box(0, 0, width, top), SLATE)
    if not benched:
        canvas.plate(Box(-30, 0, width // 2 + 46, top), SCORE_COLOURS[face.score])
    figure = Box(4, 0, width // 2 + 2, top)
    canvas.text(as_printed(face.score), figure, 44 if benched else 68, MIST if benched else INK)
    colour = palette.RED if face.icon is Icon.CARD else PAPER
    canvas.icon(face.icon, (width - 36, top // 2), 50, colour)
    canvas.text(face.name, Box(5, top, width - 10, 48), 24, INK)
    return canvas.image
